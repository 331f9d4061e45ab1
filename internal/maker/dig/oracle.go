package dig

import (
	"sudoku.example/sudoku.git/internal/logic"
	"sudoku.example/sudoku.git/internal/solve"
)

// An Oracle answers a digger's questions about classic puzzles of any size, within its budget.
type Oracle struct {
	*Digger
	Session *solve.Session
	rater   *logic.Rater
}

// NewOracle returns the oracle of a digger.
func NewOracle(d *Digger) *Oracle {
	o := &Oracle{Digger: d, Session: solve.Open(d.Own.Handle().Model()), rater: logic.NewRater(d.Geometry)}
	o.rater.Stop = func() bool { return d.ctx.Err() != nil }
	d.Watch(o.rater.Work)
	return o
}

// Rater returns the rater, with what is left of the budget for its next call.
func (o *Oracle) Rater() *logic.Rater {
	o.rater.Budget = o.left()
	return o.rater
}

// StaysUniqueAndSolved is [Digger.StaysUnique] for clues that some techniques must also
// solve. Those are slow to fail, so a short search first looks for a second solution.
// That changes no answer, only how soon it comes.
func (o *Oracle) StaysUniqueAndSolved(clues []uint8, group []int, isSolved func() bool) bool {
	const shortSearchWork = 100_000
	unique, err := o.staysUniqueWithin(shortSearchWork, o.Session, clues, group)
	if !unique && err == nil {
		return false
	}
	return isSolved() && (unique || o.StaysUnique(o.Session, clues, group))
}
