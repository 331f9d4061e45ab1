package format

import (
	"slices"

	"sudoku.example/sudoku.git"
)

// outputFormat is a format that a Writer can write. Its file registers it, and it
// then reaches [Formats], the command and the server.
type outputFormat struct {
	name       Format
	extensions []string // that call for it, besides its name
	open       func(w *Writer) encoder
	writeNames func(*Writer, *Record) // in place of the usual comments above lines or rows

	classicOnly      bool // it holds only 9×9 grids
	holdsRules       bool // it takes variants
	holdsOverlapping bool // it takes boards of several grids
	takesSymbols     bool // see WriteOptions.Symbols
	takesPixels      bool // see WriteOptions.Pixels

	// What it has a place for, beside one grid. Writer.Omits lists the rest.
	holdsAll      bool // any puzzle, and everything but drawings
	holdsDrawings bool // the figures and colors of f-puzzles
	holds         []role
	holdsNamed    []role   // as well, with WriteOptions.Names
	fields        []string // the keys of Record.Fields
	fieldsNamed   []string // as well, with WriteOptions.Names
}

// encoder adds one document to a Writer's text.
type encoder struct {
	// write gets the record and, for a format of one grid, which grid of it is meant.
	// If it fails it must add nothing.
	write func(record *Record, g *sudoku.Grid) error
	// finish, if not nil, ends the document.
	finish func() error
}

var outputFormats = map[Format]outputFormat{}

func registerOutput(f outputFormat) { outputFormats[f.name] = f }

// Omits lists what the format has no place for, of all that came with a record's
// puzzle: "solution", "entries", "marks", "name", "comment", "drawings" and the
// keys of its Fields. It lists nothing for a record with an Err, which keeps only its place.
func (w *Writer) Omits(record *Record) (keys []string) {
	f := &w.output
	if record.Err != nil {
		return nil
	}
	keepsDrawings := f.holdsDrawings && record.drawings() != nil
	if record.source != nil && record.source.puzzle.Drawings != nil && !keepsDrawings {
		keys = append(keys, "drawings")
	}
	if f.holdsAll {
		return keys
	}
	omit := func(key role, isSet bool) {
		if isSet && !slices.Contains(f.holds, key) && (!w.options.Names || !slices.Contains(f.holdsNamed, key)) {
			keys = append(keys, string(key))
		}
	}
	omit(roleSolution, !w.options.Solved && present(&record.withoutSamurai().Solution))
	omit(roleEntries, present(&record.Entries))
	omit(roleMarks, slices.ContainsFunc(record.Marks, func(set uint32) bool { return set != 0 }))
	omit(roleName, record.Name != "")
	omit(roleComment, record.Comment != "")
	for _, field := range record.Fields {
		if field.Value != "" && !slices.Contains(f.fields, field.Key) && (!w.options.Names || !slices.Contains(f.fieldsNamed, field.Key)) {
			keys = append(keys, field.Key)
		}
	}
	return keys
}
