package logic

import "math/bits"

// A lengthSearch follows 64 assumptions at once, one in each bit of a word. It gives
// the lengths of plain chains but not their paths.
type lengthSearch struct {
	lengths  []uint16 // by candidate: of its shortest chain from true to false, or 0
	mayCycle []bool   // by candidate: false if it is on no cycle that removes anything
	reach    []reach
	frontier []uint16
	strong   []struct{ from, to uint16 } // every strong link
}

// reach holds the assumptions under which a candidate is true or false.
type reach struct{ isTrue, isFalse, newlyTrue uint64 }

func (s *lengthSearch) reset(candidates int) {
	s.lengths, s.mayCycle = resize(s.lengths, candidates), resize(s.mayCycle, candidates)
	clear(s.lengths)
	clear(s.mayCycle)
}

// measureChains finds the length of each candidate's shortest chain within the
// limit, and returns the least, or 0. Where only the best mixed chain or cycle
// is wanted, it looks no further than two statements past the least.
func (c *chainSearch) measureChains(l linkRules, limit int) (shortest int) {
	search := &c.lengthSearch
	search.reset(len(c.nodes))
	search.reach, search.strong = resize(search.reach, len(c.nodes)), search.strong[:0]
	for cand := range c.nodes {
		for _, other := range c.strongLinks(cand, l) {
			search.strong = append(search.strong, struct{ from, to uint16 }{uint16(cand), other.cand})
		}
	}
	for first := 0; first < len(c.nodes) && !c.exhausted(); first += 64 {
		clear(search.reach)
		batch := search.reach[first:min(first+64, len(c.nodes))]
		search.frontier = search.frontier[:0]
		for i := range batch {
			batch[i], search.frontier = reach{isTrue: 1 << i, newlyTrue: 1 << i}, append(search.frontier, uint16(first+i))
		}
		var refuted uint64
		// An assumption is refuted once it has made its own candidate false.
		for length := 2; length <= limit && len(search.frontier) > 0; length += 2 {
			c.spread(l)
			var now uint64
			for i := range batch {
				now |= batch[i].isFalse & (1 << (i & 63))
			}
			for fresh := now &^ refuted; fresh != 0; fresh &= fresh - 1 {
				search.lengths[first+bits.TrailingZeros64(fresh)] = uint16(length)
				if shortest == 0 || length < shortest {
					shortest = length
				}
			}
			refuted = now
			if refuted != 0 && !c.perRemoval && l == (linkRules{}) {
				limit = min(limit, length+2)
			}
		}
		// What a cycle removes leads round it both ways.
		for cand := 0; refuted != 0 && cand < len(search.reach); cand++ {
			search.mayCycle[cand] = search.mayCycle[cand] || search.reach[cand].isTrue&search.reach[cand].isFalse&refuted != 0
		}
	}
	return shortest
}

// spread takes every assumption two statements further.
func (c *chainSearch) spread(l linkRules) {
	search := &c.lengthSearch
	reach := search.reach
	c.spend(len(search.frontier) + len(reach)/4)
	for _, cand := range search.frontier {
		assumptions := reach[cand].newlyTrue
		reach[cand].newlyTrue = 0
		for _, other := range c.weakLinks(int(cand), l) {
			reach[other].isFalse |= assumptions
		}
	}
	for _, link := range search.strong {
		reach[link.to].newlyTrue |= reach[link.from].isFalse
	}
	frontier, n := resize(search.frontier, len(reach)+1), 0
	for cand := range reach {
		r := &reach[cand]
		r.newlyTrue &^= r.isTrue
		r.isTrue |= r.newlyTrue
		frontier[n] = uint16(cand)
		n += int((r.newlyTrue | -r.newlyTrue) >> 63) // 1 unless it is 0
	}
	search.frontier = frontier[:n]
}
