package rule

import "sudoku.example/sudoku.git/internal/scene"

// countingCircles has all the circles of one set. A digit d in one of them is in exactly d.
const countingCircles = "counting-circles"

func init() {
	register(Kind{
		Name: countingCircles, Noun: "set of counting circles",
		Listed: "Each digit in a figure says how many of that figure's cells hold that digit.",
		About:  "A digit in a double circle says how many double circles with the same letter hold that digit.",
		Phrasings: []Phrasing{{"A digit in a double circle says how many double circles hold that digit.", func(_ Set, rules []Rule) (string, bool) {
			return "", len(rules) == 1
		}}},
		Normalize: func(b Board, r Rule) ([]Rule, error) {
			return only(r, checkArea(b, r, 1, b.Size()*(b.Size()+1)/2), checkNoValue(r))
		},
		Compile: func(r Rule, b *Builder) { b.CountSelf(r.Cells) },
		Draw: func(r Rule, d *Drawing) {
			for _, cell := range r.Cells {
				for _, radius := range []float64{0.43, 0.37} {
					d.Below.Add(scene.Disc{Center: d.center(cell), Radius: radius, Stroke: scene.Pencil, Width: 0.022})
				}
				if len(d.Of(countingCircles)) > 1 {
					d.footnote(cell, d.letterOf(r))
				}
			}
		},
		Depth: thinLines,

		Title: "Counting circles",
		Wordings: []Wording{
			{Pattern: `counting circles?`},
			{Pattern: `(a|each|any) digit in a circle (indicates|shows|gives|counts|says)( exactly)? (how many|the number of) ` +
				`(circles( that| which)? contain(ing)? that digit|times that digit appears in (circles|a circle))`, Holds: func(s Set, _ []string) bool { return len(s.Of(countingCircles)) == 1 }},
		},
		FPuzzles: []Key{{
			Name: "countingcircleset", Form: listForm, About: "A digit in a blue circle says how many circles of its set hold that digit.",
			Remark: func(b Board, r Rule) string { return "One set of circles is " + b.Name(r.Cells...) + "." },
			Twins:  func(b Board, r Rule, _ bool) []Twin { return frameTwins(b, "circle", "#3070C0", r.Cells...) },
		}},

		ISS: []ISSKey{{Name: "CountingCircles", Read: issCells}},
		Drawn: []Drawn{{CellCircle, `counting circles?|(how many|number of) circles|how many times.* circle`, func(_ Board, circles []Figure, _ int) []Rule {
			return []Rule{{Cells: cellsOfFigures(circles)}}
		}}},
	})
}
