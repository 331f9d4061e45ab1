package lanes

import "math/bits"

// laneSet has a bit for each lane.
type laneSet [maxLanes / 64]uint64

// inBlock returns the number of a lane, in a form that needs no bounds check.
func inBlock(lane uint16) int { return int(lane) & (maxLanes - 1) }

func (s *laneSet) add(lane int)    { s[lane>>6] |= 1 << (lane & 63) }
func (s *laneSet) remove(lane int) { s[lane>>6] &^= 1 << (lane & 63) }

func (s *laneSet) has(lane int) bool { return s[lane>>6]>>(lane&63)&1 != 0 }

func (s laneSet) count() (n int) {
	for _, word := range s {
		n += bits.OnesCount64(word)
	}
	return n
}

func (s laneSet) and(t laneSet) laneSet {
	for w := range s {
		s[w] &= t[w]
	}
	return s
}

func (s laneSet) or(t laneSet) laneSet {
	for w := range s {
		s[w] |= t[w]
	}
	return s
}

func (s laneSet) without(t laneSet) laneSet {
	for w := range s {
		s[w] &^= t[w]
	}
	return s
}

// list returns the lanes of a set, and lasts until the next call. Finding bits
// inside a longer loop would be slower: x86's BSF waits for whatever its register
// last held, which chains each turn of the loop to the one before.
//
//go:noinline
func (e *engine) list(set laneSet) []uint16 {
	n := 0
	for w, word := range set[:e.words] {
		for ; word != 0; word &= word - 1 {
			e.listed[n&(maxLanes-1)] = uint16(64*w + bits.TrailingZeros64(word))
			n++
		}
	}
	return e.listed[:n]
}
