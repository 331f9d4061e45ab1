package deduce

import (
	"math/bits"
	"slices"
)

// maxSize is the most digits of a board.
const maxSize = 25

// A subsetSearch finds some sets that together have only as many members. That is
// a naked subset if the sets are cells' digits, a hidden one if they are digits'
// places, and a fish if they are one digit's places in some lines.
type subsetSearch struct {
	size, count int
	sets        [maxSize]uint32
	names       [maxSize]uint8
}

// add offers a set, unless it is too large, or so small that it is a single.
func (q *subsetSearch) add(name int, set uint32) {
	if !isSingle(set) && count(set) <= q.size {
		q.sets[q.count], q.names[q.count] = set, uint8(name)
		q.count++
	}
}

// each visits each subset up to the size: the names of its sets, and their members.
func (q *subsetSearch) each(visit func(names, members uint32)) {
	for i := 1; i < q.count; i++ {
		q.extend(i, 2, 1<<q.names[i-1], q.sets[i-1], visit)
	}
}

// extend tries each set from one on as a subset's nth.
func (q *subsetSearch) extend(from, n int, names, members uint32, visit func(names, members uint32)) {
	for i := from; i < q.count; i++ {
		switch union := members | q.sets[i]; {
		case count(union) > q.size:
		case count(union) <= n:
			visit(names|1<<q.names[i], union)
		default:
			q.extend(i+1, n+1, names|1<<q.names[i], union, visit)
		}
	}
}

// pick returns the items at some positions.
func pick(items []int, positions uint32) (picked []int) {
	for ; positions != 0; positions &= positions - 1 {
		picked = append(picked, items[bits.TrailingZeros32(positions)])
	}
	return picked
}

func (s *Solver) nakedSubset(group, size int) {
	cells, search := s.groups[group].Cells, subsetSearch{size: size}
	for i, cell := range cells {
		if digits := s.candidates[cell]; digits < filled {
			search.add(i, digits)
		}
	}
	search.each(func(positions, digits uint32) {
		for i, cell := range cells {
			if positions>>i&1 == 0 {
				s.restrict(cell, ^digits)
			}
		}
		if s.hasNews() {
			d := s.record(explainNakedSubset, pick(cells, positions), ^digits)
			if d.digits = digits; group < len(s.model.Houses) {
				d.houses = []int{group}
			}
		}
	})
}

func (s *Solver) hiddenSubset(house, size int) {
	cells, search := s.model.Houses[house].Cells, subsetSearch{size: size}
	var places [maxSize]uint32
	blanks := 0
	for i, cell := range cells {
		if digits := s.candidates[cell]; digits < filled {
			for blanks++; digits != 0; digits &= digits - 1 {
				places[bits.TrailingZeros32(digits)] |= 1 << i
			}
		}
	}
	if blanks <= 2 {
		return
	}
	for digit, set := range places[:s.size] {
		search.add(digit, set)
	}
	search.each(func(digits, positions uint32) {
		for rest := positions; rest != 0; rest &= rest - 1 {
			s.restrict(cells[bits.TrailingZeros32(rest)], digits)
		}
		if s.hasNews() {
			d := s.record(explainHiddenSubset, cells, digits)
			d.houses, d.digits, d.cells = []int{house}, digits, pick(cells, positions)
		}
	})
}

func (s *Solver) fish(_, size int) {
	for _, grid := range s.model.Grids {
		s.fishIn(grid.Rows, grid.Cols, size)
		s.fishIn(grid.Cols, grid.Rows, size)
	}
}

// fishIn finds some base lines whose places for a digit lie in as many cover lines.
func (s *Solver) fishIn(bases, covers []int, size int) {
	houses := s.model.Houses
	for i, cover := range covers {
		for _, cell := range houses[cover].Cells {
			s.lineOf[cell] = i
		}
	}
	var places [maxSize][maxSize]uint32 // of each digit in each base
	for i, base := range bases {
		for _, cell := range houses[base].Cells {
			for digits := s.candidates[cell]; digits != 0 && digits < filled; digits &= digits - 1 {
				places[bits.TrailingZeros32(digits)][i] |= 1 << s.lineOf[cell]
			}
		}
	}
	s.work += int64(2 * s.size * s.size)
	search := subsetSearch{size: size}
	for d := range s.size {
		search.count = 0
		for i := range bases {
			search.add(i, places[d][i])
		}
		search.each(func(inBases, inCovers uint32) {
			for i, base := range bases {
				if inBases>>i&1 != 0 || places[d][i]&inCovers == 0 {
					continue
				}
				for _, cell := range houses[base].Cells {
					if inCovers>>s.lineOf[cell]&1 != 0 {
						s.restrict(cell, ^(uint32(1) << d))
					}
				}
			}
			if s.hasNews() {
				s.recordFish(1<<d, pick(bases, inBases), pick(covers, inCovers))
			}
		})
	}
}

func (s *Solver) recordFish(digit uint32, bases, covers []int) {
	var cells []int
	for _, base := range bases {
		cells = append(cells, s.model.Houses[base].Cells...)
	}
	d := s.record(explainFish, cells, digit)
	d.houses, d.digits, d.cells = slices.Concat(bases, covers), digit, slices.Clone(s.placesOf(digit, cells))
}

// wing finds a pivot with some number of candidates that sees two pincers with two. Unless
// the pivot holds the digit that the pincers share, it forces that digit into one of them.
func (s *Solver) wing(_, size int) {
	candidates, pairs := s.candidates, s.common
	clear(pairs)
	for cell, digits := range candidates {
		if digits < filled && count(digits) == 2 {
			add(pairs, cell)
		}
	}
	s.work += int64(2 * len(candidates))
	for pivot, digits := range candidates {
		if digits >= filled || count(digits) != size {
			continue
		}
		pincers := s.places[:0]
		for w, word := range s.peersOf(pivot) {
			for word &= pairs[w]; word != 0; word &= word - 1 {
				if cell := w*64 + bits.TrailingZeros64(word); count(candidates[cell]&digits) == size-1 {
					pincers = append(pincers, cell)
				}
			}
		}
		s.places = pincers
		for i, p := range pincers {
			for _, q := range pincers[:i] {
				shared := candidates[p] & candidates[q]
				if count(shared) != 1 || candidates[p]|candidates[q] != digits|shared || size == 2 && shared&digits != 0 {
					continue
				}
				cells := [...]int{pivot, q, p}
				s.clearPeers(shared, cells[3-size:], nil)
				if s.hasNews() {
					s.record(explainWing, cells[:], s.all).digits = shared
				}
			}
		}
	}
}
