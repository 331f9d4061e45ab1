package rule

import (
	"math/bits"
	"slices"
)

// Model is a puzzle's rules as engines know them: houses and constraints. It has
// cells but no square, so that it serves a samurai too.
type Model struct {
	Size int // digits
	// Candidates has the digits that each cell may hold.
	Candidates []uint32
	// Houses hold each digit once. Those of a square are its rows, its columns,
	// its boxes or jigsaw regions if it has any, and then the rest.
	Houses []Group
	// Grids lists the houses of each square, by their places in Houses.
	Grids []Grid
	// Constraints are all the other conditions, in the order of their rules.
	Constraints []Constraint
}

// Grid lists the houses of one square.
type Grid struct{ Rows, Cols, Regions []int }

// DistinctGroups lists the cells that repeat no digit: the houses, and then each [Distinct].
func (m *Model) DistinctGroups() []Group {
	groups := append(make([]Group, 0, len(m.Houses)+len(m.Constraints)), m.Houses...)
	for d := range Each[*Distinct](m) {
		groups = append(groups, d.Group)
	}
	return groups
}

// Peers lists for each cell, in reading order, those that share a house or a distinct group with it.
func (m *Model) Peers() [][]uint16 {
	cells := len(m.Candidates)
	words := (cells + 63) / 64
	sees, members := make([]uint64, cells*words), make([]uint64, words)
	for _, g := range m.DistinctGroups() {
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
