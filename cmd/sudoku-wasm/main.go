//go:build js && wasm

package main

import (
	"context"
	"fmt"
	"strings"
	"syscall/js"

	"sudoku.example/sudoku.git"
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

// parseGrid reads a line, or rows on lines of their own. Package format, which
// reads much more, would add half as much again to the download.
func parseGrid(text string, shape *sudoku.Shape) (sudoku.Grid, error) {
	words := strings.Fields(strings.TrimPrefix(text, "\uFEFF"))
	if len(words) > 2 { // two are a line and its boxes
		words = []string{strings.Join(words, "")}
	}
	if shape != nil && shape.IsVariant() && len(words) == 1 && !strings.Contains(words[0], "~") {
		words[0] += "~" + shape.String() // cells alone can't be a 5×5 or a 7×7
	}
	g, err := sudoku.Parse(strings.Join(words, " "))
	switch {
	case err != nil || shape == nil:
		return g, err
	case g.Size() != shape.Size():
		return g, fmt.Errorf("its size is %d, not %d", g.Size(), shape.Size())
	}
	return sudoku.NewGrid(*shape, g.Digits())
}

func parsePuzzle(text string, shape *sudoku.Shape) (sudoku.Position, error) {
	g, err := parseGrid(text, shape)
	return sudoku.Position{Clues: g}, err
}

func parseMask(text string, shape *sudoku.Shape) (sudoku.Grid, error) {
	return parseGrid(strings.NewReplacer("x", "1", "X", "1").Replace(text), shape)
}

func parseFrom(text string, shape *sudoku.Shape, _ uint64) ([]sudoku.Grid, error) {
	g, err := parseGrid(text, shape)
	return []sudoku.Grid{g}, err
}
