package rule

import "sudoku.example/sudoku.git/internal/scene"

const (
	// Odd makes its cell odd.
	Odd = "odd"
	// Even makes its cell even.
	Even = "even"
)

func init() {
	registerParity(Odd, "circle", 1, func(at scene.Point) scene.Figure { return scene.Disc{Center: at, Radius: 0.38, Fill: scene.Grey} })
	registerParity(Even, "square", 0, func(at scene.Point) scene.Figure { return scene.Square(at, 0.72, scene.Grey) })
}

func registerParity(name, figureName string, remainder int, figure func(scene.Point) scene.Figure) {
	register(Kind{
		Name: name, Noun: name + " cell", About: "A grey " + figureName + " holds an " + name + " digit.",
		Normalize: oneCell,
		Compile: func(r Rule, b *Builder) {
			b.Restrict(r.Cells[0], func(digit int) bool { return digit%2 == remainder })
		},
		Draw: func(r Rule, d *Drawing) { d.Below.Add(figure(d.center(r.Cells[0]))) }, Depth: wideLines,
		OneCell: true,
	})
}
