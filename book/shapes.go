package book

import (
	"math"

	"sudoku.example/sudoku.git/book/internal/pdf"
)

// shapeOutlines returns the outlines of the style [Shapes], about 1 from their middles. The first are the easiest to draw.
func shapeOutlines() [][]pdf.Point {
	curve := func(points int, at func(angle float64, i int) (x, y float64)) (path []pdf.Point) {
		for i := range points {
			x, y := at(2*math.Pi*float64(i)/float64(points), i)
			path = append(path, pdf.Point{X: x, Y: y})
		}
		return path
	}
	// star goes round from the top, at each of some radii in turn.
	star := func(points int, down float64, radii ...float64) []pdf.Point {
		return curve(points, func(a float64, i int) (x, y float64) {
			return radii[i%len(radii)] * math.Sin(a), down - radii[i%len(radii)]*math.Cos(a)
		})
	}
	polygon := func(xy ...float64) []pdf.Point {
		return curve(len(xy)/2, func(_ float64, i int) (x, y float64) { return xy[2*i], xy[2*i+1] })
	}
	const arm = 0.33
	heart := curve(48, func(a float64, _ int) (x, y float64) {
		return math.Pow(math.Sin(a), 3), (5*math.Cos(2*a)+2*math.Cos(3*a)+math.Cos(4*a)-13*math.Cos(a))/16 - 0.15
	})
	moon := curve(48, func(a float64, _ int) (x, y float64) {
		return 0.6 - max(1.25*math.Sin(a), -0.5*math.Sin(a)), math.Cos(a)
	})
	return [][]pdf.Point{
		star(48, 0, 0.92), polygon(-0.8, -0.8, 0.8, -0.8, 0.8, 0.8, -0.8, 0.8), star(3, 0.28, 1.15), star(10, 0.1, 1.1, 0.46), heart,
		polygon(-arm, -1, arm, -1, arm, -arm, 1, -arm, 1, arm, arm, arm, arm, 1, -arm, 1, -arm, arm, -1, arm, -1, -arm, -arm, -arm),
		star(4, 0, 1.1, 0.68), moon, polygon(0, -1, 0.9, 0, arm, 0, arm, 1, -arm, 1, -arm, 0, -0.9, 0),
	}
}
