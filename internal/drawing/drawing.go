// Package drawing gives the scene of a shape, and draws a scene with its digits as SVG or PNG.
package drawing

import (
	"slices"
	"strings"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/internal/rule"
	"sudoku.example/sudoku.git/internal/scene"
	"sudoku.example/sudoku.git/internal/variant"
)

// SceneOf returns what a board of some shape looks like. Every renderer starts
// here, and may add figures of its own to the result.
func SceneOf(shape sudoku.Shape) *scene.Scene {
	return variant.SetOf(shape).Scene()
}

// Captioned returns a scene with its notes, which are in English, below the board. They make their own margin.
func Captioned(s *scene.Scene) *scene.Scene {
	const size = 0.27                                    // of the font, in cells
	const letterWidth, leading = 0.5 * size, 1.33 * size // the width is an average, with some to spare
	captioned, y := *s, float64(s.Rows+s.Margin().Bottom)+leading
	captioned.Above = slices.Clone(s.Above)
	for _, note := range s.Notes {
		for _, line := range Wrap(strings.Fields(note), " ", int(float64(s.Cols)/letterWidth)) {
			captioned.Above.Add(scene.Label{Text: line, At: scene.Point{Y: y}, Size: size, Anchor: scene.Start, Color: scene.Ink})
			y += leading
		}
	}
	if s.Notes != nil {
		captioned.Above.Add(scene.Label{At: scene.Point{Y: y - leading/2}}) // it shows nothing, but keeps the last line whole
	}
	return &captioned
}

// Legend states a variant's rules for a terminal, with the cells of those that its drawing does not show.
func Legend(set rule.Set, isDrawn func(rule.Rule) bool) (lines []string) {
	const width = 78
	for _, kind := range set.Kinds() {
		lines = append(lines, Wrap(strings.Fields(kind.Name+": "+set.Sentence(kind).String()), " ", width)...)
		var items []string
		for _, r := range set.Of(kind.Name) {
			if len(r.Cells) > 0 && !isDrawn(r) {
				items = append(items, set.Legend(r))
			}
		}
		for _, line := range Wrap(items, "  ", width-2) {
			lines = append(lines, "  "+line)
		}
	}
	return lines
}

// Wrap joins words into lines of at most some bytes, unless one word is longer.
func Wrap(words []string, gap string, width int) (lines []string) {
	for _, word := range words {
		if last := len(lines) - 1; last >= 0 && len(lines[last])+len(gap)+len(word) <= width {
			lines[last] += gap + word
		} else {
			lines = append(lines, word)
		}
	}
	return lines
}
