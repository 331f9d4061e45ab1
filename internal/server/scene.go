package server

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/format"
	"sudoku.example/sudoku.git/internal/drawing"
	"sudoku.example/sudoku.git/internal/scene"
	"sudoku.example/sudoku.git/internal/variant"
)

// layout is all that the page knows of a board.
type layout struct {
	Scene *scene.Scene `json:"scene"`
	// Groups are the houses, cages and other cells in which no digit repeats.
	Groups [][]int `json:"groups"`
	// Allowed has the digits that the rules leave each cell of an empty board, as bits.
	Allowed []uint32    `json:"allowed"`
	Rules   []ruleWords `json:"rules"`
}

type ruleWords struct {
	Name  string `json:"name"`
	About string `json:"about"`
}

func layoutOf(_ context.Context, puzzle sudoku.Grid) (layout, error) {
	set := variant.SetOf(puzzle.Shape())
	model := set.Compile()
	l := layout{Scene: drawing.SceneOf(puzzle.Shape()), Allowed: model.Candidates, Rules: []ruleWords{}}
	for _, group := range model.DistinctGroups() {
		l.Groups = append(l.Groups, group.Cells)
	}
	for _, kind := range set.Kinds() {
		l.Rules = append(l.Rules, ruleWords{kind.Name, kind.About})
	}
	return l, nil
}

// aboutPuzzle returns the reader for one of the page's own questions about a puzzle.
func aboutPuzzle[T any](answer func(context.Context, sudoku.Grid) (T, error)) reader {
	return func(r *http.Request, body []byte) (job, error) {
		var asked struct{ Puzzle string }
		if json.Unmarshal(body, &asked) != nil || asked.Puzzle == "" {
			return job{}, errors.New(`the body must be a JSON object with the text of a "puzzle"`)
		}
		record, err := format.Parse(asked.Puzzle, format.ReadOptions{Context: r.Context()})
		return job{work: func(ctx context.Context) (reply, error) {
			value, err := answer(ctx, record.Grid)
			if err != nil {
				return reply{}, err
			}
			text, err := json.Marshal(value)
			return jsonReply(never, text), err
		}}, err
	}
}
