package server

import (
	"context"

	"sudoku.example/sudoku.git"
)

// fault shows the page where a pasted puzzle goes wrong.
type fault struct {
	Puzzle sudoku.Grid `json:"puzzle"`
	// Cells clash, may hold the mistyped clue, or differ between two solutions.
	Cells []sudoku.Cell `json:"cells"`
}

// fewSuspects is the most clues worth showing: in a sparse grid nearly every clue is one.
const fewSuspects = 8

func faultOf(ctx context.Context, puzzle sudoku.Grid) (fault, error) {
	findings, err := sudoku.Check(ctx, puzzle)
	cells := append([]sudoku.Cell{}, findings.Differ...)
	for _, clash := range findings.Clashes {
		cells = append(cells, clash.Cells[:]...)
	}
	for _, broken := range findings.Broken {
		cells = append(cells, broken.Cells...)
	}
	if len(findings.Suspects) <= fewSuspects {
		cells = append(cells, findings.Suspects...)
	}
	return fault{puzzle, cells}, err
}
