// Package scene says what a board looks like, so that SVG, PNG, PDF, the terminal
// and the page all show the same thing. Lengths are in cells, from the board's top
// left corner, with y growing downward.
//
// A renderer draws, in this order: [Scene.Below], the thin and the thick
// [Scene.Borders], [Scene.Above], and the digits. Each chooses its own look for
// borders and digits. The terminal has no figures: it shows [Scene.Text].
package scene

import "math"

// Scene is a board without its digits.
type Scene struct {
	Rows, Cols int
	// Regions gives each cell, in reading order, the number of its box or jigsaw
	// piece, or [Hole]. The borders follow from it.
	Regions []int
	// Below lies under the borders, and Above over them.
	Below, Above Layer
	// Notes are sentences for a caption: the rules that no figure shows, and keys to unusual figures.
	Notes []string
}

// Hole is the region of a place that has no cell, as between the grids of a samurai.
const Hole = -1

// Cell is a place on the board, counted from 0. It may lie outside, for a clue in the margin.
type Cell struct{ Row, Col int }

// Point is a place in cells: (0, 0) is the top left corner of the first cell.
type Point struct {
	X float64 `json:"x"`
	Y float64 `json:"y"`
}

// New returns a board with no figures.
func New(rows, cols int, regionOf func(Cell) int) *Scene {
	s := &Scene{Rows: rows, Cols: cols, Regions: make([]int, 0, rows*cols)}
	for row := range rows {
		for col := range cols {
			s.Regions = append(s.Regions, regionOf(Cell{row, col}))
		}
	}
	return s
}

// Region returns a cell's region, which outside the board is [Hole].
func (s *Scene) Region(c Cell) int {
	if c.Row < 0 || c.Row >= s.Rows || c.Col < 0 || c.Col >= s.Cols {
		return Hole
	}
	return s.Regions[c.Row*s.Cols+c.Col]
}

// Around returns the scene with each line that yields broken off round the digits on its way.
// There is a digit for each place in reading order, or 0.
func (s *Scene) Around(digits []uint8) *Scene {
	const clearance = 0.32
	cleared := *s
	cleared.Below = nil
	for _, figure := range s.Below {
		line, ok := figure.(Line)
		if !ok || !line.Yields {
			cleared.Below.Add(figure)
			continue
		}
		points, last := line.Points, len(line.Points)-1
		line.Points = []Point{points[0]}
		for i := 1; i < last; i++ {
			at := points[i]
			if place := int(at.Y)*s.Cols + int(at.X); place < len(digits) && digits[place] != 0 {
				line.Points = append(line.Points, at.Toward(points[i-1], clearance))
				cleared.Below.Add(line)
				line.Points, at = nil, at.Toward(points[i+1], clearance)
			}
			line.Points = append(line.Points, at)
		}
		line.Points = append(line.Points, points[last])
		cleared.Below.Add(line)
	}
	return &cleared
}

// Center returns the middle of a cell.
func (c Cell) Center() Point { return Point{float64(c.Col) + 0.5, float64(c.Row) + 0.5} }

// Add returns the point that lies dx to the right and dy below.
func (p Point) Add(dx, dy float64) Point { return Point{p.X + dx, p.Y + dy} }

// Distance returns how far away another point is.
func (p Point) Distance(q Point) float64 { return math.Hypot(q.X-p.X, q.Y-p.Y) }

// Toward returns the point at a distance along the way to another.
func (p Point) Toward(q Point, distance float64) Point {
	if p == q {
		return p
	}
	share := distance / p.Distance(q)
	return p.Add(share*(q.X-p.X), share*(q.Y-p.Y))
}

// Margin is the room around a board, in whole cells.
type Margin struct {
	Top    int `json:"top"`
	Right  int `json:"right"`
	Bottom int `json:"bottom"`
	Left   int `json:"left"`
}

// Margin returns the room that figures outside the board need. It counts a line's
// points and a label's anchor, not their widths, so a diagonal that ends in a corner needs none.
func (s *Scene) Margin() (m Margin) {
	cells := func(length float64) int { return int(math.Ceil(length)) }
	for _, layer := range []Layer{s.Below, s.Above} {
		for _, figure := range layer {
			for _, p := range figure.extent() {
				m.Left, m.Right = max(m.Left, cells(-p.X)), max(m.Right, cells(p.X)-s.Cols)
				m.Top, m.Bottom = max(m.Top, cells(-p.Y)), max(m.Bottom, cells(p.Y)-s.Rows)
			}
		}
	}
	return m
}
