package rule

import (
	"cmp"

	"sudoku.example/sudoku.git/internal/scene"
)

// Whispers is a line whose neighbouring digits differ by at least its value: by
// default half the size, rounded up.
const Whispers = "whispers"

func init() {
	register(Kind{
		Name: Whispers, Noun: "whisper line",
		About: "Neighbours on a whisper line differ by at least half the greatest digit, or by the line's number.",
		Normalize: func(b Board, r Rule) ([]Rule, error) {
			r.Value = cmp.Or(r.Value, Set{Board: b}.WhisperGap())
			return only(twoWay(r), checkLine(b, r, b.Cells()+1), checkValue(r, "gap", 1, b.Size()-1))
		},
		Compile: func(r Rule, b *Builder) {
			b.Line(r.Cells, func(x, y int) bool { return max(x, y)-min(x, y) >= r.Value })
		},
		Draw: drawWhispers, Depth: wideLines,
	})
	registerVariant(Variant{Name: Whispers, Invent: func(s *Sketch) []Rule {
		return s.inventLines(lineStyle{Whispers, 3, 7, eachStep(func(x, y int) bool { return max(x, y)-min(x, y) >= s.WhisperGap() })})
	}})
}

// WhisperGap returns the usual gap of a whisper line: 5 at 9×9.
func (s Set) WhisperGap() int { return (s.Size() + 1) / 2 }

// drawWhispers beads the usual green line, so that it differs from the others in print too.
func drawWhispers(r Rule, d *Drawing) {
	green := scene.RGB(0x7c, 0xcf, 0x8a)
	d.line(r.Cells, 0.16, green)
	points := d.centers(r.Cells...)
	for i, point := range points[1:] {
		between := point.Toward(points[i], point.Distance(points[i])/2)
		d.Below.Add(scene.Disc{Center: between, Radius: 0.17, Fill: green})
		if i == 0 && r.Value != d.WhisperGap() {
			gap := number(r.Value, between, 0.24)
			gap.Backing = scene.Paper
			d.Above.Add(gap)
		}
	}
}
