package drawing

import (
	"slices"
	"strings"

	"sudoku.example/sudoku.git/internal/scene"
)

// CaptionSize is the size of a caption's font, in cells.
const CaptionSize = 0.27

// Captioned returns a scene with its notes, which are in English, below the board. They make their own margin.
func Captioned(s *scene.Scene) *scene.Scene {
	const letterWidth, leading = 0.5 * CaptionSize, 1.33 * CaptionSize // the width is an average, with some to spare
	captioned, y := *s, float64(s.Rows+s.Margin().Bottom)+leading
	captioned.Above = slices.Clone(s.Above)
	for _, note := range s.Notes {
		for _, line := range wrap(strings.Fields(note), " ", int(float64(s.Cols)/letterWidth)) {
			captioned.Above.Add(scene.Label{Text: line, At: scene.Point{Y: y}, Size: CaptionSize, Anchor: scene.Start, Color: scene.Ink})
			y += leading
		}
	}
	if s.Notes != nil {
		captioned.Above.Add(scene.Label{At: scene.Point{Y: y - leading/2}}) // it shows nothing, but keeps the last line whole
	}
	return &captioned
}
