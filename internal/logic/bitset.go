package logic

import (
	"iter"
	"math/bits"
)

// A uint32 is a set of digits or positions: bit i is set if i is a member. No set
// has more than 25 members, so bit 31 is free to act as a sign.
//
// Three idioms recur in this package:
//
//   - set&(set-1) is the set without its lowest member, since subtracting 1 clears
//     that bit and sets only bits below it. Loops use it to visit each member.
//   - set&-set is the lowest member alone.
//   - An &31 on an index or a shift changes nothing. It shows the compiler that
//     the value is in range, which saves a check.

func count(set uint32) int    { return bits.OnesCount32(set) }
func lowest(set uint32) int   { return bits.TrailingZeros32(set) & 31 }
func bit(i int) uint32        { return 1 << (i & 31) }
func single(set uint32) bool  { return set != 0 && set&(set-1) == 0 }
func several(set uint32) bool { return set&(set-1) != 0 }

// The next four answer with 1 or 0, not with a bool. The hottest loops add or
// shift their answers, where an if would often be mispredicted.

// oneIfEmpty relies on 0 being the only set that turns negative when 1 is taken away.
func oneIfEmpty(set uint32) uint32 { return (set - 1) >> 31 }

// oneIfAny relies on every set but 0 having a negative negation.
func oneIfAny(set uint32) uint32 { return -set >> 31 }

// oneIfAtMostOne asks whether nothing is left without the lowest member.
func oneIfAtMostOne(set uint32) uint32 { return oneIfEmpty(set & (set - 1)) }

// oneIfPair asks whether exactly one member is left without the lowest.
func oneIfPair(set uint32) uint32 { return oneIfAtMostOne(set&(set-1)) &^ oneIfAtMostOne(set) }

// keepIf returns the set if flag is 1, and nothing if it is 0: -1 has every bit set.
func keepIf(set, flag uint32) uint32 { return set & -flag }

// Members yields the digits or positions in a set, from the lowest up.
func Members(set uint32) iter.Seq[int] {
	return func(yield func(int) bool) {
		for rest := set; rest != 0 && yield(lowest(rest)); rest &= rest - 1 {
		}
	}
}
