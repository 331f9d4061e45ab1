package logic

import "math/bits"

// maxInSet is the most candidates that a candSet can hold. A 9×9 board that needs nested chains seldom has more.
const maxInSet = 256

// A candSet has a bit for each candidate of a graph. As a struct it can stay in registers, which an array cannot.
type candSet struct{ a, b, c, d uint64 }

// onlyCand has the set of each candidate alone.
var onlyCand = func() (sets [maxInSet]candSet) {
	for i := range 64 {
		sets[i].a, sets[64+i].b, sets[128+i].c, sets[192+i].d = 1<<i, 1<<i, 1<<i, 1<<i
	}
	return sets
}()

func (s candSet) or(t candSet) candSet  { return candSet{s.a | t.a, s.b | t.b, s.c | t.c, s.d | t.d} }
func (s candSet) and(t candSet) candSet { return candSet{s.a & t.a, s.b & t.b, s.c & t.c, s.d & t.d} }
func (s candSet) without(t candSet) candSet {
	return candSet{s.a &^ t.a, s.b &^ t.b, s.c &^ t.c, s.d &^ t.d}
}

// any is 0 just for the empty set.
func (s candSet) any() uint64 { return s.a | s.b | s.c | s.d }

func (s candSet) has(cand uint8) bool { return s.and(onlyCand[cand]).any() != 0 }

// first returns the lowest member of a set that has some.
func (s candSet) first() uint8 {
	word, start := s.d, 192
	if s.c != 0 {
		word, start = s.c, 128
	}
	if s.b != 0 {
		word, start = s.b, 64
	}
	if s.a != 0 {
		word, start = s.a, 0
	}
	return uint8(start + bits.TrailingZeros64(word))
}

// appendTo appends the members. It is faster than all where they are many.
func (s candSet) appendTo(list []uint8) []uint8 {
	for i, word := range [4]uint64{s.a, s.b, s.c, s.d} {
		for ; word != 0; word &= word - 1 {
			list = append(list, uint8(64*i+bits.TrailingZeros64(word)))
		}
	}
	return list
}

// all yields the members, from the lowest up.
func (s candSet) all(yield func(uint8) bool) {
	for s.any() != 0 {
		cand := s.first()
		if s = s.without(onlyCand[cand]); !yield(cand) {
			return
		}
	}
}
