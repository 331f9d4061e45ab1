package rule

import "slices"

// averageArrow makes its first cell, the circle, the exact mean of the rest.
const averageArrow = "average-arrow"

func init() {
	k := Kind{
		Name: averageArrow, Noun: "average arrow", About: "The digit in the circle of an average arrow is the exact mean of the digits along it.",
		Listed: "The digit in the first cell is the exact mean of the digits in the others.",
		Normalize: func(b Board, r Rule) ([]Rule, error) {
			return only(r, checkLine(b, r, b.Cells()), checkNoRepeat(b, r), checkNoValue(r))
		},
		Compile: func(r Rule, b *Builder) { b.Balance(r.Cells[1:], slices.Repeat(r.Cells[:1], len(r.Cells)-1)) },
		Draw: func(r Rule, d *Drawing) {
			drawArrow(r, d)
			d.tag(r, arrowColor)
		},
		Depth: thinLines, Tag: "AV",

		Wordings: []Wording{{Pattern: `average arrows?|(the|a) digit in (a|the|each) circle (is|must be|equals) the (average|mean|arithmetic mean) of DIGITS ON( its| the| that)? arrow`}},

		Drawn: []Drawn{{ArrowLine, `average|\bmean of`, drawnBare}},
	}
	k.FPuzzles = lineKeys(k, Key{Name: "averagearrow", Line: Stroke{"olive", "#A0A040", 0.1}, Twins: func(b Board, r Rule, _ bool) []Twin {
		return frameTwins(b, "circle", "#A0A040", r.Cells[0])
	}})
	register(k)
}
