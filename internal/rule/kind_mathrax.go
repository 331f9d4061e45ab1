package rule

import (
	"errors"
	"strconv"

	"sudoku.example/sudoku.git/internal/rule/fjson"
)

// mathrax makes both diagonal pairs round a corner give its value. Its one item of Values is the operation,
// counted from 1 in [operationSigns], or absent for a sum. With no value, the two sums are only equal.
const mathrax = "mathrax"

var operationSigns = [...]string{1: "+", "-", "×", "÷"}

func init() {
	register(Kind{
		Name: mathrax, Noun: "mathrax circle",
		Listed:      "A figure is a 2×2 block. If it has no number, its two diagonal pairs of digits have the same sum.",
		ListedValue: "With a number, each pair gives that number: by adding, or if the list is 2 by subtracting, if 3 by multiplying, and if 4 by dividing.",
		About:       "Both diagonal pairs of digits round a circle with a sign give its number by that operation. With no number, they only have the same sum.",
		Phrasings: []Phrasing{
			{"The two diagonal pairs of digits round a circle with a + have the same sum.", everyValueIs(0)},
			{"Both diagonal pairs of digits round a circle with a sign give its number by that operation.", every(hasAValue)},
		},
		Normalize: normalizeMathrax, TakesValues: true,
		Compile: compileMathrax,
		Draw:    func(r Rule, d *Drawing) { d.cornerCircle(r.Cells, mathraxText(r)) }, Depth: edgeMarks,

		Aliases:  []string{"cross-sum"},
		Legend:   func(b Board, r Rule) string { return endsName(b, r.Cells) + ":" + mathraxText(r) },
		Wordings: []Wording{{Pattern: `mathrax|cross sums?`}},
		FPuzzles: ownKey("mathraxcircle", func(b Board, r Rule) []Twin {
			return []Twin{textTwin("circle", fjson.Cells(b, r.Cells), mathraxText(r), 0.6)}
		}),
	})
}

func hasAValue(_ Board, r Rule) bool { return r.Value != 0 }

func operationOf(r Rule) int {
	if len(r.Values) == 0 {
		return 1
	}
	return r.Values[0]
}

func normalizeMathrax(b Board, r Rule) ([]Rule, error) {
	operation, size := operationOf(r), b.Size()
	if len(r.Values) > 1 || operation < 1 || operation >= len(operationSigns) {
		return nil, errors.New("its operation must be 1, 2, 3 or 4, for + - × ÷, as in mathrax=12_3")
	}
	least := 1
	if operation == 1 {
		least, r.Values = 0, nil
	}
	return only(r, checkCorner(b, r), checkValue(r, "number", least, [...]int{1: 2 * size, size - 1, size * size, size}[operation]))
}

func compileMathrax(r Rule, b *Builder) {
	diagonals := [][]int{{r.Cells[0], r.Cells[3]}, {r.Cells[1], r.Cells[2]}}
	if r.Value == 0 {
		b.EqualSums(diagonals)
		return
	}
	for _, cells := range diagonals {
		b.Line(cells, func(x, y int) bool {
			return [...]bool{1: x+y == r.Value, differBy(x, y, r.Value), x*y == r.Value, inRatio(x, y, r.Value)}[operationOf(r)]
		})
	}
}

func mathraxText(r Rule) string {
	if r.Value == 0 {
		return "+"
	}
	return strconv.Itoa(r.Value) + operationSigns[operationOf(r)]
}
