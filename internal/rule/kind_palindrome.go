package rule

import "sudoku.example/sudoku.git/internal/scene"

// palindrome is a line that reads the same from both ends.
const palindrome = "palindrome"

func init() {
	register(Kind{
		Name: palindrome, Noun: "palindrome", About: "A palindrome is a line that reads the same from both ends.",
		Normalize: func(b Board, r Rule) ([]Rule, error) {
			return only(twoWay(r), checkLine(b, r, b.Cells()), checkNoRepeat(b, r), checkNoValue(r))
		},
		Compile: func(r Rule, b *Builder) {
			equal := equalDigits.relation(b, 0)
			for i, cell := range r.Cells[:len(r.Cells)/2] {
				b.Relate(cell, r.Cells[len(r.Cells)-1-i], equal)
			}
		},
		Draw: plainLine(scene.Grey), Depth: wideLines, Tag: "P",
		Relabel: anyLabels,

		Colors: []string{"grey"},
		Wordings: []Wording{{Pattern: `palindromes?|a dashed line reads the same from both ends|DIGITS ON (GREY|palindrome) lines? (must )?` +
			`(form a palindrome|read the same (forwards and backwards|in both directions|from either direction))`}},
		FPuzzles: []Key{{
			Name: "palindrome", Form: LineForm, Former: "A dashed line reads the same from both ends.",
			Line: Stroke{"blue", "#8FB4E0", 0.52}, // wide enough to hide SudokuPad's own grey line
		}},

		ISS:         []ISSKey{{Name: "Palindrome", Read: issCells}},
		SudokuMaker: []MakerKey{{Type: 402, Read: makerLines}},
		Drawn:       []Drawn{{PlainLine, `palindrom|same (forwards?|backwards?|in both directions|from (either|both))`, drawnBare}},
	})
	registerLines(palindrome, anyRelabelling, Style{shortest: 5, longest: 9, cover: 66, Clues: 14, suits: func(s *Sketch, line []int) bool {
		return s.mayRepeat(line[:len(line)/2], reversed(line))
	}})
}
