//go:build js && wasm

package main

import (
	"context"
	"encoding/json"
	"fmt"
	"syscall/js"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/internal/api"
	"sudoku.example/sudoku.git/internal/params"
)

func main() {
	js.Global().Set("sudokuCall", js.FuncOf(func(_ js.Value, args []js.Value) any {
		answer, err := call(context.Background(), args[0].String(), []byte(args[1].String()))
		if err != nil {
			return map[string]any{"code": string(api.CodeOf(err)), "detail": err.Error()}
		}
		return map[string]any{"json": string(answer)}
	}))
	select {}
}

// call answers a request in JSON, as the route of that name does.
func call(ctx context.Context, name string, request []byte) ([]byte, error) {
	if name == "generate" {
		return api.Generate(ctx, request, params.Loader{Mask: parseMask, From: parseFrom})
	}
	position, err := api.ReadPosition(request, parsePuzzle)
	switch {
	case err != nil:
		return nil, err
	case name == "solve":
		return encode(api.Solve(ctx, position))
	case name == "rate":
		return encode(api.Rate(ctx, position))
	case name == "hint":
		return encode(sudoku.Hint(ctx, position))
	}
	return nil, fmt.Errorf("there is no call named %q", name)
}

func encode[T any](answer T, err error) ([]byte, error) {
	if err != nil {
		return nil, err
	}
	return json.Marshal(answer)
}
