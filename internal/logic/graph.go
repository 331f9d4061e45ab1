package logic

import "sudoku.example/sudoku.git/internal/geom"

// A statement says that a candidate is true or false. It is the candidate's number in
// the graph, called cand, with the truth in an extra lowest bit.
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

// A node is a candidate with its links. Two candidates have a weak link if they cannot
// both be true, and a strong link if they cannot both be false.
type node struct {
	cell, digit uint16
	groups      [4]uint16 // its cell, box, row and column
	// Its weak links are graph.weak[from:to]: first in its cell, and from inHouses on
	// to the same digit in its peers.
	from, inHouses, to int32
	// Its strong links are to the other members of its groups of two. The first
	// strongInCell of them, none or one, are in its cell.
	strong                    [4]strongLink
	strongInCell, strongCount uint8
}

// A strongLink names a candidate that is true whenever a given one is false.
type strongLink struct{ cand, group uint16 }

// A graph numbers the candidates of a board, by cell and then digit, and links them.
type graph struct {
	nodes   []node
	groups  []group
	tallies []tally
	members []uint16
	weak    []uint16 // the candidates that cannot be true with a given one
	numbers []uint16 // by cell<<5 | digit
}

// isSettled reports whether a cell with one candidate is as good as filled, since no
// peer has that digit.
func (b *board) isSettled(cell int) bool {
	digit, at := lowest(b.candidates[cell]), &b.locations[cell]
	return !several(b.places[at.house[0]][digit]) && !several(b.places[at.house[1]][digit]) && !several(b.places[at.house[2]][digit])
}

// build leaves out filled and settled cells, which have no links.
func (g *graph) build(b *board) {
	g.nodes, g.groups, g.tallies = g.nodes[:0], g.groups[:0], g.tallies[:0]
	g.members, g.weak = g.members[:0], g.weak[:0]
	g.numbers = resize(g.numbers, b.Cells<<5)
	var settled [maxCells]bool
	for cell, digits := range b.candidates[:b.Cells] {
		settled[cell] = digits == 0 || !several(digits) && b.isSettled(cell)
		if settled[cell] {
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
				if cell := int(cells[lowest(rest)]); !settled[cell] {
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

// link lists the weak and strong links in the cell, then in the box, the row and the column.
func (g *graph) link(cand int) {
	n := &g.nodes[cand]
	end := len(g.weak)
	weak := resize(g.weak, end+4*geom.MaxSize)
	n.from = int32(end)
	for kind, group := range n.groups {
		if kind == 1 {
			n.inHouses = int32(end)
		}
		// The link just written is kept unless it is to itself, or in a line to one of its box.
		for _, member := range g.membersOf(int(group)) {
			weak[end] = member
			if kind < 2 {
				end += int(oneIfAny(uint32(member) ^ uint32(cand)))
			} else {
				end += int(oneIfAny(uint32(g.nodes[member].groups[1] ^ n.groups[1])))
			}
		}
	}
	n.to, g.weak = int32(end), weak[:end]
	g.linkStrongly(cand)
}

func (g *graph) linkStrongly(cand int) {
	n := &g.nodes[cand]
	link := func(i uint8, group uint16) uint8 {
		rest := g.tallies[group] - oneMember - tally(cand)
		n.strong[i&3] = strongLink{uint16(rest), group}
		return i + uint8(oneIfEmpty(uint32(rest>>24)^1)) // it is kept if one other member is left
	}
	n.strongInCell = link(0, n.groups[0])
	n.strongCount = link(link(link(n.strongInCell, n.groups[1]), n.groups[2]), n.groups[3])
}

func (g *graph) membersOf(group int) []uint16 {
	return g.members[g.groups[group].from:g.groups[group].to]
}

// linkRules says which implications a chain may use.
type linkRules struct {
	sameDigit bool // true makes false only in peers, and false makes true only in houses
	inCells   bool // false makes true only in cells
}

func (g *graph) weakLinks(cand int, l linkRules) []uint16 {
	n := &g.nodes[cand]
	if l.sameDigit {
		return g.weak[n.inHouses:n.to]
	}
	return g.weak[n.from:n.to]
}

func (g *graph) strongLinks(cand int, l linkRules) []strongLink {
	n := &g.nodes[cand]
	switch {
	case l.sameDigit:
		return n.strong[n.strongInCell:n.strongCount]
	case l.inCells:
		return n.strong[:n.strongInCell]
	}
	return n.strong[:n.strongCount]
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
