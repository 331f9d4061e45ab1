package format

import "sudoku.example/sudoku.git"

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
