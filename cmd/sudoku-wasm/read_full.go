//go:build js && wasm && !classic

package main

import (
	"context"

	"sudoku.example/sudoku.git/internal/request"
	"sudoku.example/sudoku.git/internal/request/records"
)

// read reads a request as the server does.
func read(call request.Call, body []byte, warnings *[]string) (request.Work, error) {
	return call.Read(body, records.FrontEndWithin(context.Background(), warnings))
}
