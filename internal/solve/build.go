package solve

import (
	"math/bits"
	"slices"

	"sudoku.example/sudoku.git/internal/rule"
)

// Each rule shares some activity among its cells before the search, and every cell has a little.
const (
	ruleActivity = 512
	cellActivity = 16
)

// A cellMatrix has a row of bits for each cell, with a bit for each cell.
type cellMatrix struct {
	words int // in a row
	bits  []uint64
}

func (m *cellMatrix) row(cell int) []uint64 { return m.bits[cell*m.words:][:m.words] }
func (m *cellMatrix) has(p, q int) bool     { return m.bits[p*m.words+q>>6]>>(q&63)&1 != 0 }

// builder turns a model into a solver's propagators.
type builder struct {
	*solver
	housesOf [][]uint16      // of each cell, if groups are to know their rests
	overlaps []uint8         // scratch, for each house
	known    map[string]bool // the sums that have been seen
	tables   map[relationUse]supports
	name     []byte   // scratch, for its keys
	lists    []uint16 // room for lists of cells, which saves allocations
}

// compile returns a solver for a model, which uses one of the two searches.
func compile(m *rule.Model, learns bool) *solver {
	cells := len(m.Candidates)
	s := &solver{network: network{
		model: m, size: m.Size, cells: cells, allDigits: rule.AllDigits(m.Size), learns: learns, tuning: variantTuning,
		arcs: make([][]arc, cells), watchers: make([]agenda, cells), trailsAll: make([]uint8, cells),
		firstActivity: slices.Repeat([]uint64{cellActivity}, cells), halves: make([]bool, cells),
	}}
	s.digits, s.touched, s.scores = make([]uint8, cells), make([]uint16, cells), make([]uint64, cells)
	s.watches, s.blamed, s.listed = make([][]watch, cells), make([]digitSet, cells), make([]bool, cells)
	if len(m.Constraints) == 0 && len(m.Houses) == 3*m.Size && !slices.ContainsFunc(m.Houses, isIrregular) {
		s.tuning = classicTuning
	}

	b := builder{solver: s, known: map[string]bool{}, tables: map[relationUse]supports{}}
	b.addConstraints()
	if slices.Contains(s.halves, true) { // where other rules matter too, finishing cages first misleads
		s.cages = nil
	}
	for cell, arcs := range s.arcs {
		s.trailsAll[cell] = uint8(oneIf(s.learns || len(arcs) > 0))
		s.firstActivity[cell] += uint64(len(arcs)) * ruleActivity / 2
	}
	return s
}

// addConstraints adds the model's houses and constraints, and what follows from them. The
// order of the propagators is frozen, since it has a part in the order of solutions.
func (b *builder) addConstraints() {
	if !rule.Linked { // a classic grid has only houses
		b.addHouses(b.model.Houses)
		return
	}
	pairs, houses := derivedLeftovers(b.model)
	b.addHouses(append(houses, b.model.Houses...))
	var sums []rule.Sum
	var rest []rule.Constraint
	for _, c := range b.model.Constraints {
		switch c := c.(type) {
		case *rule.Restriction, *rule.Distinct: // which are in the candidates and the peers
		case *rule.Pair:
			b.addPair(c)
		case *rule.Run:
			b.addRun(c)
		case *rule.Sum:
			sums = append(sums, *c)
		default:
			rest = append(rest, c)
		}
	}
	for _, sum := range sums {
		b.addSum(sum, false)
	}
	for _, pair := range pairs {
		both := b.list(slices.Concat(pair[:]...))
		b.addRule(&leftovers{both[:len(pair[0])], both[len(pair[0]):]}, both)
	}
	for _, c := range rest {
		cells := b.list(c.Scope().Cells)
		switch c := c.(type) {
		case *rule.SandwichSum:
			b.addRule(&sandwich{c, cells}, cells)
		case *rule.PrefixSum:
			b.addRule(&prefixSum{c, cells}, cells)
		case *rule.Contains:
			b.addRule(&contains{c, b.group(cells), c.Required()}, cells)
		case *rule.SelfCount:
			b.addRule(&selfCount{c, cells, b.cuts(c.Cells)}, cells)
		default:
			b.addRule(&general{c, cells}, cells)
		}
	}
	for _, sum := range derivedSums(b.model, sums) {
		b.addSum(sum, true)
	}
}

// suitsLearning reports whether the board is larger than 9×9, or has few cells in constraints
// that give long clauses: those that add digits up, count them all or keep them in a range.
// The others rule out too little by themselves for a search that learns nothing.
func suitsLearning(m *rule.Model) bool {
	if !rule.Linked {
		return true
	}
	covered := 0
	for _, c := range m.Constraints {
		switch c.(type) {
		case *rule.Sum, *rule.Run, *rule.SandwichSum, *rule.PrefixSum, *rule.SelfCount:
			covered += len(c.Scope().Cells)
		}
	}
	return len(m.Candidates) > smallSize*smallSize || 4*covered < len(m.Candidates)
}

// room returns an empty list that can take n cells.
func (b *builder) room(n int) []uint16 {
	if len(b.lists) < n {
		b.lists = make([]uint16, max(n, 1024))
	}
	list := b.lists[:0:n]
	b.lists = b.lists[n:]
	return list
}

