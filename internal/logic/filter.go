package logic

// A filter follows 64 assumptions at once, one in each bit of a word. It gives
// the lengths of plain chains but not their paths.
type filter struct {
	lengths  []uint16 // by candidate: of its shortest chain from true to false, or 0
	reach    []reach
	frontier []uint16
}

// reach holds the assumptions under which a candidate is true or false.
type reach struct{ isTrue, isFalse, newlyTrue, madeFalse uint64 }

// measureChains finds the length of each candidate's shortest chain, and returns
// the least, or 0 if none is within limit. Unless the chainer is an inner one,
// it finds only those of the least length.
func (c *chainer) measureChains(l links, limit int) (shortest int) {
	f := &c.filter
	f.lengths, f.reach = resize(f.lengths, len(c.nodes)), resize(f.reach, len(c.nodes))
	clear(f.lengths)
	for first := 0; first < len(c.nodes) && !c.exhausted(); first += 64 {
		clear(f.reach)
		f.frontier = f.frontier[:0]
		for cand := first; cand < min(first+64, len(c.nodes)); cand++ {
			own := uint64(1) << (cand & 63)
			f.reach[cand], f.frontier = reach{isTrue: own, newlyTrue: own}, append(f.frontier, uint16(cand))
		}
		for length := 2; length <= limit && len(f.frontier) > 0; length += 2 {
			c.spread(l)
			for cand := first; cand < min(first+64, len(c.nodes)); cand++ {
				if f.reach[cand].isFalse>>(cand&63)&1 == 0 || f.lengths[cand] != 0 {
					continue
				}
				if f.lengths[cand] = uint16(length); shortest == 0 || length < shortest {
					shortest = length
				}
				if !c.inner {
					limit = length
				}
			}
		}
	}
	return shortest
}

// spread takes every assumption two statements further.
func (c *chainer) spread(l links) {
	f := &c.filter
	reach := f.reach
	c.spend(len(f.frontier) + len(reach)/4)
	for _, cand := range f.frontier {
		assumptions := reach[cand].newlyTrue
		reach[cand].newlyTrue = 0
		for _, rival := range c.rivalsOf(int(cand), l) {
			reach[rival].madeFalse |= assumptions
		}
	}
	f.frontier = f.frontier[:0]
	for cand := range reach {
		r := &reach[cand]
		if r.madeFalse == r.isFalse {
			continue
		}
		r.isFalse = r.madeFalse
		for _, group := range c.groupsOf(cand, l) {
			other, ok := c.partner(cand, group)
			if !ok || r.isFalse&^reach[other].isTrue == 0 {
				continue
			}
			o := &reach[other]
			if o.newlyTrue == 0 {
				f.frontier = append(f.frontier, uint16(other))
			}
			o.newlyTrue |= r.isFalse &^ o.isTrue
			o.isTrue |= r.isFalse
		}
	}
}
