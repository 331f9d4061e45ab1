package rule

import "cmp"

// whispers is a line whose neighbouring digits differ by at least its value: by
// default half the size, rounded up.
const whispers = "whispers"

func init() {
	register(Kind{
		Name: whispers, Noun: "whisper line",
		About:     "Neighbours on a whisper line differ by at least half the greatest digit, or by the line's number.",
		Phrasings: []Phrasing{{"Neighbours on a whisper line differ by at least %s.", oneValue}},
		Normalize: func(b Board, r Rule) ([]Rule, error) {
			r.Value = cmp.Or(r.Value, usualGap(b))
			return only(twoWay(r), checkLine(b, r, b.Cells()+1), checkValue(r, "gap", 1, b.Size()-1))
		},
		Compile: leastGap.line,
		Draw:    plainLine("#7fe07f"), Depth: wideLines, Tag: "W", UsualValue: usualGap,

		Colors: []string{"green"},
		Wordings: []Wording{
			{Pattern: `german whispers?( lines?)?`, Holds: func(s Set, _ []string) bool { return hasValue(whispers, usualGap(s.Board))(s, nil) }},
			{Pattern: `((adjacent|neighbou?ring) digits ON|DIGITS JOINED a) (green|german whispers?) lines? (must )?differ by at least #`, Holds: hasStatedValue(whispers)},
		},
		FPuzzles: []Key{{
			Name: "whispers", Form: LineForm, Line: Stroke{"green", "#67F067", 0.3}, Remark: stateValue,
			Former: "Whisper lines are green, and renban lines are pink.",
		}},

		ISS:         []ISSKey{{Name: "Whisper", Read: func(it *ISSItem) []Rule { return []Rule{{Value: it.numberOr(5), Cells: it.cells()}} }}},
		SudokuMaker: []MakerKey{{Type: 401, Read: makerLines}},
		Drawn: []Drawn{
			{PlainLine, `differ.* (at least|minimum of) #|differ.* # or (more|greater)|at least # apart`, drawnBare},
			{PlainLine, `german whisper|^\W*whispers?\b[^\d]*$|differ.* (at least five|five or more)`, drawnBare},
			{PlainLine, `dutch whisper|differ.* (at least four|four or more)`, func(b Board, lines []Figure, _ int) []Rule { return drawnBare(b, lines, 4) }},
		},
	})
	registerLines(whispers, reversing, Style{shortest: 4, longest: 9, cover: 62, takesClues: true, Clues: FewClues, IsStrong: true})
}

// usualGap returns the usual gap of a whisper line: 5 at 9×9.
func usualGap(b Board) int { return (b.Size() + 1) / 2 }
