package logic

import "slices"

// plainKinds lists the kinds of plain chain by rank.
var plainKinds = [...]struct {
	linkRules
	cycle, chain Technique
}{
	{linkRules{sameDigit: true}, XCycle, XChain},
	{linkRules{inCells: true}, YCycle, None},
	{linkRules{}, MixedCycle, MixedChain},
}

// searchPlain proposes plain chains and cycles. Measure fills in c.lengthSearch for one kind, and
// returns the length of the shortest chain, or 0, and of the longest proof that can be of use.
func (c *chainSearch) searchPlain(measure func(l linkRules, limit int) (shortest, longest int)) {
	b := &c.scratch
	for rank, kind := range plainKinds {
		cycleRating, chainRating := kind.cycle.rating(), kind.chain.rating()
		// Whatever a cycle removes, a chain two statements longer removes too.
		shortest, longest := measure(kind.linkRules, c.best.maxLength(cycleRating, rank)+2)
		if shortest == 0 {
			continue
		}
		if kind.chain != None && !c.perRemoval {
			longest = longestRival(shortest, chainRating, cycleRating)
		}
		for cand := range c.nodes {
			if c.exhausted() {
				return
			}
			if !c.lengthSearch.mayCycle[cand] && c.lengthSearch.lengths[cand] == 0 && !c.mayBeForced(cand, kind.linkRules, longest) {
				continue // no chain or cycle starts here
			}
			p := proof{cost: cost{rank: rank}, linkRules: kind.linkRules, start: isTrue(cand)}
			if limit := min(longest, c.best.maxLength(cycleRating, rank)); c.lengthSearch.mayCycle[cand] && limit >= max(4, shortest-2) {
				c.closeCycles(b, p, kind.cycle, limit)
			}
			if kind.chain == None {
				continue
			}
			p.technique, p.form, p.end = kind.chain, Chain, isFalse(cand)
			p.length = int(c.lengthSearch.lengths[cand])
			if p.length != 0 {
				c.propose(p, chainRating)
			}
			p.start, p.end = p.end, p.start
			if limit := min(longest, c.toBeat(p.end).maxLength(chainRating, rank)); c.mayBeForced(cand, kind.linkRules, limit) {
				c.explore(b, p.start, kind.linkRules, limit)
				p.length = b.depthOf(p.end)
				if p.length != 0 {
					c.propose(p, chainRating)
				}
			}
		}
	}
}

// longestRival returns the length of the longest cycle that can beat a chain of its kind.
func longestRival(chainLength, chainRating, cycleRating int) int {
	if cycleRating == chainRating {
		return chainLength
	}
	return lengthLimit(chainRating + lengthPenalty(chainLength) - cycleRating)
}

// mayBeForced reports whether a chain of the length could show the candidate
// true. The same chain, begun one statement later, shows false a candidate
// with which it has a strong link.
func (c *chainSearch) mayBeForced(cand int, l linkRules, length int) bool {
	for _, other := range c.strongLinks(cand, l) {
		if n := int(c.lengthSearch.lengths[other.cand]); n != 0 && n <= length {
			return true
		}
	}
	return false
}

// explore searches the unchanged grid breadth first, to a depth, through any contradiction.
func (c *chainSearch) explore(b *branch, start statement, l linkRules, limit int) {
	b.reset(start, len(c.nodes))
	derived, trues, falses := b.derived, b.trues, b.falses
	nextTrue, nextFalse := 0, 0
	for depth := 2; depth <= limit && (nextTrue < len(trues) || nextFalse < len(falses)); depth++ {
		if nextTrue < len(trues) {
			for _, cand := range trues[nextTrue:] {
				for _, other := range c.weakLinks(int(cand), l) {
					if d := &derived[isFalse(int(other))]; d.depth == 0 {
						*d, falses = derivation{uint16(depth), cand}, append(falses, other)
					}
				}
			}
			nextTrue = len(trues)
			continue
		}
		for _, cand := range falses[nextFalse:] {
			for _, other := range c.strongLinks(int(cand), l) {
				if d := &derived[isTrue(int(other.cand))]; d.depth == 0 {
					*d, trues = derivation{uint16(depth), other.group}, append(trues, other.cand)
				}
			}
		}
		nextFalse = len(falses)
	}
	b.trues, b.falses = trues, falses
	c.spend(4 + len(trues) + len(falses))
}

// closeCycles proposes the cycles through a true statement. One closes where a
// path reaches a true candidate that makes false one with a strong link to the
// start, unless the path began with that one.
func (c *chainSearch) closeCycles(b *branch, p proof, technique Technique, limit int) {
	partners := c.strongLinks(p.start.cand(), p.linkRules)
	if len(partners) == 0 {
		return
	}
	var closers [4]uint16
	for i := range closers {
		closers[i] = partners[min(i, len(partners)-1)].cand
	}
	c.explore(b, p.start, p.linkRules, limit-1)
	p.technique, p.form = technique, Cycle
	for _, last := range b.trues[1:] {
		p.end = isTrue(int(last))
		p.length = b.depthOf(p.end) + 1
		for _, other := range c.weakLinks(int(last), p.linkRules) {
			p.closing = int(other)
			if (other == closers[0] || other == closers[1] || other == closers[2] || other == closers[3]) &&
				c.cycleRemovals(b, p.end, p.closing) {
				c.propose(p, technique.rating())
			}
		}
	}
}

// cycleRemovals finds the candidates outside a cycle's cells that see both a
// true and a false statement of their digit, and reports whether there are any.
func (c *chainSearch) cycleRemovals(b *branch, last statement, closing int) bool {
	c.removals = c.removals[:0]
	cycle := append(c.premiseWalk.found[:0], isFalse(closing))
	for s := last; s != b.start; {
		before := int(c.tallies[b.derived[s].cause]&memberSum) - s.cand()
		if before == closing {
			return false
		}
		cycle, s = append(cycle, s, isFalse(before)), isTrue(int(b.derived[isFalse(before)].cause))
	}
	cycle = append(cycle, b.start)
	c.premiseWalk.found = cycle
	c.spend(4 * len(cycle))
	for _, s := range cycle {
		if !s.true() {
			continue
		}
		for _, other := range c.weakLinks(s.cand(), linkRules{sameDigit: true}) {
			if c.outsideAndSeesFalse(&c.nodes[other], cycle) && !slices.Contains(c.removals, int(other)) {
				c.removals = append(c.removals, int(other))
			}
		}
	}
	return len(c.removals) > 0
}

func (c *chainSearch) outsideAndSeesFalse(n *node, cycle []statement) (sees bool) {
	for _, s := range cycle {
		other := &c.nodes[s.cand()]
		if other.cell == n.cell {
			return false
		}
		sees = sees || !s.true() && other.digit == n.digit && c.board.sees(int(n.cell), int(other.cell))
	}
	return sees
}
