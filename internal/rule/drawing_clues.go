package rule

import (
	"slices"
	"strings"
	"unicode/utf8"

	"sudoku.example/sudoku.git/internal/scene"
)

// This file draws the clues that are text: in a cage, on a corner, in a cell or outside the grid.

// cage outlines some cells, and ties together the pieces that meet only at a corner.
func (d *Drawing) cage(cells []int, text string) {
	for _, path := range scene.Outline(d.places(cells), 0.1) {
		d.Above.Add(scene.Line{Points: path, Width: 0.022, Dash: 0.07, Color: scene.Ink})
	}
	for _, link := range cornerLinks(d.Board, cells) {
		from, to := d.center(link[0]), d.center(link[1])
		d.Above.Add(scene.Line{Points: []scene.Point{from.Toward(to, 0.57), to.Toward(from, 0.57)}, Width: 0.05, Color: scene.Ink})
	}
	if text != "" {
		at := d.center(cells[0]).Add(-0.42, -0.33)
		d.Above.Add(scene.Label{Text: text, At: at, Size: 0.26, Anchor: scene.Start, Color: scene.Ink, Backing: scene.Paper})
	}
}

// cornerLinks returns the pairs of cells that touch at a corner which no other of the cells shares.
func cornerLinks(b Board, cells []int) (links [][2]int) {
	for i, p := range cells {
		for _, q := range cells[i+1:] {
			joins := func(cell int) bool { return b.Adjacent(p, cell) && b.Adjacent(cell, q) }
			if b.Touching(p, q) && !b.Adjacent(p, q) && !slices.ContainsFunc(cells, joins) {
				links = append(links, [2]int{p, q})
			}
		}
	}
	return links
}

// middle returns the edge or corner at which some cells in reading order meet.
func (d *Drawing) middle(cells []int) scene.Point {
	first, last := d.center(cells[0]), d.center(cells[len(cells)-1])
	return first.Toward(last, first.Distance(last)/2)
}

// cornerCircle draws a circle with one or two rows of text, on the corner of four cells.
func (d *Drawing) cornerCircle(cells []int, rows ...string) {
	const size = 0.21
	at := d.middle(cells)
	d.Above.Add(scene.Disc{Center: at, Radius: 0.31, Fill: scene.Paper, Stroke: scene.Ink, Width: 0.025})
	for i, row := range rows {
		d.Above.Add(scene.Label{Text: row, At: at.Add(0, 0.12*float64(2*i+1-len(rows))), Size: size, Color: scene.Ink})
	}
}

// boxedText draws some text in a box, of some height.
func (d *Drawing) boxedText(text string, at scene.Point, height float64) {
	size := 0.7 * height
	box := scene.Rectangle(at, max(height, 0.6*size*float64(utf8.RuneCountInString(text))+0.08), height, scene.Paper)
	half := (box.Points[1].X - at.X) / 2
	for i, p := range box.Points {
		box.Points[i] = p.Add(-half, -height/2)
	}
	d.Above.Add(box, closed(box.Points, 0.025, scene.Ink), scene.Label{Text: text, At: at, Size: size, Color: scene.Ink})
}

func closed(points []scene.Point, width float64, color scene.Color) scene.Line {
	return scene.Line{Points: append(slices.Clone(points), points[0]), Width: width, Color: color}
}

// footnote writes small in the bottom left corner of a cell, after any other text there.
func (d *Drawing) footnote(cell int, text string) {
	at := d.freeSpot(d.center(cell).Add(-0.42, 0.32), 0.3, 0)
	d.Above.Add(scene.Label{Text: text, At: at, Size: 0.22, Anchor: scene.Start, Color: scene.Ink})
}

// outsideSpot returns the place of a clue beside a row or column, beyond any others there. The cells run from that side.
func (d *Drawing) outsideSpot(cells []int) scene.Point {
	down, right := d.Offset(cells[1], cells[0])
	toEdge := d.Ray(cells[0], down, right)
	dx, dy := 0.9*float64(right), 0.9*float64(down)
	return d.freeSpot(d.center(toEdge[len(toEdge)-1]).Add(dx, dy), dx, dy)
}

// freeSpot steps from a point to one that has no label, a few times at most.
func (d *Drawing) freeSpot(at scene.Point, dx, dy float64) scene.Point {
	for steps := 0; steps < 3 && d.hasLabelAt(at); steps++ {
		at = at.Add(dx, dy)
	}
	return at
}

func (d *Drawing) hasLabelAt(at scene.Point) bool {
	return slices.ContainsFunc(d.Above, func(f scene.Figure) bool {
		label, ok := f.(scene.Label)
		return ok && max(label.At.X-at.X, at.X-label.At.X, label.At.Y-at.Y, at.Y-label.At.Y) < 0.2
	})
}

// letterOf names a rule among those of its kind: A, B and so on.
func (d *Drawing) letterOf(r Rule) string {
	i, _ := slices.BinarySearchFunc(d.Of(r.Kind), r, compare)
	return strings.ToUpper(regionLetter(i))
}

// symbols spells some digits as the grid does, with a gap between them.
func symbols(digits []int, gap string) string {
	texts := make([]string, len(digits))
	for i, digit := range digits {
		texts[i] = symbolOf(digit)
	}
	return strings.Join(texts, gap)
}
