package uniform

import (
	"crypto/sha256"
	"fmt"
	"math"
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"

	"sudoku.example/sudoku.git/internal/geom"
	"sudoku.example/sudoku.git/internal/rng"
	"sudoku.example/sudoku.git/internal/rng/rngtest"
)

// The number of grids, from Felgenhauer and Jarvis.
const published = "6670903752021072936960"

func draw(seed string, index int) (cells [81]uint8) {
	key := rng.NewKey(seed, "test")
	s := key.Stream(uint64(index))
	Fill(&s, &cells)
	return cells
}

func solved(cells *[81]uint8) bool {
	_, _, clash := geom.Of(3, 3).Clash(cells[:])
	return !clash && slices.Min(cells[:]) == 1 && slices.Max(cells[:]) == 9
}

func TestWeightsSumToTheNumberOfGrids(t *testing.T) {
	tab := sharedTables()
	for i := range tab.classes {
		c := &tab.classes[i]
		if got := tab.lowerBands(c).total(); got != splitWeights[i] {
			t.Errorf("class %d: its splits weigh %d, but %d is stored", i, got, splitWeights[i])
		}
		if len(c.fillings)%2 != 0 {
			t.Errorf("class %d: %d fillings cannot be halved", i, len(c.fillings))
		}
	}
	// First boxes, column orders of the others, row orders, the band swap, two fillingsPerWeight.
	sum := big.NewInt(1680 * 36 * 216 * 2 * 4)
	if sum.Mul(sum, new(big.Int).SetUint64(tab.starts[classCount])); sum.String() != published {
		t.Errorf("the weights sum to %v, want %s", sum, published)
	}
}

func transposed(cells *[81]uint8) (out [81]uint8) {
	for i, digit := range cells {
		out[i%9*9+i/9] = digit
	}
	return out
}

// rectangles counts the four-cell unavoidable sets whose rows lie in one band.
func rectangles(band []uint8) (n int) {
	for _, rows := range [][2]int{{0, 9}, {0, 18}, {9, 18}} {
		upper, lower := band[rows[0]:], band[rows[1]:]
		for a := range 9 {
			for b := range a {
				if upper[a] == lower[b] && upper[b] == lower[a] {
					n++
				}
			}
		}
	}
	return n
}

func repeatsTriads(band []uint8) bool {
	set := func(i int) int { return 1<<band[i] | 1<<band[i+1] | 1<<band[i+2] }
	return set(0) == set(12) || set(0) == set(21)
}

func TestStatisticsOfEveryBandAndStack(t *testing.T) {
	n := 200_000
	if testing.Short() {
		n = 10_000
	}
	var rects, repeats [6]float64
	var digits [81][10]float64
	for i := range n {
		cells := draw("statistics", i)
		if !solved(&cells) {
			t.Fatalf("grid %d is not solved: %v", i, cells)
		}
		turned := transposed(&cells)
		for b, band := range [6][]uint8{cells[:], cells[27:], cells[54:], turned[:], turned[27:], turned[54:]} {
			rects[b] += float64(rectangles(band))
			if repeatsTriads(band) {
				repeats[b]++
			}
		}
		for cell, digit := range cells {
			digits[cell][digit]++
		}
	}
	near := func(what string, where int, sum, want, deviation float64) {
		t.Helper()
		if got := sum / float64(n); math.Abs(got-want) > 4.5*deviation/math.Sqrt(float64(n)) {
			t.Errorf("%s %d: mean %.4f, want %.4f", what, where, got, want)
		}
	}
	for b := range rects {
		near("rectangles in band or stack", b, rects[b], 11.58/6, 1.8)
		near("repeated triads in band or stack", b, repeats[b], 0.0359, 0.186)
	}
	for cell := range digits {
		for _, count := range digits[cell][1:] {
			near("a digit in cell", cell, count, 1.0/9, 0.315)
		}
	}
}

// The random order of the columns hides a biased relabelling from any count of a cell's digits. So this
// reads the relabelling back from each grid's top band. Several may fit, and disguiseOf would pick among
// them by their digits, so it sees the band under a fair relabelling, which is then undone.
func TestRelabellingsAreUniform(t *testing.T) {
	tab, key := sharedTables(), rng.NewKey("relabellings", "test")
	s, fair := key.Stream(0), rand.New(rand.NewPCG(1, 2))
	blind := unitBox().digits()
	rngtest.CheckOrders(t, 9, func(labels []uint8) {
		var cells [81]uint8
		Fill(&s, &cells)
		fair.Shuffle(len(blind), func(i, j int) { blind[i], blind[j] = blind[j], blind[i] })
		for i, digit := range cells[:27] {
			cells[i] = blind[digit-1] + 1
		}
		d, _ := tab.disguiseOf(tab.topBoxes(&cells))
		undo := blind.inverse()
		for i, label := range d.labels {
			labels[i] = undo[label-1]
		}
	})
}

func TestFillAllocatesNothing(t *testing.T) {
	tab := sharedTables()
	for i := range tab.classes {
		tab.lowerBands(&tab.classes[i])
	}
	if n := testing.AllocsPerRun(100, func() {
		var key rng.Key
		var cells [81]uint8
		s := key.Stream(1)
		Fill(&s, &cells)
	}); n != 0 {
		t.Errorf("%v allocations", n)
	}
}

func BenchmarkFill(b *testing.B) {
	key := rng.NewKey("benchmark", "test")
	var cells [81]uint8
	for i := uint64(0); b.Loop(); i++ {
		s := key.Stream(i)
		Fill(&s, &cells)
	}
}

func BenchmarkTables(b *testing.B) {
	for b.Loop() {
		t := buildTables()
		t.lowerBands(&t.classes[0])
	}
}

func TestDrawsAreFrozen(t *testing.T) {
	sum := sha256.New()
	key := rng.NewKey("golden", "test")
	s := key.Stream(0)
	for range 20_000 {
		var cells [81]uint8
		Fill(&s, &cells)
		sum.Write(cells[:])
	}
	if got, want := fmt.Sprintf("%x", sum.Sum(nil)), "ec8a72ff4b300bc8ef613ebca7fe9f4c5d2482e282c6951e8570a8f46422d30a"; got != want {
		t.Errorf("the grids hash to %s, want %s", got, want)
	}
}
