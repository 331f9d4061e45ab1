package deduce

import (
	"slices"

	"sudoku.example/sudoku.git/internal/rule"
)

// These follow a candidate to the cells that a rule ties to its own.
var bondRungs = []rung{
	{rating: 25, technique: "two-partners", units: wholeBoard, find: (*Solver).twoPartners, cite: citePartners, needsRules: true},
	{rating: 37, technique: "pair-pointing", units: wholeBoard, find: (*Solver).pairPointing, cite: citeHouse, needsRules: true},
}

// A bond ties one blank to another: by a pair, or as the last two blanks of a sum.
type bond struct {
	arc
	rule             int
	near, far, total int // of a sum, which has no table: the two weights, and what is left
}

// partnersOf returns the digits that the far cell may hold if the near one holds one of some.
func (b *bond) partnersOf(digits uint32) uint32 {
	if b.allowed != nil {
		return b.across(digits)
	}
	far := partners(digits, b.near, b.far, b.total)
	if b.differ && isSingle(digits) {
		far &^= digits
	}
	return far &^ filled
}

// listBonds lists the bonds of each cell in the position, and reports whether there are any.
func (s *Solver) listBonds() (found bool) {
	if len(s.pairs)+len(s.givenSums) == 0 && !s.hasBonds {
		return false
	}
	for cell := range s.bonds {
		s.bonds[cell] = s.bonds[cell][:0]
	}
	tie := func(b bond) {
		b.differ = s.sees(b.from, b.to)
		s.bonds[b.from], found = append(s.bonds[b.from], b), true
	}
	for _, p := range s.pairs {
		if a, b := p.Cells[0], p.Cells[1]; s.IsBlank(a) && s.IsBlank(b) {
			tie(bond{arc: arc{from: a, to: b, allowed: p.Allowed[0]}, rule: p.Rule})
			tie(bond{arc: arc{from: b, to: a, allowed: p.Allowed[1]}, rule: p.Rule})
		}
	}
	for i := range s.index(eachSum).units {
		if u := &s.sums[i]; s.countBlanks(u.Cells) == 2 {
			o := s.blanksOf(u)
			tie(bond{arc{from: o.cells[0], to: o.cells[1]}, u.Rule, o.weights[0], o.weights[1], o.total})
			tie(bond{arc{from: o.cells[1], to: o.cells[0]}, u.Rule, o.weights[1], o.weights[0], o.total})
		}
	}
	s.work += int64(len(s.bonds) + 4*len(s.pairs))
	s.hasBonds = found
	return found
}

// leaves returns the candidates of one cell that a digit in another leaves it.
func (s *Solver) leaves(cell int, digit uint32, other int) uint32 {
	left := s.Candidates(other)
	switch {
	case cell == other:
		return left & digit
	case s.sees(cell, other):
		left &^= digit
	}
	for i := range s.bonds[cell] {
		if b := &s.bonds[cell][i]; b.to == other {
			left &= b.partnersOf(digit)
		}
	}
	return left
}

// bondCells returns some cells, and those of the sums whose last two blanks they are among.
func (s *Solver) bondCells(cells ...int) []int {
	all := slices.Clone(cells)
	for _, u := range s.givenSums {
		if s.countBlanks(u.Cells) == 2 && slices.ContainsFunc(u.Cells, func(cell int) bool { return slices.Contains(cells, cell) }) {
			all = append(all, u.Cells...)
		}
	}
	return all
}

// recordBonded is record for a step that rests on some cells and on their bonds.
func (s *Solver) recordBonded(explain explainer, cells []int) *deduction {
	d := s.record(explain, s.bondCells(cells...), anything)
	d.cells = slices.Clone(cells)
	return d
}

// twoPartners rules out a digit whose two neighbours would both need one digit, though they
// see each other. So a 6 on a whisper line cannot stand between two cells of its row.
func (s *Solver) twoPartners(_, _ int) {
	if !s.listBonds() {
		return
	}
	for cell, bonds := range s.bonds {
		for i := range bonds {
			for j := range i {
				if p, q := bonds[j].to, bonds[i].to; p == q || s.sees(p, q) {
					s.sharePartner(cell, p, q)
				}
			}
		}
	}
}

