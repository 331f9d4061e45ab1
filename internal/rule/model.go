package rule

import (
	"math/bits"
	"slices"
)

// Model is a puzzle's rules in the few primitives that engines know. It has
// cells and houses but no square, so that it serves a samurai too.
type Model struct {
	Size int // digits
	// Candidates has the digits that each cell may hold.
	Candidates []uint32
	// Houses hold each digit once. Those of a square are its rows, its columns,
	// its boxes or jigsaw regions if it has any, and then the rest.
	Houses []Group
	// Grids lists the houses of each square, by their places in Houses.
	Grids []Grid
	// Distinct groups repeat no digit.
	Distinct []Group
	// Runs are distinct groups whose digits form an unbroken range.
	Runs       []Group
	Pairs      []Pair
	Sums       []Sum
	Sandwiches []SandwichSum
}

// Grid lists the houses of one square.
type Grid struct{ Rows, Cols, Regions []int }

// Basic is the Rule of a row, column or box.
const Basic = -1

// Group is some cells of a primitive.
type Group struct {
	Rule  int // the place in [Set.Rules] of the rule that it comes from, or Basic
	Cells []int
}

// Pair relates the two cells of its Group.
type Pair struct {
	Group
	*Relation
}

// Relation says which digits may stand in two cells. Allowed[0][d-1] has those
// of the second cell when the first holds d, and Allowed[1] the reverse.
type Relation struct{ Allowed [2][]uint32 }

// Sum says that the cells' digits, each times its weight, add to a total. No
// cell appears twice, and no weight is 0.
type Sum struct {
	Group
	Weights []int
	Total   int
}

// SandwichSum gives the total of the digits between the least and the greatest, in a house.
type SandwichSum struct {
	Group
	Total int
}

// Peers lists for each cell, in reading order, those that share a house or a distinct group with it.
func (m *Model) Peers() [][]uint16 {
	cells := len(m.Candidates)
	words := (cells + 63) / 64
	sees, members := make([]uint64, cells*words), make([]uint64, words)
	for _, g := range slices.Concat(m.Houses, m.Distinct) {
		clear(members)
		for _, cell := range g.Cells {
			members[cell/64] |= 1 << (cell % 64)
		}
		for _, cell := range g.Cells {
			for w, word := range members {
				sees[cell*words+w] |= word
			}
		}
	}
	peers, all := make([][]uint16, cells), make([]uint16, 0, 3*m.Size*cells)
	for cell := range peers {
		start := len(all)
		sees[cell*words+cell/64] &^= 1 << (cell % 64)
		for w, word := range sees[cell*words:][:words] {
			for ; word != 0; word &= word - 1 {
				all = append(all, uint16(w*64+bits.TrailingZeros64(word)))
			}
		}
		peers[cell] = slices.Clip(all[start:])
	}
	return peers
}

// AllDigits returns the set of every digit of a size.
func AllDigits(size int) uint32 { return 1<<size - 1 }
