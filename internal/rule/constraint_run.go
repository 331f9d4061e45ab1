package rule

import "math/bits"

// Run says that some cells' digits lie within an unbroken range, of as many digits as there
// are cells. It comes with a [Distinct] or a house, so they are the whole range.
type Run struct{ Group }

// Run says that some cells hold an unbroken range of digits, in any order.
func (b *Builder) Run(cells []int) {
	b.Distinct(cells...)
	b.Add(&Run{Group{b.rule, cells}})
}

// CanHold reports whether the filled cells' digits are close enough together.
func (r *Run) CanHold(digits []uint8, _ int) bool {
	var held uint32
	for _, cell := range r.Cells {
		held |= 1 << digits[cell] >> 1
	}
	return bits.Len32(held)-bits.TrailingZeros32(held) <= len(r.Cells)
}

// Narrow keeps the digits of the ranges that suit the cells.
func (r *Run) Narrow(candidates []uint32) bool {
	some, _ := r.Ranges(candidates)
	for i := range candidates {
		candidates[i] &= some
	}
	return some != 0
}

// Ranges returns the digits that some range has, and that every range has, of those that suit
// the cells: each of its digits is a candidate of some cell, and each cell has one of them.
func (*Run) Ranges(candidates []uint32) (some, every uint32) {
	var union uint32
	for _, digits := range candidates {
		union |= digits
	}
	every = union
	for span := AllDigits(len(candidates)); span <= union; span <<= 1 {
		suits := span&^union == 0
		for i := 0; suits && i < len(candidates); i++ {
			suits = candidates[i]&span != 0
		}
		if suits {
			some, every = some|span, every&span
		}
	}
	return some, every
}
