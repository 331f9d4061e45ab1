package server

import (
	"context"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/internal/request"
)

// fault shows the page where a pasted puzzle goes wrong.
type fault struct {
	Puzzle sudoku.Grid   `json:"puzzle"`
	Cells  []sudoku.Cell `json:"cells"`
}

func faultOf(ctx context.Context, puzzle sudoku.Grid) (fault, error) {
	findings, err := sudoku.Check(ctx, puzzle)
	return fault{puzzle, request.CellsAtFault(&findings)}, err
}
