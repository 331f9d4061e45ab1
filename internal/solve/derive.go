package solve

import (
	"math"
	"slices"

	"sudoku.example/sudoku.git/internal/rule"
)

// This file finds what follows from the rules before any search. Some houses
// together hold each digit equally often, so their total is known. Taking away
// the cages that mostly lie in them leaves a few cells inside (innies) and a few
// outside (outies), with a known difference. Taking away other houses in the same
// way leaves innies and outies with the same digits (leftovers).

// An equation has a weight for every cell, and the total that they give.
type equation struct {
	weights []int
	total   int
}

func (e *equation) add(sum rule.Sum, times int) {
	for i, cell := range sum.Cells {
		e.weights[cell] += times * sum.Weights[i]
	}
	e.total += times * sum.Total
}

// start makes the equation that of some sums together, chosen by their places.
func (e *equation) start(sums []rule.Sum, places ...int) {
	clear(e.weights)
	e.total = 0
	for _, i := range places {
		e.add(sums[i], 1)
	}
}

// shorten adds or takes away each sum that leaves fewer terms. With wholeOnly it
// takes away just those that lie wholly inside, which leaves innies and no outies.
func (e *equation) shorten(sums []rule.Sum, wholeOnly bool) {
	for _, sum := range sums {
		added, taken, overlap := 0, 0, false
		for i, cell := range sum.Cells {
			w := e.weights[cell]
			added += abs(w+sum.Weights[i]) - abs(w)
			taken += abs(w-sum.Weights[i]) - abs(w)
			overlap = overlap || w != 0
		}
		switch {
		case !overlap:
		case taken == -len(sum.Cells) || taken < 0 && !wholeOnly:
			e.add(sum, -1)
		case added < 0:
			e.add(sum, 1)
		}
	}
}

// sum lists the terms, or returns false if there are none or more than most.
func (e *equation) sum(most int) (sum rule.Sum, ok bool) {
	terms := 0
	for _, weight := range e.weights {
		terms += min(abs(weight), 1)
	}
	if terms == 0 || terms > most {
		return sum, false
	}
	sum.Cells, sum.Weights, sum.Total = make([]int, 0, terms), make([]int, 0, terms), e.total
	for cell, weight := range e.weights {
		if weight != 0 {
			sum.Cells, sum.Weights = append(sum.Cells, cell), append(sum.Weights, weight)
		}
	}
	return sum, true
}

// runsOf lists each run of neighbouring houses, of at least some length, in some lists of them.
func runsOf(shortest int, lists ...[]int) (runs [][]int) {
	for _, houses := range lists {
		for first := range houses {
			for end := first + shortest; end <= len(houses); end++ {
				runs = append(runs, houses[first:end])
			}
		}
	}
	return runs
}

// derivedSums returns the innies and outies of a model's sums. Some may repeat.
func derivedSums(m *rule.Model, sums []rule.Sum) (derived []rule.Sum) {
	if len(sums) == 0 {
		return nil
	}
	e := equation{weights: make([]int, len(m.Candidates))}
	houseTotal := m.Size * (m.Size + 1) / 2
	houses := houseSums(m, houseTotal)
	var unions [][]int // of houses that share no cell
	for house := range houses {
		unions = append(unions, []int{house})
	}
	for _, grid := range m.Grids {
		unions = append(unions, runsOf(2, grid.Rows, grid.Cols, grid.Regions)...)
	}
	for _, union := range unions {
		for _, wholeOnly := range []bool{true, false} {
			e.start(houses, union...)
			e.shorten(sums, wholeOnly)
			if sum, ok := e.sum(2 * m.Size); ok && (len(union) > 1 || e.total != houseTotal) {
				derived = append(derived, sum)
			}
		}
	}
	derived = append(derived, diagonalSums(m, sums, houses)...)
	// A long sum may cover most of a house.
	all := slices.Concat(sums, derived)
	for i, long := range all {
		if 2*len(long.Cells) <= m.Size || i >= len(sums) && len(long.Cells) > m.Size {
			continue
		}
		e.start(all, i)
		e.shorten(houses, false)
		if sum, ok := e.sum(len(long.Cells) - 1); ok {
			derived = append(derived, sum)
		}
	}
	return derived
}

