package logic

import (
	"math/bits"

	"sudoku.example/sudoku.git/internal/geom"
)

// The searches here find the proofs that searchPlain and searchForcing find, on a 9×9
// board where every easier rung has failed. They first work out all lengths at once, in
// implications.go, and then follow only the paths that can win.

// A classicChains is the memory of those searches.
type classicChains struct {
	implications
	// The places of each digit when they last gave no X-chain, and all places when they
	// last gave no Y-cycle, each with the longest that was looked for.
	noXChain, noYCycle placeSets
	xLimit, yLimit     int
}

// searchClassic looks for a proof of plainChains or multiple that beats the given cost.
func (c *chainSearch) searchClassic(class chainClass, toBeat cost) {
	if c.classic == nil {
		c.classic = new(classicChains)
	}
	c.class, c.best = class, proof{cost: toBeat}
	c.classic.number(new(c.board.placeSets()))
	c.spend(len(c.classic.candidates))
	if class == multiple {
		c.searchMultipleClassic()
		return
	}
	for rank, kind := range plainKinds {
		m, limit := c.classic, c.best.maxLength(kind.cycle.rating(), rank)
		switch {
		case limit < 4: // the shortest cycle
		case kind.sameDigit:
			if !c.searchKind(rank, limit, m.changedDigits(limit)) {
				m.noXChain, m.xLimit = m.places, limit
			}
		case kind.inCells:
			if (limit > m.yLimit || m.hasNewPairs()) && (!m.places.hasRingOfPairs() || !c.searchKind(rank, limit, c.board.all)) {
				m.noYCycle, m.yLimit = m.places, limit
			}
		default:
			c.searchKind(rank, limit, c.board.all)
		}
	}
}

// changedDigits returns the digits that may have an X-chain within the limit.
func (m *classicChains) changedDigits(limit int) (digits uint32) {
	for digit, places := range &m.places {
		if places != m.noXChain[digit] || limit > m.xLimit {
			digits |= bit(digit)
		}
	}
	return digits
}

// hasNewPairs reports false if the board is noYCycle less some candidates, with no more pairs.
func (m *classicChains) hasNewPairs() bool {
	pairs, _ := m.places.smallCells()
	return !m.places.isWithin(&m.noYCycle) || pairs.Meets(m.places.changedSince(&m.noYCycle))
}

// hasRingOfPairs reports false if no Y-cycle is possible. Each of its cells shares a digit with the one
// before it, and its other digit with the one after it. Cells that cannot are peeled off.
func (p *placeSets) hasRingOfPairs() bool {
	cells, _ := p.smallCells()
	digits := p.byCell()
	for before := (geom.CellSet{}); cells != before; {
		before = cells
		for cell := range before.All() {
			x, y := digits.pairAt(cell)
			near := cells.And(peersOf(cell))
			if a, b := near.And(p[x]), near.And(p[y]); a.Empty() || b.Empty() || a.Or(b).Rest().Empty() {
				cells = cells.Without(geom.Only(cell))
			}
		}
	}
	return !cells.Empty()
}

// searchKind proposes the best plain chain or cycle of one kind, among some digits and
// within a length. It reports false only if there is none. The lengths alone settle which
// chain wins, so only a cycle, whose path decides what it removes, needs the graph.
func (c *chainSearch) searchKind(rank, limit int, digits uint32) bool {
	m, kind := c.classic, &plainKinds[rank]
	cycleRating, chainRating := kind.cycle.rating(), kind.chain.rating()
	if m.link(kind.linkRules, digits); !m.assume() {
		return false
	}
	// A chain of n hops has 2n+4 statements, and a cycle of n hops has 2n.
	shortest, firstRefuted := 0, -1
	for {
		if kind.chain == None || shortest != 0 || m.hops == 0 { // with no hop it would be a locked candidate
			if m.hops < limit/2-1 {
				m.falsify(m.linked)
			}
		} else if refuted := m.refuted(); len(refuted) > 0 {
			shortest, firstRefuted = 2*m.hops+4, int(refuted[0])
			limit = min(limit, longestRival(shortest, chainRating, cycleRating))
		}
		if m.hops >= limit/2-1 || !m.hop() {
			break
		}
	}
	if kind.chain != None && shortest == 0 {
		return false
	}
	mayCycle := m.findCycles(limit / 2)
	for _, number := range m.active {
		cand := int(number)
		if least := 2 * m.cycleHops[cand]; least < never {
			if limit = min(limit, c.best.maxLength(cycleRating, rank)); least <= limit {
				c.buildGraph()
				c.closeCycles(&c.scratch, proof{cost: cost{rank: rank}, linkRules: kind.linkRules, start: isTrue(cand)}, kind.cycle, limit)
			}
		}
		if cand == firstRefuted || cand < firstRefuted && m.isForced(cand, shortest/2-1) {
			p := proof{cost: cost{rank: rank, length: shortest}, technique: kind.chain, form: Chain, end: isTrue(cand)}
			if cand == firstRefuted {
				p.end = isFalse(cand)
			}
			c.propose(p, chainRating)
			firstRefuted = -1 // no later chain of this kind is shorter
		}
	}
	return mayCycle || shortest != 0
}

