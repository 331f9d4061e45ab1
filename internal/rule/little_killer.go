package rule

import (
	"errors"
	"slices"

	"sudoku.example/sudoku.git/internal/scene"
)

// LittleKiller gives the sum of a diagonal, from edge to edge. Its first cell is the one by the clue.
const LittleKiller = "little-killer"

func init() {
	register(Kind{
		Name: LittleKiller, Noun: "little killer clue",
		About: "A number outside the grid is the sum of the diagonal that its arrow points along, where digits may repeat.",
		Normalize: func(b Board, r Rule) ([]Rule, error) {
			if _, _, ok := b.LittleKillerDirection(r); !ok {
				return nil, errors.New("its cells must be a diagonal, from edge to edge")
			}
			return only(r, checkValue(r, "sum", len(r.Cells), len(r.Cells)*b.Size()))
		},
		Compile: func(r Rule, b *Builder) { b.Sum(r.Cells, nil, r.Value) },
		Draw:    drawLittleKiller,
	})
}

// LittleKillerDirection returns the way that a little killer's arrow points.
func (b Board) LittleKillerDirection(r Rule) (down, right int, ok bool) {
	if len(r.Cells) == 0 {
		return 0, 0, false
	}
	for _, move := range [][2]int{{1, 1}, {1, -1}, {-1, 1}, {-1, -1}} {
		down, right := move[0], move[1]
		_, clueInside := b.Step(r.Cells[0], -down, -right)
		if !clueInside && slices.Equal(r.Cells, b.Ray(r.Cells[0], down, right)) {
			return down, right, true
		}
	}
	return 0, 0, false
}

func drawLittleKiller(r Rule, d *Drawing) {
	down, right, _ := d.LittleKillerDirection(r)
	back := func(cells float64) scene.Point {
		return d.center(r.Cells[0]).Add(-cells*float64(right), -cells*float64(down))
	}
	pointer := scene.Line{Points: []scene.Point{back(0.8), back(0.58)}, Width: 0.03, Color: scene.Ink}
	d.Above.Add(number(r.Value, back(1.04), 0.4), pointer, pointer.Arrowhead(0.1))
}
