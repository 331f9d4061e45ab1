package request

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"sudoku.example/sudoku.git"
)

var convertFormats = []string{"line", "fpuzzles", "sudokupad", "svg", "png", "prompt"}

func (q *Question) setFormat(text string) error {
	if q.format = text; !slices.Contains(convertFormats, text) {
		return fmt.Errorf("%q is not line, fpuzzles, sudokupad, svg, png or prompt", text)
	}
	return nil
}

// readToConvert lets a puzzle have rules that we do not know, if it is to go to f-puzzles or
// SudokuPad. Those hold the prose and drawings that state them, so nothing is lost.
func readToConvert(q *Question) (sudoku.Position, error) {
	q.front.useKnownRules(q.format == "fpuzzles" || q.format == "sudokupad")
	return readPosition(q)
}

// Text is a puzzle in the format that was asked for.
type Text string

// convert writes the puzzle as it was set, so it refuses a player's work, which it would lose.
func convert(_ context.Context, q *Question, p sudoku.Position) (Text, error) {
	if p.Marks != nil || p.Entries != (sudoku.Grid{}) && p.Entries != p.Clues {
		return "", &Error{"puzzle", errors.New("only the clues and rules are written, so give no entries or marks")}
	}
	if q.format == "" || q.format == "line" {
		return Text(p.Clues.String()), nil
	}
	source := *q.given.Puzzle // which has the prose and drawings too
	if q.given.Marks != nil { // of a sukaku, which are now its rules
		source = p.Clues.String()
	}
	text, err := q.front.Rewrite(source, q.format)
	if err != nil {
		return "", &Error{"format", err}
	}
	return Text(text), nil
}
