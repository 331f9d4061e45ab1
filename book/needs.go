package book

import (
	"slices"

	"sudoku.example/sudoku.git/internal/rule/samurai"
	"sudoku.example/sudoku.git/internal/scene"
	"sudoku.example/sudoku.git/internal/variant"
)

// needs is what the layout must allow for, in one puzzle or in several.
type needs struct {
	span    int      // cells across the board, with its clues outside
	crowded bool     // some figure has text inside a cell
	kinds   []string // of rule, sorted
	notes   []string // sentences for a caption, in English
}

func needsOf(e *entry) needs {
	if e.samurai != nil {
		return needs{span: samurai.Side, kinds: []string{samurai.Name}}
	}
	if !e.grid.Shape().IsVariant() {
		return needs{span: e.grid.Size()}
	}
	board := e.scene()
	n := needs{span: spanOf(board), crowded: isCrowded(board), notes: board.Notes}
	for _, kind := range variant.SetOf(e.grid.Shape()).Kinds() {
		n.kinds = append(n.kinds, kind.Name)
	}
	slices.Sort(n.kinds)
	return n
}

// with returns the needs of both.
func (n needs) with(other needs) needs {
	return needs{max(n.span, other.span), n.crowded || other.crowded, union(n.kinds, other.kinds), union(n.notes, other.notes)}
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
