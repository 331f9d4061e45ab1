// Package rng gives each item of a seed a random stream of its own.
//
// Every function here is frozen: a change would change the puzzles of a seed.
// Nothing depends on the word size or on floating point.
package rng

import (
	"crypto/sha256"
	"encoding/binary"
	"math/bits"
	"math/rand/v2"
)

// Key names a family of streams.
type Key [4]uint64

// NewKey hashes a seed. Each purpose gets unrelated streams, so that drawing
// more for one purpose never disturbs another.
func NewKey(seed, purpose string) (k Key) {
	sum := sha256.Sum256([]byte(purpose + "\x00" + seed))
	for i := range k {
		k[i] = binary.LittleEndian.Uint64(sum[8*i:])
	}
	return k
}

// Stream is a source of random numbers.
type Stream struct{ pcg rand.PCG }

// Stream returns the stream of one item. No two items share a starting state.
func (k *Key) Stream(index uint64) (s Stream) {
	s.pcg.Seed(Mix(k[0]^Mix(k[1]+index)), Mix(k[2]^Mix(k[3]+index)))
	return s
}

// Mix is the finaliser of SplitMix64, a bijection.
func Mix(x uint64) uint64 {
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}

// Uint64 returns 64 random bits.
func (s *Stream) Uint64() uint64 { return s.pcg.Uint64() }

// Dice is several exactly uniform choices packed in one word.
type Dice uint64

// Dice draws choices whose numbers of sides multiply to outcomes. Rejecting
// the few words that would favour some outcomes keeps every roll exact.
func (s *Stream) Dice(outcomes uint64) Dice {
	for {
		word := s.pcg.Uint64()
		if low := word * outcomes; low >= outcomes || low >= -outcomes%outcomes {
			return Dice(word)
		}
	}
}

// Roll takes the next choice, from 0 to sides-1.
func (d *Dice) Roll(sides uint64) uint64 {
	choice, rest := bits.Mul64(uint64(*d), sides)
	*d = Dice(rest)
	return choice
}

// Below returns a uniform number from 0 to n-1.
func (s *Stream) Below(n uint64) uint64 {
	dice := s.Dice(n)
	return dice.Roll(n)
}

// IntN is Below for an int.
func (s *Stream) IntN(n int) int { return int(s.Below(uint64(n))) }

// OneBit returns one of the bits of a set, which must have some, each with the same chance.
func (s *Stream) OneBit(set uint32) uint32 {
	for range s.IntN(bits.OnesCount32(set)) {
		set &= set - 1
	}
	return set & -set
}

// Shuffle puts fewer than 1,024 items in a uniformly random order.
func Shuffle[T any](s *Stream, items []T) {
	for n := uint64(len(items)); n > 1; {
		outcomes, last := n, n-1
		for ; last > 1 && outcomes < 1<<50; last-- {
			outcomes *= last
		}
		for dice := s.Dice(outcomes); n > last; n-- {
			i := dice.Roll(n)
			items[i], items[n-1] = items[n-1], items[i]
		}
	}
}

// Order returns the numbers below n in a uniformly random order.
func Order(s *Stream, n int) []int {
	order := make([]int, n)
	for i := range order {
		j := s.IntN(i + 1)
		order[i], order[j] = order[j], i
	}
	return order
}
