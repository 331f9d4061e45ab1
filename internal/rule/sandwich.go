package rule

import (
	"errors"
	"slices"
)

// Sandwich gives the sum of the digits between 1 and the greatest digit. Its cells
// are a whole row or column, and a value of 0 means that the two touch.
const Sandwich = "sandwich"

func init() {
	register(Kind{
		Name: Sandwich, Noun: "sandwich clue",
		About:     "A number outside a row or column is the sum of the digits between its least and its greatest digit.",
		Normalize: normalizeSandwich,
		Compile:   func(r Rule, b *Builder) { b.Sandwich(r.Cells, r.Value) },
		Draw: func(r Rule, d *Drawing) {
			d.Above.Add(number(r.Value, d.center(r.Cells[0]).Toward(d.center(r.Cells[1]), -0.9), 0.46))
		},
	})
}

func normalizeSandwich(b Board, r Rule) ([]Rule, error) {
	size := b.Size()
	if err := b.checkArea(r, size, size); err != nil {
		return nil, err
	}
	if !slices.Equal(r.Cells, b.Ray(r.Cells[0], 0, 1)) && !slices.Equal(r.Cells, b.Ray(r.Cells[0], 1, 0)) {
		return nil, errors.New("its cells must be a whole row or column")
	}
	return only(r, checkValue(r, "sum", 0, size*(size-1)/2-1))
}
