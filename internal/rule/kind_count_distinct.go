package rule

import (
	"cmp"
	"slices"
	"strconv"

	"sudoku.example/sudoku.git/internal/scene"
)

const (
	// countDistinct gives the number of different digits in some cells: its value,
	// or if it has none the digit in its first cell, a circle that is not counted itself.
	countDistinct = "count-distinct"
	// antiDiagonal gives that number for a long diagonal, named as a [diagonal] is. It is 3 by default.
	antiDiagonal = "anti-diagonal"
)

func init() {
	register(Kind{
		Name: countDistinct, Noun: "count of different digits",
		Listed: "A figure holds as many different digits as its number. If it has no number, its first cell holds the count of different digits in its other cells.",
		About:  "A cage marked # holds as many different digits as its number, or as the digit in the circle with its letter.",
		Phrasings: []Phrasing{
			{"A cage marked # holds as many different digits as its number.", every(hasAValue)},
			{"A cage marked # holds as many different digits as the digit in the circle with its letter.", everyValueIs(0)},
		},
		Normalize: func(b Board, r Rule) ([]Rule, error) {
			if err := cmp.Or(checkCount(r, 2, b.Cells()), checkNoRepeat(b, r), checkValue(r, "count", 0, min(b.Size(), len(r.Cells)))); err != nil {
				return nil, err
			}
			slices.Sort(countedCells(r))
			return only(r)
		},
		Compile: func(r Rule, b *Builder) { b.CountDistinct(r.Cells, r.Value) },
		Draw: func(r Rule, d *Drawing) {
			text := strconv.Itoa(r.Value)
			if r.Value == 0 {
				text = d.letterOf(r)
				d.ring(r.Cells[0], circleRadius-0.04, scene.Pencil)
				d.footnote(r.Cells[0], text)
			}
			d.cage(countedCells(r), "#"+text)
		},
		Depth: thinLines, InCage: true,

		Title: "Different digits",
		Legend: func(b Board, r Rule) string {
			return pathName(b, countedCells(r)) + ":" + countName(b, r)
		},
		Wordings: []Wording{
			{Pattern: `count distinct`},
			{Pattern: `(a|the) digit in (a|the|each) circle (is|gives|shows|indicates|counts) (the number of|how many) (different|distinct) digits ` +
				`(appear |are )?(in|on) (its|the|that) (cage|line)`, Holds: hasValue(countDistinct, 0)},
		},
		FPuzzles: []Key{{
			Name: "countdistinctcage", Form: listForm,
			About: "A cage marked # holds as many different digits as its number, or as the digit in the cell that it names.",
			Twins: func(b Board, r Rule, _ bool) []Twin { return []Twin{cageTwin(b, countedCells(r), "#"+countName(b, r))} },
		}},

		ISS:   []ISSKey{{Name: "CountDistinct", Read: issCountDistinct}},
		Drawn: []Drawn{{ArrowLine, `number of (unique|distinct|different) digits|how many (unique|distinct|different)`, drawnBare}},
	})

	register(Kind{
		Name: antiDiagonal, Noun: "anti-diagonal", About: "A dashed diagonal holds exactly 3 different digits, or as many as its number.",
		Listed:     "The diagonal holds exactly as many different digits as its number.",
		ListedAs:   wholeDiagonal,
		Phrasings:  []Phrasing{{"A dashed diagonal holds exactly %s different digits.", oneValue}},
		UsualValue: func(Board) int { return 3 },
		Normalize: func(b Board, r Rule) ([]Rule, error) {
			r.Value = cmp.Or(r.Value, 3)
			rules, err := normalizeDiagonal(b, Rule{Cells: r.Cells})
			for i := range rules {
				rules[i].Kind, rules[i].Value = antiDiagonal, r.Value
			}
			return rules, cmp.Or(err, checkValue(r, "count", 2, b.Size()))
		},
		Compile: func(r Rule, b *Builder) { b.CountDistinct(diagonalCells(b.Board, r), r.Value) },
		Draw: func(r Rule, d *Drawing) {
			d.Below.Add(scene.Line{Points: diagonalEnds(d.Board, r), Width: 0.07, Dash: 0.14, Color: scene.Grey})
			if r.Value != 3 {
				d.tagWith(strconv.Itoa(r.Value), diagonalCells(d.Board, r), scene.Grey)
			}
		},
		Depth:   thinLines,
		Relabel: anyLabels,

		Legend: func(b Board, r Rule) string { return endsName(b, diagonalCells(b, r)) + ":" + strconv.Itoa(r.Value) },
		Wordings: []Wording{
			{Pattern: `anti-?diagonals?|each marked diagonal HOLD (exactly|only) (three|3) (different|distinct) digits`, Holds: hasValue(antiDiagonal, 3)},
			{Pattern: `each main diagonal HOLD (exactly|only) (three|3) (different|distinct) digits`, Holds: func(s Set, _ []string) bool { return len(s.Of(antiDiagonal)) == 2 && hasValue(antiDiagonal, 3)(s, nil) }},
		},
		FPuzzles: []Key{{
			Name: "antidiagonalline", Form: listForm, Remark: stateValue,
			About: "A diagonal with an orange line holds exactly 3 different digits, or as many as its number.",
			Twins: func(b Board, r Rule, _ bool) []Twin {
				it := writeLine(b, Rule{Cells: diagonalCells(b, r)})
				it.Color, it.Width = "#FF9020", 0.06
				return []Twin{{"line", it}}
			},
		}},

		Drawn: []Drawn{{PlainLine, `anti-?diagonal|diagonal.* (three|3) (distinct|different) digits`, drawnDiagonals}},
	})
}

func countedCells(r Rule) []int { return r.Cells[1-min(r.Value, 1):] }

// countName returns the count, or the name of the cell that has it.
func countName(b Board, r Rule) string {
	if r.Value == 0 {
		return b.Name(r.Cells[0])
	}
	return strconv.Itoa(r.Value)
}

// issCountDistinct reads a count that is a constant, or else the digit of its first cell.
func issCountDistinct(it *ISSItem) []Rule {
	if len(it.Fields) > 0 && it.Constants[it.Fields[0]] != 0 {
		return []Rule{{Value: it.Constants[it.next()], Cells: it.cells()}}
	}
	return issCells(it)
}
