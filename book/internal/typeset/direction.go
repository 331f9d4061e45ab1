package typeset

import (
	"slices"

	"github.com/go-text/typesetting/bidi"
	"github.com/go-text/typesetting/di"
	"github.com/go-text/typesetting/shaping"
	unicodebidi "golang.org/x/text/unicode/bidi"
)

// direction is that of the first letter which has one.
func direction(text []rune) di.Direction {
	for _, r := range text {
		properties, _ := unicodebidi.LookupRune(r)
		switch properties.Class() {
		case unicodebidi.L:
			return di.DirectionLTR
		case unicodebidi.R, unicodebidi.AL:
			return di.DirectionRTL
		}
	}
	return di.DirectionLTR
}

// embeddingLevels gives each character its depth in runs of opposite direction.
func embeddingLevels(text []rune) []bidi.Level {
	levels := make([]bidi.Level, len(text))
	runs := new(bidi.Paragraph).Segment(text, bidi.Neutral)
	for i := range runs.NumRuns() {
		for run := runs.Run(i); run.Start < run.End; run.Start++ {
			levels[run.Start] = run.Level
		}
	}
	return levels
}

// reorder puts runs in order from left to right, by rule L2 of the Unicode
// bidirectional algorithm. The line wrapper's own order knows only two levels,
// and so misplaces a number after Arabic or Hebrew in a line of English.
func reorder(runs shaping.Line, levels []bidi.Level) {
	for level := slices.Max(levels); level > 0; level-- {
		for start := 0; start < len(runs); start++ {
			end := start
			for end < len(runs) && levels[runs[end].Runes.Offset] >= level {
				end++
			}
			slices.Reverse(runs[start:end])
			start = end
		}
	}
}
