package logic

import (
	"slices"

	"sudoku.example/sudoku.git/internal/geom"
)

// implications works out which candidates of a 9×9 board make which others true, and in
// how many hops. A hop is a weak link and then a strong one. Each candidate that has a
// strong link is assumed true, in a bit of its own, and all are followed at once.
type implications struct {
	places     placeSets
	candidates []linkedCandidate // numbered as in a graph
	numbers    [classicCells][classicSize]uint16
	tallies    [classicGroups]tally

	// The rest is for one kind of chain.
	rules       linkRules
	active      []uint16 // the candidates that take part
	linked      []uint16 // those of them with a strong link
	linkedCells placeSets
	links       []struct{ from, to uint16 } // strong
	batches     []assumptions
	hops        int   // how far the assumptions have been followed
	cycleHops   []int // by candidate: no cycle on which it is true, and that removes anything, has fewer

	lastRefuted, entries []uint16
}

// classicGroups counts the cells, and the digits in houses.
const classicGroups = classicCells + 3*classicSize*classicSize

// A linkedCandidate is a candidate, with its links under the present rules.
type linkedCandidate struct {
	groups             [4]uint16 // its cell, box, row and column
	digit              uint8
	batch, bit         uint8 // of its assumption
	firstLink, endLink uint16
}

// assumptions follows up to 64 of them. Each word has a bit for each.
type assumptions struct {
	// groups tells where one member of a group is true, and where two are.
	groups [512]struct{ one, two uint64 } // more than classicGroups, so that &511 spares a bounds check
	// The rest go by candidate.
	isTrue   [][]uint64 // by the number of hops first
	isFalse  []uint64
	partners []uint64 // the assumptions that hold at once if the candidate is false
	follows  []uint64 // and those one hop after it is true
	wasFalse []uint64 // isFalse after each number of hops, end to end, for forcing chains
}

// number lists the candidates of a board, and tallies their groups.
func (m *implications) number(places *placeSets) {
	m.places, m.tallies = *places, [classicGroups]tally{}
	candidates, n, byCell := resize(m.candidates, classicCells*classicSize), 0, places.byCell()
	for cell := range classicCells {
		house, digits := &housesOf[cell], byCell.at(cell)
		for ; digits != 0; digits &= digits - 1 {
			digit := lowest(digits)
			first := uint16(classicCells + 3*classicSize*digit)
			c := &candidates[n]
			c.groups[0], c.groups[1], c.groups[2], c.groups[3] = uint16(cell), first+uint16(house[0]), first+uint16(house[1]), first+uint16(house[2])
			c.digit, m.numbers[cell][digit] = uint8(digit), uint16(n)
			member := oneMember + tally(n)
			m.tallies[cell] += member
			m.tallies[first+uint16(house[0])] += member
			m.tallies[first+uint16(house[1])] += member
			m.tallies[first+uint16(house[2])] += member
			n++
		}
	}
	m.candidates = candidates[:n]
}

func (m *implications) candidate(cand int) Candidate {
	return Candidate{int(m.candidates[cand].groups[0]), int(m.candidates[cand].digit)}
}

// assume makes the assumption of each linked candidate, and reports whether there are any.
func (m *implications) assume() bool {
	m.hops = 0
	// Chains of one digit never meet those of another, so the digits can share their bits.
	var inDigit [16]uint8
	batches := min(len(m.linked), 1)
	m.linkedCells = placeSets{}
	for i, cand := range m.linked {
		c := &m.candidates[cand]
		if m.rules.sameDigit {
			c.batch, c.bit = 0, inDigit[c.digit&15]
			inDigit[c.digit&15]++
		} else {
			c.batch, c.bit, batches = uint8(i/64), uint8(i%64), i/64+1
		}
		m.linkedCells[c.digit] = m.linkedCells[c.digit].Or(geom.Only(int(c.groups[0])))
	}
	m.batches = resize(m.batches, batches)
	n := len(m.candidates)
	for i := range m.batches {
		a := &m.batches[i]
		a.isTrue = resize(a.isTrue, 1)
		a.isTrue[0], a.partners, a.follows, a.isFalse = zeroed(a.isTrue[0], n), zeroed(a.partners, n), resize(a.follows, n), resize(a.isFalse, n)
	}
	for _, cand := range m.linked {
		c := &m.candidates[cand]
		m.batches[c.batch].isTrue[0][cand] = 1 << (c.bit & 63)
	}
	for i := range m.batches {
		a := &m.batches[i]
		isTrue, partners := a.isTrue[0], a.partners
		for _, link := range m.links {
			partners[link.from] |= isTrue[link.to]
		}
		// What follows a candidate is the partners of its rivals.
		clear(a.groups[:classicGroups])
		m.addToGroups(a, partners, nil)
		m.gather(a, m.active, partners, a.follows)
		clear(a.groups[:classicGroups])
		m.addToGroups(a, isTrue, nil)
	}
	return batches > 0
}

