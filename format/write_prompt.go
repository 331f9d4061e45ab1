package format

import (
	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/internal/variant"
)

// Prompt states each puzzle in plain words, as for a language model: its rules, each figure's
// cells, the grid and the form of the answer. A line of --- parts puzzles. It is not read back.
const Prompt Format = "prompt"

func init() {
	registerOutput(outputFormat{name: Prompt, holdsRules: true, holdsOverlapping: true, open: func(w *Writer) encoder {
		return encoder{write: func(record *Record, g *sudoku.Grid) error {
			if w.count > 0 {
				w.add("\n---\n\n")
			}
			if record.Err != nil {
				w.add(status(record.Err), "\n")
			} else {
				w.add(variant.SetOf(g.Shape()).Prompt(g.Digits()), "\n")
			}
			return nil
		}}
	}})
}
