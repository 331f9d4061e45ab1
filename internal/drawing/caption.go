package drawing

import (
	"slices"
	"strings"

	"sudoku.example/sudoku.git/internal/scene"
)

// CaptionSize is the usual size of a caption's font, in cells.
const CaptionSize = 0.27

// Captioned returns a scene with its notes, which are in English, as its caption.
func Captioned(s *scene.Scene) *scene.Scene {
	const letterWidth = 0.5 * CaptionSize // an average, with some to spare
	var lines []string
	for _, note := range s.Notes {
		lines = append(lines, wrap(strings.Fields(note), " ", int(float64(s.Cols)/letterWidth))...)
	}
	return WithCaption(s, lines, CaptionSize)
}

// WithCaption returns a scene with lines of text below the board, which make their own margin.
func WithCaption(s *scene.Scene, lines []string, size float64) *scene.Scene {
	leading := 1.33 * size
	captioned, y := *s, float64(s.Rows+s.Margin().Bottom)+leading
	captioned.Above = slices.Clone(s.Above)
	for _, line := range lines {
		captioned.Above.Add(scene.Label{Text: line, At: scene.Point{Y: y}, Size: size, Anchor: scene.Start, Color: scene.Ink})
		y += leading
	}
	if lines != nil {
		captioned.Above.Add(scene.Label{At: scene.Point{Y: y - leading/2}}) // it shows nothing, but keeps the last line whole
	}
	return &captioned
}
