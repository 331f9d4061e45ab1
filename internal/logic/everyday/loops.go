package everyday

import (
	"slices"

	"sudoku.example/sudoku.git/internal/logic"
)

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
