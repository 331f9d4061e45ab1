package rule

import (
	"math/bits"
	"slices"

	"sudoku.example/sudoku.git/internal/geom"
)

// PrefixSum gives the total of the first X digits of a house, where X is the first.
type PrefixSum struct {
	Group
	Total int
}

// CanHold reports whether the first cell is blank, or the total is within the reach of the cells that it counts.
func (p *PrefixSum) CanHold(digits []uint8, size int) bool {
	n := int(digits[p.Cells[0]])
	counted := Sum{Group{Cells: p.Cells[:n]}, ones[:n], p.Total}
	return n == 0 || counted.CanHold(digits, size)
}

// Narrow keeps the digits of the lengths whose total is within reach.
func (p *PrefixSum) Narrow(candidates []uint32) bool {
	var scratch [geom.MaxSize]uint32
	return p.Lengths(candidates, scratch[:], fitDistinct)
}

// Lengths narrows the candidates by trying each first digit. It has fit narrow the other cells that are then
// counted, and those that are not, given their total. That returns any digits which they must hold.
func (p *PrefixSum) Lengths(candidates, scratch []uint32, fit func(cells []uint32, total int) (required uint32, ok bool)) bool {
	var support [geom.MaxSize]uint32
	size := len(candidates)
	fitWithout := func(taken uint32, from, to, total int) (required uint32, ok bool) {
		for i := from; i < to; i++ {
			scratch[i] = candidates[i] &^ taken
		}
		if from == to || slices.Contains(scratch[from:to], 0) {
			return 0, from == to && total == 0
		}
		return fit(scratch[from:to], total)
	}
	for rest := candidates[0]; rest != 0; rest &= rest - 1 {
		first, n := rest&-rest, bits.TrailingZeros32(rest)+1
		required, ok := fitWithout(first, 1, n, p.Total-n)
		if ok {
			_, ok = fitWithout(first|required, n, size, size*(size+1)/2-p.Total)
		}
		scratch[0] = first
		for i := 0; ok && i < size; i++ {
			support[i] |= scratch[i]
		}
	}
	copy(candidates, support[:])
	return !slices.Contains(candidates, 0)
}

// fitDistinct keeps each digit with which the least and the greatest of the others can reach a total.
func fitDistinct(cells []uint32, total int) (_ uint32, ok bool) {
	var union, fitting uint32
	for _, digits := range cells {
		union |= digits
	}
	for rest := union; rest != 0 && bits.OnesCount32(union) >= len(cells); rest &= rest - 1 {
		low, high := union&^(rest&-rest), union&^(rest&-rest)
		least := bits.TrailingZeros32(rest) + 1
		most := least
		for range len(cells) - 1 {
			least, most = least+bits.TrailingZeros32(low)+1, most+bits.Len32(high)
			low, high = low&(low-1), high&^(1<<(bits.Len32(high)-1))
		}
		if least <= total && total <= most {
			fitting |= rest & -rest
		}
	}
	for i := range cells {
		if !keepOnly(&cells[i], fitting) {
			return 0, false
		}
	}
	return 0, (&Sum{Weights: ones[:len(cells)], Total: total}).Narrow(cells)
}
