//go:build js && wasm

package main

import (
	"errors"
	"strings"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/internal/rule"
)

var errNotPlain = errors.New("it is not a plain grid")

// parsePlain reads a line, or a square of rows. Both builds try it first, so they agree.
func parsePlain(text string, shape *sudoku.Shape) (sudoku.Grid, error) {
	words := strings.Fields(text)
	if len(words) > 2 && len(words) == len(words[0]) {
		words = []string{strings.Join(words, "")}
	}
	g, err := sudoku.Parse(strings.Join(words, " "))
	cells, _, _ := strings.Cut(text, rule.Separator)
	switch {
	case err != nil, !isLinked(g.Shape()), shape != nil && g.Size() != shape.Size():
		return g, errNotPlain
	case g.Size() > 9 && strings.Contains(cells, "0") && strings.Contains(cells, "."): // then 0 may be a digit
		return g, errNotPlain
	case shape != nil:
		return sudoku.NewGrid(*shape, g.Digits())
	}
	return g, nil
}

// isLinked reports whether this build knows a shape. The classic one cannot ask IsVariant, which is always false there.
func isLinked(shape sudoku.Shape) bool {
	return rule.Linked || shape.BoxRows() > 1 && shape.Rows() == shape.Size() && shape.Rules() == nil
}
