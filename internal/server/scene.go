package server

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"

	"sudoku.example/sudoku.git/format"
	"sudoku.example/sudoku.git/internal/drawing"
)

// readScene reads the page's request for what a puzzle's board looks like.
func readScene(_ *http.Request, body []byte) (job, error) {
	var asked struct{ Puzzle string }
	if json.Unmarshal(body, &asked) != nil || asked.Puzzle == "" {
		return job{}, errors.New(`the body must be a JSON object with the text of a "puzzle"`)
	}
	record, err := format.Parse(asked.Puzzle, format.ReadOptions{})
	return job{work: func(context.Context) (reply, error) {
		text, err := json.Marshal(drawing.Captioned(drawing.SceneOf(record.Grid.Shape()), drawing.CaptionSize))
		return reply{"application/json", never, append(text, '\n')}, err
	}}, err
}
