package logic

import "slices"

// plainKinds lists the kinds of plain chain in order of rank.
var plainKinds = [...]struct {
	links
	cycle, chain Technique
}{
	{links{sameDigit: true}, XCycle, XChain},
	{links{inCells: true}, YCycle, None},
	{links{}, MixedCycle, MixedChain},
}

func (c *chainer) searchPlain() {
	b := &c.falsity
	for rank, kind := range plainKinds {
		cycleRating, chainRating := techniques[kind.cycle].lowest, techniques[kind.chain].lowest
		// Whatever a cycle removes, a chain two statements longer removes too.
		shortest := c.measureChains(kind.links, c.best.room(cycleRating, rank)+2)
		if shortest == 0 {
			continue
		}
		longest := noProof.length
		if kind.chain != None && !c.inner {
			longest = lengthLimit(chainRating + lengthSurcharge(shortest) - cycleRating)
			if cycleRating == chainRating {
				longest = shortest
			}
		}
		for cand := range c.nodes {
			if c.exhausted() {
				return
			}
			p := proof{grade: grade{rank: rank}, links: kind.links, start: isTrue(cand)}
			if limit := min(longest, c.best.room(cycleRating, rank)); c.filter.mayCycle[cand] && limit >= max(4, shortest-2) {
				c.closeCycles(b, p, kind.cycle, limit)
			}
			if kind.chain == None {
				continue
			}
			p.technique, p.form, p.end = kind.chain, Chain, isFalse(cand)
			if p.length = int(c.filter.lengths[cand]); p.length != 0 {
				c.propose(p, chainRating)
			}
			p.start, p.end = p.end, p.start
			if limit := min(longest, c.toBeat(p.end).room(chainRating, rank)); c.mayBeForced(cand, kind.links, limit) {
				c.explore(b, p.start, kind.links, limit)
				if p.length = b.depthOf(p.end); p.length != 0 {
					c.propose(p, chainRating)
				}
			}
		}
	}
}

// mayBeForced reports whether a chain of the length could show the candidate
// true. The same chain, begun one statement later, shows a partner false.
func (c *chainer) mayBeForced(cand int, l links, length int) bool {
	for _, other := range c.partnersOf(cand, l) {
		if n := int(c.filter.lengths[other.cand]); n != 0 && n <= length {
			return true
		}
	}
	return false
}

// explore searches the unchanged grid breadth first, to a depth, through any contradiction.
func (c *chainer) explore(b *branch, start statement, l links, limit int) {
	b.reset(start, len(c.nodes))
	derived, trues, falses := b.derived, b.trues, b.falses
	nextTrue, nextFalse := 0, 0
	for depth := 2; depth <= limit && (nextTrue < len(trues) || nextFalse < len(falses)); depth++ {
		if nextTrue < len(trues) {
			for _, cand := range trues[nextTrue:] {
				for _, rival := range c.rivalsOf(int(cand), l) {
					if d := &derived[isFalse(int(rival))]; d.depth == 0 {
						*d, falses = derivation{uint16(depth), cand}, append(falses, rival)
					}
				}
			}
			nextTrue = len(trues)
			continue
		}
		for _, cand := range falses[nextFalse:] {
			for _, other := range c.partnersOf(int(cand), l) {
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
// path reaches a rival of the start's partner, unless it began with that partner.
func (c *chainer) closeCycles(b *branch, p proof, technique Technique, limit int) {
	partners := c.partnersOf(p.start.cand(), p.links)
	if len(partners) == 0 {
		return
	}
	var closers [4]uint16
	for i := range closers {
		closers[i] = partners[min(i, len(partners)-1)].cand
	}
	c.explore(b, p.start, p.links, limit-1)
	p.technique, p.form = technique, Cycle
	for _, last := range b.trues[1:] {
		p.end = isTrue(int(last))
		p.length = b.depthOf(p.end) + 1
		for _, rival := range c.rivalsOf(int(last), p.links) {
			if p.closing = int(rival); (rival == closers[0] || rival == closers[1] || rival == closers[2] || rival == closers[3]) &&
				c.cycleRemovals(b, p.end, p.closing) {
				c.propose(p, techniques[technique].lowest)
			}
		}
	}
}

// cycleRemovals finds the candidates outside a cycle's cells that see both a
// true and a false statement of their digit, and reports whether there are any.
func (c *chainer) cycleRemovals(b *branch, last statement, closing int) bool {
	c.removals = c.removals[:0]
	cycle := append(c.walker.found[:0], isFalse(closing))
	for s := last; s != b.start; {
		before := int(c.tallies[b.derived[s].cause]&memberSum) - s.cand()
		if before == closing {
			return false
		}
		cycle, s = append(cycle, s, isFalse(before)), isTrue(int(b.derived[isFalse(before)].cause))
	}
	cycle = append(cycle, b.start)
	c.walker.found = cycle
	c.spend(4 * len(cycle))
	for _, s := range cycle {
		if !s.true() {
			continue
		}
		for _, rival := range c.rivalsOf(s.cand(), links{sameDigit: true}) {
			if c.outsideAndSeesFalse(&c.nodes[rival], cycle) && !slices.Contains(c.removals, int(rival)) {
				c.removals = append(c.removals, int(rival))
			}
		}
	}
	return len(c.removals) > 0
}

func (c *chainer) outsideAndSeesFalse(n *node, cycle []statement) (sees bool) {
	for _, s := range cycle {
		other := &c.nodes[s.cand()]
		if other.cell == n.cell {
			return false
		}
		sees = sees || !s.true() && other.digit == n.digit && c.board.sees(int(n.cell), int(other.cell))
	}
	return sees
}
