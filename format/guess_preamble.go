package format

import (
	"cmp"
	"strings"

	"sudoku.example/sudoku.git"
)

// preamble is what titles, comments and headers say of the item below them.
type preamble struct {
	title, remark string // plain text, which above a list of lines speaks of the whole list
	name, comment string
	fields        []Field
	shape         *sudoku.Shape
	line          int // of the first comment or title, if any
}

// maxComment bounds a comment that is gathered from many lines.
const maxComment = 4096

// The comments that carry a name and unusual boxes, in formats with no place for them.
const (
	namePrefix    = "# Name: "
	commentPrefix = "# Comment: "
	boxesPrefix   = "# Boxes: "
)

// sdkHeaders gives the key for each letter of SudoCue's headers, other than the name and comment.
var sdkHeaders = [...]struct{ prefix, key string }{
	{"#A", "author"}, {"#B", "date"}, {"#S", "source"}, {"#L", "level"}, {"#U", "url"},
}

func (g *guesser) openPreamble() *preamble {
	if g.preamble == nil {
		g.preamble = new(preamble)
	}
	return g.preamble
}

func (g *guesser) takePreamble() (taken *preamble) {
	taken, g.preamble = g.preamble, nil
	return taken
}

// dropPreamble warns of a preamble that no item takes.
func (g *guesser) dropPreamble(n *preamble) {
	if n != nil && n.line > 0 {
		g.warn(Warning{Line: n.line, Text: "a heading or comment that belongs to no one puzzle is left out", Incidental: true})
	}
}

// addComment takes a line that starts with # or //.
func (n *preamble) addComment(line string) {
	after := func(prefix string) string { return strings.TrimSpace(line[len(prefix):]) }
	switch {
	case strings.HasPrefix(line, namePrefix):
		n.name = after(namePrefix)
	case strings.HasPrefix(line, commentPrefix):
		n.comment = addLine(n.comment, after(commentPrefix))
	case strings.HasPrefix(line, boxesPrefix):
		if shape, err := sudoku.ParseShape(after(boxesPrefix)); err == nil {
			n.shape = &shape
		}
	case strings.HasPrefix(line, "#D"):
		n.title = after("#D")
	case strings.HasPrefix(line, "#C"):
		n.remark = addLine(n.remark, after("#C"))
	default:
		for _, header := range sdkHeaders {
			if strings.HasPrefix(line, header.prefix) && indexOfKey(n.fields, header.key) < 0 {
				n.fields = append(n.fields, Field{Key: header.key, Value: after(header.prefix)})
				return
			}
		}
		n.remark = addLine(n.remark, strings.TrimSpace(strings.TrimLeft(line, "#/")))
	}
}

func addLine(text, line string) string {
	switch {
	case text == "":
		return line
	case line == "" || len(text) > maxComment:
		return text
	}
	return text + "\n" + line
}

func (n *preamble) boxes() *sudoku.Shape {
	if n == nil {
		return nil
	}
	return n.shape
}

// forLine keeps what surely belongs to a puzzle on one line.
func (n *preamble) forLine() *preamble {
	if n == nil {
		return nil
	}
	kept := &preamble{name: n.name, comment: n.comment}
	if label().MatchString(n.title) {
		kept.title = n.title
	}
	return kept
}

func (n *preamble) applyTo(record *Record) {
	if n == nil {
		return
	}
	record.Name = cmp.Or(record.Name, n.name, n.title)
	record.Comment = addLine(addLine(n.remark, n.comment), record.Comment)
	record.Fields = append(record.Fields, n.fields...)
}

var (
	// label matches a numbered title, such as "Grid 02" or "No. 7 (hard)".
	label = pattern(`(?i)^\W*(grid|puzzle|sudoku|game|board|problem|solution|level|day|number|no|nr|n°)\.?[ _-]?#?\d+\b`)
	// report matches what QQWing prints beside puzzles, and Excel above CSV.
	report = pattern(`^(Number of [\w /]+|Difficulty|Time|\d+\. Round): |^The solution to the puzzle is unique|` +
		`^There are \w+ solutions|^\d+ puzzles? \w+ in |^sep=.?$`)
	// section matches the headings of SadMan's files.
	section = pattern(`^\[\pL[\pL ]*\]$`)
)
