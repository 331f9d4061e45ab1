package reference

import (
	"encoding/binary"
	"math/bits"
	"slices"
)

// This file has the ways in which a condition narrows the options of its cells.

// keepDistinct drops the digits of filled cells from the others. If the cells
// must have every digit, one with a single place goes there.
func keepDistinct(cells []options, size int) {
	var filled, once, twice options
	for i, left := range cells {
		if bits.OnesCount32(left) == 1 {
			cells[i] &^= filled
			filled |= left
		}
		twice |= once & left
		once |= left
	}
	for i, left := range cells {
		if bits.OnesCount32(left) > 1 {
			cells[i] &^= filled
		}
		if len(cells) == size && left&^twice != 0 {
			cells[i] &^= twice
		}
	}
	if bits.OnesCount32(once) < len(cells) {
		cells[0] = 0
	}
}

// keepSum drops the digits that leave the other cells less or more than they can make.
func keepSum(cells []options, total int) {
	least, most := 0, 0
	for _, left := range cells {
		least, most = least+bits.TrailingZeros32(left), most+bits.Len32(left)-1
	}
	for i, left := range cells {
		othersLeast, othersMost := least-bits.TrailingZeros32(left), most-(bits.Len32(left)-1)
		for ; left != 0; left &= left - 1 {
			if rest := total - bits.TrailingZeros32(left); rest < othersLeast || rest > othersMost {
				cells[i] &^= left & -left
			}
		}
	}
}

// fillings finds the ways to fill some cells that pass a test, in which 0 is a blank.
type fillings struct {
	holds   func(digits []int) bool
	unlike  [][]int // for each cell, those of the others that share a house with it
	options []options
	digits  []int
	tries   int // the digits that may yet be tried
}

// keep drops each option that is in no filling. One that takes long to judge stays.
func (f *fillings) keep(cells []options) {
	const mostTries = 200
	f.options, f.digits = cells, make([]int, len(cells))
	filled, seen := make([]int, len(cells)), make([]options, len(cells))
	for i, left := range cells {
		if bits.OnesCount32(left) == 1 {
			filled[i] = bits.TrailingZeros32(left)
		}
	}
	for i := range cells {
		for left := cells[i] &^ seen[i]; left != 0; left &= left - 1 {
			copy(f.digits, filled)
			if f.tries = mostTries; !f.mayHold(i, bits.TrailingZeros32(left)) {
				cells[i] &^= left & -left
				continue
			}
			for j, digit := range f.digits {
				seen[j] |= 1 << digit
			}
		}
	}
}

// mayHold puts a digit in a cell and fills the rest. It reports false, and leaves the cell blank, only if there is no way.
func (f *fillings) mayHold(cell, digit int) bool {
	if slices.ContainsFunc(f.unlike[cell], func(other int) bool { return f.digits[other] == digit }) {
		return false
	}
	if f.digits[cell] = digit; f.holds(f.digits) {
		next := slices.Index(f.digits, 0)
		if next < 0 || f.tries <= 0 {
			return true
		}
		for left := f.options[next]; left != 0; left &= left - 1 {
			if f.tries--; f.mayHold(next, bits.TrailingZeros32(left)) {
				return true
			}
		}
	}
	f.digits[cell] = 0
	return false
}

// remembering works out what a way of narrowing leaves only once for the same options.
func remembering(keep func(cells []options)) func(cells []options) {
	known := map[string][]options{}
	var key []byte
	return func(cells []options) {
		key = key[:0]
		for _, left := range cells {
			key = binary.BigEndian.AppendUint32(key, left)
		}
		if kept, ok := known[string(key)]; ok {
			copy(cells, kept)
			return
		}
		keep(cells)
		known[string(key)] = slices.Clone(cells)
	}
}

// keepSandwiches tries each two places for 1 and the greatest digit, and each set of digits between them.
func keepSandwiches(cells []options, size, total int) {
	seen, ends := make([]options, size), options(1<<1|1<<size)
	for between := options(0); between < 1<<size; between += 1 << 2 {
		sum := 0
		for left := between; left != 0; left &= left - 1 {
			sum += bits.TrailingZeros32(left)
		}
		for first, last := 0, bits.OnesCount32(between)+1; sum == total && last < size; first, last = first+1, last+1 {
			trial := slices.Clone(cells)
			for i := range trial {
				switch {
				case i == first || i == last:
					trial[i] &= ends
				case first < i && i < last:
					trial[i] &= between
				default:
					trial[i] &^= between | ends
				}
			}
			if keepDistinct(trial, size); !slices.Contains(trial, 0) {
				for i := range trial {
					seen[i] |= trial[i]
				}
			}
		}
	}
	copy(cells, seen)
}
