package rule

import "sudoku.example/sudoku.git/internal/scene"

const (
	// odd makes its cell odd.
	odd = "odd"
	// even makes its cell even.
	even = "even"
)

// oddEven is the variant with both.
const oddEven = "odd-even"

func init() {
	registerParity(odd, "circle", 1, func(at scene.Point) scene.Figure { return scene.Disc{Center: at, Radius: 0.38, Fill: scene.Grey} })
	registerParity(even, "square", 0, func(at scene.Point) scene.Figure { return scene.Square(at, 0.72, scene.Grey) })
	registerVariant(Variant{Name: oddEven, survives: swappingOdds, Style: &Style{place: &inCells, read: readParity, shortest: 3, longest: 4, alike: true, cover: 36, Clues: 20}})
}

func registerParity(name, figureName string, remainder int, figure func(scene.Point) scene.Figure) {
	register(Kind{
		Name: name, Noun: name + " cell", About: "A grey " + figureName + " holds an " + name + " digit.",
		Listed:    "Each of these cells holds an " + name + " digit.",
		Normalize: oneCell,
		Compile: func(r Rule, b *Builder) {
			b.Restrict(r.Cells[0], func(digit int) bool { return digit%2 == remainder })
		},
		Draw: func(r Rule, d *Drawing) { d.Below.Add(figure(d.center(r.Cells[0]))) }, Depth: wideLines,
		OneCell: true,

		Family: oddEven, Aliases: []string{"even-odd"}, LooseColumns: []string{name},
		Wordings: []Wording{{Pattern: `DIGITS (in|with|on)( a)? GREY ` + figureName + `s? (are|must be) ` + name}},
		FPuzzles: []Key{{Name: name, Form: cellForm}},

		SudokuMaker: []MakerKey{{Type: 100 + remainder, Read: makerEachCell}},
		Drawn:       []Drawn{{Look(figureName + "s"), figureName + `.*\b` + name + `\b|\b` + name + `\b.* ` + figureName, drawnInCells}},
	})
}

func readParity(_ *Sketch, cell, digit []int) Rule {
	return Rule{Kind: [2]string{even, odd}[digit[0]%2], Cells: cell}
}
