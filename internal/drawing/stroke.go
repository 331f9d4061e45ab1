package drawing

import (
	"math"

	"sudoku.example/sudoku.git/internal/scene"
)

// stroke returns polygons that together cover a line, for a rasterizer that can
// only fill. All wind clockwise, so none cancels another.
func stroke(l scene.Line) (polygons [][]scene.Point) {
	radius := l.Width / 2
	if l.Dash <= 0 {
		for i, p := range l.Points {
			polygons = append(polygons, circle(p, radius))
			if i > 0 {
				polygons = append(polygons, band(l.Points[i-1], p, radius))
			}
		}
		return polygons
	}
	inked, left := true, l.Dash // left is what remains of this dash or gap
	for i, end := range l.Points[1:] {
		from := l.Points[i]
		if inked && i > 0 {
			polygons = append(polygons, circle(from, radius)) // the dash turns a corner
		}
		for from.Distance(end) > left {
			to := from.Toward(end, left)
			if inked {
				polygons = append(polygons, band(from, to, radius))
			}
			from, inked, left = to, !inked, l.Dash
		}
		if inked {
			polygons = append(polygons, band(from, end, radius))
		}
		left -= from.Distance(end)
	}
	return polygons
}

// band returns the rectangle that reaches a radius to each side of the way from a to b.
func band(a, b scene.Point, radius float64) []scene.Point {
	along := a.Toward(b, radius)
	dx, dy := along.Y-a.Y, a.X-along.X // at right angles to the way
	return []scene.Point{a.Add(dx, dy), b.Add(dx, dy), b.Add(-dx, -dy), a.Add(-dx, -dy)}
}

func circle(center scene.Point, radius float64) []scene.Point {
	const corners = 64 // one that fills a cell is then within a tenth of a pixel of round
	points := make([]scene.Point, corners)
	for i := range points {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / corners)
		points[i] = center.Add(radius*cos, radius*sin)
	}
	return points
}
