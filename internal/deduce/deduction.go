package deduce

import "slices"

// Marks is a set of digits in a cell.
type Marks struct {
	Cell   int
	Digits uint32
}

// anything is the premise of a step that needs all that is known of a cell.
const anything = ^uint32(0)

// A deduction is one step, as it is recorded for a hint.
type deduction struct {
	rung    *rung
	unit    int
	explain explainer

	// The pattern.
	digits        uint32
	cells, houses []int
	proof         []*deduction // of a contradiction, from its assumption
	links         []Link       // of a chain
	sets          [][]Marks    // of an alternation
	length        int          // for choosing the simplest of a rung's steps

	// premises has the candidates whose absence the step rests on, and filled where it needs a digit placed.
	premises    []Marks
	conclusions []conclusion
	effects     []effect
	isCondensed bool // it has taken in earlier steps
}

// An effect is the bits of a cell that a conclusion changed.
type effect struct {
	Marks
	conclusion int
	emptied    bool
}

// A recorder turns conclusions into deductions. Rating needs none, and leaves it off.
type recorder struct {
	recording bool
	rung      *rung
	unit      int
	log       []*deduction
}

// shouldRecord reports whether there are conclusions to record.
func (s *Solver) shouldRecord() bool { return s.recording && len(s.found) > 0 }

// record logs the conclusions so far as one deduction, which rests on some digits of some cells.
func (s *Solver) record(explain explainer, cells []int, premise uint32) *deduction {
	d := &deduction{rung: s.rung, unit: s.unit, explain: explain, conclusions: slices.Clone(s.found)}
	d.cells = slices.Clone(cells)
	d.restOn(cells, premise)
	s.found, s.log = s.found[:0], append(s.log, d)
	return d
}

// restOn adds some digits of some cells to the premises.
func (d *deduction) restOn(cells []int, digits uint32) {
	for _, cell := range cells {
		d.premises = append(d.premises, Marks{cell, digits})
	}
}

// targets returns the cells of the conclusions.
func (d *deduction) targets() (cells []int) {
	for _, c := range d.conclusions {
		cells = append(cells, c.cell)
	}
	return cells
}

func (d *deduction) refutes() bool {
	return slices.ContainsFunc(d.conclusions, func(c conclusion) bool { return c.keep == 0 })
}

// carryOut applies a deduction's conclusions until one empties a cell, and notes their effects.
func (s *Solver) carryOut(d *deduction) {
	for i, c := range d.conclusions {
		start, old := len(s.trail), s.candidates[c.cell]
		s.apply(c)
		for _, changed := range s.trail[start:] {
			cell := int(changed)
			e := effect{Marks{cell, c.place}, i, s.Candidates(cell) == 0}
			if cell == c.cell {
				e.Digits = old ^ s.candidates[cell]
			}
			d.effects = append(d.effects, e)
		}
		if s.broken {
			return
		}
	}
}

// needed returns the deductions of a log that its last one rests on, with that one, and all their
// premises. With trim, each keeps only the conclusions that are needed.
func (s *Solver) needed(log []*deduction, trim bool) (kept []*deduction, premises []Marks) {
	need := make([]uint32, len(s.candidates))
	for i, d := range slices.Backward(log) {
		used := make([]bool, len(d.conclusions))
		for _, e := range slices.Backward(d.effects) {
			c := d.conclusions[e.conclusion]
			switch {
			case e.emptied && e.Cell == c.cell:
				d.premises = append(d.premises, Marks{e.Cell, c.keep})
				need[e.Cell] |= c.keep
			case e.emptied:
				d.premises = append(d.premises, Marks{e.Cell, anything})
				need[e.Cell] = anything
			}
			used[e.conclusion] = used[e.conclusion] || e.emptied || need[e.Cell]&e.Digits != 0
		}
		if i < len(log)-1 && !slices.Contains(used, true) {
			continue
		}
		for j, c := range d.conclusions {
			if c.place != 0 && (used[j] || !trim) {
				d.premises = append(d.premises, Marks{c.cell, c.keep &^ c.place})
			}
		}
		for _, p := range d.premises {
			need[p.Cell] |= p.Digits
		}
		if trim {
			d.effects = slices.DeleteFunc(d.effects, func(e effect) bool { return !used[e.conclusion] })
		}
		kept, premises = append(kept, d), append(premises, d.premises...)
	}
	slices.Reverse(kept)
	return kept, premises
}

func (d *deduction) restsOn(earlier *deduction) bool {
	return slices.ContainsFunc(earlier.effects, func(e effect) bool {
		return slices.ContainsFunc(d.premises, func(p Marks) bool { return p.Cell == e.Cell && p.Digits&e.Digits != 0 })
	})
}
