package rule

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"sudoku.example/sudoku.git/internal/rule/fjson"
	"sudoku.example/sudoku.git/internal/scene"
)

// arrow makes the digits of its shaft add to its circle. Its cells are the circle
// and then the shaft. A value of 2 or 3 makes that many cells a pill, which is
// read as a decimal number. Each shaft of a circle is a rule of its own.
const arrow = "arrow"

// longestPill is the most cells that an arrow's pill has.
const longestPill = 3

const arrowColor = scene.Pencil

func init() {
	register(Kind{
		Name: arrow, Noun: "arrow", About: "The digits along an arrow add to the number in its circle, and may repeat.",
		Listed:      "The first cell is the arrow's circle. The digits in the other cells add to it, and may repeat.",
		ListedValue: "An arrow with a number has that many cells in its circle, whose digits are read in order as one decimal number.",
		Phrasings: []Phrasing{{
			"The digits along an arrow add to the number in its circle or pill, and may repeat. A pill is one number, read left to right or downward.",
			func(_ Set, arrows []Rule) (string, bool) {
				return "", slices.ContainsFunc(arrows, func(r Rule) bool { return r.Value > 1 })
			},
		}},
		Normalize: normalizeArrow,
		Compile: func(r Rule, b *Builder) {
			circle, _ := arrowParts(r)
			weights := slices.Repeat([]int{1}, len(r.Cells))
			copy(weights, []int{-100, -10, -1}[longestPill-len(circle):])
			b.Sum(r.Cells, weights, 0)
		},
		Draw: drawArrow, Depth: thinLines,

		Aliases: []string{"pill"},
		Wordings: []Wording{
			{Pattern: `arrows?|(normal |standard )?arrow( sudoku)? rules( apply)?`},
			{Pattern: `DIGITS (placed )?ON arrows? SUM ((the|its|that arrows) circled (total|digit|number)|` +
				`the (digit|number|value|total) in (the|its|(the|that) arrows)( attached| adjoining| connected| corresponding)? (circle|bulb))`},
			{Pattern: `DIGITS (may|can) repeat (ON arrows? )?if allowed by other rules`},
		},
		Legend: func(b Board, r Rule) string {
			circle, shaft := arrowParts(r)
			return "(" + pathName(b, circle) + ")-" + pathName(b, shaft)
		},
		FPuzzles: []Key{{Name: "arrow", Form: Form{readArrow, writeArrow}}},

		ISS:         []ISSKey{{Name: "Arrow", Read: issCells}, {Name: "PillArrow", Read: issPillArrow}},
		SudokuMaker: []MakerKey{{Type: 408, Read: makerArrows}},
		Drawn:       []Drawn{{ArrowLine, `arrows?\b.*\b(sums?|add|total)\b|\b(sum|total)\b.*arrow|arrow( sudoku)? rules`, eachFigure(drawnArrow)}},
	})
	registerLines(arrow, 0, Style{shortest: 3, longest: 4, directed: true, cover: 80, Clues: FewClues})
}

// arrowParts returns the cells of an arrow's circle or pill, and those of its shaft.
func arrowParts(r Rule) (circle, shaft []int) {
	n := max(r.Value, 1)
	return r.Cells[:n], r.Cells[n:]
}

func normalizeArrow(b Board, r Rule) ([]Rule, error) {
	if r.Value == 1 {
		r.Value = 0
	}
	err := cmp.Or(checkValue(r, "pill's length", 0, longestPill), checkCount(r, max(r.Value, 1)+1, b.Cells()), checkNoRepeat(b, r))
	if err != nil {
		return nil, err
	}
	circle, _ := arrowParts(r)
	if !isPill(b, circle) {
		return nil, errors.New("its pill must run left to right, or downward")
	}
	return only(r, checkLine(b, Rule{Cells: arrowLine(b, r)}, b.Cells()))
}

// arrowLine returns an arrow's shaft, after the cell of its circle or pill that is nearest to it.
func arrowLine(b Board, r Rule) []int {
	circle, shaft := arrowParts(r)
	start := circle[0]
	for _, cell := range circle {
		if b.Adjacent(cell, shaft[0]) || !b.Touching(start, shaft[0]) {
			start = cell
		}
	}
	return append([]int{start}, shaft...)
}

func isPill(b Board, cells []int) bool {
	runs := func(ray []int) bool { return len(ray) >= len(cells) && slices.Equal(ray[:len(cells)], cells) }
	return runs(b.Ray(cells[0], 0, 1)) || runs(b.Ray(cells[0], 1, 0))
}

func drawArrow(r Rule, d *Drawing) {
	const short = 0.3 // of the last cell's middle, which leaves its digit clear
	circle, _ := arrowParts(r)
	points := d.centers(arrowLine(d.Board, r)...)
	last := len(points) - 1
	points[0], points[last] = points[0].Toward(points[1], circleRadius), points[last].Toward(points[last-1], short)
	shaft := scene.Line{Points: points, Width: strokeWidth, Color: arrowColor, Yields: true}
	d.Below.Add(shaft, shaft.Arrowhead(0.17))
	if len(circle) == 1 {
		d.ring(circle[0], circleRadius, arrowColor)
		return
	}
	d.line(circle, 2*circleRadius+strokeWidth, arrowColor)
	d.line(circle, 2*circleRadius-strokeWidth, scene.Paper)
}

func readArrow(b Board, it fjson.Item) ([]Rule, error) {
	if len(it.Cells) > longestPill { // before each shaft gets a copy
		return nil, fmt.Errorf("its circle has %d cells, and the most is %d", len(it.Cells), longestPill)
	}
	circle, circleErr := fjson.Indexes(b, it.Cells)
	shafts, err := readLines(b, fjson.Item{Lines: it.Lines})
	slices.Sort(circle)
	for i, shaft := range shafts {
		if !slices.Contains(circle, shaft.Cells[0]) {
			return nil, cmp.Or(circleErr, fmt.Errorf("its line starts at %s, outside its circle", b.Name(shaft.Cells[0])))
		}
		// A line may run along its pill before it leaves.
		for len(shaft.Cells) > 0 && slices.Contains(circle, shaft.Cells[0]) {
			shaft.Cells = shaft.Cells[1:]
		}
		shafts[i] = Rule{Cells: slices.Concat(circle, shaft.Cells), Value: len(circle)}
	}
	return shafts, cmp.Or(circleErr, err)
}

func writeArrow(b Board, r Rule) fjson.Item {
	circle, _ := arrowParts(r)
	return fjson.Item{Cells: fjson.Cells(b, circle), Lines: [][]fjson.Cell{fjson.Cells(b, arrowLine(b, r))}}
}

// issPillArrow reads a pill's cells in reading order, however they are listed.
func issPillArrow(it *ISSItem) []Rule {
	length, cells := it.number(), it.cells()
	slices.Sort(cells[:max(0, min(length, len(cells)))])
	return []Rule{{Cells: cells, Value: length}}
}

func drawnArrow(_ Board, f Figure, _ int) (Rule, bool) {
	return Rule{Cells: f.Cells, Value: f.Head}, true
}

func makerArrows(it *MakerItem) (rules []Rule) {
	for _, bulb := range it.BulbsWithArrows {
		circle := eachOnce(bulb.BulbCells[:min(len(bulb.BulbCells), longestPill+1)]) // one too many is refused later
		for _, shaft := range bulb.Arrows {
			for len(shaft) > 0 && slices.Contains(circle, shaft[0]) {
				shaft = shaft[1:]
			}
			rules = append(rules, Rule{Cells: slices.Concat(circle, shaft), Value: len(circle)})
		}
	}
	return rules
}
