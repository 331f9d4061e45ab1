//go:build js && wasm && classic

package main

import (
	"encoding/json"
	"strings"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/internal/request"
)

// read reads a request about plain classic grids. It leaves any other to the full build.
func read(call request.Call, body []byte, _ *[]string) (request.Work, error) {
	var flags struct {
		Variant, Format string
		Marks           json.RawMessage
	}
	_ = json.Unmarshal(body, &flags) // the call reports any fault
	if flags.Variant != "" || flags.Format != "" && flags.Format != "line" || call.Name == "page/choices" {
		return nil, errNeedsFull
	}
	needsFull := false
	grid := func(text string, shape *sudoku.Shape) (sudoku.Grid, error) {
		g, err := parsePlain(text, shape)
		if shape == nil && g.Clues() == 0 && flags.Marks != nil { // a sukaku
			err = errNeedsFull
		}
		needsFull = needsFull || err != nil
		return g, err
	}
	work, err := call.Read(body, request.FrontEnd{
		Threads: 1,
		ReadPosition: func(text string, shape *sudoku.Shape) (sudoku.Position, error) {
			g, err := grid(text, shape)
			return sudoku.Position{Clues: g}, err
		},
		ReadMask: func(text string, shape *sudoku.Shape) (sudoku.Grid, error) {
			return grid(strings.NewReplacer("x", "1", "X", "1").Replace(text), shape)
		},
		ReadGrids: func(text string, shape *sudoku.Shape, _ uint64) ([]sudoku.Grid, error) {
			g, err := grid(text, shape)
			return []sudoku.Grid{g}, err
		},
	})
	if needsFull {
		return nil, errNeedsFull
	}
	return work, err
}

// parsePlain reads a line, or a square of rows, where package format would read the same.
func parsePlain(text string, shape *sudoku.Shape) (sudoku.Grid, error) {
	words := strings.Fields(text)
	if len(words) > 2 && len(words) == len(words[0]) {
		words = []string{strings.Join(words, "")}
	}
	g, err := sudoku.Parse(strings.Join(words, " "))
	switch own := g.Shape(); {
	case err != nil, strings.Contains(text, "~"), own.BoxRows() == 1, own.Rows() != own.Size(), shape != nil && own.Size() != shape.Size():
		return g, errNeedsFull
	case own.Size() > 9 && strings.Contains(text, "0"): // it may be a digit
		return g, errNeedsFull
	case shape != nil:
		return sudoku.NewGrid(*shape, g.Digits())
	}
	return g, nil
}
