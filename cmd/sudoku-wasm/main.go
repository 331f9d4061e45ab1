//go:build js && wasm

package main

import (
	"context"
	"syscall/js"

	"sudoku.example/sudoku.git/internal/errcode"
	"sudoku.example/sudoku.git/internal/request"
)

func main() {
	front := request.FrontEnd{ReadPosition: parsePuzzle, ReadMask: parseMask, ReadGrids: parseFrom, Threads: 1}
	js.Global().Set("sudokuCall", js.FuncOf(func(_ js.Value, args []js.Value) any {
		answer, err := request.Answer(context.Background(), args[0].String(), []byte(args[1].String()), front)
		if err != nil {
			return map[string]any{"code": string(errcode.Of(err)), "detail": err.Error()}
		}
		return map[string]any{"json": string(answer)}
	}))
	select {}
}
