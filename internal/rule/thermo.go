package rule

import (
	"slices"

	"sudoku.example/sudoku.git/internal/scene"
)

// Thermo is a line whose digits rise from its first cell, the bulb. Each branch is a rule of its own.
const Thermo = "thermo"

func init() {
	register(Kind{
		Name: Thermo, Noun: "thermometer", About: "Digits rise along a thermometer, from its bulb.",
		Normalize: func(b Board, r Rule) ([]Rule, error) {
			return only(r, b.checkLine(r, b.Size()), b.checkNoRepeat(r), checkNoValue(r))
		},
		Compile: func(r Rule, b *Builder) {
			b.Line(r.Cells, less)
			b.Distinct(r.Cells...) // implied, but it lets the cells see each other
		},
		Draw: func(r Rule, d *Drawing) {
			d.line(r.Cells, 0.3, scene.Grey)
			// A branch may be written from the cell where it leaves its stem.
			onStem := func(stem Rule) bool { return slices.Index(stem.Cells, r.Cells[0]) > 0 }
			if !slices.ContainsFunc(d.Of(Thermo), onStem) {
				d.Below.Add(scene.Disc{Center: d.center(r.Cells[0]), Radius: 0.39, Fill: scene.Grey})
			}
		},
		Depth: wideLines,
	})
	registerVariant(Variant{Name: Thermo, Invent: func(s *Sketch) []Rule {
		return s.inventLines(lineStyle{Thermo, 3, 6, eachStep(less)})
	}})
}
