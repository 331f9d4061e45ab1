package rule

import "slices"

// renban is a line whose digits form an unbroken range, in any order. It may come
// back to a cell, to close a loop or to branch, and that cell counts once.
const renban = "renban"

func init() {
	register(Kind{
		Name: renban, Noun: "renban line", About: "A renban line holds consecutive digits, in any order.",
		Normalize: func(b Board, r Rule) ([]Rule, error) {
			return only(twoWay(r), checkLine(b, r, 2*b.Size()), checkCount(Rule{Cells: eachOnce(r.Cells)}, 2, b.Size()), checkNoValue(r))
		},
		Compile: func(r Rule, b *Builder) { b.Run(eachOnce(r.Cells)) },
		Draw:    plainLine("#e39cf0"), Depth: wideLines, Tag: "R",

		Colors: []string{"purple", "pink"},
		Wordings: []Wording{{Pattern: `renban( lines?)?|DIGITS ON (purple|pink|(purple |pink )?renban) lines? (must )?(form|be|are) a` +
			` (set of (non-repeating )?consecutive digits|(non-repeating )?consecutive set)( in any order)?`}},
		FPuzzles: []Key{{Name: "renban", Form: LineForm, Line: Stroke{"pink", "#F067F0", 0.3}}},

		ISS:         []ISSKey{{Name: "Renban", Read: issRenban}},
		SudokuMaker: []MakerKey{{Type: 400, Read: makerLines}},
		Drawn:       []Drawn{{PlainLine, `renban|(set|sequence|run|string|group) of (\S+ )?consecutive|consecutive (set|sequence|run|digits,? in (any|some))`, drawnBare}},
	})
	registerLines(renban, reversing, Style{shortest: 3, longest: 5, cover: 82, takesClues: true, Clues: FewClues})
}

func eachOnce(cells []int) []int {
	sorted := slices.Clone(cells)
	slices.Sort(sorted)
	return slices.Compact(sorted)
}

// issRenban reads any cells. Those that no line joins need only differ from each other, by less than their number.
func issRenban(it *ISSItem) []Rule {
	cells := it.cells()
	if line := lineThrough(it.Board, cells); checkLine(it.Board, Rule{Cells: line}, len(line)) == nil {
		return []Rule{{Cells: line}}
	}
	cells = eachOnce(cells)
	r := PairsOf(cells, it.Size(), func(x, y int) bool { return x != y && max(x, y)-min(x, y) < len(cells) })
	r.Value = 1 // every two cells
	return []Rule{r}
}