// link lists the candidates of some digits, and the strong links that the rules allow.
func (m *implications) link(rules linkRules, digits uint32) {
	m.rules = rules
	from, to := 0, 4
	if m.rules.sameDigit {
		from = 1
	} else if m.rules.inCells {
		to = 1
	}
	all := len(m.candidates)
	links, linked, n, ends := resize(m.links, 4*all+1), resize(m.linked, all+1), 0, 0
	active, count := resize(m.active, all+1), 0
	for cand := range m.candidates {
		active[count] = uint16(cand)
		count += int(digits >> (m.candidates[cand].digit & 31) & 1)
	}
	m.active = active[:count]
	for _, cand := range m.active {
		c := &m.candidates[cand]
		first := n
		for _, group := range c.groups[from:to] {
			rest := m.tallies[group] - oneMember - tally(cand)
			links[n].from, links[n].to = cand, uint16(rest)
			n += int(oneIfEmpty(uint32(rest>>24) ^ 1)) // it is kept if one other member is left
		}
		c.firstLink, c.endLink = uint16(first), uint16(n)
		linked[ends] = cand
		ends += int(oneIfAny(uint32(n - first)))
	}
	m.links, m.linked = links[:n], linked[:ends]
}

// addToGroups adds each linked candidate's word to its groups, but for the bits added before.
func (m *implications) addToGroups(a *assumptions, words, before []uint64) {
	inCell := ^uint64(0)
	if m.rules != (linkRules{}) {
		inCell = 0 // where strong links are only in cells, a weak link there leads nowhere
	}
	candidates := m.candidates
	for _, cand := range m.linked {
		fresh := words[cand]
		if before != nil {
			fresh &^= before[cand]
		}
		groups := &candidates[cand].groups
		cell, box, row, col := &a.groups[groups[0]&511], &a.groups[groups[1]&511], &a.groups[groups[2]&511], &a.groups[groups[3]&511]
		cell.one, cell.two = cell.one|fresh&inCell, cell.two|cell.one&fresh
		box.one, box.two = box.one|fresh, box.two|box.one&fresh
		row.one, row.two = row.one|fresh, row.two|row.one&fresh
		col.one, col.two = col.one|fresh, col.two|col.one&fresh
	}
}

// gather gives each listed candidate the bits that its rivals have added to its groups.
func (m *implications) gather(a *assumptions, list []uint16, own, into []uint64) {
	candidates := m.candidates
	for _, cand := range list {
		groups := &candidates[cand].groups
		cell, box, row, col := &a.groups[groups[0]&511], &a.groups[groups[1]&511], &a.groups[groups[2]&511], &a.groups[groups[3]&511]
		into[cand] = cell.two | box.two | row.two | col.two | (cell.one|box.one|row.one|col.one)&^own[cand]
	}
}

// falsify works out where the listed candidates are false.
func (m *implications) falsify(list []uint16) {
	for i := range m.batches {
		a := &m.batches[i]
		m.gather(a, list, a.isTrue[m.hops], a.isFalse)
	}
}

// hop follows the strong links of the false candidates, and reports whether that led anywhere new.
func (m *implications) hop() (moved bool) {
	for i := range m.batches {
		a := &m.batches[i]
		a.isTrue = resize(a.isTrue, m.hops+2)
		before, isFalse := a.isTrue[m.hops], a.isFalse
		after := append(a.isTrue[m.hops+1][:0], before...)
		for _, link := range m.links {
			after[link.to] |= isFalse[link.from]
		}
		a.isTrue[m.hops+1] = after
		if !slices.Equal(before, after) {
			moved = true
			m.addToGroups(a, after, before)
		}
	}
	m.hops++
	return moved
}

