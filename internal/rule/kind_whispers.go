package rule

import (
	"cmp"
	"fmt"

	"sudoku.example/sudoku.git/internal/scene"
)

// whispers is a line whose neighbouring digits differ by at least its value: by
// default half the size, rounded up.
const whispers = "whispers"

func init() {
	register(Kind{
		Name: whispers, Noun: "whisper line",
		About: "Neighbours on a whisper line differ by at least half the greatest digit, or by the line's number.",
		Normalize: func(b Board, r Rule) ([]Rule, error) {
			r.Value = cmp.Or(r.Value, usualGap(b))
			return only(twoWay(r), checkLine(b, r, b.Cells()+1), checkValue(r, "gap", 1, b.Size()-1))
		},
		Compile: func(r Rule, b *Builder) {
			b.Line(r.Cells, func(x, y int) bool { return max(x, y)-min(x, y) >= r.Value })
		},
		Draw: drawWhispers, Depth: wideLines,

		Wordings: []Wording{
			{Pattern: `german whispers?( lines?)?`, Holds: func(s Set, _ []string) bool { return hasValue(whispers, usualGap(s.Board))(s, nil) }},
			{Pattern: `((adjacent|neighbou?ring) digits ON|DIGITS JOINED a) (green|german whispers?) lines? (must )?differ by at least #`, Holds: hasStatedValue(whispers)},
		},
		FPuzzles: []Key{{
			Name: "whispers", Form: LineForm, Line: Stroke{"green", "#67F067", 0.3}, Remark: stateGap,
			Former: "Whisper lines are green, and renban lines are pink.",
		}},
	})
	registerVariant(Variant{Name: whispers, Invent: func(s *Sketch) []Rule {
		return s.inventLines(lineStyle{whispers, 3, 7, eachStep(func(x, y int) bool { return max(x, y)-min(x, y) >= usualGap(s.Board) })})
	}})
}

// usualGap returns the usual gap of a whisper line: 5 at 9×9.
func usualGap(b Board) int { return (b.Size() + 1) / 2 }

// drawWhispers beads the usual green line, so that it differs from the others in print too.
func drawWhispers(r Rule, d *Drawing) {
	green := scene.RGB(0x7c, 0xcf, 0x8a)
	d.line(r.Cells, 0.16, green)
	points := d.centers(r.Cells...)
	for i, point := range points[1:] {
		between := point.Toward(points[i], point.Distance(points[i])/2)
		d.Below.Add(scene.Disc{Center: between, Radius: 0.17, Fill: green})
		if i == 0 && r.Value != usualGap(d.Board) {
			gap := number(r.Value, between, 0.24)
			gap.Backing = scene.Paper
			d.Above.Add(gap)
		}
	}
}

func stateGap(b Board, r Rule) string {
	if r.Value == usualGap(b) {
		return ""
	}
	return fmt.Sprintf("The whisper line from %s has the number %d.", b.Name(r.Cells[0]), r.Value)
}
