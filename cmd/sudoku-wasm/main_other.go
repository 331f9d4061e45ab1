//go:build !(js && wasm)

package main

import (
	"fmt"
	"os"
)

func main() {
	fmt.Fprintln(os.Stderr, "sudoku-wasm runs only as WebAssembly: build it with node cmd/sudoku-wasm/build.mjs")
	os.Exit(2)
}
