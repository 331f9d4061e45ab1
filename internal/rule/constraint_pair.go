package rule

import (
	"math/bits"
	"slices"
	"sync"

	"sudoku.example/sudoku.git/internal/geom"
)

// Pair relates the two cells of its Group.
type Pair struct {
	Group
	*Relation
}

// Relation says which digits may stand in two cells. Allowed[0][d-1] has those of the second
// cell when the first holds d, and Allowed[1] the reverse. The pairs of one kind of rule share
// a pointer where they can, so that an engine can build its own tables once for each.
type Relation struct{ Allowed [2][]uint32 }

// A relationTable is the content of a relation: its Allowed[0].
type relationTable [geom.MaxSize]uint32

// Relation returns the table of a test, for many calls of [Builder.Relate].
func (b *Builder) Relation(allowed func(first, second int) bool) *Relation {
	size := b.model.Size
	var table relationTable
	for first := range size {
		table[first] = digitsWhere(size, func(second int) bool { return allowed(first+1, second) })
	}
	r := b.relations[table]
	if r == nil {
		r = &Relation{[2][]uint32{slices.Clone(table[:size]), make([]uint32, size)}}
		for second := range size {
			r.Allowed[1][second] = digitsWhere(size, func(first int) bool { return table[first-1]>>second&1 != 0 })
		}
		if b.relations == nil {
			b.relations = map[relationTable]*Relation{}
		}
		b.relations[table] = r
	}
	return r
}

// A pairTest is a test of two digits and a small value, which is so common that
// its relations are kept for good. A generator compiles the same dots many times.
type pairTest struct {
	allows    func(first, second, value int) bool
	relations sync.Map // a *Relation for each [2]int of size and value
}

func (t *pairTest) relation(b *Builder, value int) *Relation {
	key := [2]int{b.model.Size, value}
	r, known := t.relations.Load(key)
	if !known {
		r, _ = t.relations.LoadOrStore(key, b.Relation(func(first, second int) bool { return t.allows(first, second, value) }))
	}
	return r.(*Relation)
}

// line relates each cell of a rule to the next, given the rule's value. It serves as a kind's Compile.
func (t *pairTest) line(r Rule, b *Builder) { b.relateLine(r.Cells, t.relation(b, r.Value)) }

var (
	equalDigits  = pairTest{allows: func(x, y, _ int) bool { return x == y }}
	greaterDigit = pairTest{allows: func(x, y, _ int) bool { return x > y }}
	lesserDigit  = pairTest{allows: func(x, y, _ int) bool { return x < y }}
	difference   = pairTest{allows: differBy}
	ratio        = pairTest{allows: inRatio}
	leastGap     = pairTest{allows: func(x, y, gap int) bool { return max(x, y)-min(x, y) >= gap }}
)

// Relate says which digits two cells may hold. If they are one cell, that restricts it.
func (b *Builder) Relate(first, second int, r *Relation) {
	if first == second {
		b.Restrict(first, func(digit int) bool { return r.Allowed[0][digit-1]>>(digit-1)&1 != 0 })
		return
	}
	p := &take(&b.pairs, 1, min(cap(b.model.Constraints), 16))[0]
	*p = Pair{b.group(first, second), r}
	b.Add(p)
}

// Pair is [Builder.Relate] for a test that is used once.
func (b *Builder) Pair(first, second int, allowed func(first, second int) bool) {
	b.Relate(first, second, b.Relation(allowed))
}

// Line relates each cell of a line to the next.
func (b *Builder) Line(cells []int, allowed func(first, second int) bool) {
	b.relateLine(cells, b.Relation(allowed))
}

func (b *Builder) relateLine(cells []int, r *Relation) {
	for i := 1; i < len(cells); i++ {
		b.Relate(cells[i-1], cells[i], r)
	}
}

// CanHold reports whether a cell is blank, or the two digits are allowed.
func (p *Pair) CanHold(digits []uint8, _ int) bool {
	first, second := digits[p.Cells[0]], digits[p.Cells[1]]
	return first == 0 || second == 0 || p.Allowed[0][first-1]>>(second-1)&1 != 0
}

// Narrow keeps each digit that has a partner in the other cell.
func (p *Pair) Narrow(candidates []uint32) bool {
	return keepOnly(&candidates[1], p.Partners(0, candidates[0])) && keepOnly(&candidates[0], p.Partners(1, candidates[1]))
}

// Partners returns the digits that the other cell may hold, if the cell on one side holds one of some.
func (r *Relation) Partners(side int, digits uint32) (partners uint32) {
	for ; digits != 0; digits &= digits - 1 {
		partners |= r.Allowed[side][bits.TrailingZeros32(digits)]
	}
	return partners
}
