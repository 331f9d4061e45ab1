package scene

import "slices"

// Rectangle returns a rectangle from its top left corner.
func Rectangle(corner Point, width, height float64, fill Color) Polygon {
	return Polygon{[]Point{corner, corner.Add(width, 0), corner.Add(width, height), corner.Add(0, height)}, fill}
}

// Square returns a square around a point. With a side of 1 it shades a cell.
func Square(center Point, side float64, fill Color) Polygon {
	return Rectangle(center.Add(-side/2, -side/2), side, side, fill)
}

// Centers returns the way through the middles of cells.
func Centers(cells ...Cell) []Point {
	points := make([]Point, len(cells))
	for i, cell := range cells {
		points[i] = cell.Center()
	}
	return points
}

// Arrowhead returns an open head of some length for the end of a line of two or more points.
func (l Line) Arrowhead(length float64) Line {
	const spread = 0.7 // half the head's width, over its length
	tip := l.Points[len(l.Points)-1]
	base := tip.Toward(l.Points[len(l.Points)-2], length)
	dx, dy := spread*(tip.Y-base.Y), spread*(base.X-tip.X) // at right angles to the line
	return Line{Points: []Point{base.Add(dx, dy), tip, base.Add(-dx, -dy)}, Width: l.Width, Color: l.Color}
}

// Outline returns closed paths that run an inset inside the edge of some cells, as
// a cage's dashes do: one around each piece, and one around each gap within a piece.
func Outline(cells []Cell, inset float64) (paths [][]Point) {
	has := func(c Cell) bool { return slices.Contains(cells, c) }
	walked := map[side]bool{}
	for _, cell := range cells {
		// Every path runs along the top of some cell.
		at := side{cell, Cell{Col: 1}}
		if has(cell.plus(at.outward())) || walked[at] {
			continue
		}
		var path []Point
		for !walked[at] {
			walked[at] = true
			ahead, out := at.cell.plus(at.heading), at.outward()
			switch {
			case !has(ahead): // turn right, around this cell
				path = append(path, at.point(0.5-inset, 0.5-inset))
				at.heading = Cell{-out.Row, -out.Col}
			case has(ahead.plus(out)): // turn left, in an inner corner
				path = append(path, at.point(0.5+inset, 0.5-inset))
				at = side{ahead.plus(out), out}
			default:
				at.cell = ahead
			}
		}
		paths = append(paths, append(path, path[0]))
	}
	return paths
}

// side is one side of a cell, walked clockwise. The heading is a step of one cell.
type side struct{ cell, heading Cell }

// outward returns the step across the side, which is to the walker's left.
func (s side) outward() Cell { return Cell{-s.heading.Col, s.heading.Row} }

// point returns a place measured from the cell's center.
func (s side) point(forward, outward float64) Point {
	out := s.outward()
	return s.cell.Center().
		Add(forward*float64(s.heading.Col), forward*float64(s.heading.Row)).
		Add(outward*float64(out.Col), outward*float64(out.Row))
}

func (c Cell) plus(step Cell) Cell { return Cell{c.Row + step.Row, c.Col + step.Col} }
