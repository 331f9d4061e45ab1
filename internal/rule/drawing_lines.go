package rule

import (
	"slices"
	"strconv"
	"strings"

	"sudoku.example/sudoku.git/internal/scene"
)

// This file draws lines. Setters tell their kinds apart by colour alone, so ours also have a [Kind.Tag], for print.

const (
	lineWidth    = 0.28
	circleRadius = 0.39
	strokeWidth  = 0.045
)

// registerLine registers a kind that is a plain line of one colour, here and under a key of f-puzzles.
func registerLine(k Kind, key, color string) {
	k.Draw, k.Depth = plainLine(scene.Color(color)), wideLines
	k.FPuzzles = lineKeys(k, Key{Name: key, Line: Stroke{k.Colors[0], color, 0.3}})
	register(k)
}

func plainLine(color scene.Color) func(Rule, *Drawing) {
	return func(r Rule, d *Drawing) {
		// Where kinds are mixed each is narrower than the last, so that they differ in print even where they cross.
		const widest, narrowest = 0.4, 0.16
		width := lineWidth
		if tagged := d.taggedKinds(); len(tagged) > 1 {
			width = widest - (widest-narrowest)*float64(slices.Index(tagged, r.Kind))/float64(len(tagged)-1)
		}
		d.line(r.Cells, width, color)
		d.tag(r, color)
	}
}

// tag marks a line with the tag of its kind and any unusual value, and explains the tags if there are several.
func (d *Drawing) tag(r Rule, color scene.Color) {
	kind := kinds[r.Kind]
	text := kind.Tag
	if kind.UsualValue != nil && r.Value != kind.UsualValue(d.Board) {
		text += strconv.Itoa(r.Value)
	}
	d.tagWith(text, r.Cells, color)
	var keys []string
	for _, name := range d.taggedKinds() {
		keys = append(keys, kinds[name].Tag+"="+name)
	}
	if slices.Sort(keys); len(keys) > 1 {
		d.note(strings.Join(keys, ", "))
	}
}

// taggedKinds names the set's kinds that have a tag, in alphabetical order.
func (s Set) taggedKinds() (names []string) {
	for name, kind := range kinds {
		if kind.Tag != "" && s.hasKind(name) {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return names
}

func (s Set) hasKind(name string) bool {
	_, found := slices.BinarySearchFunc(s.Rules, name, func(r Rule, name string) int { return strings.Compare(r.Kind, name) })
	return found
}

// tagWith writes on a line, at the first step that has no other mark.
func (d *Drawing) tagWith(text string, cells []int, color scene.Color) {
	if d.untagged {
		return
	}
	points := d.centers(cells...)
	middle := func(i int) scene.Point { return points[i].Toward(points[i+1], points[i].Distance(points[i+1])/2) }
	at := points[0].Toward(points[1], 0.3) // failing that, inside the first cell
	for i := range min(len(cells)-1, 8) {
		if !d.Has(eachOnce(cells[i:i+2]), whiteDot, blackDot, xv) && !d.hasLabelAt(middle(i)) {
			at = middle(i)
			break
		}
	}
	half := 0.075*float64(len(text)-1) + 0.001
	ends := []scene.Point{at.Add(-half, 0), at.Add(half, 0)}
	d.Above.Add(
		scene.Line{Points: ends, Width: 0.36, Color: color},
		scene.Line{Points: ends, Width: 0.29, Color: scene.Paper},
		scene.Label{Text: text, At: at, Size: 0.22, Bold: true, Color: scene.Ink},
	)
}

// ring draws an open circle round a cell's digit.
func (d *Drawing) ring(cell int, radius float64, color scene.Color) {
	d.Below.Add(scene.Disc{Center: d.center(cell), Radius: radius, Stroke: color, Width: strokeWidth})
}

// lineBetweenFigures draws a narrow line that stops at the figures in its first and last cells.
func (d *Drawing) lineBetweenFigures(r Rule, color scene.Color, figure func(cell int)) {
	points, last := d.centers(r.Cells...), len(r.Cells)-1
	points[0], points[last] = points[0].Toward(points[1], circleRadius+0.04), points[last].Toward(points[last-1], circleRadius+0.04)
	d.Below.Add(scene.Line{Points: points, Width: 0.1, Color: color})
	figure(r.Cells[0])
	figure(r.Cells[last])
	if kinds[r.Kind].Tag != "" {
		d.tag(r, color)
	}
}
