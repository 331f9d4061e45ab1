package rule

import "sudoku.example/sudoku.git/internal/scene"

// doubleArrow is a line whose inner digits add to the sum of its two ends.
const doubleArrow = "double-arrow"

func init() {
	k := Kind{
		Name: doubleArrow, Noun: "double arrow", About: "The digits along a double arrow add to the sum of the two circles at its ends.",
		Listed: "The digits inside a line add to the sum of the digits at its two ends.",
		Normalize: func(b Board, r Rule) ([]Rule, error) {
			return only(twoWay(r), checkCount(r, 3, b.Cells()+1), checkLine(b, r, b.Cells()+1), checkNoValue(r))
		},
		Compile: func(r Rule, b *Builder) {
			cells := endsFirst(r.Cells)
			b.Balance(cells[2:], cells[:2])
		},
		Draw: func(r Rule, d *Drawing) {
			d.lineBetweenFigures(r, scene.Grey, func(cell int) { d.ring(cell, circleRadius, scene.Pencil) })
		},
		Depth: thinLines, Tag: "DA",

		Colors: []string{"grey", "red"},
		Wordings: []Wording{
			{Pattern: `NORMALdouble arrows?APPLY`},
			{Pattern: `DIGITS ON (GREY |red )?lines?( (between|connecting|joining) two circles)? SUM the (sum|total) of the( digits in the)?( two)? circles( at (each end|its ends|the ends))?`},
			{Pattern: `the sum of the digits ON (GREY |red )?line( (between|connecting|joining) two circles)? (is equal to|equals|must equal) ` +
				`the sum of the digits in the( two)? circles( at (each end|its ends|the ends))?`},
		},

		ISS:         []ISSKey{{Name: "DoubleArrow", Read: issCells}},
		SudokuMaker: []MakerKey{{Type: 409, Read: makerLines}},
		Drawn:       []Drawn{{EndedLine, `double.arrow|sum of.* (two|both) (circle|end)|same sum as.* circles`, drawnBare}},
	}
	k.FPuzzles = lineKeys(k, Key{Name: "doublearrow", Line: Stroke{"dark red", "#A03030", 0.1}, Twins: endTwins("circle", "#A03030")})
	register(k)
}
