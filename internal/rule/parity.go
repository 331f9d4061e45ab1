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
	registerVariant(Variant{Name: "odd-even", Invent: inventParities, Small: true})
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

// inventParities marks a drawn share of the cells: half, if it has the board to itself.
func inventParities(s *Sketch) (rules []Rule) {
	for _, cell := range s.drawnOrder(s.Cells())[:s.Cells()/(s.Sharers+1)] {
		if s.take(s.between(cell, cell)) {
			rules = append(rules, Rule{Kind: [2]string{Even, Odd}[s.digit(cell)%2], Cells: []int{cell}})
		}
	}
	return rules
}
