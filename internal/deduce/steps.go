package deduce

import (
	"fmt"
	"iter"
	"slices"
)

// Step is one move, with its reason.
type Step struct {
	Technique string
	Rating    int
	Text      string
	// Place has the digit to enter, if any. Otherwise Remove has the candidates to rub out.
	Place, Remove []Marks
	// Houses and Pattern are what the argument is about. A filled cell of Pattern has no digits.
	Houses  []int
	Pattern []Marks
	// Chain leads from a contradiction's assumption to its end.
	Chain []Link
}

// Link says that a cell holds a digit, or that it lacks one.
type Link struct {
	Marks
	True bool
	From []int // the earlier links that it follows from
}

// Steps yields the steps from a position to its solution, easiest first, but only those
// that the next digit needs. Where no step leads to a digit, it reveals one. It ends early
// if the solver gives up; Budget is for each digit.
//
// The digits and the marks must be right. Marks may be nil, and a cell with none has every digit.
func (s *Solver) Steps(digits []uint8, marks []uint32, solution []uint8, names Names) iter.Seq[Step] {
	return func(yield func(Step) bool) {
		t := &teller{s, names}
		for d := range s.walk(digits, marks, solution) {
			if !yield(t.step(d)) {
				return
			}
		}
	}
}

// walk yields the deductions of [Solver.Steps], each just before it is applied.
func (s *Solver) walk(digits []uint8, marks []uint32, solution []uint8) iter.Seq[*deduction] {
	return func(yield func(*deduction) bool) {
		order := hintOrder(s.Rate(digits, mediumRating))
		s.startWithMarks(digits, marks)
		for s.blanks > 0 && !s.broken {
			path := s.pathToDigit(order)
			if s.gaveUp {
				return
			}
			if path == nil {
				path = []*deduction{s.reveal(solution)}
			}
			for _, d := range path {
				if s.restate(d); !yield(d) {
					return
				}
				for _, c := range d.conclusions {
					s.apply(c)
				}
			}
		}
	}
}

func (s *Solver) startWithMarks(digits []uint8, marks []uint32) {
	s.start(digits)
	for cell, digits := range marks {
		if digits != 0 && s.candidates[cell] < filled {
			s.candidates[cell] &= digits
		}
	}
}

// hintOrder lists the rungs from the easiest, except that the steps which only place a digit come
// first, as far as the puzzle needs steps as hard anyway: nobody reasons around an open single.
func hintOrder(upToMedium Result) []int {
	var singles, rest []int
	for number, r := range ladder {
		switch r.technique {
		case "full-house", "sum-remainder", "hidden-single", "naked-single":
			if r.rating <= upToMedium.ER || !upToMedium.Solved {
				singles = append(singles, number)
				continue
			}
		}
		rest = append(rest, number)
	}
	return append(singles, rest...)
}

// List returns every step of a position, from the easiest, and each conclusion once. A
// contradiction is slow to find, so it is listed only where there is nothing else, and alone.
func (s *Solver) List(digits []uint8, marks []uint32, names Names) (steps []Step) {
	s.startWithMarks(digits, marks)
	t, listed := &teller{s, names}, map[string]bool{}
	for number := 0; number < len(ladder) && !s.exhausted(); number++ {
		if ladder[number].rating >= contradictionRating && len(steps) > 0 {
			break
		}
		for _, d := range s.deductions(number) {
			if s.exhausted() { // thousands of rules give many thousands of steps
				return steps
			}
			for _, part := range d.split() {
				step := t.step(part)
				if key := fmt.Sprint(step.Place, step.Remove); !listed[key] {
					steps, listed[key] = append(steps, step), true
				}
			}
		}
	}
	return steps
}

// pathToDigit makes the easiest step until one places a digit, and returns those that it needed.
// It leaves the position as it was.
func (s *Solver) pathToDigit(order []int) (path []*deduction) {
	before, blanks := slices.Clone(s.candidates), s.blanks
	rewind := func() {
		copy(s.candidates, before)
		s.blanks, s.nextCell = blanks, 0
		s.forget()
	}
	s.workAtStart = s.work
	rewind()
	defer rewind()
	if !s.reachesDigit() {
		return nil
	}
	rewind()
	for s.blanks == blanks && !s.broken {
		d := s.easiest(order)
		if d == nil {
			return nil
		}
		s.carryOut(d)
		path = append(path, d)
	}
	path, _ = s.needed(path, false)
	return condense(path)
}

// reachesDigit makes steps until one places a digit. It records none, and so finds a dead end much sooner.
func (s *Solver) reachesDigit() bool {
	rungs, blanks := rungsUpTo[MaxRating], s.blanks
	for i := 0; i < len(rungs) && s.blanks == blanks && !s.broken && !s.gaveUp; i++ {
		if s.seen[rungs[i]] != len(s.trail) && s.sweep(rungs[i]) {
			i = -1
		}
	}
	return s.blanks < blanks
}

// easiest returns a step of the first rung that has any, and one that places a digit if it can.
func (s *Solver) easiest(order []int) *deduction {
	for _, number := range order {
		if s.exhausted() {
			break
		}
		found := s.deductions(number)
		for _, d := range found {
			if first := d.split()[0]; first.conclusions[0].place != 0 {
				return first
			}
		}
		if len(found) > 0 {
			return found[0]
		}
	}
	return nil
}

