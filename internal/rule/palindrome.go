package rule

import "sudoku.example/sudoku.git/internal/scene"

// Palindrome is a line that reads the same from both ends.
const Palindrome = "palindrome"

func init() {
	register(Kind{
		Name: Palindrome, Noun: "palindrome", About: "A dashed line reads the same from both ends.",
		Normalize: func(b Board, r Rule) ([]Rule, error) {
			return only(twoWay(r), checkLine(b, r, b.Cells()), checkNoRepeat(b, r), checkNoValue(r))
		},
		Compile: func(r Rule, b *Builder) {
			for i, cell := range r.Cells[:len(r.Cells)/2] {
				b.Pair(cell, r.Cells[len(r.Cells)-1-i], func(x, y int) bool { return x == y })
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
	})
	registerVariant(Variant{Name: Palindrome, Invent: func(s *Sketch) []Rule {
		return s.inventLines(lineStyle{Palindrome, 4, 7, func(digits []int, length int) bool {
			last := len(digits) - 1
			return 2*last < length || digits[last] == digits[length-1-last]
		}})
	}})
}
