package drawing

import (
	"slices"
	"strings"

	"sudoku.example/sudoku.git/internal/scene"
)

// Captioned returns a scene with its notes, which are in English, below the board. They make their own margin.
func Captioned(s *scene.Scene) *scene.Scene {
	const size = 0.27                                    // of the font, in cells
	const letterWidth, leading = 0.5 * size, 1.33 * size // the width is an average, with some to spare
	captioned, y := *s, float64(s.Rows+s.Margin().Bottom)+leading
	captioned.Above = slices.Clone(s.Above)
	for _, note := range s.Notes {
		for _, line := range wrap(strings.Fields(note), " ", int(float64(s.Cols)/letterWidth)) {
			captioned.Above.Add(scene.Label{Text: line, At: scene.Point{Y: y}, Size: size, Anchor: scene.Start, Color: scene.Ink})
			y += leading
		}
	}
	if s.Notes != nil {
		captioned.Above.Add(scene.Label{At: scene.Point{Y: y - leading/2}}) // it shows nothing, but keeps the last line whole
	}
	return &captioned
}
