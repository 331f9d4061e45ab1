package rule

import (
	"strconv"

	"sudoku.example/sudoku.git/internal/rule/fjson"
)

// The digits of these kinds may repeat, where other rules allow.
const (
	// plainSum makes any cells add to its value.
	plainSum = "sum"
	// product makes any cells multiply to its value.
	product = "product"
)

const mostProduct = 1_000_000_000

// onlySums asks that a cage be no killer's, in which digits could not repeat.
func onlySums(s Set, _ []string) bool { return s.Uses(plainSum) && !s.Uses(killer) }

func init() {
	registerTotal("+", "add", Kind{
		Name: plainSum, Noun: "sum",
		Normalize: func(b Board, r Rule) ([]Rule, error) {
			return only(r, checkArea(b, r, 1, b.Cells()), checkValue(r, "sum", len(r.Cells), len(r.Cells)*b.Size()))
		},
		Compile: func(r Rule, b *Builder) { b.Sum(r.Cells, nil, r.Value) },
		Wordings: []Wording{
			{Pattern: `DIGITS (may|can) repeat ON cages?( if allowed by other rules)?`, Holds: onlySums},
			{Pattern: `DIGITS ON cages? SUM the (given )?(total|number|clue)( given| shown| in (the|its) corner)?( (and|but) (may|can) repeat)?`, Holds: onlySums},
		},

		ISS: []ISSKey{{Name: "Sum", Read: issValueAndCells}},
		Drawn: []Drawn{
			{DashedCage, `cage.* (may|can) repeat|(may|can) repeat.* cage`, drawnValue},
			{EdgeMark, `\b(sum|add up) to the (value|number|total)`, drawnValue},
		},
	})
	registerTotal("×", "multiply", Kind{
		Name: product, Noun: "product",
		Normalize: func(b Board, r Rule) ([]Rule, error) {
			return only(r, checkArea(b, r, 1, b.Cells()), checkValue(r, "product", 1, mostProduct))
		},
		Compile: func(r Rule, b *Builder) {
			if len(r.Cells) == 2 {
				b.Line(r.Cells, func(x, y int) bool { return x*y == r.Value })
			} else {
				AddAutomaton(b, r.Cells, factors{r.Value})
			}
		},
		Wordings: []Wording{{Pattern: `products?( cages?)?|DIGITS ON cages? (must )?multiply to the (given )?(total|number|clue|product|value)( given| shown)?`}},

		Drawn: []Drawn{
			{DashedCage, `product|multipl`, drawnValue},
			{EdgeMark, `is the product`, drawnValue},
		},
	})
}

// registerTotal shows the value and a sign: in a box where the cells meet at one edge or corner, and otherwise in a cage.
func registerTotal(sign, verb string, k Kind) {
	text := func(r Rule) string { return strconv.Itoa(r.Value) + sign }
	ending := " marked " + sign + " " + verb + " to its number, and may repeat."
	k.About = "The digits in a cage or round a box" + ending
	k.Listed = "The digits in a figure " + verb + " to its number, and may repeat."
	k.Phrasings = []Phrasing{
		{"The digits round a box" + ending, every(meetAtOnePoint)},
		{"The digits in a cage" + ending, every(func(b Board, r Rule) bool { return !meetAtOnePoint(b, r) })},
	}
	k.Depth, k.InCage = edgeMarks, true
	k.Draw = func(r Rule, d *Drawing) {
		if meetAtOnePoint(d.Board, r) {
			d.boxedText(text(r), d.middle(r.Cells), 0.3)
		} else {
			d.cage(r.Cells, text(r))
		}
	}
	k.FPuzzles = ownKey(k.Name+"clue", func(b Board, r Rule) []Twin {
		if meetAtOnePoint(b, r) {
			return []Twin{textTwin("rectangle", fjson.Cells(b, r.Cells), text(r), 0.5)}
		}
		return []Twin{cageTwin(b, r.Cells, text(r))}
	})
	register(k)
}

func meetAtOnePoint(b Board, r Rule) bool { return checkEdge(b, r) == nil || isBlock(b, r.Cells, 2) }

// factors divides a product by each digit.
type factors struct{ product int }

func (m factors) Start() (left int)              { return m.product }
func (factors) Next(left, digit int) (int, bool) { return left / digit, left%digit == 0 }
func (factors) Accepts(left int) bool            { return left == 1 }
