package deduce

import (
	"slices"
	"strings"
)

// These list the ways to fill a piece. The limit is the most ways.
var linkedRungs = []rung{
	{rating: 27, technique: "linked-cells", units: eachChain, find: (*Solver).linkedCells, limit: 4, redundantFrom: 43, cite: citePiece},
	{rating: 43, technique: "linked-cells", units: eachChain, find: (*Solver).linkedCells, limit: 16, cite: citePiece},
	{rating: 46, technique: "linked-cells", units: eachPiece, find: (*Solver).linkedCells, limit: 16, redundantFrom: 58, cite: citePiece},
	{rating: 58, technique: "linked-cells", units: eachPiece, find: (*Solver).linkedCells, limit: maxWays, cite: citePiece},
}

// linkedCells leaves a piece the digits of its ways, and uses those that every way holds.
func (s *Solver) linkedCells(unit, most int) {
	p := &s.pieces[unit]
	if s.countBlanks(p.Cells) < 2 || !s.listWays(p, most) {
		return
	}
	required := s.keepWays(p, func(*way) bool { return true })
	if s.shouldRecord() {
		s.record(explainLinked, p.Cells, anything)
	}
	if len(p.ways) > 0 {
		s.require(required&^s.placed(p.Cells), p.Cells, p.Cells, explainLinkedRequires)
	}
}

func citePiece(t *tutor, d *deduction) string { return t.rules(t.pieces[d.unit].rules) }

func explainLinked(t *tutor, d *deduction) string {
	return t.sentences(t.statePiece(&t.pieces[d.unit]), t.so(d))
}

func explainLinkedRequires(t *tutor, d *deduction) string {
	return t.sentences(t.statePiece(&t.pieces[d.unit]), t.say("Every way holds %s.", t.aDigit(d.digits)), t.soRequired(d))
}

// blankPlaces returns the blanks of a piece, and their places in it.
func (s *Solver) blankPlaces(p *piece) (cells []int, places uint16) {
	for i, cell := range p.Cells {
		if s.IsBlank(cell) {
			cells, places = append(cells, cell), places|1<<i
		}
	}
	return cells, places
}

// statePiece says how a piece can be filled.
func (t *tutor) statePiece(p *piece) string {
	t.listWays(p, maxWays)
	cells, _ := t.blankPlaces(p)
	if list := t.spellWays(p, p.ways); list != "" {
		return t.say("By %s, the cells %s can only be %s.", t.rules(p.rules), t.cells(cells), list)
	}
	return t.say("Fill %s together, by %s, with no repeat where cells see each other.", t.cells(cells), t.rules(p.rules))
}

// spellWays lists the digits of a piece's blanks in some ways, in order or else as sets. It is empty if they are too many.
func (t *tutor) spellWays(p *piece, ways []way) string {
	cells, places := t.blankPlaces(p)
	if len(ways) <= t.mostListed() {
		return t.or(each(ways, func(w way) string {
			var digits []string
			for rest := places; rest != 0; rest &= rest - 1 {
				digits = append(digits, t.digits(w.digitsAt(rest&-rest)))
			}
			return strings.Join(digits, "-")
		}))
	}
	var sets []uint32
	for _, w := range ways {
		sets = append(sets, w.digitsAt(places))
	}
	slices.Sort(sets)
	if sets = slices.Compact(sets); !t.allDiffer(cells) || len(sets) > t.mostListed() {
		return ""
	}
	return t.say("%s, in an order that fits", t.or(each(sets, t.asSet)))
}
