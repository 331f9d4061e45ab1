package deduce

import (
	"fmt"
	"iter"
	"slices"
)

// Steps yields the steps from a position to its solution, easiest first, but only those
// that the next digit needs. Where no step leads to a digit, it makes them all, and then reveals one. It ends early
// if the solver gives up; Budget is for each digit.
//
// With no solution given, it ends there instead. Every step holds in all solutions, so that suits a draft.
//
// The digits and the marks must be right. Marks may be nil, and a cell with none has every digit.
func (s *Solver) Steps(digits []uint8, marks []uint32, solution []uint8, names Names) iter.Seq[Step] {
	return func(yield func(Step) bool) {
		t := &tutor{Solver: s, names: names}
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
		order := s.ladder.hintOrder(s.Rate(digits, mediumRating))
		s.startWithMarks(digits, marks)
		for isDeadEnd := false; s.blanks > 0 && !s.broken; {
			var path []*deduction
			if !isDeadEnd && s.leadsToDigit() {
				path = s.pathToDigit(order, unlimited)
			}
			if path == nil && !s.gaveUp {
				s.workAtStart = s.work
				d := s.easiest(order)
				if isDeadEnd = d != nil; d == nil && solution == nil {
					return
				} else if d == nil {
					d = s.reveal(solution)
				}
				path = []*deduction{d}
			}
			if s.gaveUp {
				return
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
func (l *Ladder) hintOrder(upToMedium Result) []int {
	var singles, rest []int
	for number, r := range l.rungs {
		if r.onlyPlaces && (r.rating <= upToMedium.ER || !upToMedium.Solved) {
			singles = append(singles, number)
		} else {
			rest = append(rest, number)
		}
	}
	return append(singles, rest...)
}

// List returns every step of a position, from the easiest, and each conclusion once. A
// contradiction is slow to find, so it is listed only where there is nothing else, and alone.
func (s *Solver) List(digits []uint8, marks []uint32, names Names) (steps []Step) {
	s.startWithMarks(digits, marks)
	t, listed := &tutor{Solver: s, names: names}, map[string]bool{}
	for number := 0; number < len(s.ladder.rungs) && !s.exhausted(); number++ {
		if s.ladder.rungs[number].rating > expertRating && len(steps) > 0 {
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

// leadsToDigit reports whether the steps place a digit, and leaves the position as it was.
// Steps that are not recorded find a dead end much sooner.
func (s *Solver) leadsToDigit() bool {
	defer s.rewind(slices.Clone(s.candidates), s.blanks)
	blanks := s.blanks
	s.workAtStart, s.nextCell = s.work, 0
	s.forget()
	s.advance(s.ladder.quickest[MaxRating], blanks-1)
	return s.blanks < blanks
}

func (s *Solver) rewind(candidates []uint32, blanks int) {
	copy(s.candidates, candidates)
	s.blanks, s.nextCell = blanks, 0
	s.forget()
}

// pathToDigit makes the easiest step until one places a digit, and returns those that it needed.
// It returns none if that takes more than some number of trials. It leaves the position as it was.
func (s *Solver) pathToDigit(order []int, mostTrials int) (path []*deduction) {
	defer s.rewind(slices.Clone(s.candidates), s.blanks)
	blanks := s.blanks
	for s.blanks == blanks && !s.broken {
		d := s.easiest(order)
		if d != nil && d.rung.rating > expertRating {
			mostTrials--
		}
		if d == nil || mostTrials < 0 {
			return nil
		}
		s.carryOut(d)
		path = append(path, d)
	}
	path, _ = s.needed(path, false)
	return condense(path)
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
			return slices.MinFunc(found, func(p, q *deduction) int { return p.length - q.length })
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
	s.look(number, s.changedSince(s.seen[number]))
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
	best := s.fewest()
	digit := uint32(1) << (solution[best] - 1)
	return &deduction{rung: &guess, explain: explainGuess, conclusions: []conclusion{{best, digit, digit}}}
}

func explainGuess(t *tutor, d *deduction) string {
	c := d.conclusions[0]
	return t.say("No technique leads to a digit here. The solution has %s in %s.", t.aDigit(c.place), t.cell(c.cell))
}
