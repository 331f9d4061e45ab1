package rule

import (
	"cmp"
	"slices"

	"sudoku.example/sudoku.git/internal/scene"
)

const (
	// between is a line whose inner digits are strictly between those at its ends.
	between = "between"
	// lockout is a line whose ends differ by at least its value, and whose inner digits are above or below both.
	lockout = "lockout"
)

func init() {
	register(Kind{
		Name: between, Title: "Between lines", Noun: "between line", About: "The digits on a between line are strictly between those in the circles at its ends.",
		Listed:    "The digits inside a line are strictly between the digits at its two ends.",
		Normalize: anyLine,
		Compile: func(r Rule, b *Builder) {
			if len(r.Cells) == 2 {
				return
			}
			different := 1 // of the inner digits, at least
			for _, places := range b.sharingHouses(r.Cells[1 : len(r.Cells)-1]) {
				different = max(different, len(places))
			}
			b.Between(r.Cells, different+1)
		},
		Draw: func(r Rule, d *Drawing) {
			d.lineBetweenFigures(r, scene.Grey, func(cell int) { d.ring(cell, circleRadius, scene.Pencil) })
		},
		Depth: thinLines,

		Colors: []string{"grey"}, Aliases: []string{"between line"},
		Wordings: []Wording{
			{Pattern: `NORMALbetween( lines?)?APPLY`},
			{Pattern: `DIGITS (placed )?ON (GREY |between )?lines?( (between|connecting|joining)( two)? circles)? (must be|are|must lie|lie|must have values)( strictly| numerically)*( in)? between ` +
				`(the circled digits|(the )?(two )?(digits|values|numbers|ones) (placed )?(in|of) (the|its)( two)?( attached)? circles)` +
				`( (at|on) (each end|either end|its ends|the ends)( of (the|that) line)?)?( numerically)?`},
		},
		FPuzzles: []Key{{Name: "betweenline", Form: LineForm}},

		ISS:         []ISSKey{{Name: "Between", Read: issCells}},
		SudokuMaker: []MakerKey{{Type: 403, Read: makerLines}},
		Drawn:       []Drawn{{EndedLine, `between lines?|(strictly|numerically|lie|be|fall|values?)( in)? between`, drawnBare}},
	})

	const blue = "#8c9cf0"
	k := Kind{
		Name: lockout, Title: "Lockout lines", Noun: "lockout line",
		Listed: "The digits at a line's two ends differ by at least its number. Each digit inside the line is above both or below both.",
		About: "The diamonds of a lockout line differ by at least half the greatest digit, rounded down, or by the line's number. " +
			"Each digit on the line is above both or below both.",
		Phrasings:  []Phrasing{{"The diamonds of a lockout line differ by at least %s. Each digit on the line is above both or below both.", oneValue}},
		UsualValue: usualLockout,
		Normalize: func(b Board, r Rule) ([]Rule, error) {
			r.Value = cmp.Or(r.Value, usualLockout(b))
			return only(twoWay(r), checkLine(b, r, b.Cells()+1), checkValue(r, "gap", 1, b.Size()-1))
		},
		Compile: func(r Rule, b *Builder) { AddAutomaton(b, endsFirst(r.Cells), outsideEnds{r.Value}) },
		Draw: func(r Rule, d *Drawing) {
			d.lineBetweenFigures(r, blue, func(cell int) {
				const reach = 0.48
				at := d.center(cell)
				d.Below.Add(closed([]scene.Point{at.Add(0, -reach), at.Add(reach, 0), at.Add(0, reach), at.Add(-reach, 0)}, strokeWidth, blue))
			})
		},
		Depth: thinLines, Tag: "L",

		Colors: []string{"blue", "purple"},
		Wordings: []Wording{
			{Pattern: `lockout( lines?)?`, Holds: func(s Set, _ []string) bool { return hasValue(lockout, usualLockout(s.Board))(s, nil) }},
			{Pattern: `(DIGITS in )?(two |the )?(connected )?diamonds( JOINED a line| at the ends of a( lockout)? line)? (must )?(differ by|have a difference of) at least #`, Holds: hasStatedValue(lockout)},
			{Pattern: `(all )?DIGITS ON (lockout )?lines? (must (lie|be)( strictly)? outside the range (of|defined by)|(cannot|must not) be (between or equal to|equal to or between)) ` +
				`(the digits in )?(the|its)( two)? diamonds`},
		},

		ISS:         []ISSKey{{Name: "Lockout", Read: issValueAndCells}},
		SudokuMaker: []MakerKey{{Type: 407, Read: makerLines}},
		Drawn:       []Drawn{{EndedLine, `lockout|diamonds.* differ by (at least )?#`, drawnBare}},
	}
	k.FPuzzles = lineKeys(k, Key{Name: lockout, Line: Stroke{"dark blue", "#4050D0", 0.1}, Twins: endTwins("diamond", "#4050D0")})
	register(k)
	registerLines(between, reversing, Style{shortest: 3, longest: 7, cover: 100, joins: true, Clues: FewClues})
}

// usualLockout returns the usual gap of a lockout line: 4 at 9×9.
func usualLockout(b Board) int { return b.Size() / 2 }

func endsFirst(line []int) []int { return slices.Concat(line[len(line)-1:], line[:len(line)-1]) }

// outsideEnds reads two ends that differ by at least a gap, and then digits that are above both or below both.
type outsideEnds struct{ gap int }

func (outsideEnds) Start() (ends [2]int) { return ends }
func (outsideEnds) Accepts([2]int) bool  { return true }
func (m outsideEnds) Next(ends [2]int, digit int) ([2]int, bool) {
	switch low, high := ends[0], ends[1]; {
	case low == 0:
		return [2]int{digit}, true
	case high == 0:
		return [2]int{min(low, digit), max(low, digit)}, max(low, digit)-min(low, digit) >= m.gap
	default:
		return ends, digit < low || high < digit
	}
}