func (s *Solver) sharePartner(cell, p, q int) {
	var lost uint32
	for digits := s.candidates[cell]; digits != 0; digits &= digits - 1 {
		digit := digits & -digits
		s.work += 2
		if left := s.leaves(cell, digit, p); left == 0 || p != q && isSingle(left) && s.leaves(cell, digit, q) == left {
			lost |= digit
		}
	}
	if s.restrict(cell, ^lost); s.shouldRecord() {
		s.recordBonded(explainPartners, []int{cell, p, q})
	}
}

func explainPartners(t *tutor, d *deduction) string {
	t.listBonds()
	cell, p, q := d.cells[0], d.cells[1], d.cells[2]
	var unmatched, shared, needed uint32 // the lost digits with no partner, the others, and their partners
	for lost := t.Candidates(cell) &^ d.conclusions[0].keep; lost != 0; lost &= lost - 1 {
		if left := t.leaves(cell, lost&-lost, p); left == 0 {
			unmatched |= lost & -lost
		} else {
			shared, needed = shared|lost&-lost, needed|left
		}
	}
	var text []string
	if unmatched != 0 {
		text = append(text, t.say("If %s were %s, then no digit would fit %s, by %s.",
			t.cell(cell), t.fewDigits(unmatched), t.cell(p), t.rules(t.bondRules([]int{cell}, []int{p}))))
	}
	if shared != 0 {
		text = append(text, t.say("If %s were %s, then %s would need the same digit (%s), by %s. But they see each other.",
			t.cell(cell), t.fewDigits(shared), t.cells([]int{p, q}), t.fewDigits(needed), t.rules(t.bondRules([]int{cell}, []int{p, q}))))
	}
	return t.sentences(append(text, t.so(d))...)
}

func citePartners(t *tutor, d *deduction) string { return t.cells(d.cells[1:]) }
func citeHouse(t *tutor, d *deduction) string    { return t.house(d.houses[0]) }

// bondRules lists the rules that tie one of some cells to one of some others.
func (s *Solver) bondRules(cells, others []int) (rules []int) {
	for _, cell := range cells {
		for _, b := range s.bonds[cell] {
			if b.rule != rule.Basic && slices.Contains(others, b.to) && !slices.Contains(rules, b.rule) {
				rules = append(rules, b.rule)
			}
		}
	}
	return rules
}

// pairPointing rules out a candidate that a digit of some house rules out from each of its places.
func (s *Solver) pairPointing(_, _ int) {
	if !s.listBonds() {
		return
	}
	for house, h := range s.model.Houses {
		// A place with no bond rules out only its own digit, and only where it sees. That is
		// a common peer, unless another place has a bond to a cell that it does not see.
		var unbonded, beyondSight uint32
		for _, cell := range h.Cells {
			if len(s.bonds[cell]) == 0 {
				unbonded |= s.candidates[cell]
			}
			for i := range s.bonds[cell] {
				if !s.bonds[cell][i].differ {
					beyondSight |= s.candidates[cell]
				}
			}
		}
		for digits := s.all&^unbonded | beyondSight; digits != 0; digits &= digits - 1 {
			s.pointFrom(house, digits&-digits)
		}
	}
}

func (s *Solver) pointFrom(house int, digit uint32) {
	cells := s.model.Houses[house].Cells
	places := s.placesOf(digit, cells)
	s.work += int64(4 * len(places))
	for _, place := range places {
		for i := range s.bonds[place] {
			b := &s.bonds[place][i]
			lost := s.Candidates(b.to) &^ b.partnersOf(digit)
			for j := 0; j < len(places) && lost != 0; j++ {
				lost &^= s.leaves(places[j], digit, b.to)
			}
			s.restrict(b.to, ^lost)
		}
	}
	if s.shouldRecord() {
		d := s.recordBonded(explainPairPointing, places)
		d.restOn(cells, digit)
		d.houses, d.digits = []int{house}, digit
	}
}

func explainPairPointing(t *tutor, d *deduction) string {
	t.listBonds()
	return t.sentences(t.say("In %s, the %s must lie in %s.", t.house(d.houses[0]), t.digits(d.digits), t.anyCell(d.cells)),
		t.say("Wherever it is, by %s, %s.", t.rules(t.bondRules(d.cells, d.targets())), t.outcome(d)))
}