// refuted lists the candidates that make themselves false. The list is valid until the next call.
func (m *implications) refuted() []uint16 {
	m.falsify(m.active)
	list := m.lastRefuted[:0]
	for i := range m.batches {
		isFalse, follows := m.batches[i].isFalse, m.batches[i].follows
		for _, cand := range m.active {
			if isFalse[cand]&follows[cand] != 0 {
				list = append(list, cand)
			}
		}
	}
	slices.Sort(list)
	m.lastRefuted = list
	return slices.Compact(list)
}

// isForced reports whether a candidate that is false makes itself true within the hops.
func (m *implications) isForced(cand, hops int) bool {
	var found uint64
	for i := range m.batches {
		found |= m.batches[i].isTrue[min(hops, m.hops)][cand] & m.batches[i].partners[cand]
	}
	return found != 0
}

// implies reports whether one linked candidate has been found to make another true.
func (m *implications) implies(a, b uint16) bool {
	x := &m.candidates[a]
	return m.batches[x.batch].isTrue[m.hops][b]>>(x.bit&63)&1 != 0
}

// distance returns the hops in which a implies b, given that it does.
func (m *implications) distance(a, b uint16) (hops int) {
	x := &m.candidates[a]
	for _, isTrue := range m.batches[x.batch].isTrue[:m.hops] {
		hops += int(^isTrue[b] >> (x.bit & 63) & 1)
	}
	return hops
}

// cycleThrough returns the fewest hops of a cycle that goes from a false candidate to
// its partner, and on through a true one. It must come back by way of another rival.
func (m *implications) cycleThrough(isFalse, partner, isTrue uint16) int {
	if isTrue == partner || !m.implies(partner, isTrue) || !m.implies(isTrue, partner) {
		return never
	}
	back, c := never, m.candidate(int(isFalse))
	consider := func(rival uint16) {
		if rival != partner && m.implies(isTrue, rival) {
			back = min(back, m.distance(isTrue, rival)+1)
		}
	}
	for peer := range m.linkedCells[c.Digit].And(peersOf(c.Cell)).All() {
		consider(m.numbers[peer][c.Digit])
	}
	if m.rules == (linkRules{}) {
		for digit, places := range &m.linkedCells {
			if digit != c.Digit && places.Has(c.Cell) {
				consider(m.numbers[c.Cell][digit])
			}
		}
	}
	return m.distance(partner, isTrue) + back
}

// never is more hops than any path has.
const never = 1 << 20

// findCycles looks for cycles of at most so many hops that may remove something, and
// reports whether there are any. It sets cycleHops. What a cycle removes is refuted,
// and sees both a false and a true candidate of its digit on the cycle.
func (m *implications) findCycles(limit int) bool {
	m.cycleHops, m.entries = resize(m.cycleHops, len(m.candidates)), m.entries[:0]
	for cand := range m.cycleHops {
		m.cycleHops[cand] = never
	}
	for _, removed := range m.refuted() {
		cell, digit := int(m.candidates[removed].groups[0]), m.candidates[removed].digit
		var buffer [20]uint16 // a cell has 20 peers
		seen := buffer[:0]
		for peer := range m.linkedCells[digit].And(peersOf(cell)).All() {
			seen = append(seen, m.numbers[peer][digit])
		}
		for _, isFalse := range seen {
			for _, link := range m.links[m.candidates[isFalse].firstLink:m.candidates[isFalse].endLink] {
				for _, isTrue := range seen {
					if hops := m.cycleThrough(isFalse, link.to, isTrue); hops < m.cycleHops[link.to] && hops <= limit {
						if m.cycleHops[link.to] == never {
							m.entries = append(m.entries, link.to)
						}
						m.cycleHops[link.to] = hops
					}
				}
			}
		}
	}
	for _, entry := range m.entries {
		least, digit := m.cycleHops[entry], m.candidates[entry].digit
		for _, cand := range m.linked {
			sharesBits := m.rules.sameDigit && m.candidates[cand].digit != digit
			if !sharesBits && m.implies(entry, cand) && m.implies(cand, entry) {
				m.cycleHops[cand] = min(m.cycleHops[cand], max(least, m.distance(entry, cand)+m.distance(cand, entry)))
			}
		}
	}
	return len(m.entries) > 0
}

// zeroed is resize, with every element zero.
func zeroed(s []uint64, length int) []uint64 {
	s = resize(s, length)
	clear(s)
	return s
}