// deductions returns a rung's steps, and makes none.
func (s *Solver) deductions(number int) (found []*deduction) {
	if s.seen[number] == len(s.trail) {
		return nil
	}
	s.recorder = recorder{recording: true}
	s.look(number, s.seen[number])
	if found, s.recorder = s.log, (recorder{}); len(found) == 0 {
		s.seen[number] = len(s.trail)
	}
	return found
}

// split returns a deduction for each digit that one places, or itself if it places none.
func (d *deduction) split() (parts []*deduction) {
	for _, c := range d.conclusions {
		if c.place != 0 {
			part := *d
			part.conclusions = []conclusion{c}
			parts = append(parts, &part)
		}
	}
	if parts == nil {
		return []*deduction{d}
	}
	return parts
}

var guess = rung{rating: MaxRating, technique: Guess, units: wholeBoard}

// reveal places the digit of a blank with fewest candidates.
func (s *Solver) reveal(solution []uint8) *deduction {
	best := -1
	for cell, digits := range s.candidates {
		if digits < filled && (best < 0 || count(digits) < count(s.candidates[best])) {
			best = cell
		}
	}
	digit := uint32(1) << (solution[best] - 1)
	return &deduction{rung: &guess, explain: explainGuess, conclusions: []conclusion{{best, digit, digit}}}
}

// step turns a deduction that is not yet applied into a Step.
func (t *teller) step(d *deduction) Step {
	step := Step{Technique: d.rung.technique, Rating: d.rung.rating, Houses: d.houses, Chain: chain(d.proof)}
	switch d.rung.units {
	case eachDerivedSum:
		step.Houses = t.derived[d.unit].houses
	case eachLeftover:
		step.Houses = t.leftovers[d.unit].lines
	default:
	}
	if c := d.conclusions[0]; c.place != 0 {
		step.Place = []Marks{{c.cell, c.place}}
	} else {
		step.Remove = t.removals(d)
	}
	for _, cell := range d.cells {
		marks := Marks{cell, t.candidates[cell]}
		if d.digits != 0 && d.rung.units == eachHouse {
			marks.Digits &= d.digits | filled
		}
		if marks.Digits >= filled {
			marks.Digits = 0
		}
		if marks.Digits != 0 || d.rung.units != eachHouse {
			step.Pattern = append(step.Pattern, marks)
		}
	}
	for _, cell := range t.blockers(d) {
		step.Pattern = append(step.Pattern, Marks{Cell: cell})
	}
	step.Houses, step.Text = slices.Clone(step.Houses), d.explain(t, d)
	return step
}

// blockers returns for a single a filled cell that rules out each of its rivals, where one does.
func (t *teller) blockers(d *deduction) (cells []int) {
	for _, rival := range t.rivals(d) {
		blocks := func(cell int) bool { return t.candidates[cell] == rival.Digits|filled && t.sees(cell, rival.Cell) }
		for cell := 0; cell < len(t.candidates) && !slices.ContainsFunc(cells, blocks); cell++ {
			if blocks(cell) {
				cells = append(cells, cell)
			}
		}
	}
	return cells
}

// rivals returns the other digits of a naked single's cell, or the other blanks of a hidden single's house.
func (t *teller) rivals(d *deduction) (rivals []Marks) {
	switch c := d.conclusions[0]; d.rung.technique {
	case "naked-single":
		for digits := t.all &^ c.place; digits != 0; digits &= digits - 1 {
			rivals = append(rivals, Marks{c.cell, digits & -digits})
		}
	case "hidden-single":
		for _, cell := range d.cells {
			if t.candidates[cell] < filled && cell != c.cell {
				rivals = append(rivals, Marks{cell, c.place})
			}
		}
	}
	return rivals
}

// removals returns the candidates that a deduction rules out, in the order of the cells.
func (t *teller) removals(d *deduction) (marks []Marks) {
	for _, c := range d.conclusions {
		gone := t.Candidates(c.cell) &^ c.keep
		if i := slices.IndexFunc(marks, func(m Marks) bool { return m.Cell == c.cell }); i >= 0 {
			marks[i].Digits |= gone // a line may come back to a cell
		} else if gone != 0 {
			marks = append(marks, Marks{c.cell, gone})
		}
	}
	slices.SortFunc(marks, func(p, q Marks) int { return p.Cell - q.Cell })
	return marks
}

// claims returns what a step of a proof says: a digit for each cell that it fills, and those that each other loses.
func (d *deduction) claims() (claims []Link) {
	for _, e := range d.effects {
		switch c := d.conclusions[e.conclusion]; {
		case e.Cell != c.cell:
		case c.place != 0:
			claims = append(claims, Link{Marks: Marks{c.cell, c.place}, True: true})
		default:
			claims = append(claims, Link{Marks: e.Marks})
		}
	}
	return claims
}

// chain lists the claims of a proof, a digit at a time.
func chain(proof []*deduction) (links []Link) {
	lastLink := make([]int, len(proof))
	for i, d := range proof {
		var from []int
		for j, earlier := range proof[:i] {
			if d.restsOn(earlier) {
				from = append(from, lastLink[j])
			}
		}
		for _, claim := range d.claims() {
			for digits := claim.Digits; digits != 0; digits &= digits - 1 {
				links = append(links, Link{Marks{claim.Cell, digits & -digits}, claim.True, from})
			}
		}
		lastLink[i] = len(links) - 1
	}
	return links
}

func (d *deduction) restsOn(earlier *deduction) bool {
	return slices.ContainsFunc(earlier.effects, func(e effect) bool {
		return slices.ContainsFunc(d.premises, func(p Marks) bool { return p.Cell == e.Cell && p.Digits&e.Digits != 0 })
	})
}
