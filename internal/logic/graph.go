package logic

// A statement says that a candidate of the graph is true or false.
type statement uint16

func isTrue(cand int) statement  { return statement(cand<<1 | 1) }
func isFalse(cand int) statement { return statement(cand << 1) }

func (s statement) cand() int           { return int(s >> 1) }
func (s statement) true() bool          { return s&1 != 0 }
func (s statement) opposite() statement { return s ^ 1 }

// A tally counts a group's candidates in its top byte, and adds up their numbers
// below. When one is left, the tally names it.
type tally uint32

const (
	oneMember tally = 1 << 24
	memberSum       = oneMember - 1
)

// An area is a cell, or a digit in a house, but for some digits or positions.
type area struct {
	house  int16 // -1 for a cell
	index  int16 // the cell, or the digit
	except uint32
}

// A group is candidates of which exactly one is true: those of a cell, or of a
// digit in a house.
type group struct {
	area
	from, to int32 // in graph.members
}

// A node is a candidate with its links.
type node struct {
	cell, digit uint16
	groups      [4]uint16 // its cell, box, row and column
	// Its rivals are graph.rivals[from:to], and share its digit from inHouses on.
	from, inHouses, to int32
	// Its partners are the other members of its groups of two. The first
	// cellPartners of them, none or one, are in its cell.
	partners                  [4]partner
	cellPartners, allPartners uint8
}

// A partner is true whenever a given candidate is false.
type partner struct{ cand, group uint16 }

// A graph numbers the candidates of a board, by cell and then digit, and links them.
type graph struct {
	nodes   []node
	groups  []group
	tallies []tally
	members []uint16
	rivals  []uint16 // the candidates that cannot be true with a given one
	numbers []uint16 // by cell<<5 | digit
}

// build leaves out any cell with one candidate: that is settled, and has no rivals.
func (g *graph) build(b *board) {
	g.nodes, g.groups, g.tallies = g.nodes[:0], g.groups[:0], g.tallies[:0]
	g.members, g.rivals = g.members[:0], g.rivals[:0]
	g.numbers = resize(g.numbers, b.Cells<<5)
	for cell, digits := range b.cands[:b.Cells] {
		if !several(digits) {
			continue
		}
		from := len(g.members)
		for ; digits != 0; digits &= digits - 1 {
			number := uint16(len(g.nodes))
			g.numbers[cell<<5|lowest(digits)], g.members = number, append(g.members, number)
			g.nodes = append(g.nodes, node{cell: uint16(cell), digit: uint16(lowest(digits))})
		}
		g.addGroup(area{house: -1, index: int16(cell)}, 0, from)
	}
	for house, cells := range b.Houses {
		for digits := b.missing[house]; digits != 0; digits &= digits - 1 {
			digit, from := lowest(digits), len(g.members)
			for rest := b.places[house][digit]; rest != 0; rest &= rest - 1 {
				if cell := int(cells[lowest(rest)]); several(b.cands[cell]) {
					g.members = append(g.members, g.numbers[cell<<5|digit])
				}
			}
			g.addGroup(area{house: int16(house), index: int16(digit)}, 1+house/b.Size, from)
		}
	}
	for cand := range g.nodes {
		g.link(cand)
	}
}

func (g *graph) addGroup(where area, kind, from int) {
	var sum tally
	for _, member := range g.members[from:] {
		g.nodes[member].groups[kind] = uint16(len(g.groups))
		sum += oneMember + tally(member)
	}
	g.groups, g.tallies = append(g.groups, group{where, int32(from), int32(len(g.members))}), append(g.tallies, sum)
}

// link lists the rivals and partners in the cell, then in the box, the row and the column.
func (g *graph) link(cand int) {
	n := &g.nodes[cand]
	n.from = int32(len(g.rivals))
	for kind, group := range n.groups {
		if kind == 1 {
			n.inHouses, n.cellPartners = int32(len(g.rivals)), n.allPartners
		}
		rest := g.tallies[group] - oneMember - tally(cand)
		if n.partners[n.allPartners&3] = (partner{uint16(rest), group}); rest&^memberSum == oneMember {
			n.allPartners++
		}
		for _, member := range g.membersOf(int(group)) {
			if int(member) != cand && (kind < 2 || g.nodes[member].groups[1] != n.groups[1]) {
				g.rivals = append(g.rivals, member)
			}
		}
	}
	n.to = int32(len(g.rivals))
}

func (g *graph) membersOf(group int) []uint16 {
	return g.members[g.groups[group].from:g.groups[group].to]
}

// links says which implications a chain may use.
type links struct {
	sameDigit bool // true makes false only in peers, and false makes true only in houses
	inCells   bool // false makes true only in cells
}

func (g *graph) rivalsOf(cand int, l links) []uint16 {
	n := &g.nodes[cand]
	if l.sameDigit {
		return g.rivals[n.inHouses:n.to]
	}
	return g.rivals[n.from:n.to]
}

func (g *graph) partnersOf(cand int, l links) []partner {
	n := &g.nodes[cand]
	switch {
	case l.sameDigit:
		return n.partners[n.cellPartners:n.allPartners]
	case l.inCells:
		return n.partners[:n.cellPartners]
	}
	return n.partners[:n.allPartners]
}

func (g *graph) candidate(cand int) Candidate {
	return Candidate{int(g.nodes[cand].cell), int(g.nodes[cand].digit)}
}

// resize returns a slice of the length, in the old one's memory if that is enough.
func resize[T any](s []T, length int) []T {
	if cap(s) < length {
		s = append(s[:cap(s)], make([]T, length-cap(s))...)
	}
	return s[:length]
}
