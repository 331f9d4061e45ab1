package constraint

import (
	"sync"
)

// This file finds what some cells with distinct digits can hold, given their possible totals.

// Up to these, every candidate that is in no filling goes. Past them, only digits do.
const (
	maxExactSize  = 9
	maxExactCells = 7
)

// filling is what holds for all the ways to fill some cells.
type filling struct {
	candidates uint64 // nine bits a cell
	totals     domain // none if there is no way
	required   domain // the digits that every way uses
}

// cache remembers fillings, since a search meets the same cage again and again.
type cache [1 << cacheBits]struct {
	candidates, totals      uint64
	filled, totalsAndDigits uint64
}

const cacheBits = 15

var caches = sync.Pool{New: func() any { return new(cache) }}

// fill takes up to maxExactCells sets of candidates, packed nine bits each.
func (c *cache) fill(candidates uint64, totals domain) filling {
	const digitsAt = 48 // above the greatest total
	entry := &c[(candidates^totals*0x9e3779b97f4a7c15)*0xbf58476d1ce4e5b9>>(64-cacheBits)]
	if entry.candidates != candidates || entry.totals != totals {
		f := fillExactly(candidates, totals)
		entry.candidates, entry.totals = candidates, totals
		entry.filled, entry.totalsAndDigits = f.candidates, f.totals|f.required<<digitsAt
	}
	return filling{entry.filled, entry.totalsAndDigits & (1<<digitsAt - 1), entry.totalsAndDigits >> digitsAt}
}

// A family has a bit for each of the 512 sets of digits. Digits 1 to 6 pick the
// bit in a word, and 7 to 9 the word, so adding a digit to every set is a shift
// of each word or a move between words.
type family [8]uint64

// lacking marks the sets of a word that lack each of the digits 1 to 6.
var lacking = [6]uint64{
	0x5555555555555555, 0x3333333333333333, 0x0f0f0f0f0f0f0f0f,
	0x00ff00ff00ff00ff, 0x0000ffff0000ffff, 0x00000000ffffffff,
}

// totalOf gives the sum of each set of the digits 1 to 9.
var totalOf = func() (totals [512]uint8) {
	for set := 1; set < len(totals); set++ {
		totals[set] = totals[set&(set-1)] + uint8(least(domain(set))+1)
	}
	return totals
}()

// fillExactly goes forward through the cells, to find the sets that the first i
// can hold, and then back, to keep those that lead to a set with a right total.
func fillExactly(candidates uint64, totals domain) (f filling) {
	var sets [maxExactCells + 1]family
	sets[0][0] = 1
	cells := 0
	for rest := candidates; rest != 0; rest >>= 9 {
		sets[cells].extend(&sets[cells+1], rest&511)
		cells++
	}
	last, required := &sets[cells], 511
	for i, word := range last {
		for ; word != 0; word &= word - 1 {
			set := i<<6 | least(word)
			if total := domain(1) << (totalOf[set&511] & 63); totals&total != 0 {
				f.totals |= total
				required &= set
			} else {
				last[i] &^= word & -word
			}
		}
	}
	if f.totals == 0 {
		return f
	}
	f.required = domain(required) << 1
	for cell := cells - 1; cell >= 0; cell-- {
		f.candidates = f.candidates<<9 | sets[cell].keepLeadingTo(&sets[cell+1], candidates>>(9*cell)&511)
	}
	return f
}

// extend adds to next each set of f with one more of some digits.
func (f *family) extend(next *family, digits uint64) {
	for i, word := range f {
		if word == 0 {
			continue
		}
		var grown uint64
		for low := digits & 63; low != 0; low &= low - 1 {
			d := least(low)
			grown |= word & lacking[d] << (1 << d & 63)
		}
		next[i] |= grown
		for high := digits >> 6 &^ uint64(i); high != 0; high &= high - 1 {
			next[(i|int(high&-high))&7] |= word
		}
	}
}

// keepLeadingTo leaves f the sets that one of some digits extends to a set of next, and returns the digits that do so.
func (f *family) keepLeadingTo(next *family, digits uint64) (used uint64) {
	for i, word := range f {
		if word == 0 {
			continue
		}
		var kept uint64
		for low := digits & 63; low != 0; low &= low - 1 {
			d := least(low)
			leading := word & lacking[d] & (next[i] >> (1 << d & 63))
			kept |= leading
			used |= min(leading, 1) << (d & 63)
		}
		for high := digits >> 6 &^ uint64(i); high != 0; high &= high - 1 {
			leading := word & next[(i|int(high&-high))&7]
			kept |= leading
			used |= min(leading, 1) * (high & -high) << 6
		}
		f[i] = kept
	}
	return used
}

// setSearch finds which digits are in any, and which in all, of the sets with a number of digits and a total.
type setSearch struct {
	any, all, within domain
	steps            int
}

// digitSets is the cheaper and weaker stand-in for a filling, at any size.
func digitSets(within domain, digits, total int) (possible, required domain) {
	const maxSteps = 2000
	search := setSearch{all: within, within: within, steps: maxSteps}
	if !search.choose(0, within, digits, total) {
		return within, 0
	}
	return search.any, search.all
}

// choose returns false once it can learn nothing, or has taken too long.
func (z *setSearch) choose(chosen, from domain, digits, total int) bool {
	if digits == 0 {
		if total == 0 {
			z.any, z.all = z.any|chosen, z.all&chosen
		}
		return z.any != z.within || z.all != 0
	}
	for ; count(from) >= digits; from &= from - 1 {
		low, high := 0, 0
		for up, down, i := from, from, 0; i < digits; i++ {
			low, high = low+least(up), high+greatest(down)
			up, down = up&(up-1), down&^(1<<greatest(down))
		}
		if total < low || total > high {
			break
		}
		z.steps--
		if z.steps < 0 || !z.choose(chosen|from&-from, from&(from-1), digits-1, total-least(from)) {
			return false
		}
	}
	return true
}
