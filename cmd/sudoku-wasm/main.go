//go:build js && wasm

package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"syscall/js"

	"sudoku.example/sudoku.git/internal/errcode"
	"sudoku.example/sudoku.git/internal/request"
	"sudoku.example/sudoku.git/internal/request/pagecalls"
)

// errNeedsFull is the classic build's answer to what it leaves out.
var errNeedsFull = errors.New("this needs sudoku.wasm, and not classic.wasm")

var calls = slices.Concat(request.Calls(), pagecalls.Calls())

func main() {
	js.Global().Set("sudokuCall", js.FuncOf(func(_ js.Value, args []js.Value) any {
		return replyTo(args[0].String(), []byte(args[1].String()))
	}))
	select {}
}

// replyTo returns the Reply of js/calls.js.
func replyTo(name string, body []byte) (reply map[string]any) {
	defer func() { // or else one fault would end the engine
		if cause := recover(); cause != nil {
			reply = map[string]any{"fault": fmt.Sprint(cause)}
		}
	}()
	var warnings []string
	text, err := answer(name, body, &warnings)
	reply = map[string]any{"warning": strings.Join(warnings, ", ")}
	if err != nil {
		reply["code"], reply["detail"], reply["needsFull"] = string(errcode.Of(err)), err.Error(), errors.Is(err, errNeedsFull)
	} else {
		reply["json"] = string(text)
	}
	return reply
}

func answer(name string, body []byte, warnings *[]string) ([]byte, error) {
	i := slices.IndexFunc(calls, func(call request.Call) bool { return call.Name == name })
	work, err := read(calls[i], body, warnings)
	if err != nil {
		return nil, err
	}
	return work(context.Background())
}
