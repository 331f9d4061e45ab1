package format

import (
	"cmp"
	"compress/flate"
	"encoding/base64"
	"errors"
	"io"
	"strconv"
	"strings"
)

// This file reads puzz.link's links, and names those that we cannot read, whose letters would otherwise be taken for damaged cells.

func init() {
	registerLine(containing("/p?", "/p.html?"), linkDecoder((*decoder).fromPuzzLink))
	// These go after the formats that can read such a site's other links.
	for _, site := range []struct {
		marks []string
		link  string
		cause string
	}{
		{[]string{"penpa", "m=edit&p=", "m=solve&p="}, `penpa[^\s/]*/\S*[?#]|` + penpaData,
			"a link of Penpa cannot be read, as it holds only a picture: open it in SudokuPad, and give the full link from there"},
		{[]string{"sudokupad.", "crackingthecryptic.", "cracking-the-cryptic."}, `(sudokupad|cracking-?the-?cryptic)\.[a-z.]+/[^\s"'<>)]{4}`,
			"this link of SudokuPad is a short one, which only its site can open, or has a form that cannot be read: export the puzzle as a full link"},
		{[]string{"f-puzzles."}, `f-puzzles\.com/\S*[?&](id|load)=`,
			"this link of f-puzzles is a short one, which only its site can open, or is cut short: export the puzzle as a full link"},
		{[]string{"sudokumaker."}, `sudokumaker\.app/\S*\?`, "this link of SudokuMaker has a form that cannot be read"},
	} {
		link := pattern(site.link)
		lineFormats = append(lineFormats, lineFormat{containing(site.marks...), func(d *decoder, line string) (Record, bool) {
			at := link().FindStringIndex(line)
			if at == nil {
				return Record{}, false
			}
			after := strings.TrimLeftFunc(line[at[1]:], func(c rune) bool { return !strings.ContainsRune(" \t,;", c) })
			// With cells on its line, the link only stands beside a puzzle.
			return Record{Err: unsupportedf("%s", site.cause)}, !d.hasCells(line[:at[0]]) && !d.hasCells(after)
		}})
	}
}

// penpaData matches what comes before the data in a link of Penpa.
const penpaData = `[?#]m=(?:edit|solve)&p=`

var penpaLink = pattern(`^\S*` + penpaData + `([A-Za-z0-9+/]*)`)

// isCutPenpa reports whether a line is a link of Penpa that stops before its data does. That is deflated, in base 64.
func isCutPenpa(line string) bool {
	match := penpaLink().FindStringSubmatch(line)
	if match == nil || match[0] != line {
		return false
	}
	data := flate.NewReader(base64.NewDecoder(base64.RawStdEncoding, strings.NewReader(match[1])))
	_, err := io.CopyN(io.Discard, data, maxRecord)
	return err != nil && !errors.Is(err, io.EOF)
}

// unreadLink is the error for a link that no format reads.
func unreadLink(address string) error {
	_, rest, hasScheme := strings.Cut(address, "://")
	if !hasScheme {
		rest = address
	}
	host, _, _ := strings.Cut(rest, "/")
	return unsupportedf("the link to %s holds no puzzle that can be read, and links are never opened", excerpt(host))
}

var puzzLink = pattern(`/p(?:\.html)?\?([a-z_-]+)/(?:[a-z]+/)?(\d+)/(\d+)/([^/&#]*)`)

// fromPuzzLink reads a hex digit as a clue, "-" and two as a larger one, and "g" to "z" as 1 to 20 blanks.
func (d *decoder) fromPuzzLink(address string) (Record, bool) {
	match := puzzLink().FindStringSubmatch(address)
	if match == nil {
		return Record{}, false
	}
	size, _ := strconv.Atoi(match[2])
	shape, isSize := shapeOfSize(size)
	if strings.TrimSuffix(match[1], "_edit") != "sudoku" || match[2] != match[3] || !isSize {
		return Record{Err: unsupportedf("puzz.link: a %s of %s×%s is not supported", excerpt(match[1]), excerpt(match[3]), excerpt(match[2]))}, true
	}
	var cells []string
	for data := match[4]; data != "" && len(cells) < size*size; data = data[1:] {
		text := data[:1]
		if data[0] == '-' && len(data) > 2 {
			text, data = data[1:3], data[2:]
		}
		switch clue, err := strconv.ParseUint(text, 16, 8); {
		case len(text) == 1 && 'g' <= text[0] && text[0] <= 'z':
			cells = append(cells, make([]string, text[0]-'f')...)
		case err != nil || clue == 0 || int(clue) > size:
			return failure("puzz.link: %v: %q is not a digit from 1 to %d", cellAt(len(cells), shape), text, size), true
		default:
			cells = append(cells, fromOne[clue-1:clue])
		}
	}
	if len(cells) != size*size {
		return failure("puzz.link: found %s, but a %d×%[2]d grid has %d", counted(len(cells), "cell"), size, size*size), true
	}
	for i, cell := range cells {
		cells[i] = cmp.Or(cell, ".")
	}
	shape, err := d.shapeFor(len(cells), nil)
	if err != nil {
		return Record{Err: err}, true
	}
	return result(decode(strings.Join(cells, ""), shape, fromOne[:size])), true
}
