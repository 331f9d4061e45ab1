package logic

import "sudoku.example/sudoku.git/internal/geom"

// A View is all that a finder or a sentence sees of a position. The geometry gives
// the size, each house's cells, and each cell's houses and peers. Digits count
// from 0, and sets are bit masks: see [Members].
type View struct {
	*geom.Geometry
	rater *Rater
}

func (r *Rater) view() View { return View{r.Geometry(), r} }

// Candidates returns the digits that a cell can still hold. A filled cell has none.
func (v View) Candidates(cell int) uint32 { return v.rater.solver.candidates[cell] }

// Places returns the positions in a house that have the digit as a candidate.
func (v View) Places(house, digit int) uint32 { return v.rater.solver.places[house][digit] }

// CellAt returns the cell at a position of a house.
func (v View) CellAt(house, pos int) int { return v.rater.solver.cellAt(house, pos) }

// CellsAt returns the cells at some positions of a house.
func (v View) CellsAt(house int, positions uint32) []int {
	return v.rater.solver.appendCells(nil, house, positions)
}

// Sees reports whether two different cells share a house.
func (v View) Sees(a, b int) bool { return v.rater.solver.sees(a, b) }

// Seeing returns the candidates of a digit that see all the cells, of which there
// must be at least one. They are what to remove if one of the cells holds the digit.
func (v View) Seeing(digit int, cells ...int) []Marks {
	return v.rater.solver.appendSeeing(nil, cells, digit)
}

// Digit returns the digit in a cell, or -1 for a blank.
func (v View) Digit(cell int) int { return int(v.rater.cells[cell]) - 1 }

// IsClue reports whether the puzzle gave a cell's digit, and not the player or a step.
func (v View) IsClue(cell int) bool { return v.rater.clues[cell] != 0 }

// Spend counts work against the rater's budget, a unit for about one link of a
// chain. If it reports false, the finder must return. Any search that can grow
// long on a large board should call it.
func (v View) Spend(work int) bool {
	v.rater.meter.spend(work)
	return !v.rater.meter.exhausted()
}
