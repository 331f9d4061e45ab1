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
	// its boxes or jigsaw regions if it has any, and then the rest. Models may share this list, and Grids.
	Houses []Group
	// Grids lists the houses of each square, by their places in Houses.
	Grids []Grid
	// Constraints are all the other conditions, in the order of their rules.
	Constraints []Constraint
}

// Grid lists the houses of one square.
type Grid struct{ Rows, Cols, Regions []int }

// Without returns the model less the houses and constraints of some rules, named by their places in
// the set. It only ever allows more: the cells of a dot that goes are free, even if all dots are given,
// and no boxes come back for a jigsaw's regions. The other rules keep their numbers.
func (m *Model) Without(rules []int) *Model {
	if len(rules) == 0 {
		return m
	}
	stays := func(g Group) bool { return g.Rule == Basic || !slices.Contains(rules, g.Rule) }
	rest := &Model{Size: m.Size, Candidates: slices.Repeat([]uint32{AllDigits(m.Size)}, len(m.Candidates))}
	for _, c := range m.Constraints {
		if stays(c.Scope()) {
			rest.Constraints = append(rest.Constraints, c)
		}
	}
	for r := range Each[*Restriction](rest) {
		rest.Candidates[r.Cells[0]] &= r.Allowed
	}
	places := make([]int, len(m.Houses)) // of each house in the rest
	for i, house := range m.Houses {
		if places[i] = len(rest.Houses); stays(house) {
			rest.Houses = append(rest.Houses, house)
		}
	}
	renumber := func(houses []int) (kept []int) {
		for _, i := range houses {
			if stays(m.Houses[i]) {
				kept = append(kept, places[i])
			}
		}
		return kept
	}
	for _, g := range m.Grids {
		rest.Grids = append(rest.Grids, Grid{renumber(g.Rows), renumber(g.Cols), renumber(g.Regions)})
	}
	return rest
}

// DistinctGroups lists the cells that repeat no digit: the houses, and then each [Distinct].
func (m *Model) DistinctGroups() []Group {
	groups := append(make([]Group, 0, len(m.Houses)+len(m.Constraints)), m.Houses...)
	for d := range Each[*Distinct](m) {
		groups = append(groups, d.Group)
	}
	return groups
}

// PencilMarks returns the candidates of each blank cell, less the digits that its distinct groups hold.
// A filled cell has none.
func (m *Model) PencilMarks(digits []uint8) []uint32 {
	candidates := slices.Clone(m.Candidates)
	for cell, digit := range digits {
		if digit != 0 {
			candidates[cell] = 0
		}
	}
	for _, group := range m.DistinctGroups() {
		var held uint32
		for _, cell := range group.Cells {
			held |= 1 << digits[cell] >> 1 // bit d-1 for digit d, and none for a blank
		}
		for _, cell := range group.Cells {
			candidates[cell] &^= held
		}
	}
	return candidates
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
