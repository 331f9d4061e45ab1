//go:build js && wasm && classic

package main

import (
	"encoding/json"
	"fmt"
	"strings"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/internal/request"
)

// read reads a request about plain classic grids. It leaves any other to the full build.
func read(call request.Call, body []byte, _ *[]string) (request.Work, error) {
	var flags struct {
		Variant, Format string
		Size, Marks     any // each has two types
		Draft           json.RawMessage
	}
	_ = json.Unmarshal(body, &flags) // the call reports any fault
	if flags.Variant != "" || flags.Format != "" && flags.Format != "line" || flags.Draft != nil || call.Name == "page/choices" || call.Name == "suggest" {
		return nil, errNeedsFull
	}
	if size, err := sudoku.ParseShape(fmt.Sprint(flags.Size)); flags.Size != nil && (err != nil || !isLinked(size)) {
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
