package request

import (
	"context"
	"errors"
	"fmt"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/internal/geom"
	"sudoku.example/sudoku.git/internal/rule"
)

// Report is what is wrong with a grid as a puzzle, or what it could do without.
type Report struct {
	Solutions  int           `json:"solutions"` // 0, 1, or 2 for several
	Minimal    bool          `json:"minimal"`   // it is proven to be a puzzle that needs every clue and rule
	Cells      []sudoku.Cell `json:"cells"`     // those that clash, or in which two solutions differ, or the spare clues
	SpareRules []string      `json:"spare_rules"`
	// Conflict has the rules that cannot hold together with the ConflictClues, if there is no solution.
	Conflict      []string `json:"conflict"`
	ConflictClues []string `json:"conflict_clues"` // as in "r1c2=5"
	Partial       bool     `json:"partial"`        // the budget ran out, so more may be spare, or some of the conflict needless
}

// ReportOn adds to a grid's findings the conflict, if it has no solution.
func (q *Question) ReportOn(ctx context.Context, g sudoku.Grid, f *sudoku.Findings) (Report, error) {
	r := Report{
		Solutions: f.Solutions, Minimal: f.Minimal(), Cells: append(CellsAtFault(f), f.Spare...), Partial: f.Partial,
		SpareRules: spell(f.SpareRules), Conflict: []string{}, ConflictClues: []string{},
	}
	if f.Solutions > 0 {
		return r, nil
	}
	conflict, err := q.Solver().Conflict(ctx, g)
	if errors.Is(err, sudoku.ErrGaveUp) {
		conflict.Partial, err = true, nil
	}
	r.Conflict, r.Partial = spell(conflict.Rules), conflict.Partial
	for _, clue := range conflict.Clues {
		r.ConflictClues = append(r.ConflictClues, fmt.Sprintf("%v=%c", sudoku.Cell{Row: clue.Row, Col: clue.Col}, geom.Symbols[clue.Digit-1]))
	}
	return r, err
}

func spell(rules []sudoku.Rule) []string {
	texts := []string{}
	for _, r := range rules {
		texts = append(texts, r.String())
	}
	return texts
}

func check(ctx context.Context, q *Question, p sudoku.Position) (Report, error) {
	findings, err := q.Solver().Check(ctx, p.Clues)
	if err != nil {
		return Report{}, err
	}
	return q.ReportOn(ctx, p.Clues, &findings)
}

// TrueCandidates is the digits of each cell that are in some solution.
type TrueCandidates struct {
	Candidates Marks `json:"candidates,omitempty"` // with the flag candidates: the digits of each cell that are in some solution
	Unsettled  Marks `json:"unsettled,omitempty"`  // if the budget ran out, the other digits that may be
}

// ListsOf returns true candidates as lists of digits.
func ListsOf(c sudoku.TrueCandidates) TrueCandidates {
	return TrueCandidates{unpackMarks(c.Proven), unpackMarks(c.Unsettled)}
}

func suggest(ctx context.Context, q *Question, p sudoku.Position) (sudoku.Suggestions, error) {
	if !rule.Linked { // so that the classic build drops the steps of variants
		return sudoku.Suggestions{}, errors.ErrUnsupported
	}
	return q.Solver().Suggest(ctx, p.Clues, q.Goal)
}
