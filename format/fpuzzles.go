package format

import (
	"fmt"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/internal/fpuzzles"
	"sudoku.example/sudoku.git/internal/variant"
)

// The formats for variants that other programs take. Both hold a solution beside its puzzle.
const (
	FPuzzles  Format = "fpuzzles"  // an object of f-puzzles' JSON a line
	SudokuPad Format = "sudokupad" // links that open the puzzle in SudokuPad
)

const keyAuthor = "author"

func init() {
	for _, name := range []Format{FPuzzles, SudokuPad} {
		registerOutput(outputFormat{
			name: name, open: func(w *Writer) encoder { return encoder{write: w.writeFPuzzles} }, holdsRules: true, holdsDrawings: true,
			holds: []role{roleSolution, roleEntries, roleName, roleComment}, fields: []string{keyAuthor},
		})
	}
}

func (w *Writer) writeFPuzzles(record *Record, g *sudoku.Grid) error {
	if record.Err != nil {
		w.add(status(record.Err), "\n")
		return nil
	}
	if present(&record.Grid) {
		g = &record.Grid
	}
	p := fpuzzles.Puzzle{Set: variant.SetOf(g.Shape()), Clues: g.Digits(), Title: record.Name, Prose: record.Comment, Drawings: record.drawings()}
	for grid, digits := range map[*sudoku.Grid]*[]uint8{&record.Solution: &p.Solution, &record.Entries: &p.Entries} {
		switch {
		case !present(grid):
		case grid.Size() != g.Size():
			return fmt.Errorf("the solution or the entries have another size than the %d×%[1]d grid", g.Size())
		default:
			*digits = grid.Digits()
		}
	}
	if w.options.Solved && p.Solution != nil {
		p.Entries, p.Solved = p.Solution, true // so that it shows
	}
	if i := indexOfKey(record.Fields, keyAuthor); i >= 0 {
		p.Author = record.Fields[i].Value
	}
	text, err := fpuzzles.Encode(p, w.format == SudokuPad)
	if err != nil {
		return fmt.Errorf("the %s format cannot hold this puzzle: %w", w.format, err)
	}
	w.add(text, "\n")
	return nil
}
