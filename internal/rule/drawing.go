package rule

import (
	"cmp"
	"slices"
	"strconv"

	"sudoku.example/sudoku.git/internal/scene"
)

// Depth orders the drawings that overlap: a greater one lies on top.
type Depth int

const (
	shading Depth = iota
	wideLines
	thinLines
	edgeMarks
)

// Drawing is a scene to which the rules of a set add their figures.
type Drawing struct {
	Set
	*scene.Scene
	untagged bool
}

// Scene returns what the board looks like with its rules. Those whose kind has no Draw are notes.
func (s Set) Scene() *scene.Scene { return s.draw(false) }

// UntaggedScene is [Set.Scene] with no tags on its lines, for an answer so small that they would cover its digits.
func (s Set) UntaggedScene() *scene.Scene { return s.draw(true) }

func (s Set) draw(untagged bool) *scene.Scene {
	regions := s.Regions()
	d := &Drawing{s, scene.New(s.Rows(), s.Cols(), func(c scene.Cell) int {
		switch cell, ok := s.CellAt(c.Row, c.Col); {
		case !ok:
			return scene.Hole
		case regions != nil:
			return regions[cell]
		}
		return 0
	}), untagged}
	d.markGrids()
	for _, kind := range s.Kinds() {
		if kind.Draw == nil {
			d.note(s.Sentence(kind).String())
		}
	}
	drawn := slices.DeleteFunc(s.Kinds(), func(k *Kind) bool { return k.Draw == nil })
	slices.SortStableFunc(drawn, func(p, q *Kind) int { return cmp.Compare(p.Depth, q.Depth) })
	for _, kind := range drawn {
		for _, r := range s.Of(kind.Name) {
			kind.Draw(r, d)
		}
	}
	return d.Scene
}

func (d *Drawing) note(sentence string) {
	if !slices.Contains(d.Notes, sentence) {
		d.Notes = append(d.Notes, sentence)
	}
}

func (d *Drawing) places(cells []int) []scene.Cell {
	places := make([]scene.Cell, len(cells))
	for i, cell := range cells {
		places[i].Row, places[i].Col = d.RowCol(cell)
	}
	return places
}

func (d *Drawing) centers(cells ...int) []scene.Point { return scene.Centers(d.places(cells)...) }

func (d *Drawing) center(cell int) scene.Point { return d.centers(cell)[0] }

// edge returns the middle of the edge between a rule's two cells.
func (d *Drawing) edge(r Rule) scene.Point {
	return d.center(r.Cells[0]).Toward(d.center(r.Cells[1]), 0.5)
}

// line draws a wide line through cells, under the digits.
func (d *Drawing) line(cells []int, width float64, color scene.Color) {
	d.Below.Add(scene.Line{Points: d.centers(cells...), Width: width, Color: color})
}

// chevron draws an open arrowhead with its tip at one point, coming from another.
func (d *Drawing) chevron(from, tip scene.Point, length, width float64, color scene.Color) {
	d.Above.Add(scene.Line{Points: []scene.Point{from, tip}, Width: width, Color: color}.Arrowhead(length))
}

func number(n int, at scene.Point, size float64) scene.Label {
	return scene.Label{Text: strconv.Itoa(n), At: at, Size: size, Color: scene.Ink}
}
