package everyday

import (
	"slices"

	"sudoku.example/sudoku.git/internal/geom"
	"sudoku.example/sudoku.git/internal/logic"
)

// An als, or almost locked set, is n cells of a house with n+1 digits between them.
// If it lacks one of those, it holds all the others.
type als struct {
	cells  []int
	set    cellSet
	digits uint32
	parts  []alsPart // for each of its digits in turn
}

// An alsPart is a set's places for one digit, and the other candidates that see them all.
type alsPart struct{ places, seeing cellSet }

func (a *als) part(digit int) *alsPart   { return &a.parts[count(a.digits&(bit(digit)-1))] }
func (a *als) seeing(digit int) *cellSet { return &a.part(digit).seeing }

// almostLockedSets returns each set once, the smaller first. The list lasts until the next call.
func (b *board) almostLockedSets() []als {
	sets, parts := b.memory.sets[:0], b.memory.parts[:0]
	for house := range b.Houses {
		for _, s := range b.subsets(house, cellSet{}, b.largestSet()+1) {
			if count(s.digits) != count(s.positions)+1 || !b.spend(20) {
				continue
			}
			a := als{cells: b.CellsAt(house, s.positions), digits: s.digits}
			a.set = setOf(a.cells...)
			if b.kindOf(house) != geom.Box && a.set.within(&b.houses[b.house(a.cells[0], geom.Box)]) {
				continue // its box has it too
			}
			for digit := range logic.Members(s.digits) {
				part := alsPart{a.set.and(b.holders[digit]), b.holders[digit]}
				for cell := range part.places.all() {
					part.seeing = part.seeing.and(b.peers[cell])
				}
				parts = append(parts, part)
			}
			a.parts = parts[len(parts)-count(s.digits):]
			sets = append(sets, a)
		}
	}
	slices.SortFunc(sets, func(p, q als) int {
		if len(p.cells) != len(q.cells) {
			return len(p.cells) - len(q.cells)
		}
		return slices.Compare(p.cells, q.cells)
	})
	b.memory.sets, b.memory.parts = sets, parts
	return sets
}

// setName returns "r1c1 and r1c2 (1, 2 and 3)".
func setName(w logic.Words, set []logic.Marks) string {
	return w.Say("%s (%s)", w.Cells(cellsOf(set)), w.Digits(digitsOf(set)))
}

// Two sets are linked by a digit if all its places in one see all those in the other,
// so that at most one of them has it. Players call it their restricted common digit.
// Along a chain of sets, in which no set has the same link on both sides, one of the two
// end sets loses its link. That set then holds all its other digits.
var (
	alsXZ     = technique("als-xz", 72, func(b *board) { findSetChains(b, 2, 2) }, explainSetChain)
	alsXYWing = technique("als-xy-wing", 73, func(b *board) { findSetChains(b, 3, 3) }, explainSetChain)
	alsChain  = technique("als-chain", 74, func(b *board) { findSetChains(b, 3, b.Cells) }, explainSetChain)
)

// A setHop is one set of a chain, and the digit that links it to the set before.
type setHop struct {
	set, digit int
	before     int // the index of the hop before it; the first hop has -1, and no digit
	length     int
}

type setSearch struct {
	*board
	sets              []als
	links             [][]setHop // by set, once they are needed
	having            [][]int    // by digit: the sets that could be linked by it
	shortest, longest int
	hops              []setHop
	reached           []int // by set and digit: the last search to enter it so
	search            int
}

func findSetChains(b *board, shortest, longest int) {
	s := setSearch{board: b, sets: b.almostLockedSets(), shortest: shortest, longest: longest, having: make([][]int, b.Size)}
	s.links, s.reached = make([][]setHop, len(s.sets)), make([]int, len(s.sets)*b.Size)
	for i := range s.sets {
		for digit := range logic.Members(s.sets[i].digits) {
			if !s.sets[i].seeing(digit).empty() {
				s.having[digit] = append(s.having[digit], i)
			}
		}
	}
	removable := b.holders
	if longest > 2 {
		removable = b.removableBySets(s.sets)
	}
	// A chain ends in two sets that each see a removable candidate, unless it is doubly linked.
	ends := make([]uint32, len(s.sets))
	for digit, sets := range s.having {
		for _, i := range sets {
			if s.sets[i].seeing(digit).meets(&removable[digit]) {
				ends[i] |= bit(digit)
			}
		}
	}
	for start := range s.sets {
		for digit := range logic.Members(s.sets[start].digits) {
			if ends[start]&^bit(digit) != 0 && !s.done {
				s.searchFrom(start, digit, ends)
			}
		}
	}
}

// removableBySets returns, by digit, the candidates that a chain of sets might remove.
func (b *board) removableBySets(sets []als) []cellSet {
	g, removable := b.graph(linking{strongInCell: true}, sets), make([]cellSet, b.Size)
	for i, is := range g.removable() {
		if is {
			removable[g.nodes[i].digit].add(g.nodes[i].cell)
		}
	}
	return removable
}

