package fill

import (
	"testing"

	"sudoku.example/sudoku.git/internal/geom"
	"sudoku.example/sudoku.git/internal/rng"
)

func TestShifterAllocatesNothing(t *testing.T) {
	sh, key, cells := NewShifter(geom.Of(3, 3), ShiftOptions{}), rng.NewKey("a", "grid"), make([]uint8, 81)
	allocs := testing.AllocsPerRun(10, func() {
		s := key.Stream(0)
		sh.Fill(&s, cells)
	})
	if allocs != 0 {
		t.Errorf("a grid took %v allocations", allocs)
	}
}

func BenchmarkShifter(b *testing.B) {
	sh, key, cells := NewShifter(geom.Of(3, 3), ShiftOptions{}), rng.NewKey("a", "grid"), make([]uint8, 81)
	for i := uint64(0); b.Loop(); i++ {
		s := key.Stream(i)
		sh.Fill(&s, cells)
	}
}
