package everyday

import (
	"slices"

	"sudoku.example/sudoku.git/internal/geom"
	"sudoku.example/sudoku.git/internal/logic"
)

// A node is the claim that one of some cells holds a digit. Most have one cell.
type node struct {
	digit  int
	cells  cellSet
	cell   int     // the first
	single bool    // it is the only one
	seeing cellSet // the candidates of the digit that see them all

	strong []strongLink // if this is false, those are true
	weak   []int32      // if this is true, those are false
	rivals []int32      // the single candidates among weak, in ascending order
}

type strongLink struct {
	to    int32
	house int  // where the two are a digit's only places, or -1
	set   *als // or else the set that must hold one of the two, if it has several cells
}

// A linking says what a kind of chain is made of.
type linking struct {
	strongInHouse bool // a digit's two places
	strongInCell  bool // a cell's two candidates
	weakInCell    bool // any two candidates of a cell; two places of a digit that see each other always are
	groups        bool // a digit's places where a box meets a line act as one
	sets          bool // an almost locked set is a strong link between any two of its digits
}

// A graph has the single candidates as its first nodes.
type graph struct {
	*board
	linking
	nodes   []node
	singles int
	first   []int32 // by cell: the node of its lowest candidate
	groupAt map[groupKey]int32
}

type groupKey struct {
	digit int
	cells cellSet
}

// graph returns a graph that lasts until the next call.
func (b *board) graph(l linking, sets []als) *graph {
	g := &graph{board: b, linking: l, first: make([]int32, b.Cells), groupAt: map[groupKey]int32{}}
	for cell := range b.Cells {
		g.first[cell] = int32(g.singles)
		g.singles += count(b.Candidates(cell))
	}
	g.nodes = b.memory.nodes[:0]
	for cell := range b.Cells {
		for digit := range logic.Members(b.Candidates(cell)) {
			g.add(digit, cell, setOf(cell), b.holders[digit].and(b.peers[cell]))
		}
		if l.strongInCell && count(b.Candidates(cell)) == 2 {
			g.join(g.first[cell], g.first[cell]+1, -1, nil)
		}
	}
	if l.strongInHouse {
		for digit := range b.Size {
			g.joinPlaces(digit)
		}
	}
	for i := range sets {
		g.joinDigits(&sets[i])
	}
	g.addWeakLinks()
	b.memory.nodes = g.nodes
	return g
}

// add makes a node in the memory of an earlier graph's.
func (g *graph) add(digit, first int, cells, seeing cellSet) {
	i := len(g.nodes)
	g.nodes = slices.Grow(g.nodes, 1)[:i+1]
	g.nodes[i] = node{digit: digit, cells: cells, cell: first, single: i < g.singles, seeing: seeing, strong: g.nodes[i].strong[:0]}
}

func (g *graph) candidate(cell, digit int) int32 {
	return g.first[cell] + int32(count(g.Candidates(cell)&(bit(digit)-1)))
}

// nodeOf returns the node for a digit in some cells, and adds it if it is new.
func (g *graph) nodeOf(digit int, cells cellSet) int32 {
	list := slices.AppendSeq(make([]int, 0, geom.MaxSize), cells.all())
	if len(list) == 1 {
		return g.candidate(list[0], digit)
	}
	if i, ok := g.groupAt[groupKey{digit, cells}]; ok {
		return i
	}
	i := int32(len(g.nodes))
	g.groupAt[groupKey{digit, cells}] = i
	g.add(digit, list[0], cells, g.seeingAll(digit, list...))
	return i
}

func (g *graph) join(p, q int32, house int, set *als) {
	if !slices.ContainsFunc(g.nodes[p].strong, func(l strongLink) bool { return l.to == q }) {
		g.nodes[p].strong = append(g.nodes[p].strong, strongLink{q, house, set})
		g.nodes[q].strong = append(g.nodes[q].strong, strongLink{p, house, set})
	}
}

// joinPlaces links the two parts of each house that has a digit in only two.
func (g *graph) joinPlaces(digit int) {
	for house := range g.Houses {
		places := g.Places(house, digit)
		if count(places) == 2 {
			g.join(g.candidate(g.CellAt(house, lowest(places)), digit), g.candidate(g.CellAt(house, lowest(places&(places-1))), digit), house, nil)
		}
		if count(places) <= 2 || !g.groups {
			continue
		}
		all := g.holders[digit].and(g.houses[house])
		for cell := range all.all() {
			for kind, other := range g.HousesOf[cell] {
				if (geom.Kind(kind) == geom.Box) == (g.kindOf(house) == geom.Box) {
					continue
				}
				if rest := all.without(g.houses[other]); g.isGroup(rest) {
					g.join(g.nodeOf(digit, all.without(rest)), g.nodeOf(digit, rest), house, nil)
				}
			}
		}
	}
}

