package deduce

import (
	"slices"
	"strings"

	"sudoku.example/sudoku.git/internal/rule"
)

// A sum is one of the model's, or one that the rule of 45 derives.
type sum struct {
	rule.Sum
	isCage bool // its cells all differ, and count once each
	// parts, in any other of the model's sums, numbers the cells so that those
	// with one number differ from each other and have one weight.
	parts []int
	derivation
}

func (s *structure) listSums() []sum {
	s.sums = s.sums[:0]
	for _, given := range s.givenSums {
		u := sum{Sum: *given, isCage: allOnes(given.Weights) && s.allDiffer(given.Cells)}
		if !u.isCage || !s.combinations.knows(len(u.Cells)) {
			u.parts = s.partition(given, nil)
		}
		s.sums = append(s.sums, u)
	}
	return s.sums
}

func allOnes(weights []int) bool {
	return !slices.ContainsFunc(weights, func(w int) bool { return w != 1 })
}

// partition splits the cells of a sum into parts that differ, in a way that no turn of the board
// changes. Cells of one weight make a part if they lie in a house, which may be nil. The rest make one
// if they all differ, and otherwise one in each region. A part's number is the place of its first cell.
func (s *structure) partition(u *rule.Sum, house []uint64) []int {
	start := len(s.ints)
	isAlike := func(i, j int) bool {
		return u.Weights[i] == u.Weights[j] && (house == nil || has(house, u.Cells[i]) == has(house, u.Cells[j]))
	}
	for range u.Cells {
		s.ints = append(s.ints, -1)
	}
	parts := s.since(start)
	for i, cell := range u.Cells {
		if parts[i] >= 0 {
			continue
		}
		alike := s.list[:0]
		for j, other := range u.Cells {
			if isAlike(i, j) {
				alike = append(alike, other)
			}
		}
		s.list, parts[i] = alike, i
		allDiffer, region := s.allDiffer(alike), s.regionOf(cell)
		for j := i + 1; j < len(parts); j++ {
			if parts[j] < 0 && isAlike(i, j) && (allDiffer || region != nil && has(region, u.Cells[j])) {
				parts[j] = i
			}
		}
	}
	return parts
}

// regionOf returns the set of cells of a cell's box or jigsaw region, or nil.
func (s *structure) regionOf(cell int) []uint64 {
	for _, grid := range s.model.Grids {
		for _, region := range grid.Regions {
			if has(s.membersOf(region), cell) {
				return s.membersOf(region)
			}
		}
	}
	return nil
}

// An openSum is the blanks of a sum, and what they must add to.
type openSum struct {
	cells, weights []int
	total          int
}

func (o *openSum) isPlain() bool { return allOnes(o.weights) }

// blanksOf takes the filled cells out of a sum. Its result lasts until the next call.
func (s *Solver) blanksOf(u *sum) *openSum {
	// Reslicing in place stores no pointer, which costs much while the collector runs.
	o, n := &s.open, 0
	o.cells = o.cells[:len(u.Cells)]
	o.weights = o.weights[:len(u.Cells)]
	o.total = u.Total
	for i, cell := range u.Cells {
		if digits := s.candidates[cell]; digits < filled {
			o.cells[n], o.weights[n] = cell, u.Weights[i]
			n++
		} else {
			o.total -= u.Weights[i] * least(digits)
		}
	}
	o.cells = o.cells[:n]
	o.weights = o.weights[:n]
	return &s.open
}

func (t *tutor) sumOf(d *deduction) *sum {
	switch d.rung.units {
	case eachDerivedSum:
		return &t.derived[d.unit]
	case eachCombinedSum:
		return &t.combined[d.unit]
	default:
		return &t.sums[d.unit]
	}
}

// isTotalOfRule reports whether a sum just adds all the cells of its rule, unlike a row of a magic square.
func (t *tutor) isTotalOfRule(u *sum) bool {
	return u.form == 0 && allOnes(u.Weights) && len(u.Cells) >= len(t.names.Rules[u.Rule].Cells)
}

// stateSum says what the blanks of a sum must add to, and why.
func (t *tutor) stateSum(u *sum) string {
	var text string
	switch {
	case u.form >= added:
		return t.stateCombined(u)
	case u.form != 0:
		text = t.stateDerivation(u)
	case t.isTotalOfRule(u):
		text = t.opening("%s adds to %s.", t.rule(u.Rule), number(u.Total))
	default:
		return t.sentences(t.say("For %s, %s.", t.rule(u.Rule), t.equation(u)), t.stateRemainder(u))
	}
	if o := t.blanksOf(u); len(o.cells) < len(u.Cells) && u.form != difference {
		if t.brevity > 1 {
			return t.sentences(text, t.say("That leaves %s for its blanks.", number(o.total)))
		}
		var known []string
		for _, cell := range u.Cells {
			if t.candidates[cell] >= filled {
				known = append(known, number(least(t.candidates[cell])))
			}
		}
		return t.sentences(text, t.say("With %s in place, that leaves %s for %s.", t.and(known), number(o.total), t.cells(o.cells)))
	}
	return text
}

// stateRemainder totals the blanks of an equation, if they are all on one side and that takes some arithmetic.
func (t *tutor) stateRemainder(u *sum) string {
	o := t.blanksOf(u)
	numbers := len(u.Cells) - len(o.cells)
	if u.Total != 0 {
		numbers++
	}
	if numbers < 2 || len(o.cells) < 2 || !o.isPlain() {
		return ""
	}
	return t.say("That leaves %s for %s.", number(o.total), t.cells(o.cells))
}

// term returns "r1c2" or "2×r1c2".
func (t *tutor) term(cell, weight int) string {
	if weight == 1 {
		return t.cell(cell)
	}
	return number(weight) + "×" + t.cell(cell)
}

// equation returns "r1c1 must equal r1c2 (3) + r1c3". Where room is short, a filled cell is only its value.
func (t *tutor) equation(u *sum) string {
	var sides [2][]string
	for i, cell := range u.Cells {
		weight, side := u.Weights[i], 1
		if weight < 0 {
			weight, side = -weight, 0
		}
		term := t.term(cell, weight)
		switch value := number(weight * least(t.candidates[cell])); {
		case t.IsBlank(cell):
		case weight == 1 && (t.brevity == 0 || len(u.Cells) <= t.mostListed()):
			term = t.say("%s (%s)", term, value)
		default:
			term = value
		}
		sides[side] = append(sides[side], term)
	}
	if u.Total > 0 || sides[0] == nil {
		sides[0] = append(sides[0], number(u.Total))
	} else if u.Total < 0 {
		sides[1] = append(sides[1], number(-u.Total))
	}
	plus := " + "
	if t.brevity > 0 {
		plus = "+"
	}
	return t.say("%s must equal %s", strings.Join(sides[0], plus), strings.Join(sides[1], plus))
}
