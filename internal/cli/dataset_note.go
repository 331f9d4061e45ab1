package cli

import (
	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/internal/request"
	"sudoku.example/sudoku.git/internal/seen"
)

// noteSharedSolutions warns of the leak between sets of one seed at several levels.
// Seeds and the default split are both frozen, so only the user can prevent it.
func (d *datasetRun) noteSharedSolutions(r *request.Generation) {
	o := r.Options
	isOrder := o.Difficulty != sudoku.Difficulty{} || o.Needs != "" || o.Clues != sudoku.ClueRange{} || o.Mask != sudoku.Grid{}
	fewClasses := o.Shape.Size() == 4 || o.Method == sudoku.Shift // a split by solution would leave a side empty
	if *d.by == seen.Auto && !r.FreshSeed && isOrder && !fewClasses {
		d.app.warnf("note: sets made from one seed at different levels share solutions, so mixing them puts test answers " +
			"into training; give --split-by solution, or each set a seed of its own")
	}
}
