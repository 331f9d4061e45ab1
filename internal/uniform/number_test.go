package uniform

import (
	"crypto/sha256"
	"fmt"
	"math"
	"math/big"
	"math/rand"
	"testing"
)

func TestCount(t *testing.T) {
	if got := Count().String(); got != published {
		t.Errorf("Count() = %s, want %s", got, published)
	}
}

// testNumbers returns both ends, both sides of every class's edge, a run of
// neighbours and random numbers.
func testNumbers(random int) (numbers []*big.Int) {
	tab := sharedTables()
	for _, start := range tab.starts[1 : classCount+1] {
		edge := start * fillingsPerWeight * rowOrders
		numbers = append(numbers, new(big.Int).SetUint64(edge-1), new(big.Int).SetUint64(edge))
	}
	for i := range int64(2000) {
		numbers = append(numbers, big.NewInt(i), new(big.Int).Sub(Count(), big.NewInt(i+1)))
	}
	r := rand.New(rand.NewSource(1))
	for range random {
		n := new(big.Int).Lsh(new(big.Int).SetUint64(r.Uint64()), 64)
		numbers = append(numbers, n.Mod(n.Add(n, new(big.Int).SetUint64(r.Uint64())), Count()))
	}
	return numbers
}

func TestNumberToGridAndBack(t *testing.T) {
	for _, number := range testNumbers(5000) {
		var cells [81]uint8
		ByNumber(number, &cells)
		if !solved(&cells) {
			t.Fatalf("grid %v is not solved: %v", number, cells)
		}
		if back := Number(&cells); back.Cmp(number) != 0 {
			t.Fatalf("grid %v came back as %v", number, back)
		}
	}
}

// Transposed grids reach the tables by a way that owes nothing to how they were drawn.
func TestGridToNumberAndBack(t *testing.T) {
	for i := range 5000 {
		drawn := draw("round trip", i)
		cells := transposed(&drawn)
		var back [81]uint8
		if ByNumber(Number(&cells), &back); back != cells {
			t.Fatalf("%v came back as %v", cells, back)
		}
	}
}

// If the draw is uniform, so is every place of a drawn grid's number.
func TestDrawnNumbersAreUniform(t *testing.T) {
	const buckets = 96
	n := 40_000
	if testing.Short() {
		n = 2000
	}
	perLayout := sharedTables().gridsPerTopChoice()
	var counts [2][3][buckets]float64
	for i := range n {
		drawn := draw("numbers", i)
		for turn, cells := range [2][81]uint8{drawn, transposed(&drawn)} {
			layout, rest := new(big.Int).QuoRem(Number(&cells), perLayout, new(big.Int))
			counts[turn][0][layout.Uint64()%buckets]++
			counts[turn][1][rest.Uint64()/(perLayout.Uint64()/buckets)]++
			counts[turn][2][rest.Uint64()%buckets]++
		}
	}
	for turn := range counts {
		for place, seen := range counts[turn] {
			chiSquare, want := 0.0, float64(n)/buckets
			for _, count := range seen {
				chiSquare += (count - want) * (count - want) / want
			}
			if chiSquare > 155 { // passed by chance once in 10,000 times
				t.Errorf("turn %d, place %d: χ² = %.0f on %d degrees of freedom", turn, place, chiSquare, buckets-1)
			}
		}
	}
}

// The top band's filling is a middle place of the number, which the test above cannot see.
func TestTopFillingsAreDrawnEvenly(t *testing.T) {
	const n = 40_000
	tab, sum := sharedTables(), 0.0
	for i := range n {
		cells := draw("fillings", i)
		point := new(big.Int).Rem(Number(&cells), tab.gridsPerTopChoice()).Uint64() / (rowOrders * fillingsPerWeight)
		class := tab.classAt(point)
		fillings := uint64(len(tab.classes[class].fillings))
		filling := (point - tab.starts[class]) / uint64(splitWeights[class]) % fillings
		sum += (float64(filling) + 0.5) / float64(fillings)
	}
	if mean := sum / n; math.Abs(mean-0.5) > 4/math.Sqrt(12*n) { // four standard errors
		t.Errorf("the mean filling lies at %.3f of its list", mean)
	}
}

func TestNumbersAreFrozen(t *testing.T) {
	sum := sha256.New()
	for _, number := range testNumbers(2000) {
		var cells [81]uint8
		ByNumber(number, &cells)
		sum.Write(cells[:])
	}
	if got, want := fmt.Sprintf("%x", sum.Sum(nil)), "30947776a82d1b0c42d8d0f3450ef4ed83e42d857412258f48fa667a9df56f99"; got != want {
		t.Errorf("the numbered grids hash to %s, want %s", got, want)
	}
}

func BenchmarkNumberAndBack(b *testing.B) {
	for i := 0; b.Loop(); i++ {
		cells := draw("benchmark", i)
		ByNumber(Number(&cells), &cells)
	}
}
