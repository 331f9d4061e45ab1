// Package draft answers a setter's questions about an unfinished puzzle: why it is
// broken, which rules are spare, and what to add next.
package draft

import (
	"context"
	"errors"
	"slices"

	"sudoku.example/sudoku.git/internal/rule"
	"sudoku.example/sudoku.git/internal/solve"
)

// Draft is some rules and clues, with any number of solutions.
type Draft struct {
	rule.Set
	Model *rule.Model // of the set
	Clues []uint8
	// Budget is the work for a whole answer, in the unit of package solve.
	Budget int64
}

const (
	// questionShare is the part of the budget that one question may take, so that a hard one leaves some for the rest.
	questionShare = 20
	// setUpWork is what it costs, for each cell, to compile rules for an engine. The engines do not count it.
	setUpWork = 25
)

// An asker counts solutions within one budget.
type asker struct {
	ctx        context.Context
	left, most int64
	setUp      int64 // the work of compiling the draft
	partial    bool  // some question went unanswered
}

func (d *Draft) asker(ctx context.Context) *asker {
	return &asker{ctx: ctx, left: d.Budget, most: d.Budget / questionShare, setUp: setUpWork * int64(len(d.Clues))}
}

// mustStop reports whether the context has ended, or the work is down to a reserve. The answer is then partial.
func (a *asker) mustStop(reserve int64) bool {
	isOver := a.left <= reserve || a.ctx.Err() != nil
	a.partial = a.partial || isOver
	return isOver
}

// count is [solve.Session.Count], with -1 where the work ran out or the context ended.
func (a *asker) count(s *solve.Session, given solve.Assumptions, limit int) (n int, solution []uint8) {
	if a.mustStop(0) {
		return -1, nil
	}
	before := s.Work()
	n, solution, err := s.Count(a.ctx, given, limit, min(a.left, a.most))
	if a.left -= a.setUp + s.Work() - before; err != nil {
		a.partial = true
		return -1, nil
	}
	return n, solution
}

// loose lists, by their places, the rules that can be left out. A jigsaw's regions are part of the board.
func (d *Draft) loose() (places []int) {
	for i, r := range d.Rules {
		if !r.IsRegion() {
			places = append(places, i)
		}
	}
	return places
}

// SpareRules returns the rules of a puzzle that can go, one at a time, and leave its
// solution the only one. If partial, there may be more.
func (d *Draft) SpareRules(ctx context.Context, solution []uint8) (spare []rule.Rule, partial bool, _ error) {
	ask := d.asker(ctx)
	for _, i := range d.loose() {
		if ask.mustStop(0) {
			break
		}
		// The rest are compiled afresh: where all dots are given, one that goes leaves a rule in its place.
		session := solve.Open(d.Without(d.Rules[i]).Compile())
		if n, found := ask.count(session, solve.Assumptions{Clues: d.Clues}, 2); n == 1 && slices.Equal(found, solution) {
			spare = append(spare, d.Rules[i])
		}
		session.Close()
	}
	return spare, ask.partial, ctx.Err()
}

// ErrHasSolution is the error of [Draft.Conflict] for a draft that is not broken.
var ErrHasSolution = errors.New("the grid has a solution, so nothing in it conflicts")

// Conflict returns rules, and cells with clues, that cannot hold together, though they can with any one
// left out. If partial, some may be needless.
func (d *Draft) Conflict(ctx context.Context) (rules []rule.Rule, cells []int, partial bool, _ error) {
	session, given := solve.Open(d.Model), solve.Assumptions{Clues: slices.Clone(d.Clues)}
	defer session.Close()
	ask, isProven := d.asker(ctx), false
	stillBroken := func(without solve.Assumptions) bool {
		n, _ := ask.count(session, without, 1)
		if n == 0 {
			given, isProven = without, true
		}
		return n == 0
	}
	for _, i := range needed(d.loose(), func(some []int) bool {
		return stillBroken(solve.Assumptions{Clues: given.Clues, Off: slices.Concat(given.Off, some)})
	}) {
		rules = append(rules, d.Rules[i])
	}
	for cell, digit := range d.Clues {
		if digit != 0 {
			cells = append(cells, cell)
		}
	}
	cells = needed(cells, func(some []int) bool {
		fewer := slices.Clone(given.Clues)
		for _, cell := range some {
			fewer[cell] = 0
		}
		return stillBroken(solve.Assumptions{Clues: fewer, Off: given.Off})
	})
	if !isProven { // a part with no solution would have proven it for the whole
		if n, _, err := session.Count(ctx, given, 1, d.Budget); err != nil {
			return nil, nil, false, err
		} else if n > 0 {
			return nil, nil, false, ErrHasSolution
		}
	}
	return rules, cells, ask.partial, ctx.Err()
}

// needed offers items to drop, many at once and then by halves, and returns those that it refuses even alone.
func needed(items []int, drop func(some []int) bool) []int {
	switch {
	case len(items) == 0 || drop(items):
		return nil
	case len(items) == 1:
		return slices.Clone(items)
	}
	return append(needed(items[:len(items)/2], drop), needed(items[len(items)/2:], drop)...)
}
