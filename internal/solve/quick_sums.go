package solve

import (
	"math/bits"
	"slices"

	"sudoku.example/sudoku.git/internal/rule"
)

// This file gives the quick solver its cages.

// A quickCage is distinct cells with a total, up to 9×9.
type quickCage struct {
	rule.Group
	total int
}

func (c *quickCage) Narrow(candidates []uint32) bool {
	var open [16]digitSet
	var places [16]uint8
	var union, placed digitSet
	n := 0
	for i, d := range candidates {
		open[n%16], places[n%16] = d, uint8(i)
		union |= d
		placed |= d & allIf(isSingle(d))
		n += oneIf(!isSingle(d))
	}
	total := c.total - totalOf(placed)
	if n == 0 {
		return total == 0
	}
	_, ok := combinationsOf(n, total).fit(open[:n], union&^placed, 0)
	for i, place := range places[:n] {
		candidates[place] = open[i]
	}
	return ok
}

var unitWeights = [maxQuickSum]int{1, 1, 1}

func (q *quick) addSum(cells []int, total int) {
	if q.AreDistinct(cells) {
		q.cages = append(q.cages, quickCage{rule.Group{Cells: cells}, total})
		q.Add(&q.cages[len(q.cages)-1])
	} else {
		q.Add(&rule.Sum{Group: rule.Group{Cells: cells}, Weights: unitWeights[:len(cells)], Total: total})
	}
}

// A cellSet has a bit for each cell, up to 9×9.
type cellSet struct{ low, high uint64 }

func cellSetOf(cells []int) (set cellSet) {
	for _, cell := range cells {
		set = set.or(cellSet{1 << uint(cell), 1 << uint(cell-64)})
	}
	return set
}

func (a cellSet) or(b cellSet) cellSet    { return cellSet{a.low | b.low, a.high | b.high} }
func (a cellSet) minus(b cellSet) cellSet { return cellSet{a.low &^ b.low, a.high &^ b.high} }
func (a cellSet) meets(b cellSet) bool    { return a.low&b.low|a.high&b.high != 0 }
func (a cellSet) count() int              { return bits.OnesCount64(a.low) + bits.OnesCount64(a.high) }

// The most cells of an innie or outie that is worth its cost: if they are distinct, and if not.
const maxQuickCage, maxQuickSum = 5, 3

// addInnies adds the shortest of the innies and outies that derive.go explains, if no two
// cages overlap. Finding them all, as that does, would take longer than most searches.
func (q *quick) addInnies(m *rule.Model) {
	var covered cellSet
	q.known = q.known[:0]
	for _, sum := range q.sums {
		cage := cellSetOf(sum.Cells)
		if cage.meets(covered) {
			return
		}
		q.known, covered = append(q.known, cage), covered.or(cage)
	}
	cages := q.known
	for _, houses := range [...][]int{m.Grids[0].Rows, m.Grids[0].Cols, m.Grids[0].Regions} {
		var sets [smallSize]cellSet
		for i, house := range houses {
			sets[i] = cellSetOf(m.Houses[house].Cells)
		}
		// Of the cages that reach from one of these houses to another, all together.
		var spans [smallSize][smallSize]area
		for i, cage := range cages {
			var touched uint32
			for j, set := range sets {
				touched |= uint32(oneIf(cage.meets(set))) << j
			}
			if touched != 0 {
				spans[least(touched)-1][greatest(touched)-1].add(area{cage, q.sums[i].Total})
			}
		}
		// The cages that end before a house, and those that start at it or after.
		var before, from [smallSize + 1]area
		for i := range smallSize {
			last := smallSize - 1 - i
			before[i+1], from[last] = before[i], from[last+1]
			for j := range smallSize {
				before[i+1].add(spans[j][i])
				from[last].add(spans[last][j])
			}
		}
		for first := range houses {
			var run, within area
			for last := first; last < len(houses); last++ {
				run.add(area{sets[last], m.Size * (m.Size + 1) / 2})
				for start := first; start <= last; start++ {
					within.add(spans[start][last])
				}
				q.addDifference(run, within)
				q.addDifference(from[0].minus(before[first]).minus(from[last+1]), run)
			}
		}
	}
}

// An area is some cells and their total.
type area struct {
	cellSet
	total int
}

func (a *area) add(b area)       { a.cellSet, a.total = a.or(b.cellSet), a.total+b.total }
func (a area) minus(b area) area { return area{a.cellSet.minus(b.cellSet), a.total - b.total} }

// addDifference adds the sum that is left of one area without another, if that lies inside it and leaves little.
func (q *quick) addDifference(whole, part area) {
	rest := whole.minus(part)
	n := rest.count()
	if n == 0 || n > maxQuickCage || part.minus(whole).count() > 0 || slices.Contains(q.known, rest.cellSet) {
		return
	}
	start := len(q.cells)
	for i, word := range [...]uint64{rest.low, rest.high} {
		for ; word != 0; word &= word - 1 {
			q.cells = append(q.cells, 64*i+bits.TrailingZeros64(word))
		}
	}
	if q.known = append(q.known, rest.cellSet); n <= maxQuickSum || q.AreDistinct(q.cells[start:]) {
		q.addSum(q.cells[start:], rest.total)
	}
}
