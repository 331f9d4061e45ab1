package sudoku

import (
	"cmp"
	"context"
	"math/bits"
	"slices"

	"sudoku.example/sudoku.git/internal/deduce"
	"sudoku.example/sudoku.git/internal/logic"
	"sudoku.example/sudoku.git/internal/logic/everyday"
	"sudoku.example/sudoku.git/internal/rule"
)

// Classic Sudoku gets its steps from package logic, which knows the named techniques.
// A variant or a draft gets them from package deduce, which knows any board and rules.

// rater returns a rater with the position of a classic lesson. The caller must give it back.
func (l *lesson) rater(ctx context.Context) *borrowedRater {
	rater := borrowRater(ctx, l.shape, l.tutor.Budget)
	rater.Start(l.clues, l.cells, l.marks)
	return rater
}

// walk yields the mistakes and then the first step of the position, makes it, and so on to the solution.
func (l *lesson) walk(ctx context.Context, yield func(Step) bool) error {
	for _, step := range l.mistakes {
		if !yield(step) {
			return nil
		}
	}
	if l.shape.IsVariant() || l.tutor.isDraft() {
		return l.walkVariant(ctx, yield)
	}
	rater := l.rater(ctx)
	defer rater.giveBack()
	var path []*logic.Deduction // the steps that are settled already
	if l.tutor.ToPlacement && slices.Contains(l.cells, 0) {
		path = rater.PathToDigit(l.techniques)
	}
	for blank := slices.Index(l.cells, 0); blank >= 0; blank = slices.Index(l.cells, 0) {
		var d *logic.Deduction
		if len(path) > 0 {
			d, path = path[0], path[1:]
		} else if rater.err() == nil {
			d = rater.Next(l.techniques)
		}
		if err := rater.err(); err != nil {
			return err
		}
		if d == nil {
			d = rater.Reveal(logic.Candidate{Cell: blank, Digit: int(l.solution[blank]) - 1})
		}
		if !yield(l.step(rater, d)) {
			return nil
		}
		rater.Apply(d)
		if d.Places {
			l.cells[d.Place.Cell] = uint8(d.Place.Digit + 1)
		}
	}
	return nil
}

// list returns every step of the position.
func (l *lesson) list(ctx context.Context) (steps []Step, _ error) {
	if l.shape.IsVariant() || l.tutor.isDraft() {
		return l.listVariant(ctx)
	}
	rater := l.rater(ctx)
	defer rater.giveBack()
	techniques, _ := l.tutor.Techniques.named() // the lesson has checked them
	isWholeSet := l.tutor.Techniques.isScale() || slices.Equal(techniques, everyday.List())
	for _, e := range techniques {
		if isWholeSet && everyday.IsForcing(e) && len(steps) > 0 {
			break
		}
		for _, d := range rater.All([]*logic.Entry{e}) {
			steps = append(steps, l.step(rater, d))
		}
		if err := rater.err(); err != nil {
			return nil, err
		}
	}
	return steps, nil
}

// step turns a deduction that the rater has not yet applied into a Step.
func (l *lesson) step(rater *borrowedRater, d *logic.Deduction) Step {
	s := l.shape
	step := Step{
		Technique: Technique(d.Entry.Name), Rating: Rating(d.Rating), Text: rater.Explain(d, l.words),
		Place: []Candidate{}, Remove: appendCandidates([]Candidate{}, s, d.Remove...),
	}
	if d.Places {
		step.Place = append(step.Place, s.candidate(d.Place.Cell, d.Place.Digit))
	}
	why := &step.Because
	for _, houses := range [][]int{d.Houses, d.Cover} {
		for _, house := range houses {
			if named := (House{logic.KindNames[house/s.Size()], house % s.Size()}); d.Technique != logic.None || !slices.Contains(why.Houses, named) {
				why.Houses = append(why.Houses, named)
			}
		}
	}
	for _, marks := range rater.Evidence(d) {
		why.Cells = append(why.Cells, s.cell(marks.Cell))
		why.Candidates = appendCandidates(why.Candidates, s, marks)
	}
	for _, cell := range rater.Blockers(d) {
		why.Cells = append(why.Cells, s.cell(cell))
	}
	for _, chain := range d.Chains {
		links := make([]Link, len(chain))
		for i, link := range chain {
			links[i] = Link{Candidate: s.candidate(link.Cell, link.Digit), True: link.True, From: link.From, By: Technique(link.By.String())}
			for _, cell := range link.Group {
				links[i].Group = append(links[i].Group, s.candidate(cell, link.Digit))
			}
		}
		why.Chains = append(why.Chains, links)
	}
	for _, part := range d.Parts {
		why.Sets = append(why.Sets, appendCandidates([]Candidate{}, s, part...))
	}
	return step
}

func (l *lesson) walkVariant(ctx context.Context, yield func(Step) bool) error {
	solver := l.deducer(ctx)
	for step := range solver.Steps(l.cells, l.marks, l.solution, l.names()) {
		if !yield(l.variantStep(step)) {
			return nil
		}
		if err := ctx.Err(); err != nil {
			return err
		}
	}
	if solver.GaveUp() {
		return cmp.Or(ctx.Err(), ErrGaveUp)
	}
	return nil
}

func (l *lesson) listVariant(ctx context.Context) (steps []Step, _ error) {
	solver := l.deducer(ctx)
	for _, step := range solver.List(l.cells, l.marks, l.names()) {
		steps = append(steps, l.variantStep(step))
	}
	if solver.GaveUp() {
		return nil, cmp.Or(ctx.Err(), ErrGaveUp)
	}
	return steps, nil
}

func (l *lesson) variantStep(d deduce.Step) Step {
	s := l.shape
	step := Step{
		Technique: Technique(d.Technique), Rating: Rating(d.Rating), Text: d.Text,
		Place: appendCandidates([]Candidate{}, s, d.Place...), Remove: appendCandidates([]Candidate{}, s, d.Remove...),
	}
	why := &step.Because
	for _, house := range d.Houses {
		if h := s.model().Houses[house]; h.Rule == rule.Basic {
			why.Houses = append(why.Houses, s.house(house))
		} else {
			why.Regions = append(why.Regions, s.cellsAt(h.Cells))
		}
	}
	for _, set := range d.Sets {
		why.Sets = append(why.Sets, appendCandidates([]Candidate{}, s, set...))
	}
	for _, marks := range d.Pattern {
		if at := s.cell(marks.Cell); !slices.Contains(why.Cells, at) {
			why.Cells, why.Candidates = append(why.Cells, at), appendCandidates(why.Candidates, s, marks)
		}
	}
	var links []Link
	for _, link := range d.Chain {
		links = append(links, Link{Candidate: s.candidate(link.Cell, bits.TrailingZeros32(link.Digits)), True: link.True, From: link.From})
	}
	if links != nil {
		why.Chains = [][]Link{links}
	}
	return step
}
