package everyday

import (
	"cmp"
	"encoding/binary"
	"slices"

	"sudoku.example/sudoku.git/internal/logic"
)

// In a chain, strong and weak links take turns, and the first and last are strong. So one
// of its two ends is true, and a candidate that either would rule out is false.
//
// If the ends are weakly linked too, the chain is a loop. Then just one end of every link
// is true, so each weak link makes such removals.
var (
	xChain           = chainTechnique("x-chain", 66, linking{strongInHouse: true}, "X-chain")
	xyChain          = chainTechnique("xy-chain", 67, linking{strongInCell: true}, "XY-chain")
	alternatingChain = chainTechnique("alternating-chain", 70, linking{strongInHouse: true, strongInCell: true, weakInCell: true}, "Alternating chain")
	groupedChain     = chainTechnique("grouped-chain", 71, linking{strongInHouse: true, strongInCell: true, weakInCell: true, groups: true}, "Grouped chain")
	// A grouped chain may also pass through almost locked sets, which is far harder to see.
	groupedChainWithSets = chainTechnique("grouped-chain", 75,
		linking{strongInHouse: true, strongInCell: true, weakInCell: true, groups: true, sets: true}, "Grouped chain")
)

func chainTechnique(name string, rating int, l linking, title string) *logic.Entry {
	find := func(b *board) {
		var sets []als
		if l.sets {
			sets = b.almostLockedSets()
		}
		s := chainSearch{graph: b.graph(l, sets), offered: map[string]bool{}}
		s.run()
	}
	return technique(name, rating, find, func(w logic.Words, _ logic.View, d *logic.Deduction) string { return explainChain(w, d, w.Say(title)) })
}

// A hop is one strong link of a chain. Following before from hop to hop leads back to the chain's start.
type hop struct {
	from      int32
	link      *strongLink
	before    int32 // the index of the hop before it, or -1
	length    int32 // in strong links
	qualified bool  // it, or one before it, has the group or set that this kind of chain must have
}

type chainSearch struct {
	*graph
	isEnd     []bool // by node: it rules out a candidate that some chain removes
	hops      []hop
	madeTrue  []int32 // by node, and by whether the way there is qualified: the last search to make it true
	madeFalse []int32 // likewise, the last search to make it false
	closes    []int32 // by node: the last search whose start it is weakly linked to
	search    int32
	offered   map[string]bool // the removals of the chains so far
	found     []chain
}

type chain struct {
	hops   []hop
	isLoop bool
	remove []int32
}

// run offers the shortest chain between each two ends, the short ones first, and then further loops.
func (s *chainSearch) run() {
	removable := s.removable()
	if !slices.Contains(removable, true) {
		return
	}
	s.isEnd, s.closes = make([]bool, len(s.nodes)), make([]int32, len(s.nodes))
	s.madeTrue, s.madeFalse = make([]int32, 2*len(s.nodes)), make([]int32, 2*len(s.nodes))
	for i := range s.nodes {
		s.isEnd[i] = slices.ContainsFunc(s.nodes[i].rivals, func(rival int32) bool { return removable[rival] })
	}
	shortest := int32(2)
	for _, longest := range []int32{2, 3, 4, 6, int32(len(s.nodes))} {
		for start := range s.nodes {
			if s.isEnd[start] && len(s.nodes[start].strong) > 0 && !s.done {
				s.searchFrom(int32(start), shortest, longest)
			}
		}
		s.offerFound()
		shortest = longest + 1
	}
	for start := 0; start < len(s.nodes) && !s.done; start++ {
		s.loopsFrom(int32(start))
	}
	s.offerFound()
}

// offerFound puts the shortest first, and of those the one that removes most.
func (s *chainSearch) offerFound() {
	slices.SortStableFunc(s.found, func(p, q chain) int { return cmp.Or(len(p.hops)-len(q.hops), len(q.remove)-len(p.remove)) })
	for i := 0; i < len(s.found) && !s.done; i++ {
		s.offerChain(s.found[i])
	}
	s.found = s.found[:0]
}

