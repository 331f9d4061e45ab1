package constraint

import (
	"cmp"
	"encoding/binary"
	"slices"

	"sudoku.example/sudoku.git/internal/rule"
)

// A derived sum earns its cost only if it is short.
const (
	maxDerivedParts = 3
	maxDerivedCells = 7 // where there are several parts
)

// The costs of propagators. Those of a lower cost run first.
const (
	cageCost = iota
	houseCost
	sumCost
	leftoverCost
	sandwichCost
)

// builder turns a model into a solver's propagators.
type builder struct {
	*Solver
	sees   []bool            // sees[a*cells+b] says that two cells must differ
	totals map[string]uint16 // the variable for the total of some distinct cells
	known  map[string]bool   // the sums that have a propagator
	added  []watching
}

// watching is a propagator with the variables that it reads.
type watching struct {
	propagator
	cost      int
	variables []uint16
}

// New returns a solver for a model. It may be used for any number of grids.
func New(m *rule.Model) *Solver {
	cells := len(m.Candidates)
	s := &Solver{size: m.Size, cells: cells, allDigits: domain(rule.AllDigits(m.Size)) << 1, arcs: make([][]arc, cells)}
	for _, digits := range m.Candidates {
		s.start = append(s.start, domain(digits)<<1)
	}
	b := builder{Solver: s, sees: make([]bool, cells*cells), totals: map[string]uint16{}, known: map[string]bool{}}
	pairs, houses := derivedLeftovers(m)
	for _, h := range m.Houses {
		houses = append(houses, h.Cells)
	}
	b.addPeers(m, houses)
	b.addPairs(m.Pairs)
	for _, cells := range houses {
		b.add(&house{variables(cells)}, houseCost, variables(cells))
	}
	for _, pair := range pairs {
		b.add(&leftovers{variables(pair[0]), variables(pair[1])}, leftoverCost, variables(slices.Concat(pair[:]...)))
	}
	for _, g := range m.Runs {
		b.add(&run{variables(g.Cells), b.crossings(g.Cells)}, sumCost, variables(g.Cells))
	}
	for _, w := range m.Sandwiches {
		b.add(&sandwich{variables(w.Cells), w.Total}, sandwichCost, variables(w.Cells))
	}
	for _, sum := range m.Sums {
		b.addSum(sum, false)
	}
	for _, sum := range derivedSums(m) {
		b.addSum(sum, true)
	}
	b.finish()
	return s
}

func variables(cells []int) []uint16 {
	list := make([]uint16, len(cells))
	for i, cell := range cells {
		list[i] = uint16(cell)
	}
	return list
}

func (b *builder) add(p propagator, cost int, variables []uint16) {
	b.added = append(b.added, watching{p, cost, variables})
}

func (b *builder) finish() {
	slices.SortStableFunc(b.added, func(x, y watching) int { return cmp.Compare(x.cost, y.cost) })
	words := (len(b.added) + 63) / 64
	b.pending, b.watchers = make([]uint64, words), make([]uint64, words*len(b.start))
	b.firstActivity = make([]uint32, len(b.start))
	for cell, arcs := range b.arcs {
		b.firstActivity[cell] = uint32(len(arcs)) * ruleActivity / 2
	}
	for i, w := range b.added {
		b.propagators = append(b.propagators, w.propagator)
		for _, variable := range w.variables {
			b.watchers[int(variable)*words+i/64] |= 1 << (i % 64)
			if w.cost != houseCost {
				b.firstActivity[variable] += ruleActivity / uint32(len(w.variables))
			}
		}
	}
}

func (b *builder) addPeers(m *rule.Model, houses [][]int) {
	differ := func(cells []int) {
		for _, p := range cells {
			for _, q := range cells {
				b.sees[p*b.cells+q] = p != q
			}
		}
	}
	for _, cells := range houses {
		differ(cells)
	}
	for _, g := range m.Distinct {
		differ(g.Cells)
	}
	b.peers = make([][]uint16, b.cells)
	for p := range b.peers {
		b.peers[p] = make([]uint16, 0, 4*b.size)
		for q, sees := range b.sees[p*b.cells:][:b.cells] {
			if sees {
				b.peers[p] = append(b.peers[p], uint16(q))
			}
		}
	}
}

// addPairs leaves out of a relation the equal digits that peers cannot have.
func (b *builder) addPairs(pairs []rule.Pair) {
	type use struct {
		*rule.Relation
		side  int
		peers bool
	}
	tables := map[use][]domain{}
	for _, pair := range pairs {
		for side, cell := range pair.Cells {
			other := pair.Cells[1-side]
			u := use{pair.Relation, side, b.sees[cell*b.cells+other]}
			if tables[u] == nil {
				tables[u] = make([]domain, b.size+1)
				for i, allowed := range pair.Allowed[side] {
					if u.peers {
						allowed &^= 1 << i
					}
					tables[u][i+1] = domain(allowed) << 1
				}
			}
			b.arcs[cell] = append(b.arcs[cell], arc{uint16(other), tables[u]})
		}
	}
}