func (b *builder) list(cells []int) []uint16 {
	list := b.room(len(cells))
	for _, cell := range cells {
		list = append(list, uint16(cell))
	}
	return list
}

// add takes a propagator with the cells that it reads.
func (b *builder) add(p propagator, cells []uint16) {
	for _, cell := range cells {
		b.watchers[cell].add(len(b.propagators))
	}
	b.propagators, b.scopes = append(b.propagators, p), append(b.scopes, cells)
}

// addRule is add for anything but a house.
func (b *builder) addRule(p propagator, cells []uint16) {
	b.add(p, cells)
	for _, cell := range cells {
		b.firstActivity[cell] += ruleActivity / uint64(len(cells))
	}
}

func (b *builder) addHouses(houses []rule.Group) {
	m := rule.Model{Size: b.size, Candidates: b.model.Candidates, Houses: houses, Constraints: b.model.Constraints}
	words := (b.cells + 63) / 64
	b.peers, b.sees = m.Peers(), cellMatrix{words, make([]uint64, words*b.cells)}
	for cell, peers := range b.peers {
		row := b.sees.row(cell)
		for _, peer := range peers {
			row[peer/64] |= 1 << (peer % 64)
		}
	}
	b.houses = make([]house, len(houses))
	for i, h := range houses {
		b.houses[i].cells = b.list(h.Cells)
		b.add(&b.houses[i], b.houses[i].cells)
	}
	if b.learns { // a group could not explain what it learns from a house
		return
	}
	b.housesOf, b.overlaps = make([][]uint16, b.cells), make([]uint8, len(houses))
	for cell := range b.housesOf {
		b.housesOf[cell] = b.room(3)
	}
	for i, h := range b.houses {
		for _, cell := range h.cells {
			b.housesOf[cell] = append(b.housesOf[cell], uint16(i))
		}
	}
}

// A relationUse is a relation as one cell of a pair sees it, and whether the other cell is a peer.
type relationUse struct {
	*rule.Relation
	side  int
	peers bool
}

// addPair leaves out of a relation the equal digits that peers cannot have.
func (b *builder) addPair(pair *rule.Pair) {
	var both [2]supports
	for side := range both {
		use := relationUse{pair.Relation, side, b.sees.has(pair.Cells[0], pair.Cells[1])}
		if both[side] = b.tables[use]; both[side] == nil {
			both[side] = newSupports(pair.Allowed[side], use.peers)
			b.tables[use] = both[side]
		}
	}
	for side, cell := range pair.Cells {
		b.arcs[cell] = append(b.arcs[cell], arc{uint16(pair.Cells[1-side]), both[side], both[1-side]})
	}
}

func newSupports(allowed []digitSet, differ bool) supports {
	table := make(supports, (len(allowed)+smallSize-1)/smallSize)
	for i, digits := range allowed {
		sets, bit := &table[i/smallSize], 1<<(i%smallSize)
		digits &^= 1 << i & allIf(differ)
		for lower := range bit {
			sets[bit|lower] = sets[lower] | digits
		}
	}
	return table
}

// group finds the cells outside some distinct cells that see two or more of them: up to 64, which is plenty.
func (b *builder) group(cells []uint16) group {
	outside, sees := b.touched[:0], make([]uint64, len(cells))
	for word := range b.sees.words {
		var once, twice, inside uint64
		for _, cell := range cells {
			row := b.sees.row(int(cell))[word]
			twice |= once & row
			once |= row
			if int(cell)/64 == word {
				inside |= 1 << (cell % 64)
			}
		}
		for rest := twice &^ inside; rest != 0 && len(outside) < 64; rest &= rest - 1 {
			other := word*64 + bits.TrailingZeros64(rest)
			row := b.sees.row(other)
			for i, cell := range cells {
				sees[i] |= row[cell/64] >> (cell % 64) & 1 << (len(outside) & 63)
			}
			outside = append(outside, uint16(other))
		}
	}
	return group{cells, append(b.room(len(outside)), outside...), sees, b.rests(cells)}
}

// rests returns what some cells leave of each house that has three or more of them.
func (b *builder) rests(cells []uint16) (rests [][]uint16) {
	const much = 3
	if b.housesOf == nil {
		return nil
	}
	clear(b.overlaps)
	for _, cell := range cells {
		for _, h := range b.housesOf[cell] {
			if b.overlaps[h]++; b.overlaps[h] != much {
				continue
			}
			rest := b.room(b.size - much)
			for _, other := range b.houses[h].cells {
				if !slices.Contains(cells, other) {
					rest = append(rest, other)
				}
			}
			rests = append(rests, rest)
		}
	}
	return rests
}

func (b *builder) addRun(c *rule.Run) {
	cells := b.list(c.Cells)
	r := &run{Run: c, group: b.group(cells)}
	for span := digitSet(1)<<len(cells) - 1; span <= b.allDigits && b.size <= smallSize; span <<= 1 {
		r.ranges.add(span)
	}
	for _, cell := range cells {
		b.halves[cell] = true
	}
	b.addRule(r, cells)
}