// searchFrom follows, breadth first, what is true if a node is false.
func (s *chainSearch) searchFrom(start, shortest, longest int32) {
	s.begin(start)
	s.addHops(start, start, -1)
	for i := int32(0); int(i) < len(s.hops); i++ {
		h := s.hops[i]
		end := &s.nodes[h.link.to]
		if h.length >= shortest && h.qualified && (s.isEnd[h.link.to] || s.closes[h.link.to] == s.search) {
			s.conclude(start, i)
		}
		if h.length == longest || h.link.to == start {
			continue
		}
		if !s.spend(len(end.weak)) {
			return
		}
		for _, next := range end.weak {
			if s.madeFalse[state(next, h.qualified)] != s.search && !s.visits(i, next) {
				s.addHops(start, next, i)
			}
		}
	}
}

func (s *chainSearch) begin(start int32) {
	s.search++
	s.hops = s.hops[:0]
	for _, node := range s.nodes[start].weak {
		s.closes[node] = s.search
	}
}

// state indexes madeTrue and madeFalse.
func state(node int32, qualified bool) int32 {
	if qualified {
		return 2*node + 1
	}
	return 2 * node
}

// addHops adds the hops out of a node that the hop before makes false.
func (s *chainSearch) addHops(start, from, before int32) {
	var last hop
	if before >= 0 {
		last = s.hops[before]
	}
	s.madeFalse[state(from, last.qualified)] = s.search
	for i := range s.nodes[from].strong {
		link := &s.nodes[from].strong[i]
		qualified := last.qualified || s.qualifies(from, link)
		if s.madeTrue[state(link.to, qualified)] == s.search || link.to != start && s.visits(before, link.to) {
			continue
		}
		if before >= 0 { // one link alone is no chain, so it must not hide a longer way
			s.madeTrue[state(link.to, qualified)] = s.search
		}
		s.hops = append(s.hops, hop{from, link, before, last.length + 1, qualified})
	}
}

// qualifies reports whether a link has what this kind of chain must have: a set, a group, or nothing.
func (s *chainSearch) qualifies(from int32, link *strongLink) bool {
	return !s.groups || link.set != nil || !s.sets && (!s.nodes[from].single || !s.nodes[link.to].single)
}

// visits reports whether a node is on the chain that ends in hops[last].
func (s *chainSearch) visits(last, node int32) bool {
	for ; last >= 0; last = s.hops[last].before {
		if h := &s.hops[last]; h.from == node || h.link.to == node {
			return true
		}
	}
	return false
}

// conclude records the chain that ends in hops[last]. If its end is weakly linked to its start, it
// records the loop too.
func (s *chainSearch) conclude(start, last int32) {
	end := s.hops[last].link.to
	remove := s.appendRivals(nil, start, end)
	if n := &s.nodes[start]; end == start && n.single && s.weakInCell {
		// The candidate is true. Its cell loses the rest, and a single then places it.
		remove = slices.DeleteFunc(remove, func(rival int32) bool { return s.nodes[rival].cell != n.cell })
	}
	s.record(last, false, remove)
	if s.closes[end] == s.search {
		s.closeLoop(start, last)
	}
}

// appendRivals appends the candidates that each of two nodes rules out.
func (s *chainSearch) appendRivals(list []int32, p, q int32) []int32 {
	for x, y := s.nodes[p].rivals, s.nodes[q].rivals; len(x) > 0 && len(y) > 0; {
		switch {
		case x[0] < y[0]:
			x = x[1:]
		case x[0] > y[0]:
			y = y[1:]
		default:
			list, x, y = append(list, x[0]), x[1:], y[1:]
		}
	}
	return list
}

// record notes a chain, unless an equally short one has made the same removals.
func (s *chainSearch) record(last int32, isLoop bool, remove []int32) {
	if !s.spend(8) || len(remove) == 0 {
		return
	}
	key := binary.AppendUvarint(nil, uint64(s.hops[last].length))
	for _, node := range remove {
		key = binary.AppendUvarint(key, uint64(node))
	}
	if s.offered[string(key)] {
		return
	}
	s.offered[string(key)] = true
	c := chain{isLoop: isLoop, remove: remove}
	for ; last >= 0; last = s.hops[last].before {
		c.hops = append(c.hops, s.hops[last])
	}
	slices.Reverse(c.hops)
	s.found = append(s.found, c)
}

