// Libsudoku is the shared library for C, and for every language that can call C.
// sudoku.h describes it. Build it with
//
//	go build -buildmode=c-shared -o libsudoku.so ./cmd/libsudoku
//
// Only export.go needs cgo, so the module builds and tests with no C compiler.
package main

func main() {}
