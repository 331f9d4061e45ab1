package server

import (
	"context"
	"fmt"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/internal/board"
	"sudoku.example/sudoku.git/internal/drawing"
	"sudoku.example/sudoku.git/internal/request"
	"sudoku.example/sudoku.git/internal/scene"
	"sudoku.example/sudoku.git/internal/variant"
)

// boardFacts is all that the page knows of a board and its rules. The page numbers
// cells by their places, so the holes between grids count too.
type boardFacts struct {
	Scene *scene.Scene `json:"scene"`
	Size  int          `json:"size"`  // the number of digits
	Grids []int        `json:"grids"` // the first cell of each
	// Groups are the houses, cages and other cells in which no digit repeats.
	Groups [][]int `json:"groups"`
	// Allowed has the digits that the rules leave each cell of an empty board, as bits.
	Allowed []uint32    `json:"allowed"`
	Rules   []ruleWords `json:"rules"`
	// HasCages asks the page to keep pencil marks clear of dashes and sums.
	HasCages bool `json:"hasCages"`
}

type ruleWords struct {
	Name  string `json:"name"`
	About string `json:"about"`
}

func factsOf(_ context.Context, puzzle sudoku.Grid) (boardFacts, error) {
	set := variant.SetOf(puzzle.Shape())
	b, model := set.Board, set.Compile()
	facts := boardFacts{Scene: drawing.SceneOf(puzzle.Shape()), Size: b.Size(), Allowed: board.Spread(b, model.Candidates), Rules: []ruleWords{}, HasCages: set.DrawsCages()}
	for _, grid := range b.Grids() {
		facts.Grids = append(facts.Grids, b.Place(grid.Cells[0]))
	}
	for _, group := range model.DistinctGroups() {
		places := make([]int, len(group.Cells))
		for i, cell := range group.Cells {
			places[i] = b.Place(cell)
		}
		facts.Groups = append(facts.Groups, places)
	}
	if !b.IsSingle() {
		about := fmt.Sprintf("The board is %d grids that overlap. A cell that they share belongs to each of them.", len(b.Grids()))
		facts.Rules = append(facts.Rules, ruleWords{b.String(), about})
	}
	for _, kind := range set.Kinds() {
		facts.Rules = append(facts.Rules, ruleWords{kind.Name, kind.About})
	}
	return facts, nil
}

// fault shows the page where a pasted puzzle goes wrong.
type fault struct {
	Puzzle sudoku.Grid   `json:"puzzle"`
	Cells  []sudoku.Cell `json:"cells"`
}

func faultOf(ctx context.Context, puzzle sudoku.Grid) (fault, error) {
	findings, err := sudoku.Check(ctx, puzzle)
	return fault{puzzle, request.CellsAtFault(&findings)}, err
}