func (s *chainSearch) offerChain(c chain) {
	d := logic.Deduction{Form: logic.Chain}
	claimOf := func(node int32) logic.Link { return claim(s.nodes[node].digit, s.nodes[node].cells.list()...) }
	var claims []logic.Link
	for _, h := range c.hops {
		to := claimOf(h.link.to)
		to.House = h.link.house
		claims = append(claims, claimOf(h.from), to)
		if h.link.set != nil {
			d.Parts = append(d.Parts, s.candidatesIn(h.link.set.cells))
		}
	}
	if c.isLoop {
		d.Form, claims = logic.Cycle, append(claims, claims[0])
	}
	d.Chains = alternate(claims...)
	for _, node := range c.remove {
		d.Remove = append(d.Remove, logic.Marks{Cell: s.nodes[node].cell, Digits: bit(s.nodes[node].digit)})
	}
	s.offer(d)
}

// closeLoop records a chain whose last link returns to its start. In such a loop every
// weak link is also strong, so it removes candidates along each of them.
func (s *chainSearch) closeLoop(start, last int32) {
	var remove []int32
	for i, next := last, start; i >= 0; i, next = s.hops[i].before, s.hops[i].from {
		h := s.hops[i]
		remove = s.appendRivals(remove, h.link.to, next)
		if set := h.link.set; set != nil { // it lacks one of the link's two digits, so it has all the others
			for digit := range logic.Members(set.digits &^ bit(s.nodes[h.from].digit) &^ bit(s.nodes[h.link.to].digit)) {
				for cell := range set.seeing(digit).all() {
					remove = append(remove, s.candidate(cell, digit))
				}
			}
		}
	}
	slices.Sort(remove)
	s.record(last, true, slices.Compact(remove))
}

// loopsFrom follows every way from a node back to it through later nodes, the short ways
// first. Shortest chains make all the same removals, but a longer loop makes more at once.
func (s *chainSearch) loopsFrom(start int32) {
	const mostHops = 500 // with sets, the ways are countless
	if len(s.nodes[start].strong) == 0 {
		return
	}
	s.begin(start)
	s.markReturns(start)
	addHops := func(from int32, before int32, last hop) {
		for i := range s.nodes[from].strong {
			link := &s.nodes[from].strong[i]
			if link.to > start && s.madeTrue[link.to] == s.search && !s.visits(before, link.to) {
				s.hops = append(s.hops, hop{from, link, before, last.length + 1, last.qualified || s.qualifies(from, link)})
			}
		}
	}
	addHops(start, -1, hop{})
	for i := int32(0); int(i) < len(s.hops); i++ {
		h := s.hops[i]
		if h.length > 1 && h.qualified && s.closes[h.link.to] == s.search {
			s.closeLoop(start, i)
		}
		for _, next := range s.nodes[h.link.to].weak {
			if len(s.hops) < mostHops && next > start && s.spend(1) && !s.visits(i, next) {
				addHops(next, i, h)
			}
		}
	}
}

// markReturns finds the nodes that a loop through the start can make true: those whose truth makes the
// start false, which is to say those that are false if it is true. It indexes madeTrue by node alone.
func (s *chainSearch) markReturns(start int32) {
	truths := []int32{start}
	for i := 0; i < len(truths) && s.spend(len(s.nodes[truths[i]].weak)); i++ {
		for _, weak := range s.nodes[truths[i]].weak {
			if s.madeTrue[weak] == s.search {
				continue
			}
			s.madeTrue[weak] = s.search
			for _, link := range s.nodes[weak].strong {
				if s.madeFalse[link.to] != s.search {
					truths, s.madeFalse[link.to] = append(truths, link.to), s.search
				}
			}
		}
	}
}
