// Sudoku-wasm is the engine of the JavaScript package in the folder js. Build both with
//
//	node cmd/sudoku-wasm/build.mjs
//
// See docs/wasm.md.
package main
