package request

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/internal/fpuzzles"
	"sudoku.example/sudoku.git/internal/variant"
)

var convertFormats = []string{"line", "fpuzzles", "sudokupad"}

func setFormat(q *Question, text string) error {
	if q.format = text; !slices.Contains(convertFormats, text) {
		return fmt.Errorf("%q is not line, fpuzzles or sudokupad", text)
	}
	return nil
}

// converting returns the handler of the call convert. A front end that reads prose and drawings also
// writes them, to the formats that hold them, so there a rule that we do not know is no obstacle.
func converting() Handler {
	h := aboutPosition(Convert, convert)
	readPlainly := h.Read
	h.Read = func(body []byte, front FrontEnd) (Work, error) {
		var asked struct{ Puzzle, Format string }
		if front.Rewrite == nil || json.Unmarshal(withoutBOM(body), &asked) != nil || asked.Format == "" || asked.Format == "line" {
			return readPlainly(body, front)
		}
		front.useKnownRules(true)
		check, err := readPlainly(body, front)
		return func(ctx context.Context) ([]byte, error) {
			if _, err := check(ctx); err != nil {
				return nil, err
			}
			return encode(front.Rewrite(asked.Puzzle, asked.Format))
		}, err
	}
	return h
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
	text, err := fpuzzles.Encode(fpuzzles.Puzzle{Set: variant.SetOf(p.Clues.Shape()), Clues: p.Clues.Digits()}, q.format == "sudokupad")
	if err != nil {
		return "", &Error{"format", fmt.Errorf("%s cannot hold this puzzle: %w", q.format, err)}
	}
	return Text(text), nil
}
