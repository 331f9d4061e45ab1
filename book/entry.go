package book

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/internal/drawing"
	"sudoku.example/sudoku.git/internal/rule"
	"sudoku.example/sudoku.git/internal/scene"
	"sudoku.example/sudoku.git/internal/variant"
)

// entry is a puzzle in a book.
type entry struct {
	line     string // a Grid holds its rules parsed, which takes ten times the room
	solution []uint8
	place
	needs
	rating    sudoku.Rating // the same for all extreme puzzles
	technique sudoku.Technique
	effort    int // if the book rises by it
	seconds   int // the same, if the book prints it
}

func (e entry) grid() sudoku.Grid {
	g, _ := sudoku.Parse(e.line) // which a Grid wrote
	return g
}

// place says in which section a puzzle goes. The sections come in the order of these fields.
type place struct {
	part    int // the number of calls of StartSection before it
	variant int // its place in Book.variants
	size    int
	level   sudoku.Level
}

func (a place) compare(b place) int {
	return cmp.Or(cmp.Compare(a.part, b.part), cmp.Compare(a.variant, b.variant), cmp.Compare(a.size, b.size), cmp.Compare(a.level, b.level))
}

// variantOf names a shape's mixture by its rules, such as "diagonal+thermo". Classic has no name,
// and overlapping grids have their board's.
func variantOf(shape sudoku.Shape) string {
	if variant.IsOverlapping(shape) {
		return shape.String()
	}
	return variant.SetOf(shape).VariantName()
}

// needs is what the layout must allow for, in one puzzle or in several.
type needs struct {
	span           int                      // cells across the board, with its clues outside
	shortfall      int                      // how many fewer cells there are down a wide board
	crowded        bool                     // some figure has text inside a cell, or rows of it on a corner
	overlapping    bool                     // the board is several grids
	boxed, boxless bool                     // some variant's grid has boxes, or has none
	rules          map[string]rule.Sentence // by kind
	notes          []string                 // sentences for a caption, in English
}

func needsOf(shape sudoku.Shape) needs {
	if !shape.IsVariant() {
		return needs{span: shape.Size(), boxed: true}
	}
	s, set := drawing.SceneOf(shape), variant.SetOf(shape)
	n := needs{span: spanOf(s), crowded: isCrowded(s) || set.DrawsCorners(), overlapping: variant.IsOverlapping(shape), notes: s.Notes}
	if n.overlapping {
		n.shortfall = n.span - s.Rows
	}
	n.boxed = min(set.BoxRows, set.BoxCols) > 1 && len(set.IrregularRegions()) == 0
	n.boxless, n.rules = !n.boxed, map[string]rule.Sentence{}
	for _, kind := range set.Kinds() {
		n.rules[kind.Name] = set.Sentence(kind)
	}
	return n
}

// states reports whether a note says no more than the rules: it is one of them, or the key to their tags.
func (n needs) states(note string) bool {
	for name, sentence := range n.rules {
		if note == sentence.String() || strings.Contains(note, "="+name) {
			return true
		}
	}
	return false
}

// aspect is the height of the board's place, over its width.
func (n needs) aspect() float64 { return 1 - float64(n.shortfall)/float64(n.span) }

// with returns the needs of both.
func (n needs) with(other needs) needs {
	return needs{
		span: max(n.span, other.span), shortfall: max(n.shortfall, other.shortfall),
		crowded: n.crowded || other.crowded, overlapping: n.overlapping || other.overlapping,
		boxed: n.boxed || other.boxed, boxless: n.boxless || other.boxless,
		rules: rulesOfBoth(n.rules, other.rules), notes: union(n.notes, other.notes),
	}
}

// rulesOfBoth has the general sentence of a kind, where no one sentence fits both. It drops a rule
// that holds everywhere in only one of them: the note below each such grid states that.
func rulesOfBoth(a, b map[string]rule.Sentence) map[string]rule.Sentence {
	if a == nil || maps.Equal(a, b) {
		return b
	}
	both := map[string]rule.Sentence{}
	maps.Copy(both, a)
	for name, sentence := range b {
		if other, inBoth := a[name]; inBoth && other != sentence {
			kind, _ := rule.KindNamed(name)
			sentence = rule.Sentence{Text: kind.About}
		}
		both[name] = sentence
	}
	maps.DeleteFunc(both, func(name string, _ rule.Sentence) bool {
		kind, _ := rule.KindNamed(name)
		return kind.Draw == nil && (a[name].Text == "" || b[name].Text == "")
	})
	return both
}

func union(a, b []string) []string {
	if slices.Equal(a, b) {
		return a
	}
	return slices.Compact(slices.Sorted(slices.Values(slices.Concat(a, b))))
}

func spanOf(s *scene.Scene) int {
	m := s.Margin()
	return max(m.Left+s.Cols+m.Right, m.Top+s.Rows+m.Bottom)
}

// isCrowded reports whether a cage's sum, or the like, shares a cell with its digit.
func isCrowded(s *scene.Scene) bool {
	return slices.ContainsFunc(s.Above, func(f scene.Figure) bool {
		label, isLabel := f.(scene.Label)
		return isLabel && label.Anchor == scene.Start
	})
}