// isGroup reports whether there are cells, and all lie where one box meets one line.
func (g *graph) isGroup(cells cellSet) bool {
	for cell := range cells.all() {
		in := func(kind geom.Kind) bool { return cells.within(&g.houses[g.house(cell, kind)]) }
		return in(geom.Box) && (in(geom.Row) || in(geom.Column))
	}
	return false
}

// joinDigits links the digits of a set, of which at most one can be missing.
func (g *graph) joinDigits(set *als) {
	if len(set.cells) == 1 {
		return
	}
	var nodes []int32
	for digit := range logic.Members(set.digits) {
		if set.seeing(digit).empty() && !g.weakInCell {
			continue // no chain could enter or leave by it
		}
		next := g.nodeOf(digit, set.set.and(g.holders[digit]))
		for _, earlier := range nodes {
			g.join(earlier, next, -1, set)
		}
		nodes = append(nodes, next)
	}
	g.spend(4 * len(nodes) * len(nodes))
}

// addWeakLinks leaves out of weak the nodes with no strong link, at which a chain would stop.
func (g *graph) addWeakLinks() {
	groupsAt := make([][]int32, g.singles) // by the node of a group's first cell
	for i := g.singles; i < len(g.nodes); i++ {
		at := g.candidate(g.nodes[i].cell, g.nodes[i].digit)
		groupsAt[at] = append(groupsAt[at], int32(i))
	}
	rivals, weak := g.memory.rivals[:0], g.memory.weak[:0] // all the lists, end to end
	for i := range g.nodes {
		n := &g.nodes[i]
		if len(n.strong) == 0 && !n.single {
			continue
		}
		firstRival, firstWeak := len(rivals), len(weak)
		for cell := range n.seeing.all() {
			rival := g.candidate(cell, n.digit)
			rivals = append(rivals, rival)
			for _, group := range groupsAt[rival] {
				if g.nodes[group].cells.within(&n.seeing) {
					weak = append(weak, group)
				}
			}
		}
		if n.single && g.weakInCell {
			for digit := range logic.Members(g.Candidates(n.cell) &^ bit(n.digit)) {
				rivals = append(rivals, g.candidate(n.cell, digit))
			}
		}
		n.rivals = rivals[firstRival:]
		slices.Sort(n.rivals)
		for _, rival := range n.rivals {
			if len(g.nodes[rival].strong) > 0 {
				weak = append(weak, rival)
			}
		}
		n.weak = weak[firstWeak:]
		slices.Sort(n.weak)
		g.spend(len(n.rivals) + len(n.weak))
	}
	g.memory.rivals, g.memory.weak = rivals, weak
}

// removable reports, by node, the single candidates that some chain can remove: those
// that lead to their own falsity. Searching for chains only there saves much time.
func (g *graph) removable() []bool {
	removable, safe := make([]bool, g.singles), make([]bool, len(g.nodes))
	// These hold the number, from 1, of the last candidate that made a node so.
	isTrue, isFalse := make([]int, len(g.nodes)), make([]int, len(g.nodes))
	var truths []int32
	for c := range g.singles {
		if safe[c] || g.done {
			continue
		}
		truths, isTrue[c] = append(truths[:0], int32(c)), c+1
		for i := 0; i < len(truths) && !removable[c]; i++ {
			n := &g.nodes[truths[i]]
			g.spend(len(n.weak) + 1)
			_, removable[c] = slices.BinarySearch(n.rivals, int32(c))
			for _, weak := range n.weak {
				if isFalse[weak] == c+1 {
					continue
				}
				isFalse[weak] = c + 1
				for _, link := range g.nodes[weak].strong {
					if isTrue[link.to] != c+1 {
						truths, isTrue[link.to] = append(truths, link.to), c+1
					}
				}
			}
		}
		for _, truth := range truths {
			safe[truth] = safe[truth] || !removable[c] // what follows from a safe candidate is safe
		}
	}
	return removable
}
