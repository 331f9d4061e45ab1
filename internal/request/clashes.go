package request

import (
	"context"

	"sudoku.example/sudoku.git"
)

// Clashes is what a position's digits break.
type Clashes struct {
	Clashes []Clash `json:"clashes"`
	Solved  bool    `json:"solved"` // every cell is filled, and nothing clashes
}

// Clash is some filled cells that break a rule.
type Clash struct {
	Cells []sudoku.Cell `json:"cells"`
	Rule  string        `json:"rule,omitempty"` // the kind of a variant's rule, or none for a row, column or box
	Text  string        `json:"text"`
}

func clashes(ctx context.Context, _ *Question, p sudoku.Position) (Clashes, error) {
	p, err := p.After(sudoku.Step{}) // which repeats the clues among the entries
	filled := p.Entries
	if err != nil || filled.Validate() == nil { // Check would go on to solve it
		return Clashes{Clashes: []Clash{}, Solved: filled.Clues() == filled.Size()*filled.Size()}, err
	}
	findings, err := sudoku.Check(ctx, filled)
	return clashesIn(&findings), err
}

func clashesIn(findings *sudoku.Findings) (found Clashes) {
	for _, clash := range findings.Clashes {
		found.Clashes = append(found.Clashes, Clash{Cells: clash.Cells[:], Text: clash.Error()})
	}
	for _, broken := range findings.Broken {
		found.Clashes = append(found.Clashes, Clash{broken.Cells, broken.Rule.Kind, broken.Error()})
	}
	return found
}

// Verdict is whether some entries solve a puzzle.
type Verdict bool

// verify is stricter than [Clashes.Solved], since an answer must repeat the clues.
func verify(_ context.Context, _ *Question, p sudoku.Position) (Verdict, error) {
	_, misfit := p.After(sudoku.Step{})
	answer := p.Entries
	return Verdict(misfit == nil && answer.Clues() == answer.Size()*answer.Size() && answer.Validate() == nil), nil
}
