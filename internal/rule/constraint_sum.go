package rule

import (
	"math/bits"
	"slices"

	"sudoku.example/sudoku.git/internal/geom"
)

// Sum says that the cells' digits, each times its weight, add to a total. No
// cell appears twice, and no weight is 0.
type Sum struct {
	Group
	Weights []int
	Total   int
}

// Sum says that some cells add to a total. With no weights, each counts once.
func (b *Builder) Sum(cells, weights []int, total int) {
	if weights == nil {
		weights = ones[:len(cells):len(cells)]
	}
	b.Add(&Sum{Group{b.rule, cells}, weights, total})
}

// Balance says that two lists of cells have one sum. A cell counts each time that it is listed.
func (b *Builder) Balance(left, right []int) {
	listed := b.group(append(append(make([]int, 0, geom.MaxSize), left...), right...)...).Cells
	cells, weights := listed[:0], take(&b.ints, len(listed), 0)[:0]
	for i, cell := range listed {
		at := slices.Index(cells, cell)
		if at < 0 {
			at, cells, weights = len(cells), append(cells, cell), append(weights, 0)
		}
		if weights[at]++; i >= len(left) {
			weights[at] -= 2
		}
	}
	for i, weight := range slices.Backward(weights) {
		if weight == 0 {
			cells, weights = slices.Delete(cells, i, i+1), slices.Delete(weights, i, i+1)
		}
	}
	if len(cells) > 0 {
		b.Sum(cells, weights, 0)
	}
}

// EqualSums says that some sets of cells have one sum. Each is balanced with the smallest, and unless
// that is one cell, which then tells all there is to know, with a few of the others too.
func (b *Builder) EqualSums(sets [][]int) {
	const others = 5
	slices.SortStableFunc(sets, func(p, q []int) int { return len(p) - len(q) })
	for j, set := range sets {
		for i, smaller := range sets[:j] {
			if i == 0 || len(sets[0]) > 1 && j-i <= others {
				b.Balance(set, smaller)
			}
		}
	}
}

// CanHold reports whether the total is within the reach of the blanks.
func (s *Sum) CanHold(digits []uint8, size int) bool {
	least, most := s.reach(s.candidatesIn(digits, size))
	return least <= s.Total && s.Total <= most
}

// Narrow limits each cell by the least and the most that the others can add to.
func (s *Sum) Narrow(candidates []uint32) bool {
	least, most := s.reach(candidates)
	for i, weight := range s.Weights {
		low, high := TermRange(weight, candidates[i])
		if !keepOnly(&candidates[i], TermDigits(weight, s.Total-(most-high), s.Total-(least-low))) {
			return false
		}
	}
	return true
}

func (s *Sum) reach(candidates []uint32) (least, most int) {
	for i, weight := range s.Weights {
		low, high := TermRange(weight, candidates[i])
		least, most = least+low, most+high
	}
	return least, most
}

// TermRange returns the least and the most that a weight times one of some digits can be.
func TermRange(weight int, digits uint32) (least, most int) {
	low, high := weight*(bits.TrailingZeros32(digits)+1), weight*bits.Len32(digits)
	return min(low, high), max(low, high)
}

// TermDigits returns the digits, of any board, that lie within a range once multiplied by a weight.
func TermDigits(weight, least, most int) uint32 {
	if weight < 0 {
		weight, least, most = -weight, -most, -least
	}
	below, last := max(least-1, 0), max(most, 0)
	if weight > 1 { // division is slow
		below, last = below/weight, last/weight
	}
	return AllDigits(min(last, geom.MaxSize)) &^ AllDigits(min(below, geom.MaxSize))
}

// ones has the weights of a plain sum, for as many cells as a grid can have.
var ones = slices.Repeat([]int{1}, geom.MaxSize*geom.MaxSize)
