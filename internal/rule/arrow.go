package rule

import (
	"cmp"
	"errors"
	"slices"

	"sudoku.example/sudoku.git/internal/scene"
)

// Arrow makes the digits of its shaft add to its circle. Its cells are the circle
// and then the shaft. A value of 2 or 3 makes that many cells a pill, which is
// read as a decimal number. Each shaft of a circle is a rule of its own.
const Arrow = "arrow"

// LongestPill is the most cells that an arrow's pill has.
const LongestPill = 3

func init() {
	register(Kind{
		Name: Arrow, Noun: "arrow", About: "The digits along an arrow add to the number in its circle, and may repeat.",
		Normalize: normalizeArrow,
		Compile: func(r Rule, b *Builder) {
			circle, _ := ArrowParts(r)
			weights := slices.Repeat([]int{1}, len(r.Cells))
			copy(weights, []int{-100, -10, -1}[LongestPill-len(circle):])
			b.Sum(r.Cells, weights, 0)
		},
		Draw: drawArrow, Depth: thinLines,
	})
	registerVariant(Variant{Name: Arrow, Invent: func(s *Sketch) []Rule {
		return s.inventLines(lineStyle{Arrow, 3, 4, startsArrow})
	}})
}

// ArrowParts returns the cells of an arrow's circle or pill, and those of its shaft.
func ArrowParts(r Rule) (circle, shaft []int) {
	n := max(r.Value, 1)
	return r.Cells[:n], r.Cells[n:]
}

func normalizeArrow(b Board, r Rule) ([]Rule, error) {
	if r.Value == 1 {
		r.Value = 0
	}
	err := cmp.Or(checkValue(r, "pill's length", 0, LongestPill), checkCount(r, max(r.Value, 1)+1, b.Cells()), checkNoRepeat(b, r))
	if err != nil {
		return nil, err
	}
	circle, _ := ArrowParts(r)
	if !isPill(b, circle) {
		return nil, errors.New("its pill must run left to right, or downward")
	}
	return only(r, checkLine(b, Rule{Cells: ArrowLine(b, r)}, b.Cells()))
}

// ArrowLine returns an arrow's shaft, after the cell of its circle or pill that is nearest to it.
func ArrowLine(b Board, r Rule) []int {
	circle, shaft := ArrowParts(r)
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
	const radius, width = 0.39, 0.045
	circle, _ := ArrowParts(r)
	points := d.centers(ArrowLine(d.Board, r)...)
	last := len(points) - 1
	points[0], points[last] = points[0].Toward(points[1], radius), points[last].Toward(points[last-1], -0.12)
	shaft := scene.Line{Points: points, Width: width, Color: scene.Pencil}
	d.Below.Add(shaft, shaft.Arrowhead(0.2))
	if len(circle) == 1 {
		d.Below.Add(scene.Disc{Center: d.center(circle[0]), Radius: radius, Stroke: scene.Pencil, Width: width})
		return
	}
	d.line(circle, 2*radius+width, scene.Pencil)
	d.line(circle, 2*radius-width, scene.Paper)
}

func startsArrow(digits []int, length int) bool {
	left := digits[0]
	for _, digit := range digits[1:] {
		left -= digit
	}
	return left == 0 && len(digits) == length || left > 0 && len(digits) < length
}