func (s *setSearch) linksOf(i int) []setHop {
	if s.links[i] != nil {
		return s.links[i]
	}
	links := []setHop{}
	for digit := range logic.Members(s.sets[i].digits) {
		seeing := s.sets[i].seeing(digit)
		if seeing.empty() || !s.spend(len(s.having[digit])) {
			continue
		}
		for _, j := range s.having[digit] {
			if s.sets[j].part(digit).places.within(seeing) {
				links = append(links, setHop{set: j, digit: digit})
			}
		}
	}
	s.links[i] = links
	return links
}

// searchFrom follows, breadth first, the chains that leave a set by one digit.
func (s *setSearch) searchFrom(start, digit int, ends []uint32) {
	s.search++
	s.hops = append(s.hops[:0], setHop{start, -1, -1, 1})
	for i := 0; i < len(s.hops) && !s.done; i++ {
		h := s.hops[i]
		// The search from the other end finds the rest.
		if h.length >= s.shortest && h.set > start {
			s.conclude(i, digit, ends[start]&ends[h.set]&^bit(digit)&^bit(h.digit))
		}
		if h.length == s.longest || !s.spend(len(s.linksOf(h.set))) {
			continue
		}
		for _, next := range s.linksOf(h.set) {
			reached := &s.reached[next.set*s.Size+next.digit]
			if *reached == s.search || next.digit == h.digit || i == 0 && next.digit != digit || s.visits(i, next.set) {
				continue
			}
			if h.length+1 >= s.shortest {
				*reached = s.search
			}
			s.hops = append(s.hops, setHop{next.set, next.digit, i, h.length + 1})
		}
	}
}

// visits reports whether a set is on the chain that ends in hops[last].
func (s *setSearch) visits(last, set int) bool {
	for ; last >= 0; last = s.hops[last].before {
		if s.hops[last].set == set {
			return true
		}
	}
	return false
}

// conclude offers the chain that leaves its start by a digit and ends in a hop. Its ends share the given other digits.
func (s *setSearch) conclude(last, digit int, shared uint32) {
	first, end := &s.sets[s.hops[0].set], &s.sets[s.hops[last].set]
	d := logic.Deduction{Form: logic.Chain}
	closing := -1 // a further link between the ends, which makes the chain a loop
	for z := range logic.Members(shared) {
		if first.seeing(z).meets(end.seeing(z)) {
			d.Subset, d.Remove = d.Subset|bit(z), append(d.Remove, marks(first.seeing(z).and(*end.seeing(z)), bit(z))...)
		}
		if s.longest == 2 && end.part(z).places.within(first.seeing(z)) {
			closing = z
		}
	}
	if closing >= 0 { // each set has one of the two links, and so all its other digits
		d.Form, d.Subset = logic.Cycle, bit(closing)
		d.Remove = append(d.Remove, marks(first.seeing(digit).and(*end.seeing(digit)), bit(digit))...)
		for _, set := range []*als{first, end} {
			for other := range logic.Members(set.digits &^ bit(digit) &^ bit(closing)) {
				d.Remove = append(d.Remove, marks(*set.seeing(other), bit(other))...)
			}
		}
	}
	if d.Remove == nil || !s.spend(50) {
		return
	}
	var claims []logic.Link
	for i, exit := last, lowest(d.Subset); i >= 0; i, exit = s.hops[i].before, s.hops[i].digit {
		set, entry := &s.sets[s.hops[i].set], s.hops[i].digit
		if i == 0 {
			entry = lowest(d.Subset)
		}
		d.Parts = append(d.Parts, s.candidatesIn(set.cells))
		claims = append(claims, claim(exit, set.part(exit).places.list()...), claim(entry, set.part(entry).places.list()...))
	}
	slices.Reverse(d.Parts)
	slices.Reverse(claims)
	if closing >= 0 {
		claims = append(claims, claims[0])
	}
	d.Chains = alternate(claims...)
	s.offer(d)
}

func explainSetChain(w logic.Words, _ logic.View, d *logic.Deduction) string {
	var sets, links []string
	for i, set := range d.Parts {
		sets = append(sets, setName(w, set))
		if i > 0 {
			links = append(links, w.Digit(d.Chains[0][2*i].Digit))
		}
	}
	opening := w.Say("Each of these sets has one more digit than cells: %s.", w.Join("%s; %s", sets))
	switch {
	case d.Form == logic.Cycle:
		return w.Sentences(opening, w.Say("Doubly linked ALS-XZ: only one of them can hold the %s, and only one the %s. "+
			"So each holds one of those, and all its other digits.", links[0], w.Digits(d.Subset)))
	case len(sets) == 2:
		return w.Sentences(opening, w.Say("ALS-XZ: only one of them can hold the %s, so the other holds %s.", links[0], w.Digits(d.Subset)))
	case len(sets) == 3:
		return w.Sentences(opening, w.Say("ALS-XY-wing: the middle one holds %s, which takes that digit from the first or the last. That set then holds %s.",
			w.Or(links), w.Digits(d.Subset)))
	}
	return w.Sentences(opening, w.Say("ALS chain: they are linked in turn by %s, and no two neighbours can both hold their link. So the first or the last holds %s.",
		w.And(links), w.Digits(d.Subset)))
}
