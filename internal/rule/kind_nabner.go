package rule

import (
	"slices"

	"sudoku.example/sudoku.git/internal/scene"
)

// nabner is a line on which no two digits, however far apart, are equal or consecutive.
// It may come back to a cell, to close a loop or to branch, and that cell counts once.
const nabner = "nabner"

func init() {
	register(Kind{
		Name: nabner, Noun: "nabner line", About: "No two digits anywhere on a nabner line are equal or consecutive.",
		Normalize: func(b Board, r Rule) ([]Rule, error) {
			most := (b.Size() + 1) / 2 // every other digit
			return only(twoWay(r), checkCount(Rule{Cells: eachOnce(r.Cells)}, 2, most), checkLine(b, r, 2*most), checkNoValue(r))
		},
		Compile: func(r Rule, b *Builder) {
			cells, apart := eachOnce(r.Cells), b.Relation(twoOrMoreApart)
			for i, cell := range cells {
				for _, earlier := range cells[:i] {
					b.Relate(earlier, cell, apart)
				}
			}
		},
		Draw: drawNabner, Depth: wideLines,

		Wordings: []Wording{{Pattern: `nabner( lines?)?|no two DIGITS (anywhere )?ON (yellow|gold|(yellow |gold )?nabner) lines? (can be|may be|are)` +
			` ((equal|the same|identical) or consecutive|consecutive or (equal|the same|identical))( regardless of their position on the line)?`}},
		FPuzzles: []Key{{Name: "nabner", Form: LineForm, Line: Stroke{"yellow", "#C9C883", 0.3}}},
	})
	registerVariant(Variant{Name: nabner, Invent: func(s *Sketch) []Rule {
		return s.inventLines(lineStyle{nabner, 3, 4, func(digits []int, _ int) bool {
			last := len(digits) - 1
			return !slices.ContainsFunc(digits[:last], func(d int) bool { return !twoOrMoreApart(d, digits[last]) })
		}})
	}})
}

func twoOrMoreApart(x, y int) bool { return max(x, y)-min(x, y) >= 2 }

// drawNabner puts two bars across each step of the usual yellow line, so that it differs from the others in print too.
func drawNabner(r Rule, d *Drawing) {
	const barLength, barThickness = 0.42, 0.07
	yellow := scene.RGB(0xc9, 0xc8, 0x83)
	d.line(r.Cells, 0.14, yellow)
	points := d.centers(r.Cells...)
	for i, to := range points[1:] {
		from := points[i]
		step := from.Distance(to)
		across := scene.Point{X: (from.Y - to.Y) / step * barLength / 2, Y: (to.X - from.X) / step * barLength / 2}
		for _, offset := range []float64{-0.11, 0.11} { // from the middle of the step
			at := from.Toward(to, step/2+offset)
			ends := []scene.Point{{X: at.X - across.X, Y: at.Y - across.Y}, {X: at.X + across.X, Y: at.Y + across.Y}}
			d.Below.Add(scene.Line{Points: ends, Width: barThickness, Color: yellow})
		}
	}
}
