package rule

import (
	"math/bits"
	"slices"
)

// Between says that its first two cells, the ends, differ by at least Gap, and that
// the digits of its other cells are strictly between theirs.
type Between struct {
	Group
	Gap int
}

// Between says that the inner digits of a line are strictly between those at its ends, which differ by at least a gap.
func (b *Builder) Between(line []int, gap int) {
	cells := endsFirst(line)
	distinct := cells[:0]
	for _, cell := range cells {
		if place := slices.Index(distinct, cell); place < 0 {
			distinct = append(distinct, cell)
		} else if place < 2 { // an end would have to differ from itself
			b.Restrict(cell, func(int) bool { return false })
			return
		}
	}
	b.Add(&Between{Group{b.rule, distinct}, gap})
}

// CanHold reports whether there is a way to fill the blanks.
func (c *Between) CanHold(digits []uint8, size int) bool {
	return c.Narrow(c.candidatesIn(digits, size))
}

// Narrow keeps just the digits of the ways to satisfy it.
func (c *Between) Narrow(candidates []uint32) bool {
	inner := candidates[2:]
	firstLow, secondHigh, rising := c.span(candidates[0], candidates[1], inner)
	secondLow, firstHigh, falling := c.span(candidates[1], candidates[0], inner)
	candidates[0], candidates[1] = firstLow|firstHigh, secondLow|secondHigh
	for i := range inner {
		inner[i] &= rising | falling
	}
	return rising|falling != 0
}

// span returns what the ends and the inner cells may hold, once it is settled which end is
// the lower. A digit that suits any digit at the far end suits the most extreme one there.
func (c *Between) span(low, high uint32, inner []uint32) (lows, highs, inside uint32) {
	least, greatest := bits.TrailingZeros32(low)+1, bits.Len32(high)
	if greatest-least < c.Gap {
		return 0, 0, 0
	}
	inside = AllDigits(greatest-1) &^ AllDigits(least)
	lows, highs = low&AllDigits(greatest-c.Gap), high&^AllDigits(least+c.Gap-1)
	for _, digits := range inner {
		if digits &= inside; digits == 0 {
			return 0, 0, 0
		}
		lows &= AllDigits(bits.Len32(digits) - 1)
		highs &^= AllDigits(bits.TrailingZeros32(digits) + 1)
	}
	return lows, highs, inside
}
