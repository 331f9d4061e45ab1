package rule

// nabner is a line on which no two digits, however far apart, are equal or consecutive.
// It may come back to a cell, to close a loop or to branch, and that cell counts once.
const nabner = "nabner"

func init() {
	register(Kind{
		Name: nabner, Title: "Nabner lines", Noun: "nabner line", About: "No two digits anywhere on a nabner line are equal or consecutive.",
		Normalize: func(b Board, r Rule) ([]Rule, error) {
			most := (b.Size() + 1) / 2 // every other digit
			return only(twoWay(r), checkCount(Rule{Cells: eachOnce(r.Cells)}, 2, most), checkLine(b, r, 2*most), checkNoValue(r))
		},
		Compile: func(r Rule, b *Builder) {
			cells, apart := eachOnce(r.Cells), leastGap.relation(b, 2)
			for i, cell := range cells {
				for _, earlier := range cells[:i] {
					b.Relate(earlier, cell, apart)
				}
			}
		},
		Draw: plainLine("#d8d484"), Depth: wideLines, Tag: "N",

		Colors: []string{"yellow", "gold"},
		Wordings: []Wording{{Pattern: `nabner( lines?)?|no two DIGITS (anywhere )?ON (yellow|gold|(yellow |gold )?nabner) lines? (can be|may be|are)` +
			` ((equal|the same|identical) or consecutive|consecutive or (equal|the same|identical))( regardless of their position on the line)?`}},
		FPuzzles: []Key{{Name: "nabner", Form: LineForm, Line: Stroke{"yellow", "#C9C883", 0.3}}},

		Drawn: []Drawn{{PlainLine, `nabner|no two digits.* consecutive`, drawnBare}},
	})
	registerLines(nabner, reversing, Style{shortest: 3, longest: 5, cover: 70, takesClues: true, Clues: 14})
}

func twoOrMoreApart(x, y int) bool { return max(x, y)-min(x, y) >= 2 }
