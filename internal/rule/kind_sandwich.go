package rule

import (
	"errors"
	"slices"
)

// sandwich gives the sum of the digits between 1 and the greatest digit. Its cells
// are a whole row or column, and a value of 0 means that the two touch.
const sandwich = "sandwich"

func init() {
	register(Kind{
		Name: sandwich, Noun: "sandwich clue",
		Listed:    "In the row or column, the digits that lie between its least and its greatest digit add to the number.",
		About:     "A number outside a row or column is the sum of the digits between its least and its greatest digit.",
		Normalize: normalizeSandwich,
		Compile:   func(r Rule, b *Builder) { b.Sandwich(r.Cells, r.Value) },
		Draw: func(r Rule, d *Drawing) {
			d.Above.Add(number(r.Value, d.center(r.Cells[0]).Toward(d.center(r.Cells[1]), -0.9), 0.46))
		},
		Outside: true,

		Wordings: []Wording{
			{Pattern: `sandwich( sums?)?|(normal |standard )?sandwich( sudoku)? rules apply`},
			{
				Pattern: `OUTSIDE the sum of the digits (sandwiched )?between the 1 and (the )?# in (that|the) row or column`,
				Holds:   func(s Set, numbers []string) bool { return s.Uses(sandwich) && hasSize(s, numbers) },
			},
		},
		FPuzzles: []Key{{Name: "sandwichsum", Form: Form{readRowClue, writeRowClue}}},

		ISS:         []ISSKey{{Name: "Sandwich", Read: func(it *ISSItem) []Rule { return []Rule{{Value: it.number(), Cells: it.line()}} }}},
		SudokuMaker: []MakerKey{{Type: 501, Read: makerSides}},
		Drawn:       []Drawn{{SideClue, `sandwich|between the 1 and`, drawnValue}},
	})
	registerVariant(Variant{Name: sandwich, Style: &Style{place: &aboveOrLeft, read: readSandwich, cover: 200, Clues: 8}})
}

func normalizeSandwich(b Board, r Rule) ([]Rule, error) {
	size := b.Size()
	if err := checkArea(b, r, size, size); err != nil {
		return nil, err
	}
	if !slices.Equal(r.Cells, b.Ray(r.Cells[0], 0, 1)) && !slices.Equal(r.Cells, b.Ray(r.Cells[0], 1, 0)) {
		return nil, errors.New("its cells must be a whole row or column")
	}
	return only(r, checkValue(r, "sum", 0, size*(size-1)/2-1))
}

func readSandwich(s *Sketch, line, digits []int) Rule {
	one, greatest := slices.Index(digits, 1), slices.Index(digits, s.Size())
	return Rule{Kind: sandwich, Cells: line, Value: totalOf(digits[min(one, greatest)+1 : max(one, greatest)])}
}
