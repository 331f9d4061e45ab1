package deduce

import (
	"slices"

	"sudoku.example/sudoku.git/internal/rule"
)

// A single is a digit with one place in a house, or a cell with one candidate.
var singleRungs = []rung{
	{rating: 10, technique: "full-house", units: eachHouse, find: (*Solver).fullHouse, redundantFrom: 15, onlyPlaces: true},
	{rating: 12, technique: "hidden-single", units: eachHouse, find: (*Solver).boxSingle, redundantFrom: 15, onlyPlaces: true},
	{rating: 15, technique: "hidden-single", units: eachHouse, find: (*Solver).hiddenSingle, turn: mediumRating, onlyPlaces: true},
	{rating: 23, technique: "naked-single", units: eachCell, find: (*Solver).nakedSingle, turn: 1, onlyPlaces: true},
}

func (s *Solver) fullHouse(house, _ int) {
	cells := s.model.Houses[house].Cells
	if s.countBlanks(cells) != 1 {
		return
	}
	blank := cells[slices.IndexFunc(cells, s.IsBlank)]
	s.put(blank, s.candidates[blank])
	if s.shouldRecord() {
		s.record(explainFullHouse, cells, filled).houses = []int{house}
	}
}

func (s *Solver) boxSingle(house, _ int) {
	if !s.isLine[house] {
		s.hiddenSingle(house, 0)
	}
}

func (s *Solver) hiddenSingle(house, _ int) {
	cells, candidates := s.model.Houses[house].Cells, s.candidates
	var once, twice uint32 // a placed digit counts twice
	for _, cell := range cells {
		digits := candidates[cell]
		twice |= digits & (once | uint32(int32(digits)>>filledBit))
		once |= digits
	}
	if missing := s.all &^ once; missing != 0 {
		s.refute(cells[0])
		s.recordSingle(house, missing&-missing)
		return
	}
	for singles := s.all &^ twice; singles != 0; singles &= singles - 1 {
		digit := singles & -singles
		for _, cell := range cells {
			if candidates[cell]&digit != 0 {
				s.put(cell, digit)
				break
			}
		}
		s.recordSingle(house, digit)
	}
}

func (s *Solver) recordSingle(house int, digit uint32) {
	if s.shouldRecord() {
		d := s.record(explainHiddenSingle, s.model.Houses[house].Cells, digit)
		d.houses, d.digits = []int{house}, digit
	}
}

func (s *Solver) nakedSingle(cell, _ int) {
	if digits := s.candidates[cell]; digits < filled && isSingle(digits) {
		s.put(cell, digits)
		if s.shouldRecord() {
			s.record(explainNakedSingle, []int{cell}, s.all)
		}
	}
}

// placeNakedSingles places those among the cells that changed since some place in the trail, and all that follow from them.
func (s *Solver) placeNakedSingles(from int) {
	place := func(cell int) {
		if digits := s.candidates[cell]; digits < filled && isSingle(digits) && !s.broken {
			s.apply(conclusion{cell, digits, digits})
		}
	}
	if from == unseen {
		from = len(s.trail)
		for cell := range s.candidates {
			place(cell)
		}
		s.work += int64(len(s.candidates))
	}
	for i := from; i < len(s.trail); i++ {
		place(int(s.trail[i]))
	}
	s.work += int64(2 * (len(s.trail) - from))
}

func explainFullHouse(t *tutor, d *deduction) string {
	c := d.conclusions[0]
	return t.say("The last blank in %s is %s, so it must be %s.", t.house(d.unit), t.cell(c.cell), t.digits(c.place))
}

func explainHiddenSingle(t *tutor, d *deduction) string {
	text := []string{t.say("In %s, only %s can hold %s.", t.house(d.unit), t.cell(d.conclusions[0].cell), t.aDigit(d.digits))}
	rules, ruledOut := t.ruledOutByRules(t.rivals(d))
	for _, r := range rules[:min(len(rules), t.mostListed())] {
		cells := t.and(each(ruledOut[r], func(m Marks) string { return t.cell(m.Cell) }))
		text = append(text, t.opening("%s keeps it out of %s.", r, cells))
	}
	return t.sentences(text...)
}

func explainNakedSingle(t *tutor, d *deduction) string {
	c := d.conclusions[0]
	text := []string{t.say("Every digit but %s is ruled out of %s, so it must be %[1]s.", t.digits(c.place), t.cell(c.cell))}
	rules, ruledOut := t.ruledOutByRules(t.rivals(d))
	for _, r := range rules[:min(len(rules), t.mostListed())] {
		var digits uint32
		for _, m := range ruledOut[r] {
			digits |= m.Digits
		}
		text = append(text, t.opening("%s rules out %s.", r, t.digits(digits)))
	}
	return t.sentences(text...)
}

// ruledOutByRules sorts by the name of a rule those of some candidates that no step had to remove, and that
// no line or region rules out: a player could overlook why they are gone.
func (t *tutor) ruledOutByRules(gone []Marks) (rules []string, ruledOut map[string][]Marks) {
	ruledOut = map[string][]Marks{}
	for _, m := range gone {
		if r := t.ruledOutBy(m); r != "" {
			if ruledOut[r] == nil {
				rules = append(rules, r)
			}
			ruledOut[r] = append(ruledOut[r], m)
		}
	}
	return rules, ruledOut
}

// ruledOutBy names the rule that rules out a candidate. It is empty if that needs no word.
func (t *tutor) ruledOutBy(m Marks) string {
	holds := func(cell int) bool { return t.candidates[cell] == m.Digits|filled }
	for i, g := range t.model.DistinctGroups() {
		if !slices.Contains(g.Cells, m.Cell) || !slices.ContainsFunc(g.Cells, holds) {
			continue
		}
		switch {
		case g.Rule == rule.Basic || slices.ContainsFunc(t.model.Grids, func(grid rule.Grid) bool { return slices.Contains(grid.Regions, i) }):
			return ""
		case i < len(t.model.Houses): // a rule that makes many has each named by the cell with the digit
			return t.names.group(rule.Group{Rule: g.Rule, Cells: g.Cells[slices.IndexFunc(g.Cells, holds):]})
		}
		return t.rule(g.Rule)
	}
	for r := range rule.Each[*rule.Restriction](t.model) {
		// A list of candidates is the cell's pencil marks, so it needs no word.
		if r.Cells[0] == m.Cell && r.Allowed&m.Digits == 0 && !t.names.Rules[r.Rule].IsGivenMarks() {
			return t.rule(r.Rule)
		}
	}
	return ""
}

// blockers returns for a single a filled cell that rules out each of its rivals, where one does.
func (t *tutor) blockers(d *deduction) (cells []int) {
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
func (t *tutor) rivals(d *deduction) (rivals []Marks) {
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
