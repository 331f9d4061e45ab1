package fill

import (
	"bytes"
	"fmt"
	"math"
	"slices"
	"testing"

	"sudoku.example/sudoku.git/internal/fill/filltest"
	"sudoku.example/sudoku.git/internal/geom"
	"sudoku.example/sudoku.git/internal/rng"
	"sudoku.example/sudoku.git/internal/rng/rngtest"
)

func filled(g *geom.Geometry, s *rng.Stream) []uint8 {
	cells := make([]uint8, g.Cells)
	Random(g, s, cells)
	return cells
}

func TestRandomAndStirGiveSolvedGrids(t *testing.T) {
	s := filltest.Stream("solved")
	for _, g := range filltest.EveryShape() {
		cells := filled(g, s)
		before := slices.Clone(cells)
		for range 40 {
			Stir(g, s, cells)
		}
		if !filltest.IsSolved(g, before) || !filltest.IsSolved(g, cells) || slices.Equal(before, cells) {
			t.Errorf("%d×%d boxes: filled %v, stirred %v", g.BoxRows, g.BoxCols, before, cells)
		}
	}
}

func TestReducedGridsStandForThePublishedCounts(t *testing.T) {
	for _, c := range []struct{ rows, cols, disguises, want int }{
		{2, 2, 24 * 2 * 2, 288},
		{2, 3, 720 * 6 * 8, 28_200_960},
		{3, 2, 720 * 6 * 8, 28_200_960},
	} {
		if got := c.disguises * len(reducedGrids[c.rows-2][c.cols-2]()); got != c.want {
			t.Errorf("%d×%d boxes: %d grids, want %d", c.rows, c.cols, got, c.want)
		}
	}
}

// Relabelled so that the first row counts upward, the 6×6 grids fall into
// 39,168 equal classes. The 4×4 grids are counted as they are.
func TestSmallGridsAreUniform(t *testing.T) {
	for _, c := range []struct{ rows, cols, classes, draws int }{
		{2, 2, 288, 20_000}, {2, 3, 39_168, 40_000}, {3, 2, 39_168, 40_000},
	} {
		g, s, counts := geom.Of(c.rows, c.cols), filltest.Stream("uniform"), map[string]int{}
		for range c.draws {
			cells := filled(g, s)
			if g.Size == 6 {
				top := slices.Clone(cells[:g.Size])
				for i, digit := range cells {
					cells[i] = uint8(slices.Index(top, digit))
				}
			}
			counts[string(cells)]++
		}
		chiSquare, freedom := -float64(c.draws), float64(c.classes-1)
		for _, n := range counts {
			chiSquare += float64(n*n) * float64(c.classes) / float64(c.draws)
		}
		if math.Abs(chiSquare-freedom) > 4*math.Sqrt(2*freedom) {
			t.Errorf("%d×%d boxes: χ² is %.0f with %.0f degrees of freedom", c.rows, c.cols, chiSquare, freedom)
		}
	}
}

// The random order of the lines hides most of any bias in the relabelling. So this shuffles cells
// in which each digit comes a different number of times, which tells what it has become.
func TestSmallRelabellingsAreUniform(t *testing.T) {
	for _, g := range []*geom.Geometry{geom.Of(2, 2), geom.Of(2, 3), geom.Of(3, 2)} {
		t.Run(fmt.Sprintf("%dx%d", g.BoxRows, g.BoxCols), func(t *testing.T) {
			var from []uint8 // 1 once, 2 twice and so on, and the last digit in all the other cells
			for digit := range uint8(g.Size) {
				from = append(from, bytes.Repeat([]byte{digit}, int(digit))...)
			}
			from = append(from, bytes.Repeat([]byte{uint8(g.Size)}, g.Cells-len(from))...)
			s, to := filltest.Stream("relabellings"), make([]uint8, g.Cells)
			rngtest.CheckOrders(t, g.Size, func(labels []uint8) {
				shuffle(g, s, from, to)
				for label := range uint8(g.Size) {
					labels[min(bytes.Count(to, []byte{label + 1}), g.Size)-1] = label
				}
			})
		})
	}
}

// meanRectangles averages the number of four-cell unavoidable sets.
func meanRectangles(g *geom.Geometry, rounds, draws int) float64 {
	s, cells, total, n := filltest.Stream("rectangles"), make([]uint8, g.Cells), 0, g.Size
	for range draws {
		walk(g, s, cells, rounds)
		for r1 := range n {
			for r2 := range r1 {
				for c1 := range n {
					c2 := slices.Index(cells[r2*n:][:n], cells[r1*n+c1])
					twoBoxes := r1/g.BoxRows == r2/g.BoxRows || c1/g.BoxCols == c2/g.BoxCols
					if c1 < c2 && twoBoxes && cells[r1*n+c2] == cells[r2*n+c1] {
						total++
					}
				}
			}
		}
	}
	return float64(total) / float64(draws)
}

// The walk never serves 9×9, but that is where the true figure is known.
func TestWalkMatchesUniformGrids(t *testing.T) {
	if testing.Short() {
		t.Skip("statistical")
	}
	if got := meanRectangles(geom.Of(3, 3), walkRounds, 2000); math.Abs(got-11.58) > 0.3 {
		t.Errorf("%.2f rectangles a grid, want 11.58", got)
	}
}
