package pagecalls

import (
	"context"
	"slices"
	"strings"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/internal/board"
	"sudoku.example/sudoku.git/internal/request"
	"sudoku.example/sudoku.git/internal/rule"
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
	Allowed []uint32           `json:"allowed"`
	Variant string             `json:"variant"` // the puzzle's heading
	Rules   []request.Sentence `json:"rules"`
	// Notes are those of the scene that Rules does not say, such as the key to the tags on lines.
	Notes []string `json:"notes,omitempty"`
	// HasCages asks the page to keep pencil marks clear of dashes and sums.
	HasCages bool `json:"hasCages"`
	// HasCorners asks the same for circles on the corners of cells.
	HasCorners bool `json:"hasCorners,omitempty"`
}

func factsOf(_ context.Context, puzzle sudoku.Grid) (boardFacts, error) {
	set := variant.SetOf(puzzle.Shape())
	b, model := set.Board, set.Compile()
	facts := boardFacts{Scene: set.Scene(), Size: b.Size(), Allowed: board.Spread(b, model.Candidates), HasCages: set.DrawsCages()}
	facts.HasCorners = set.DrawsCorners()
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
	facts.Variant, facts.Rules = request.InWords(puzzle.Shape())
	for i, sentence := range facts.Rules {
		if kind, err := rule.KindNamed(sentence.Name); err == nil && kind.Tag != "" {
			facts.Rules[i].About += " Such a line is marked " + kind.Tag + "."
		}
	}
	for _, note := range facts.Scene.Notes {
		if !slices.ContainsFunc(facts.Rules, func(s request.Sentence) bool { return strings.Contains(s.About, note) }) {
			facts.Notes = append(facts.Notes, note)
		}
	}
	return facts, nil
}
