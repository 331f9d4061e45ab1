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
			if _, _, ok := LittleKillerDirection(b, r); !ok {
				return nil, errors.New("its cells must be a diagonal, from edge to edge")
			}
			return only(r, checkValue(r, "sum", len(r.Cells), len(r.Cells)*b.Size()))
		},
		Compile: func(r Rule, b *Builder) { b.Sum(r.Cells, nil, r.Value) },
		Draw:    drawLittleKiller,
	})
	registerVariant(Variant{Name: LittleKiller, Invent: inventLittleKillers})
}

// LittleKillerDirection returns the way that a little killer's arrow points.
func LittleKillerDirection(b Board, r Rule) (down, right int, ok bool) {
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
	down, right, _ := LittleKillerDirection(d.Board, r)
	back := func(cells float64) scene.Point {
		return d.center(r.Cells[0]).Add(-cells*float64(right), -cells*float64(down))
	}
	pointer := scene.Line{Points: []scene.Point{back(0.8), back(0.58)}, Width: 0.03, Color: scene.Ink}
	d.Above.Add(number(r.Value, back(1.04), 0.4), pointer, pointer.Arrowhead(0.1))
}

// inventLittleKillers gives sums to some drawn diagonals. Their arrows all turn the
// same way round the board, as in print, so no two cross.
func inventLittleKillers(s *Sketch) (rules []Rule) {
	size, last := s.Size(), s.Size()-1
	var diagonals [][]int
	for i := range last {
		diagonals = append(diagonals, s.Ray(i, 1, 1), s.Ray(i*size+last, 1, -1), s.Ray(last*size+last-i, -1, -1), s.Ray((last-i)*size, -1, 1))
	}
	diagonals = slices.Delete(diagonals, 2, 4) // the long ones again, from their other ends
	for _, i := range s.drawnOrder(len(diagonals))[:len(diagonals)/(s.Sharers+1)] {
		if cells := diagonals[i]; s.take(s.outside(cells)) {
			rules = append(rules, Rule{LittleKiller, cells, s.sum(cells)})
		}
	}
	return rules
}
