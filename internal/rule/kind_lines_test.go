package rule_test

import (
	"slices"
	"testing"

	"sudoku.example/sudoku.git/internal/reference"
)

// eachStep defines a line by a test of each digit and the next.
func eachStep(holds func(x, y int) bool) reference.Definition {
	return func(_ reference.Rule, d []int, _ int) bool {
		for i := range d[1:] {
			if !holds(d[i], d[i+1]) {
				return false
			}
		}
		return true
	}
}

func isLoop(r reference.Rule) bool { return r.Cells[0] == r.Cells[len(r.Cells)-1] }

func different(digits []int) int { return len(slices.Compact(slices.Sorted(slices.Values(digits)))) }

func third(size int) func(digit int) int {
	return func(digit int) int {
		return int(map[int]string{4: "lmmh", 6: "llmmhh", 9: "lllmmmhhh"}[size][digit-1])
	}
}

func TestBetweenAndLockout(t *testing.T) {
	checkKind(t, "between", nil, example{6, "~between@r1c1r2c2r2c3r3c4~between@r3c4r4c5r5c6"})
	checkKind(t, "lockout", func(r reference.Rule, d []int, _ int) bool {
		low, high := min(d[0], d[len(d)-1]), max(d[0], d[len(d)-1])
		return high-low >= r.Value && !slices.ContainsFunc(d[1:len(d)-1], func(x int) bool { return low <= x && x <= high })
	}, example{6, "~lockout@r1c1r2c2r2c3~lockout=2@r4c4r4c5r5c6"})
}

func TestLinesWithSums(t *testing.T) {
	checkKind(t, "region-sum", nil, example{9, "~region-sum@r1c2r2c3r2c4r3c4r4c5~region-sum@r6c1r6c2r7c2r7c1r6c1"})
	checkKind(t, "zipper", nil, example{6, "~zipper@r1c1r1c2r2c3r3c4r3c5~zipper@r5c1r5c2r5c3r6c4"})
	checkKind(t, "double-arrow", func(_ reference.Rule, d []int, _ int) bool { return total(d) == 2*(d[0]+d[len(d)-1]) },
		example{6, "~double-arrow@r1c1r2c2r3c3r3c4"})
	checkKind(t, "average-arrow", func(_ reference.Rule, d []int, _ int) bool { return total(d) == d[0]*len(d) },
		example{6, "~average-arrow@r1c1r2c2r3c3r3c4"})

	var cuts func(d []int, sum int) bool
	cuts = func(d []int, sum int) bool {
		for n := range len(d) + 1 {
			if total(d[:n]) == sum && cuts(d[n:], sum) {
				return true
			}
		}
		return len(d) == 0
	}
	checkKind(t, "ten-line", func(r reference.Rule, d []int, _ int) bool {
		for start := 1; isLoop(r) && start < len(d); start++ {
			if cuts(slices.Concat(d[start:], d[1:start]), r.Value) {
				return true
			}
		}
		return !isLoop(r) && cuts(d, r.Value)
	}, example{6, "~ten-line@r1c1r2c2r3c3r3c4r3c5~ten-line=7@r5c3r5c4r6c4r6c3r5c3"})
}

func TestLinesWithClasses(t *testing.T) {
	checkKind(t, "entropic", nil, example{6, "~entropic@r1c1r2c2r3c3r3c4r3c5"}, example{9, "~entropic@r3c3r3c4r4c4r3c3"})
	checkKind(t, "modular", nil, example{6, "~modular@r1c1r2c2r3c3r3c4~modular=4@r5c2r5c3r6c4"})
	checkKind(t, "parity-line", nil, example{6, "~parity-line@r1c1r2c2r3c3r3c4"})
	checkKind(t, "same-parity-line", eachStep(func(x, y int) bool { return (x+y)%2 == 0 }), example{6, "~same-parity-line@r1c1r2c2r3c3r3c4"})
}

func TestLinesWithSteps(t *testing.T) {
	checkKind(t, "slow-thermo", eachStep(func(x, y int) bool { return x <= y }), example{6, "~slow-thermo@r2c3r3c4r4c3r5c2r5c1"})
	checkKind(t, "sequence", func(r reference.Rule, d []int, size int) bool {
		return eachStep(func(x, y int) bool { return y-x == d[1]-d[0] })(r, d, size)
	}, example{6, "~sequence@r1c1r2c2r3c3r3c4"})
	checkKind(t, "same-difference", func(r reference.Rule, d []int, size int) bool {
		return eachStep(func(x, y int) bool { return y-x == d[1]-d[0] || x-y == d[1]-d[0] })(r, d, size)
	}, example{6, "~same-difference@r1c1r2c2r3c3r3c4"})
	checkKind(t, "pairs", func(r reference.Rule, d []int, _ int) bool {
		table := slices.Collect(slices.Chunk(r.Values, 2))
		for j := range d {
			for i := range j {
				listed := slices.ContainsFunc(table, func(pair []int) bool { return pair[0] == d[i] && pair[1] == d[j] })
				if !listed && (j == i+1 || r.Value == 1) {
					return false
				}
			}
		}
		return true
	}, example{6, "~pairs_1_2_2_4_4_3_3_6@r3c3r2c2r1c1~pairs=1_1_2_1_3_2_3_4_5_4_6_5_6@r5c1r5c3r5c5"})
}

// onceForEachCell drops the digits of the cells that a line comes back to.
func onceForEachCell(r reference.Rule, digits []int) (once []int) {
	for i, cell := range r.Cells {
		if slices.Index(r.Cells, cell) == i {
			once = append(once, digits[i])
		}
	}
	return once
}