// searchMultipleClassic tries only the cells and regions whose branches may meet soonest.
// All members of a group make a candidate false just when that candidate makes them all
// false, and in as many statements. A true conclusion saves at most one in each branch,
// against the false ones that follow from it.
func (c *chainSearch) searchMultipleClassic() {
	c.buildGraph()
	m := c.classic
	m.link(linkRules{}, c.board.all)
	m.linked = append(m.linked[:0], m.active...)
	m.assume()
	for i := range m.batches {
		m.batches[i].wasFalse = m.batches[i].wasFalse[:0]
	}
	for moved := true; moved; moved = m.hop() {
		m.falsify(m.active)
		for i := range m.batches {
			m.batches[i].wasFalse = append(m.batches[i].wasFalse, m.batches[i].isFalse...)
		}
	}

	type choice struct{ group, kind, least int }
	var buffer [classicGroups]choice
	choices, shortest := buffer[:0], noProof.length
	for group, kind := range c.multipleGroups {
		members := c.membersOf(group)
		if length := m.emptyingLength(members); length-len(members) <= shortest && length != noProof.length {
			choices, shortest = append(choices, choice{group, kind, length - len(members)}), min(shortest, length)
		}
	}
	c.ifTrue = resize(c.ifTrue, len(c.nodes))
	var followed [classicCells * classicSize]bool
	for _, choice := range choices {
		if choice.least <= shortest {
			c.followCases(choice.group, choice.kind, &followed, func(b *branch, start statement) {
				c.explore(b, start, linkRules{}, shortest-2) // with no plain chain left, no branch clashes
			})
		}
	}
}

// multipleGroups yields, with their kinds, the groups that searchForcing tries for the class multiple.
func (c *chainSearch) multipleGroups(yield func(group, kind int) bool) {
	for cand := range c.nodes {
		if len(c.cellmates(cand)) < 2 {
			continue
		}
		for kind, group := range &c.nodes[cand].groups {
			if int(c.members[c.groups[group].from]) == cand && !yield(int(group), kind) {
				return
			}
		}
	}
}

// followCases is proposeCases for a group whose members may not have been followed yet.
func (c *chainSearch) followCases(group, kind int, followed *[classicCells * classicSize]bool, follow func(*branch, statement)) {
	for _, member := range c.membersOf(group) {
		if !followed[member] {
			followed[member] = true
			follow(&c.ifTrue[member], isTrue(int(member)))
		}
	}
	c.proposeCases(group, kind)
}

// emptyingLength returns the fewest statements in which one assumption makes all the
// members false, or the length of noProof.
func (m *implications) emptyingLength(members []uint16) int {
	shortest := noProof.length
	for i := range m.batches {
		a, emptying := &m.batches[i], ^uint64(0)
		for _, member := range members {
			emptying &= a.isFalse[member]
		}
		for ; emptying != 0; emptying &= emptying - 1 {
			assumption, hops := bits.TrailingZeros64(emptying)&63, 0
			for _, member := range members {
				for at := int(member); at < len(a.wasFalse); at += len(m.candidates) {
					hops += int(^a.wasFalse[at] >> assumption & 1)
				}
			}
			shortest = min(shortest, 2*(hops+len(members)))
		}
	}
	return shortest
}
