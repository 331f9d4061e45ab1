package rule_test

import (
	"slices"
	"testing"

	"sudoku.example/sudoku.git/internal/reference"
)

const (
	firstRow       = "@r1c1r1c2r1c3r1c4r1c5r1c6"
	secondColumnUp = "@r6c2r5c2r4c2r3c2r2c2r1c2"
)

func times(digits []int, digit int) int {
	return len(slices.DeleteFunc(slices.Clone(digits), func(d int) bool { return d != digit }))
}

func TestListsOfDigits(t *testing.T) {
	holds := func(r reference.Rule, d []int, _ int) bool {
		return !slices.ContainsFunc(r.Values, func(digit int) bool { return times(d, digit) < times(r.Values, digit) })
	}
	checkKind(t, "quadruple", nil, example{6, "~quadruple_1_1_4@r2c3r2c4r3c3r3c4~quadruple_2@r5c5r5c6r6c5r6c6"})
	checkKind(t, "zone", holds, example{6, "~zone_2_2_3@r1c1r2c1r3c1r3c2"})
	checkKind(t, "outside", holds, example{6, "~outside_2_5@r1c6r1c5r1c4~outside_1@r2c2r3c2"})
	checkKind(t, "look-and-say", func(r reference.Rule, d []int, _ int) bool {
		return !slices.ContainsFunc(slices.Collect(slices.Chunk(r.Values, 2)), func(pair []int) bool { return times(d, pair[1]) != pair[0] })
	}, example{6, "~look-and-say_2_3_0_1_1_5@r1c1r2c1r3c1r3c2"})
}

func TestCluesFromASide(t *testing.T) {
	checkKind(t, "x-sum", nil, example{6, "~x-sum=12" + firstRow + "~x-sum=8" + secondColumnUp})
	checkKind(t, "numbered-room", func(r reference.Rule, d []int, _ int) bool { return d[d[0]-1] == r.Value },
		example{6, "~numbered-room=1" + firstRow + "~numbered-room=4" + secondColumnUp})
	checkKind(t, "skyscraper", nil, example{6, "~skyscraper=4" + firstRow + "~skyscraper=2" + secondColumnUp})
}

func TestIndexing(t *testing.T) {
	checkKind(t, "indexing", func(r reference.Rule, d []int, _ int) bool { return d[d[r.Value-1]-1] == r.Value },
		example{6, "~indexing=1" + firstRow + "~indexing=5" + firstRow},
		example{6, "~indexing=3@r1c2r2c2r3c2r4c2r5c2r6c2~indexing=2@r3c4r3c5r3c6r4c4r4c5r4c6"})
}

func TestTotals(t *testing.T) {
	checkKind(t, "sum", func(r reference.Rule, d []int, _ int) bool { return total(d) == r.Value },
		example{6, "~sum=7@r2c3r2c4r3c3r3c4~sum=13@r4c1r5c1r5c2"})
	checkKind(t, "product", func(r reference.Rule, d []int, _ int) bool {
		product := 1
		for _, digit := range d {
			product *= digit
		}
		return product == r.Value
	}, example{6, "~product=12@r1c1r1c2~product=36@r4c1r5c1r5c2"})
	checkKind(t, "equal-sum", func(r reference.Rule, d []int, _ int) bool {
		var sums []int
		for _, n := range r.Values {
			sums, d = append(sums, total(d[:n])), d[n:]
		}
		return different(sums) == 1
	}, example{6, "~equal-sum_2_3_2@r1c1r1c2r3c3r3c4r4c4r6c5r6c6"})
	checkKind(t, "mathrax", func(r reference.Rule, d []int, _ int) bool {
		gives := func(x, y int) bool {
			n := r.Value
			return []bool{x+y == n, x == y+n || y == x+n, x*y == n, x == y*n || y == x*n}[max(total(r.Values), 1)-1]
		}
		return r.Value == 0 && d[0]+d[3] == d[1]+d[2] || gives(d[0], d[3]) && gives(d[1], d[2])
	}, example{6, "~mathrax@r1c1r1c2r2c1r2c2~mathrax=6_3@r4c3r4c4r5c3r5c4"})
	checkKind(t, "magic-square", func(_ reference.Rule, d []int, _ int) bool {
		return different(d) == 9 && different([]int{
			total(d[:3]), total(d[3:6]), total(d[6:]), d[0] + d[3] + d[6], d[1] + d[4] + d[7], d[2] + d[5] + d[8], d[0] + d[4] + d[8], d[2] + d[4] + d[6],
		}) == 1
	}, example{9, "~magic-square@r3c2r3c3r3c4r4c2r4c3r4c4r5c2r5c3r5c4"})
}

func TestCounts(t *testing.T) {
	holds := func(r reference.Rule, d []int, _ int) bool {
		return different(d) == r.Value || r.Value == 0 && different(d[1:]) == d[0]
	}
	checkKind(t, "count-distinct", holds, example{6, "~count-distinct=2@r2c3r2c4r3c3r3c4~count-distinct@r6c1r4c1r5c1r5c2r5c3"})
	checkKind(t, "anti-diagonal", holds, example{6, "~anti-diagonal@r1c1~anti-diagonal=4@r1c6"})
	checkKind(t, "counting-circles", func(_ reference.Rule, d []int, _ int) bool {
		return !slices.ContainsFunc(d, func(digit int) bool { return times(d, digit) != digit })
	}, example{6, "~counting-circles@r1c1r2c4r3c2r4c6r6c5"})
}

func TestClone(t *testing.T) {
	checkKind(t, "clone", nil, example{6, "~clone@r1c1r1c2r2c1r4c4r4c5r5c4"})
}

func TestRulesThatHoldEverywhere(t *testing.T) {
	checkKind(t, "disjoint-groups", nil, example{4, "~disjoint-groups"})
	checkKind(t, "global-entropy", func(_ reference.Rule, d []int, size int) bool {
		class := third(size)
		return different([]int{class(d[0]), class(d[1]), class(d[2]), class(d[3])}) == 3
	}, example{6, "~global-entropy"})
}
