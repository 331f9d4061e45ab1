package rule

import (
	"errors"
	"slices"

	"sudoku.example/sudoku.git/internal/scene"
)

// magicSquare is a 3×3 block of different digits, whose rows, columns and diagonals have one sum.
const magicSquare = "magic-square"

func init() {
	register(Kind{
		Name: magicSquare, Noun: "magic square",
		Listed: "In the 3×3 block no digit repeats, and the rows, columns and both diagonals all have the same sum.",
		About:  "In a 3×3 block marked “magic”, no digit repeats, and the rows, columns and diagonals all have the same sum.",
		Normalize: func(b Board, r Rule) ([]Rule, error) {
			if b.Size() < 9 {
				return nil, errors.New("it needs nine different digits")
			}
			return only(r, checkBlock(b, r, 3), checkNoValue(r))
		},
		Compile: compileMagicSquare,
		Draw: func(r Rule, d *Drawing) {
			center := d.center(r.Cells[4])
			d.Below.Add(scene.Square(center, 3, scene.Shade))
			for _, side := range []float64{2.9, 2.76} {
				d.Below.Add(closed(scene.Square(center, side, "").Points, 0.025, scene.Pencil))
			}
			d.Above.Add(scene.Label{Text: "magic", At: center.Add(0, -1.4), Size: 0.22, Color: scene.Ink, Backing: scene.Shade})
		},
		Depth: shading,

		Title:    "Magic square",
		Wordings: []Wording{{Pattern: `magic squares?|(the|each) (GREY|shaded|blue|yellow) (3x3 )?(cells|box|area|region|square) (is|forms?|must form) a magic square`}},
		FPuzzles: ownKey("magicsquareblock", func(b Board, r Rule) []Twin { return []Twin{cageTwin(b, r.Cells, "magic")} }),

		Drawn: []Drawn{
			{ShadedArea, `magic square`, drawnBare},
			{DashedCage, `magic square`, drawnBare},
		},
	})
}

// compileMagicSquare uses that each line adds to three times the centre, which with 1 to 9 is 5.
func compileMagicSquare(r Rule, b *Builder) {
	center := r.Cells[4]
	b.Distinct(r.Cells...)
	if b.Size() == 9 {
		b.Restrict(center, func(digit int) bool { return digit == 5 })
	}
	for _, line := range [][3]int{{0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6}, {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}} {
		if cells := []int{r.Cells[line[0]], r.Cells[line[1]], r.Cells[line[2]]}; b.Size() == 9 {
			b.Sum(cells, nil, 15)
		} else {
			b.Balance(cells, slices.Repeat([]int{center}, 3))
		}
	}
}
