package logic_test

import (
	"fmt"
	"strings"

	"sudoku.example/sudoku.git/internal/geom"
	"sudoku.example/sudoku.git/internal/logic"
)

// This file is all that a new technique takes. It is outside the package, so it
// sees only what is exported, and the tests of the table cover it unasked.

func init() {
	logic.Register(logic.Entry{Name: "example-skyscraper", Rating: 40, Find: findSkyscrapers, Sentence: explainSkyscraper})
}

// findSkyscrapers looks for two parallel lines in which a digit has two places, one of
// them on the same crossing line. That holds the digit at most once, so one of the other two cells does.
func findSkyscrapers(v logic.View, yield func(logic.Deduction) bool) {
	for digit := range v.Size {
		for a := int(geom.Row) * v.Size; a < len(v.Houses) && v.Spend(v.Size); a++ {
			for b := a - a%v.Size; b < a; b++ { // the earlier lines of the same kind
				inA, inB := v.Places(a, digit), v.Places(b, digit)
				bases := append(v.CellsAt(b, inA&inB), v.CellsAt(a, inA&inB)...)
				topA, topB := v.CellsAt(a, inA&^inB), v.CellsAt(b, inB&^inA)
				if len(bases) != 2 || len(topA) != 1 || len(topB) != 1 {
					continue
				}
				if !yield(logic.Deduction{
					Digits: 1 << digit, Houses: []int{b, a}, Cells: append([]int{topB[0], topA[0]}, bases...),
					Remove: v.Seeing(digit, topA[0], topB[0]),
				}) {
					return
				}
			}
		}
	}
}

func explainSkyscraper(w logic.Words, _ logic.View, d *logic.Deduction) string {
	return w.Say("In %s and in %s, the %s has two places. It cannot be in both %s, so one of %s holds it.",
		w.House(d.Houses[0]), w.House(d.Houses[1]), w.Digits(d.Digits), w.Cells(d.Cells[2:]), w.Cells(d.Cells[:2]))
}

func ExampleRegister() {
	var cells []uint8
	for _, symbol := range "697.....2..1972.63..3..679.912...6.737426.95.8657.9.241486932757.9.24..6..68.7..9" {
		cells = append(cells, uint8(strings.IndexRune(".123456789", symbol)))
	}
	rater := logic.NewRater(geom.Of(3, 3))
	rater.Start(cells, cells, nil)
	d := rater.Next([]*logic.Entry{logic.Lookup("naked-single"), logic.Lookup("example-skyscraper")})
	fmt.Println(d.Entry.Name, d.Rating)
	fmt.Println(rater.Explain(d, logic.Words{Symbols: []rune("123456789")}))
	// Output:
	// example-skyscraper 40
	// In column 6 and in column 9, the 1 has two places. It cannot be in both r5c6 and r5c9, so one of r1c6 and r3c9 holds it. Remove 1 from r1c7, r1c8, r3c4 and r3c5.
}
