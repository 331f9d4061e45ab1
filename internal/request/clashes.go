package request

import (
	"context"
	"slices"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/internal/variant"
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
		return Clashes{Clashes: []Clash{}, Solved: isFull(filled)}, err
	}
	findings, err := sudoku.Check(ctx, filled)
	return Clashes{Clashes: ClashesIn(&findings)}, err
}

// ClashesIn lists the clashes, and then the broken rules.
func ClashesIn(findings *sudoku.Findings) (found []Clash) {
	for _, clash := range findings.Clashes {
		found = append(found, Clash{Cells: clash.Cells[:], Text: clash.Error()})
	}
	for _, broken := range findings.Broken {
		found = append(found, Clash{broken.Cells, broken.Rule.Kind, broken.Error()})
	}
	return found
}

func isFull(g sudoku.Grid) bool { return variant.Blanks(&g) == 0 }

// CellsAtFault lists the cells that show why a grid is no proper puzzle: those that clash or
// break a rule, those that may hold the mistyped clue, or those in which two solutions differ.
func CellsAtFault(findings *sudoku.Findings) []sudoku.Cell {
	const fewSuspects = 8 // in a sparse grid nearly every clue is one, which tells nothing
	cells := append([]sudoku.Cell{}, findings.Differ...)
	for _, clash := range findings.Clashes {
		cells = append(cells, clash.Cells[:]...)
	}
	for _, broken := range findings.Broken {
		for _, cell := range broken.Cells {
			if !slices.Contains(cells, cell) {
				cells = append(cells, cell)
			}
		}
	}
	if len(findings.Suspects) <= fewSuspects {
		cells = append(cells, findings.Suspects...)
	}
	return cells
}
