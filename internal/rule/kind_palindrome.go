package rule

import "sudoku.example/sudoku.git/internal/scene"

// palindrome is a line that reads the same from both ends.
const palindrome = "palindrome"

func init() {
	register(Kind{
		Name: palindrome, Noun: "palindrome", About: "A dashed line reads the same from both ends.",
		Normalize: func(b Board, r Rule) ([]Rule, error) {
			return only(twoWay(r), checkLine(b, r, b.Cells()), checkNoRepeat(b, r), checkNoValue(r))
		},
		Compile: func(r Rule, b *Builder) {
			equal := b.Relation(func(x, y int) bool { return x == y })
			for i, cell := range r.Cells[:len(r.Cells)/2] {
				b.Relate(cell, r.Cells[len(r.Cells)-1-i], equal)
			}
		},
		// The dashes keep it apart from a thermometer in print.
		Draw: func(r Rule, d *Drawing) {
			for i := range r.Cells[1:] { // a step at a time, so that each has whole dashes
				d.Below.Add(scene.Line{Points: d.centers(r.Cells[i : i+2]...), Width: 0.22, Dash: 0.1, Color: scene.RGB(0x8f, 0xb4, 0xe0)})
			}
		},
		Depth:   wideLines,
		Relabel: anyLabels,

		Wordings: []Wording{{Pattern: `palindromes?|DIGITS ON (GREY|palindrome) lines? (must )?` +
			`(form a palindrome|read the same (forwards and backwards|in both directions|from either direction))`}},
		FPuzzles: []Key{{
			Name: "palindrome", Form: LineForm, About: "A palindrome is a line that reads the same from both ends.",
			Line: Stroke{"blue", "#8FB4E0", 0.52}, // wide enough to hide SudokuPad's own grey line
		}},
	})
	registerVariant(Variant{Name: palindrome, Invent: func(s *Sketch) []Rule {
		return s.inventLines(lineStyle{palindrome, 4, 7, func(digits []int, length int) bool {
			last := len(digits) - 1
			return 2*last < length || digits[last] == digits[length-1-last]
		}})
	}})
}
