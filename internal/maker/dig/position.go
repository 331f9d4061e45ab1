package dig

import (
	"slices"

	"sudoku.example/sudoku.git/internal/deduce"
	"sudoku.example/sudoku.git/internal/maker/spec"
	"sudoku.example/sudoku.git/internal/rule"
)

// The greatest ratings of two levels. The steps up to one are called medium or hard steps.
var MediumSteps, HardSteps = spec.Medium.Ratings().Max, spec.Hard.Ratings().Max

// A Position is the puzzle in hand, part way through being solved by a variant's steps.
// Steps only ever move it forward.
type Position struct {
	digger *Digger
	steps  *deduce.Solver
	model  *rule.Model
	hints  *deduce.Solver // for IsFair
	// IsFair is often asked twice about one puzzle.
	fairModel *rule.Model
	fairClues []uint8
	saved     [MaxDepth]deduce.Bookmark
}

// Position returns the puzzle in hand under some rules, before any step. A digger has only
// one position, so this ends the use of any that it returned earlier.
func (d *Digger) Position(m *rule.Model) *Position {
	d.load(m).restart()
	return d.position
}

// Steps returns the logic of the steps up to a rating, and the position that it moves once it is started.
func (d *Digger) Steps(m *rule.Model, rating int) (Logic, *Position) {
	p := d.load(m)
	return stepLogic{p, rating}, p
}

func (d *Digger) load(m *rule.Model) *Position {
	p := d.position
	if p == nil {
		p = &Position{digger: d, steps: deduce.Standard().Solver(m), model: m}
		p.steps.Solution, p.steps.Stop = d.Solution, func() bool { return !d.MayContinue() }
		d.Watch(p.steps.Work)
		d.position = p
	}
	if p.model != m {
		p.steps.Load(m)
		p.model = m
	}
	return p
}

// forget drops what the steps have learned about their rules, so that a puzzle's work does not depend on the one before it.
func (p *Position) forget() { p.model, p.fairModel = nil, nil }

func (p *Position) restart() { p.steps.Solves(p.digger.Puzzle, 0) } // no step rates 0

// Advance makes steps up to a rating until there are none, and reports whether the
// grid is then full. That proves the puzzle unique.
func (p *Position) Advance(rating int) bool {
	solved := p.digger.err == nil && p.steps.Resume(rating)
	return p.digger.MayContinue() && solved
}

// Finish gives the answer of Advance, but sooner for a puzzle that may have several solutions.
func (p *Position) Finish(rating int) bool {
	return p.Advance(min(rating, HardSteps)) || rating > HardSteps && !p.ShowsSecondSolution() && p.Advance(rating)
}

// IsFair reports whether the puzzle in hand, which the steps solve, needs only a few short
// trials. That is asked of every puzzle but a setter's with no difficulty. The position stays as it is.
func (p *Position) IsFair() bool {
	d := p.digger
	if d.Ratings.Max <= spec.Expert.Ratings().Max || d.Ratings.Max > deduce.FairRating {
		return true
	}
	if p.fairModel == p.model && slices.Equal(p.fairClues, d.Puzzle) {
		return true
	}
	if p.hints == nil {
		p.hints = deduce.Standard().Solver(p.model)
		p.hints.Solution, p.hints.Stop = d.Solution, p.steps.Stop
		d.Watch(p.hints.Work)
	}
	p.hints.Load(p.model)
	isFair := p.hints.IsFair(d.Puzzle) && d.MayContinue()
	if isFair {
		p.fairModel, p.fairClues = p.model, append(p.fairClues[:0], d.Puzzle...)
	}
	return isFair
}

// ShowsSecondSolution looks briefly for one, which spares the steps above hard from
// failing slowly. The position must have advanced by medium steps at least.
func (p *Position) ShowsSecondSolution() bool {
	const guesses = 4000
	return p.digger.err == nil && p.steps.FindsAnother(guesses)
}

// Save returns the position, for Inherit.
func (p *Position) Save() *deduce.Bookmark {
	b := new(deduce.Bookmark)
	p.steps.Save(b)
	return b
}

// Inherit takes over what the steps had found under fewer rules or clues.
func (p *Position) Inherit(b *deduce.Bookmark) { p.steps.Inherit(b) }

// IsBroken reports whether the steps have shown that there is no solution.
func (p *Position) IsBroken() bool { return p.steps.IsBroken() }

// FindNear returns a solution that has much in common with the digger's, or nil if some number of guesses find none.
func (p *Position) FindNear(guesses int) []uint8 { return p.steps.FindNear(guesses) }

// IsBlank reports whether the steps have yet to fill a cell.
func (p *Position) IsBlank(cell int) bool { return p.steps.IsBlank(cell) }

// Candidates returns the digits that a cell could still hold, with bit d-1 for the digit d.
func (p *Position) Candidates(cell int) uint32 { return p.steps.Candidates(cell) }

type stepLogic struct {
	*Position
	rating int
}

func (l stepLogic) Start() {
	l.restart()
	l.Advance(l.rating)
}

func (l stepLogic) Add(groups [][]int) {
	for _, group := range groups {
		for _, cell := range group {
			if digit := l.digger.Puzzle[cell]; digit != 0 {
				l.steps.Add(cell, digit)
			}
		}
	}
	l.Advance(l.rating)
}

// Recovers asks only that the groups' own cells be filled, since the rest may take harder steps.
func (l stepLogic) Recovers(groups [][]int) bool {
	return !slices.ContainsFunc(groups, func(group []int) bool { return slices.ContainsFunc(group, l.IsBlank) })
}

func (l stepLogic) Save(slot int)    { l.steps.Save(&l.saved[slot]) }
func (l stepLogic) Restore(slot int) { l.steps.Restore(&l.saved[slot]) }
