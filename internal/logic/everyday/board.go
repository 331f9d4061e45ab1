package everyday

import (
	"slices"
	"sync"

	"sudoku.example/sudoku.git/internal/geom"
	"sudoku.example/sudoku.git/internal/logic"
)

// A board is a position as sets of cells, and the function that a finder gives its deductions to.
type board struct {
	logic.View
	houses  []cellSet
	peers   []cellSet // by cell
	holders []cellSet // by digit: the cells that have it as a candidate

	yield func(logic.Deduction) bool
	done  bool // the caller has had enough, or the budget has run out

	memory memory
}

// memory is what searches reuse, since allocating it would take longer than most of them.
type memory struct {
	pairs        []conjugatePair
	clusters     []cluster
	subsets      []subset
	sets         []als
	parts        []alsPart
	nodes        []node
	rivals, weak []int32
}

func setsOf(lists [][]uint16) []cellSet {
	sets := make([]cellSet, len(lists))
	for i, cells := range lists {
		for _, cell := range cells {
			sets[i].add(int(cell))
		}
	}
	return sets
}

type sentence = func(logic.Words, logic.View, *logic.Deduction) string

// technique returns the entry for a search of a board.
func technique(name string, rating int, find func(*board), explain sentence) *logic.Entry {
	return &logic.Entry{Name: name, Rating: rating, Sentence: explain,
		Find: func(v logic.View, yield func(logic.Deduction) bool) { search(v, find, yield) }}
}

var idleBoards = sync.Pool{New: func() any { return new(board) }}

func search(v logic.View, find func(*board), yield func(logic.Deduction) bool) {
	b := idleBoards.Get().(*board)
	defer idleBoards.Put(b)
	if b.Geometry != v.Geometry {
		b.houses, b.peers, b.holders = setsOf(v.Houses), setsOf(v.Peers), make([]cellSet, v.Size)
	}
	b.View, b.yield, b.done = v, yield, false
	clear(b.holders)
	for cell := range v.Cells {
		for digit := range logic.Members(v.Candidates(cell)) {
			b.holders[digit].add(cell)
		}
	}
	if b.spend(v.Cells) {
		find(b)
	}
}

// eachDigit makes a search of one digit into a search of all.
func eachDigit(find func(b *board, digit int)) func(*board) {
	return func(b *board) {
		for digit := 0; digit < b.Size && b.spend(4*b.Size); digit++ {
			find(b, digit)
		}
	}
}

// spend counts work, and reports whether the search should go on.
func (b *board) spend(work int) bool {
	b.done = b.done || !b.Spend(work)
	return !b.done
}

func (b *board) offer(d logic.Deduction) { b.done = b.done || !b.yield(d) }

// offerTogether offers patterns that share a part: first as one step, which players
// call dual, and then each alone. Each pattern is one chain.
func (b *board) offerTogether(patterns []logic.Deduction) {
	if len(patterns) > 1 {
		var all logic.Deduction
		for _, d := range patterns {
			all.Remove, all.Houses = append(all.Remove, d.Remove...), append(all.Houses, d.Houses...)
			all.Digits, all.Chains = all.Digits|d.Digits, append(all.Chains, d.Chains...)
		}
		b.offer(all)
	}
	for _, d := range patterns {
		b.offer(d)
	}
}

// seeingAll returns the candidates of a digit that see each of the cells.
func (b *board) seeingAll(digit int, cells ...int) cellSet {
	seeing := b.holders[digit]
	for _, cell := range cells {
		seeing = seeing.and(b.peers[cell])
	}
	return seeing
}

// seeingAny returns the cells that see at least one of the cells.
func (b *board) seeingAny(cells cellSet) (seeing cellSet) {
	for cell := range cells.all() {
		seeing = seeing.or(b.peers[cell])
	}
	return seeing
}

// house returns the house of a kind that holds a cell.
func (b *board) house(cell int, kind geom.Kind) int { return int(b.HousesOf[cell][kind]) }

func (b *board) kindOf(house int) geom.Kind { return geom.Kind(house / b.Size) }

// crossing returns the other kind of line.
func crossing(line geom.Kind) geom.Kind { return geom.Row + geom.Column - line }

// sharedHouses returns the houses that hold all the cells.
func sharedHouses(v logic.View, cells []int) (houses []int) {
	for kind, house := range v.HousesOf[cells[0]] {
		if !slices.ContainsFunc(cells, func(cell int) bool { return v.HousesOf[cell][kind] != house }) {
			houses = append(houses, int(house))
		}
	}
	return houses
}

// A conjugatePair is the only two places of a digit in a house: a strong link.
type conjugatePair struct{ house, from, to int }

// conjugatePairs returns each pair of a digit twice, once from either end. The list
// lasts until the next call.
func (b *board) conjugatePairs(digit int) []conjugatePair {
	pairs := b.memory.pairs[:0]
	for house := range b.Houses {
		if places := b.Places(house, digit); count(places) == 2 {
			first, second := b.CellAt(house, lowest(places)), b.CellAt(house, lowest(places&(places-1)))
			pairs = append(pairs, conjugatePair{house, first, second}, conjugatePair{house, second, first})
		}
	}
	b.memory.pairs = pairs
	return pairs
}

// candidatesIn lists all the candidates of some cells.
func (b *board) candidatesIn(cells []int) (list []logic.Marks) {
	for _, cell := range cells {
		list = append(list, logic.Marks{Cell: cell, Digits: b.Candidates(cell)})
	}
	return list
}
