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

func (e *equation) add(cells, weights []int, total, times int) {
	for i, cell := range cells {
		if weights == nil {
			e.weights[cell] += times
		} else {
			e.weights[cell] += times * weights[i]
		}
	}
	e.total += times * total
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
			e.add(sum.Cells, sum.Weights, sum.Total, -1)
		case added < 0:
			e.add(sum.Cells, sum.Weights, sum.Total, 1)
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

// houseUnions lists sets of houses that share no cell: each house alone, and the
// runs of rows, of columns and of regions.
func houseUnions(m *rule.Model) (unions [][]int) {
	for house := range m.Houses {
		unions = append(unions, []int{house})
	}
	for _, grid := range m.Grids {
		for _, lines := range [][]int{grid.Rows, grid.Cols, grid.Regions} {
			for first := range lines {
				for end := first + 2; end <= len(lines); end++ {
					unions = append(unions, lines[first:end])
				}
			}
		}
	}
	return unions
}

// derivedSums returns the innies and outies of a model's sums. Some may repeat.
func derivedSums(m *rule.Model, sums []rule.Sum) (derived []rule.Sum) {
	if len(sums) == 0 {
		return nil
	}
	e := equation{weights: make([]int, len(m.Candidates))}
	houseTotal := m.Size * (m.Size + 1) / 2
	for _, union := range houseUnions(m) {
		for _, wholeOnly := range []bool{true, false} {
			clear(e.weights)
			e.total = 0
			for _, house := range union {
				e.add(m.Houses[house].Cells, nil, houseTotal, 1)
			}
			e.shorten(sums, wholeOnly)
			if sum, ok := e.sum(2 * m.Size); ok && (len(union) > 1 || e.total != houseTotal) {
				derived = append(derived, sum)
			}
		}
	}
	derived = append(derived, diagonalSums(m, sums, houseTotal)...)
	// A long sum may cover most of a house.
	houses := houseSums(m, houseTotal, m.Houses)
	for i, long := range slices.Concat(sums, derived) {
		if 2*len(long.Cells) <= m.Size || i >= len(sums) && len(long.Cells) > m.Size {
			continue
		}
		clear(e.weights)
		e.total = 0
		e.add(long.Cells, long.Weights, long.Total, 1)
		e.shorten(houses, false)
		if sum, ok := e.sum(len(long.Cells) - 1); ok {
			derived = append(derived, sum)
		}
	}
	return derived
}

// diagonalSums takes from the boxes along each diagonal the long sums and extra houses that
// have as many cells in them as there are boxes, as neighbouring little killers do.
func diagonalSums(m *rule.Model, sums []rule.Sum, houseTotal int) (derived []rule.Sum) {
	long := append(houseSums(m, houseTotal, irregularHouses(m)), sums...)
	long = slices.DeleteFunc(long, func(sum rule.Sum) bool { return 2*len(sum.Cells) <= m.Size+1 })
	across := int(math.Sqrt(float64(m.Size)))
	for _, grid := range m.Grids {
		if len(long) < 2 || len(grid.Regions) != across*across {
			continue
		}
		for _, d := range [...]struct{ first, step int }{{0, across + 1}, {across - 1, across - 1}} {
			e := equation{weights: make([]int, len(m.Candidates))}
			for i := range across {
				e.add(m.Houses[grid.Regions[d.first+i*d.step]].Cells, nil, houseTotal, 1)
			}
			for _, sum := range long {
				inside := 0
				for i, cell := range sum.Cells {
					inside += oneIf(e.weights[cell] == sum.Weights[i])
				}
				if inside >= across {
					e.add(sum.Cells, sum.Weights, sum.Total, -1)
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

func irregularHouses(m *rule.Model) []rule.Group {
	return slices.DeleteFunc(slices.Clone(m.Houses), func(h rule.Group) bool { return !isIrregular(h) })
}

func houseSums(m *rule.Model, total int, houses []rule.Group) (sums []rule.Sum) {
	ones := slices.Repeat([]int{1}, m.Size)
	for _, house := range houses {
		sums = append(sums, rule.Sum{Group: house, Weights: ones, Total: total})
	}
	return sums
}

// derivedLeftovers takes the irregular houses away from each run of rows or
// columns. What is left is a pair of leftovers, or a further house.
func derivedLeftovers(m *rule.Model) (pairs [][2][]int, houses []rule.Group) {
	irregular := irregularHouses(m)
	if len(irregular) == 0 {
		return nil, nil
	}
	e := equation{weights: make([]int, len(m.Candidates))}
	others := houseSums(m, 1, irregular) // so a total counts houses
	for _, grid := range m.Grids {
		for _, lines := range [][]int{grid.Rows, grid.Cols} {
			for first := range lines {
				for end := first + 1; end <= len(lines); end++ {
					clear(e.weights)
					e.total = 0
					for _, house := range lines[first:end] {
						e.add(m.Houses[house].Cells, nil, 1, 1)
					}
					e.shorten(others, false)
					sum, ok := e.sum(2 * m.Size)
					sides := sides(sum)
					switch {
					case !ok:
					case sum.Total == 0:
						pairs = append(pairs, sides)
					case sum.Total == 1 && sides[1] == nil && len(sides[0]) == m.Size && end > first+1:
						houses = append(houses, rule.Group{Rule: rule.Basic, Cells: sides[0]})
					}
				}
			}
		}
	}
	return pairs, houses
}

// sides parts the cells with a positive weight from the others.
func sides(sum rule.Sum) (cells [2][]int) {
	for i, cell := range sum.Cells {
		side := min(max(-sum.Weights[i], 0), 1)
		cells[side] = append(cells[side], cell)
	}
	return cells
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