// diagonalSums takes from the boxes along each diagonal the long sums and extra houses that
// have as many cells in them as there are boxes, as neighbouring little killers do.
func diagonalSums(m *rule.Model, sums, houses []rule.Sum) (derived []rule.Sum) {
	long := append(irregularAmong(houses), sums...)
	long = slices.DeleteFunc(long, func(sum rule.Sum) bool { return 2*len(sum.Cells) <= m.Size+1 })
	across := int(math.Sqrt(float64(m.Size)))
	for _, grid := range m.Grids {
		if len(long) < 2 || len(grid.Regions) != across*across {
			continue
		}
		for _, d := range [...]struct{ first, step int }{{0, across + 1}, {across - 1, across - 1}} {
			e := equation{weights: make([]int, len(m.Candidates))}
			for i := range across {
				e.add(houses[grid.Regions[d.first+i*d.step]], 1)
			}
			for _, sum := range long {
				inside := 0
				for i, cell := range sum.Cells {
					inside += oneIf(e.weights[cell] == sum.Weights[i])
				}
				if inside >= across {
					e.add(sum, -1)
				}
			}
			if sum, ok := e.sum(2 * m.Size); ok {
				derived = append(derived, sum)
			}
		}
	}
	return derived
}

func isIrregular(house rule.Group) bool { return house.Rule != rule.Basic }

func irregularAmong(houses []rule.Sum) []rule.Sum {
	return slices.DeleteFunc(slices.Clone(houses), func(h rule.Sum) bool { return !isIrregular(h.Group) })
}

// houseSums returns a sum with one total for each house.
func houseSums(m *rule.Model, total int) []rule.Sum {
	sums, ones := make([]rule.Sum, len(m.Houses)), slices.Repeat([]int{1}, m.Size)
	for i, house := range m.Houses {
		sums[i] = rule.Sum{Group: house, Weights: ones, Total: total}
	}
	return sums
}

// derivedLeftovers takes the irregular houses away from each run of rows or
// columns. What is left is a pair of leftovers, or a further house.
func derivedLeftovers(m *rule.Model) (pairs [][2][]int, houses []rule.Group) {
	if !slices.ContainsFunc(m.Houses, isIrregular) {
		return nil, nil
	}
	e := equation{weights: make([]int, len(m.Candidates))}
	all := houseSums(m, 1) // so a total counts houses
	irregular := irregularAmong(all)
	for _, grid := range m.Grids {
		for _, lines := range runsOf(1, grid.Rows, grid.Cols) {
			e.start(all, lines...)
			e.shorten(irregular, false)
			sum, ok := e.sum(2 * m.Size)
			var sides [2][]int // the cells with a positive weight, and the others
			for i, cell := range sum.Cells {
				side := oneIf(sum.Weights[i] < 0)
				sides[side] = append(sides[side], cell)
			}
			switch {
			case !ok:
			case sum.Total == 0:
				pairs = append(pairs, sides)
			case sum.Total == 1 && sides[1] == nil && len(sides[0]) == m.Size && len(lines) > 1:
				houses = append(houses, rule.Group{Rule: rule.Basic, Cells: sides[0]})
			}
		}
	}
	return pairs, houses
}

// isExtreme reports whether a total is two standard deviations or more from that of random digits.
func isExtreme(sum rule.Sum, size int) bool {
	twiceOff, squares := 2*sum.Total, 0
	for _, weight := range sum.Weights {
		twiceOff -= weight * (size + 1)
		squares += weight * weight
	}
	return 3*twiceOff*twiceOff >= 4*squares*(size*size-1) // a digit's variance is (size²-1)/12
}
