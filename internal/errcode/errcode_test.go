package errcode

import (
	"errors"
	"fmt"
	"testing"

	"sudoku.example/sudoku.git"
)

func TestCodes(t *testing.T) {
	for _, c := range []struct {
		err          error
		code, inFile Code
	}{
		{sudoku.ErrNoSolution, "none", "none"},
		{sudoku.ErrMultipleSolutions, "multiple", "multiple"},
		{sudoku.ErrSolved, "solved", "invalid"},
		{sudoku.ErrGaveUp, "gave-up", "gave-up"},
		{&sudoku.ClashError{}, "invalid", "invalid"},
		{Unreadable{errors.New("80 cells")}, "invalid", "invalid"},
		{errors.New("no such option"), "bad-request", "invalid"},
	} {
		err := fmt.Errorf("line 2: %w", c.err)
		if Of(err) != c.code || InFile(err) != c.inFile {
			t.Errorf("%v: got %s and %s, want %s and %s", err, Of(err), InFile(err), c.code, c.inFile)
		}
	}
}
