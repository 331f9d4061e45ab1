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

// classicTeacher gives the steps of package logic, which knows the named techniques.
type classicTeacher struct{ *lesson }

// start returns a rater with the lesson's position. The caller must give it back.
func (t classicTeacher) start(ctx context.Context) *borrowedRater {
	rater := borrowRater(ctx, t.shape, t.tutor.Budget)
	rater.Start(t.clues, t.cells, t.marks)
	return rater
}

func (t classicTeacher) walk(ctx context.Context, yield func(Step) bool) error {
	rater := t.start(ctx)
	defer rater.giveBack()
	var path []*logic.Deduction // the steps that are settled already
	if t.tutor.ToPlacement && slices.Contains(t.cells, 0) {
		path = rater.PathToDigit(t.techniques)
	}
	for blank := slices.Index(t.cells, 0); blank >= 0; blank = slices.Index(t.cells, 0) {
		var d *logic.Deduction
		if len(path) > 0 {
			d, path = path[0], path[1:]
		} else if rater.err() == nil {
			d = rater.Next(t.techniques)
		}
		if err := rater.err(); err != nil {
			return err
		}
		if d == nil {
			d = rater.Reveal(logic.Candidate{Cell: blank, Digit: int(t.solution[blank]) - 1})
		}
		if !yield(t.step(rater, d)) {
			return nil
		}
		rater.Apply(d)
		if d.Places {
			t.cells[d.Place.Cell] = uint8(d.Place.Digit + 1)
		}
	}
	return nil
}

func (t classicTeacher) list(ctx context.Context) (steps []Step, _ error) {
	rater := t.start(ctx)
	defer rater.giveBack()
	techniques, _ := t.tutor.Techniques.named() // the lesson has checked them
	isWholeSet := t.tutor.Techniques.isScale() || slices.Equal(techniques, everyday.List())
	for _, e := range techniques {
		if isWholeSet && everyday.IsForcing(e) && len(steps) > 0 {
			break
		}
		for _, d := range rater.All([]*logic.Entry{e}) {
			steps = append(steps, t.step(rater, d))
		}
		if err := rater.err(); err != nil {
			return nil, err
		}
	}
	return steps, nil
}

func (t classicTeacher) effort(ctx context.Context) (logic.Effort, bool) {
	rater := t.start(ctx)
	defer rater.giveBack()
	sum := rater.Effort(t.cells, t.solution, t.techniques)
	return sum, rater.GaveUp()
}

// step turns a deduction that the rater has not yet applied into a Step.
func (t classicTeacher) step(rater *borrowedRater, d *logic.Deduction) Step {
	s := t.shape
	step := Step{
		Technique: Technique(d.Entry.Name), Rating: Rating(d.Rating), Text: rater.Explain(d, t.words),
		Place: []Candidate{}, Remove: candidatesOf(s, d.Remove...),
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
		why.Candidates = append(why.Candidates, candidatesOf(s, marks)...)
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
		why.Sets = append(why.Sets, candidatesOf(s, part...))
	}
	return step
}

// variantTeacher gives the steps of package deduce, which knows any board and rules.
type variantTeacher struct{ *lesson }

func (t variantTeacher) walk(ctx context.Context, yield func(Step) bool) error {
	solver := newDeducer(ctx, t.shape, t.tutor.Budget)
	for step := range solver.Steps(t.cells, t.marks, t.solution, t.names()) {
		if !yield(t.step(step)) {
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

func (t variantTeacher) list(ctx context.Context) (steps []Step, _ error) {
	solver := newDeducer(ctx, t.shape, t.tutor.Budget)
	for _, step := range solver.List(t.cells, t.marks, t.names()) {
		steps = append(steps, t.step(step))
	}
	if solver.GaveUp() {
		return nil, cmp.Or(ctx.Err(), ErrGaveUp)
	}
	return steps, nil
}

func (t variantTeacher) effort(ctx context.Context) (logic.Effort, bool) {
	solver := newDeducer(ctx, t.shape, t.tutor.Budget)
	sum := solver.Effort(t.cells, t.solution)
	return sum, solver.GaveUp()
}

func (t variantTeacher) step(d deduce.Step) Step {
	s := t.shape
	step := Step{
		Technique: Technique(d.Technique), Rating: Rating(d.Rating), Text: d.Text,
		Place: candidatesOf(s, d.Place...), Remove: candidatesOf(s, d.Remove...),
	}
	why := &step.Because
	for _, house := range d.Houses {
		if s.model().Houses[house].Rule == rule.Basic {
			why.Houses = append(why.Houses, s.house(house))
		}
	}
	for _, marks := range d.Pattern {
		if at := s.cell(marks.Cell); !slices.Contains(why.Cells, at) {
			why.Cells, why.Candidates = append(why.Cells, at), append(why.Candidates, candidatesOf(s, marks)...)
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
