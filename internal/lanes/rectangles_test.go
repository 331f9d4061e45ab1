package lanes

import (
	"math/bits"
	"math/rand/v2"
	"slices"
	"testing"
)

// plainRectangles tries every two rows and two columns.
func plainRectangles(grid *Cells) (all [][]int) {
	for top := range 81 {
		for bottom := range 81 {
			row, col, lower, right := top/9, top%9, bottom/9, bottom%9
			beside, below := 9*row+right, 9*lower+col
			if row < lower && col < right && (row/3 == lower/3 || col/3 == right/3) &&
				grid[top] == grid[bottom] && grid[beside] == grid[below] {
				all = append(all, []int{top, beside, below, bottom})
			}
		}
	}
	return all
}

func TestRectanglesAreThoseOfAPlainSearch(t *testing.T) {
	r, tooMany := rand.New(rand.NewPCG(17, 18)), 0
	for range 300 {
		grid := randomGrid(r)
		var cornerOf [128]rectangles
		findRectangles(&grid, &cornerOf)
		want := plainRectangles(&grid)
		room := bits.Len(uint(^rectangles(0)))
		if len(want) > room {
			tooMany++
		}
		for bit := range min(len(want), room) {
			var corners []int
			for cell, set := range cornerOf {
				if set>>bit&1 != 0 {
					corners = append(corners, cell)
				}
			}
			at := slices.IndexFunc(want, func(cells []int) bool { return slices.Equal(cells, corners) })
			if at < 0 {
				t.Fatalf("%v: cells %v are no rectangle, or one that was found before", grid, corners)
			}
			want = slices.Delete(want, at, at+1)
		}
	}
	if tooMany == 0 {
		t.Error("no grid had more rectangles than a set holds")
	}
}
