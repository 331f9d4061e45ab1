package format

import (
	"cmp"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/internal/drawing"
)

func init() {
	registerFile(fileFormat{magic: sniffXML, open: openCollection})
	registerOutput(outputFormat{name: OpenSudoku, extensions: []string{"xml"}, open: openOpenSudoku, classicOnly: true, holds: nameAndComment})
}

// unnamed is the name of the collections that we write, since OpenSudoku needs one.
const unnamed = "Sudoku"

// collection is an OpenSudoku document that is being read.
type collection struct {
	*decoder
	in     xmlInput
	tokens *xml.Decoder
	path   []string
	text   []byte
	about  Record // the name, comment and fields that its games share
}

var xmlStart = pattern(`^<(\?xml|!--|!DOCTYPE|opensudoku|svg|html)`)

// sniffXML claims all XML and HTML, so that the error can name what it is.
func sniffXML(start string) (matches, sure bool) {
	if start[0] != '<' {
		return false, true
	}
	return xmlStart().MatchString(start), len(start) >= len("<opensudoku") || strings.ContainsAny(start, "\r\n")
}

func openCollection(in *input, d *decoder) document {
	c := &collection{decoder: d, in: xmlInput{input: in}}
	c.tokens = xml.NewDecoder(&c.in)
	c.tokens.Strict = false // people type a bare & in names
	// The text is UTF-8 by now, whatever the declaration says.
	c.tokens.CharsetReader = func(_ string, text io.Reader) (io.Reader, error) { return text, nil }
	return c
}

// xmlInput lets the XML decoder take no more than it uses, as it then calls only ReadByte.
type xmlInput struct {
	*input
	budget int // the bytes left for this token
}

func (in *xmlInput) ReadByte() (byte, error) {
	in.budget--
	if in.budget < 0 {
		return 0, errors.New("an XML element is longer than 1 MiB")
	}
	for in.text == "" {
		if in.err != nil {
			return 0, in.err
		}
		in.fill()
	}
	b := in.text[0]
	if b == '\n' || b == '\r' {
		in.skipLine(0)
		return '\n', nil
	}
	in.text = in.text[1:]
	return b, nil
}

// next reads one token.
func (c *collection) next(records []Record, mayWait bool) ([]Record, error) {
	if !mayWait && len(c.in.text) < 4096 { // the XML decoder waits by itself
		return records, errNeedInput
	}
	line := c.in.line
	c.in.budget = maxRecord
	token, err := c.tokens.Token()
	if syntax, ok := errors.AsType[*xml.SyntaxError](err); ok {
		err = errors.New("bad XML: " + syntax.Msg)
	} else if errors.Is(err, io.EOF) {
		err = errors.New("the XML holds no <opensudoku>")
	}
	if err != nil {
		return records, atLine(c.in.line, err)
	}
	switch token := token.(type) {
	case xml.StartElement:
		name := token.Name.Local
		c.path, c.text = append(c.path, name), nil
		switch {
		case len(c.path) > maxNesting:
			return records, atLine(line, fmt.Errorf("the XML nests deeper than %d levels", maxNesting))
		case c.path[0] != "opensudoku":
			return records, atLine(line, fmt.Errorf("this is <%s>; the only XML that can be read is <opensudoku>", excerpt(name)))
		case name == "folder":
			c.about.Name, _ = attribute(token, "name")
		case name == "game":
			record := c.fromGame(token, &c.about)
			record.Line = line
			records = append(records, record)
		}
	case xml.Comment:
		c.warn(Warning{Line: line, Text: "a comment in the XML is left out", Incidental: true})
	case xml.CharData:
		if len(c.text) < maxComment {
			c.text = append(c.text, token...)
		}
	case xml.EndElement:
		c.path = c.path[:len(c.path)-1]
		if len(c.path) == 0 {
			return records, errEndOfDocument
		}
		c.describe(token.Name.Local, strings.TrimSpace(string(c.text)))
		c.text = nil
	}
	return records, nil
}

func (c *collection) describe(element, text string) {
	if text == "" {
		return
	}
	switch element {
	case "name":
		c.about.Name = text
	case "description", "comment":
		c.about.Comment = addLine(c.about.Comment, text)
	case "author", "created", "source", "level", "sourceURL":
		key := strings.NewReplacer("created", "date", "sourceURL", "url").Replace(element)
		if indexOfKey(c.about.Fields, key) < 0 {
			c.about.Fields = append(c.about.Fields, Field{Key: key, Value: text})
		}
	default:
		c.warn(Warning{Line: c.in.line, Text: "the text of other XML elements is left out", Detail: excerpt(element), Incidental: true})
	}
}

func attribute(element xml.StartElement, name string) (string, bool) {
	for _, attr := range element.Attr {
		if attr.Name.Local == name {
			return attr.Value, true
		}
	}
	return "", false
}

