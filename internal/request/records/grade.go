package records

import (
	"fmt"
	"slices"
	"strings"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/format"
	"sudoku.example/sudoku.git/internal/errcode"
)

// CheckGrade refuses to call a puzzle extreme if it has drawings that we do not understand.
// The known rules may force its solution, and yet a drawn one be what makes it easy.
func CheckGrade(r *format.Record, grade sudoku.Grade) error {
	isInferred := func(w format.Warning) bool { return w.Text == errcode.Inferred }
	if grade.Level < sudoku.Extreme || !strings.Contains(r.UnknownRules(), "drawings (") || slices.ContainsFunc(r.Warnings, isInferred) {
		return nil
	}
	cause := fmt.Sprintf("its %s may hold rules that are not supported, and the known rules make it extreme", r.UnknownRules())
	return errcode.NeedsKnownRules{Cause: cause}
}
