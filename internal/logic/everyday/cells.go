package everyday

import (
	"iter"
	"math/bits"
	"slices"

	"sudoku.example/sudoku.git/internal/geom"
)

// A cellSet has a bit for each cell of a board of any size.
type cellSet [(geom.MaxSize*geom.MaxSize + 63) / 64]uint64

func setOf(cells ...int) (s cellSet) {
	for _, cell := range cells {
		s.add(cell)
	}
	return s
}

func (s *cellSet) add(cell int)      { s[cell/64] |= 1 << (cell & 63) }
func (s *cellSet) has(cell int) bool { return s[cell/64]>>(cell&63)&1 != 0 }

func (s cellSet) empty() bool { return !s.meets(&s) }

func (s *cellSet) meets(t *cellSet) bool {
	var shared uint64
	for i := range s {
		shared |= s[i] & t[i]
	}
	return shared != 0
}

func (s *cellSet) within(t *cellSet) bool {
	for i := range s {
		if s[i]&^t[i] != 0 {
			return false
		}
	}
	return true
}

func (s cellSet) and(t cellSet) cellSet {
	for i := range s {
		s[i] &= t[i]
	}
	return s
}

func (s cellSet) or(t cellSet) cellSet {
	for i := range s {
		s[i] |= t[i]
	}
	return s
}

func (s cellSet) without(t cellSet) cellSet {
	for i := range s {
		s[i] &^= t[i]
	}
	return s
}

// all yields the cells in reading order.
func (s cellSet) all() iter.Seq[int] {
	return func(yield func(int) bool) {
		for i, word := range &s {
			for ; word != 0; word &= word - 1 {
				if !yield(i*64 + bits.TrailingZeros64(word)) {
					return
				}
			}
		}
	}
}

func (s cellSet) list() []int { return slices.Collect(s.all()) }

// A uint32 is a set of digits, or of positions in a house.

func bit(i int) uint32      { return 1 << i }
func count(set uint32) int  { return bits.OnesCount32(set) }
func lowest(set uint32) int { return bits.TrailingZeros32(set) }
