package request

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/internal/fpuzzles"
	"sudoku.example/sudoku.git/internal/variant"
)

var convertFormats = []string{"line", "fpuzzles", "sudokupad"}

func (q *Question) setFormat(text string) error {
	if q.format = text; !slices.Contains(convertFormats, text) {
		return fmt.Errorf("%q is not line, fpuzzles or sudokupad", text)
	}
	return nil
}

func (q *Question) convertsToLine() bool { return q.format == "" || q.format == "line" }

// readToConvert lets a puzzle have rules that we do not know, unless it is to become a line.
// The other formats hold the prose and drawings that state them, so nothing is lost.
func readToConvert(q *Question) (sudoku.Position, error) {
	q.front.useKnownRules(!q.convertsToLine())
	return readPosition(q)
}

// Text is a puzzle in the format that was asked for.
type Text string

// convert writes the puzzle as it was set, so it refuses a player's work, which it would lose.
func convert(_ context.Context, q *Question, p sudoku.Position) (Text, error) {
	if p.Marks != nil || p.Entries != (sudoku.Grid{}) && p.Entries != p.Clues {
		return "", &Error{"puzzle", errors.New("only the clues and rules are written, so give no entries or marks")}
	}
	if q.convertsToLine() {
		return Text(p.Clues.String()), nil
	}
	text, err := fpuzzles.Encode(fpuzzles.Puzzle{Set: variant.SetOf(p.Clues.Shape()), Clues: p.Clues.Digits()}, q.format == "sudokupad")
	if err != nil {
		return "", &Error{"format", fmt.Errorf("%s cannot hold this puzzle: %w", q.format, err)}
	}
	if q.front.Rewrite != nil { // it keeps the prose and drawings too
		text, err = q.front.Rewrite(*q.given.Puzzle, q.format)
	}
	return Text(text), err
}