func (d *decoder) fromGame(game xml.StartElement, about *Record) (record Record) {
	value := func(old, current string) string { // version 3 has new names
		first, _ := attribute(game, old)
		second, _ := attribute(game, current)
		return cmp.Or(first, second)
	}
	if data := value("data", "cells_data"); strings.Contains(data, "|") {
		record = d.fromSavedGame(data)
	} else {
		record = d.fromValue(data, nil)
	}
	for _, attr := range game.Attr {
		isRead := slices.Contains([]string{"data", "cells_data", "name", "note", "user_note"}, attr.Name.Local)
		if !isRead && attr.Value != "" && attr.Value != "0" {
			record.warn(Warning{Text: "a saved game's other attributes are left out", Detail: excerpt(attr.Name.Local), Incidental: true})
		}
	}
	var isNamed bool
	record.Name, isNamed = attribute(game, "name")
	if !isNamed && about.Name != unnamed {
		record.Name = about.Name
	}
	record.Comment, record.Fields = cmp.Or(value("note", "user_note"), about.Comment), slices.Clone(about.Fields)
	if !slices.Contains([]string{"", unnamed, record.Name}, about.Name) || about.Comment != "" && about.Comment != record.Comment {
		record.warn(Warning{Text: "a folder's name or description gives way to the game's own", Incidental: true})
	}
	return record
}

// fromSavedGame reads "version: N" and then "value|notes|editable|" for each cell.
// Later versions have a second kind of note, and then a color, before "editable".
func (d *decoder) fromSavedGame(data string) Record {
	version := "1"
	if words := strings.Fields(data); len(words) > 2 && words[0] == "version:" {
		version, data = words[1], strings.Join(words[2:], "")
	}
	parts := strings.Split(strings.TrimSuffix(strings.TrimSpace(data), "|"), "|")
	stride := len(parts) / classicCells
	if len(parts)%classicCells != 0 || stride < 3 || stride > 5 {
		return failure("the saved game has %d parts, but 81 cells need 3, 4 or 5 each", len(parts))
	}
	if _, err := d.shapeFor(classicCells, nil); err != nil {
		return Record{Err: err}
	}
	b, isColored := newGame(sudoku.Shape{}), false
	for i := range classicCells {
		cell := parts[i*stride:][:stride]
		value, editable := cell[0], cell[stride-1]
		ok := len(value) == 1 && isDigit(value[0]) && (editable == "0" || editable == "1")
		isColored = isColored || stride == 5 && cell[3] != "0"
		for _, note := range cell[1:min(stride-1, 3)] {
			set, noteOK := savedMarks(note, version)
			b.marks[i], ok = b.marks[i]|set, ok && noteOK
		}
		switch {
		case !ok:
			return failure("%v: %q is not a saved cell", cellAt(i, sudoku.Shape{}), excerpt(strings.Join(cell, "|")))
		case value == "0":
		case editable == "0":
			b.clues[i], b.marks[i] = value[0]-'0', 0
		default:
			b.entries[i], b.marks[i] = value[0]-'0', 0
		}
	}
	record := b.record()
	if isColored {
		record.warn(Warning{Text: "the colors of cells are left out", Incidental: true})
	}
	return record
}

// savedMarks reads a note: a list such as "1,5," in version 1, and later a number with a bit a digit.
func savedMarks(note, version string) (uint32, bool) {
	if version == "1" || note == "-" || note == "" || strings.Contains(note, ",") {
		return digitSet(strings.NewReplacer(",", "", "-", "").Replace(note), classicSize)
	}
	set, err := strconv.ParseUint(note, 10, classicSize)
	return uint32(set), err == nil
}

// openOpenSudoku writes version 1, which every version of the app imports, as a folder called by <name>.
func openOpenSudoku(w *Writer) encoder {
	start := `<?xml version="1.0" encoding="UTF-8"?>` + "\n<opensudoku>\n  <name>" + unnamed + "</name>\n"
	return encoder{
		write: func(record *Record, g *sudoku.Grid) error {
			w.add(start)
			start = ""
			w.writeGame(record, g)
			return nil
		},
		finish: func() error {
			w.add(start, "</opensudoku>\n")
			return nil
		},
	}
}

func (w *Writer) writeGame(record *Record, g *sudoku.Grid) {
	if record.Err != nil { // a game without cells would spoil the whole import
		w.add("  <!-- ", status(record.Err), " -->\n")
		return
	}
	w.add(`  <game data="`)
	w.writeCells(g.Digits(), '0')
	w.add(`"`)
	w.writeAttribute("name", record.Name)
	w.writeAttribute("note", record.Comment)
	w.add(" />\n")
}

func (w *Writer) writeAttribute(name, value string) {
	if value != "" {
		w.add(" ", name, `="`, drawing.EscapeXML(value), `"`)
	}
}