// crossings groups the cells outside some distinct cells by which of those they see, if that is two or more.
func (b *builder) crossings(cells []int) (crossings []crossing) {
	var patterns []uint32
	for outside := range b.cells {
		var seen uint32
		row := b.sees[outside*b.cells:][:b.cells]
		for i, cell := range cells {
			if row[cell] {
				seen |= 1 << i
			}
		}
		if count(domain(seen)) < 2 || slices.Contains(cells, outside) {
			continue
		}
		at := slices.Index(patterns, seen)
		if at < 0 {
			at, patterns = len(patterns), append(patterns, seen)
			var unseen []uint16
			for i, cell := range cells {
				if seen>>i&1 == 0 {
					unseen = append(unseen, uint16(cell))
				}
			}
			crossings = append(crossings, crossing{unseen: unseen})
		}
		crossings[at].outside = append(crossings[at].outside, uint16(outside))
	}
	return crossings
}

// A part is some distinct cells of a sum that have one weight.
type part struct {
	cells  []int
	weight int
}

// addSum adds a sum as a cage if its cells are distinct, and otherwise as a sum of the totals of its parts.
func (b *builder) addSum(sum rule.Sum, derived bool) {
	sign := min(max(sum.Weights[0], -1), 1)
	name := binary.AppendVarint(nil, int64(sign*sum.Total))
	for i, cell := range sum.Cells {
		name = binary.AppendVarint(binary.AppendVarint(name, int64(cell)), int64(sign*sum.Weights[i]))
	}
	if b.known[string(name)] {
		return
	}
	b.known[string(name)] = true
	parts := b.parts(sum)
	if derived && (len(parts) > maxDerivedParts || len(parts) > 1 && len(sum.Cells) > maxDerivedCells) {
		return
	}
	if len(parts) == 1 && abs(parts[0].weight) == 1 && sign*sum.Total > 0 {
		b.addCage(cage{total: sign * sum.Total}, sum.Cells)
		if b.size <= maxExactSize {
			return
		}
	}
	l := &linear{total: sum.Total}
	for _, p := range parts {
		terms := variables(p.cells)
		if b.size <= maxExactSize && len(p.cells) > 1 && len(parts) > 1 {
			terms = []uint16{b.totalOf(p.cells)}
		}
		l.variables = append(l.variables, terms...)
		l.weights = append(l.weights, slices.Repeat([]int{p.weight}, len(terms))...)
	}
	b.add(l, sumCost, l.variables)
}

func (b *builder) addCage(c cage, cells []int) {
	c.cells = variables(cells)
	reads, cost := c.cells, cageCost
	if c.variable != 0 {
		reads, cost = append(variables(cells), c.variable), sumCost
	} else {
		c.crossings = b.crossings(cells)
	}
	b.add(&c, cost, reads)
}

// totalOf returns the variable for the total of some distinct cells. Sums that share it learn from each other.
func (b *builder) totalOf(cells []int) uint16 {
	var name []byte
	for _, cell := range cells {
		name = binary.AppendVarint(name, int64(cell))
	}
	variable, ok := b.totals[string(name)]
	if !ok {
		variable = uint16(len(b.start))
		b.totals[string(name)] = variable
		low := len(cells) * (len(cells) + 1) / 2
		b.start = append(b.start, domain(2)<<(len(cells)*(b.size+1)-low)-domain(1)<<low)
		b.addCage(cage{variable: variable}, cells)
	}
	return variable
}

// parts splits a sum greedily, taking the largest part that it finds each time.
func (b *builder) parts(sum rule.Sum) (parts []part) {
	left := make([]int, len(sum.Cells)) // places in sum.Cells
	for i := range left {
		left[i] = i
	}
	var best, found []int
	for len(left) > 0 {
		best = best[:0]
		for _, first := range left {
			found = append(found[:0], first)
			for _, i := range left {
				row := b.sees[sum.Cells[i]*b.cells:]
				if sum.Weights[i] == sum.Weights[first] && !slices.ContainsFunc(found, func(j int) bool { return !row[sum.Cells[j]] }) {
					found = append(found, i)
				}
			}
			if len(found) > len(best) {
				best, found = found, best
			}
		}
		p := part{weight: sum.Weights[best[0]]}
		for _, i := range best {
			p.cells = append(p.cells, sum.Cells[i])
		}
		slices.Sort(p.cells)
		parts = append(parts, p)
		left = slices.DeleteFunc(left, func(i int) bool { return slices.Contains(best, i) })
	}
	return parts
}
