// Sudoku-wasm is the engine of the JavaScript package in the folder js, and of the static site,
// whose own files are in the folder site. Package internal/web builds it twice: in full, and
// with the tag classic for a smaller download. See docs/wasm.md.
package main
