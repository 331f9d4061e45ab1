package drawing

import (
	"slices"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/internal/scene"
)

// addArrows joins each link to those that it follows from, and ties the cells of a group together.
func (f *stepFigures) addArrows() {
	drawn := map[[2]scene.Point]bool{} // branches share links
	for _, chain := range f.step.Because.Chains {
		for _, link := range chain {
			tie := scene.Line{Width: f.radius(), Color: setTints[1]}
			for _, c := range link.Group {
				tie.Points = append(tie.Points, f.at(c))
			}
			f.Below.Add(tie)
			for _, from := range link.From {
				if ends := f.nearest(members(chain[from]), members(link)); !drawn[ends] {
					drawn[ends] = true
					f.addArrow(ends[0], ends[1], link.True)
				}
			}
		}
	}
}

// nearest returns the places of the two closest candidates of two groups.
func (f *stepFigures) nearest(from, to []sudoku.Candidate) [2]scene.Point {
	best := [2]scene.Point{f.at(from[0]), f.at(to[0])}
	for _, a := range from {
		for _, b := range to {
			if f.at(a).Distance(f.at(b)) < best[0].Distance(best[1]) {
				best = [2]scene.Point{f.at(a), f.at(b)}
			}
		}
	}
	return best
}

// addArrow draws a solid arrow to an "is", or a dashed one to an "is not". It is bowed, to
// pass between the marks of a row or column, and so that it shows between neighbouring marks.
func (f *stepFigures) addArrow(from, to scene.Point, is bool) {
	length, reach := from.Distance(to), 1.15*f.radius()
	if length == 0 {
		return
	}
	bow := 0.5 * f.pitch / length
	if length < 1.5*f.pitch {
		bow *= 2
	}
	const pieces = 8
	line := scene.Line{Width: 0.03, Color: scene.Blue}
	for i := range pieces + 1 {
		t := float64(i) / pieces
		along, aside := t, 4*t*(1-t)*bow
		line.Points = append(line.Points, from.Add(along*(to.X-from.X)+aside*(to.Y-from.Y), along*(to.Y-from.Y)-aside*(to.X-from.X)))
	}
	way := slices.DeleteFunc(line.Points, func(p scene.Point) bool { return min(p.Distance(from), p.Distance(to)) < 1.2*reach })
	if len(way) == 0 {
		return
	}
	line.Points = slices.Concat([]scene.Point{from.Toward(way[0], reach)}, way, []scene.Point{to.Toward(way[len(way)-1], reach)})
	head := line.Arrowhead(0.35 * f.pitch)
	if !is {
		line.Dash = 0.07
	}
	f.Above.Add(line, head)
}

// addKey says below the board what a chain's discs and arrows mean, in signs that suit every language.
func (f *stepFigures) addKey() {
	if f.step.Because.Chains == nil {
		return
	}
	y := float64(f.Rows+f.Margin().Bottom) + 0.45
	for i, text := range []string{"=", "≠"} {
		at := scene.Point{X: 0.9 + 1.6*float64(i), Y: y}
		f.addArrow(at.Add(-0.9, 0), at, i == 0)
		f.addTruth(at, i == 0, i == 1)
		f.Above.Add(scene.Label{Text: text, At: at.Add(0.25, 0), Size: 0.4, Anchor: scene.Start, Color: scene.Ink})
	}
}
