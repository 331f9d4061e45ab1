package drawing

import "sudoku.example/sudoku.git"

// SamuraiStepPicture is [StepPicture] for a samurai.
func SamuraiStepPicture(p sudoku.SamuraiPosition, step sudoku.Step) (*Picture, error) {
	clues, _ := sudoku.Parse(p.Clues.String())
	entries, _ := sudoku.Parse(p.Entries.String())
	return StepPicture(sudoku.Position{Clues: clues, Entries: entries, Marks: p.Marks}, step)
}
