//go:build js && wasm && !classic

package main

import (
	"context"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/internal/request"
	"sudoku.example/sudoku.git/internal/request/records"
)

// read reads a request whose grids may be in any format.
func read(call request.Call, body []byte, warnings *[]string) (request.Work, error) {
	front := records.FrontEndWithin(context.Background(), warnings)
	readAnyFormat := front.ReadPosition
	front.ReadPosition = func(text string, shape *sudoku.Shape) (sudoku.Position, error) {
		if g, err := parsePlain(text, shape); err == nil {
			return sudoku.Position{Clues: g}, nil
		}
		return readAnyFormat(text, shape)
	}
	return call.Read(body, front)
}
