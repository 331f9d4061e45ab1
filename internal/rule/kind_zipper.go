package rule

// zipper is a line on which cells equally far from the middle have one sum. A middle cell has that sum alone.
const zipper = "zipper"

func init() {
	registerLine(Kind{
		Name: zipper, Title: "Zipper lines", Noun: "zipper line",
		About: "On a zipper line, any two digits equally far from the middle have the same sum. A digit in the middle is that sum.",
		Phrasings: []Phrasing{
			{"On a zipper line, any two digits equally far from the middle add to the middle digit.", every(hasMiddle)},
			{"On a zipper line, any two digits equally far from the middle have the same sum.", every(func(b Board, r Rule) bool { return !hasMiddle(b, r) })},
		},
		Normalize: func(b Board, r Rule) ([]Rule, error) {
			return only(twoWay(r), checkLine(b, r, b.Cells()), checkNoRepeat(b, r), checkNoValue(r))
		},
		Compile: func(r Rule, b *Builder) {
			sets := make([][]int, 0, (len(r.Cells)+1)/2)
			for i, cell := range r.Cells[:(len(r.Cells)+1)/2] {
				sets = append(sets, eachOnce([]int{cell, r.Cells[len(r.Cells)-1-i]}))
			}
			b.EqualSums(sets)
		},
		Tag: "Z",

		Colors: []string{"lilac", "lavender", "purple"},
		Wordings: []Wording{
			{Pattern: `NORMALzippers?( lines?)?APPLY`},
			{Pattern: `DIGITS (that are )?(an equal distance|the same distance|equidistant|equally distant) from the (cent(er|re)|middle) of (a|the) ` +
				`(lilac|lavender|purple|zipper) line SUM the (digit (in|at) the (cent(er|re)|middle)( of (the|that) line)?|(central|middle) digit)`, Holds: func(s Set, _ []string) bool {
				_, all := every(hasMiddle)(s, s.Of(zipper))
				return all && s.Uses(zipper)
			}},
		},

		ISS:   []ISSKey{{Name: "Zipper", Read: issCells}},
		Drawn: []Drawn{{PlainLine, `zipper|(equal|same) distance from the (cent|middle)|equidistant`, drawnBare}},
	}, "zipperline", "#cdb1ec")
	registerLines(zipper, 0, Style{shortest: 3, longest: 9, cover: 82, takesClues: true, Clues: FewClues, suits: func(s *Sketch, line []int) bool {
		return hasMiddle(s.Board, Rule{Cells: line})
	}})
}

func hasMiddle(_ Board, r Rule) bool { return len(r.Cells)%2 == 1 }
