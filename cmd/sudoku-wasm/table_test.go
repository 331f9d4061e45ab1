//go:build !wasm

package main

import (
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"sudoku.example/sudoku.git/internal/request"
)

func TestTheManualHasEveryCall(t *testing.T) {
	manual, err := os.ReadFile("../../docs/wasm.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, call := range request.Calls() {
		if !strings.Contains(string(manual), "| `"+call.Name+"(") {
			t.Errorf("docs/wasm.md has no row for the call %s", call.Name)
		}
	}
}

// TestLargePackagesStayOut names the cause, where TestWebAssembly would see only the size.
func TestLargePackagesStayOut(t *testing.T) {
	if testing.Short() {
		t.Skip("it runs the go command")
	}
	for tags, large := range map[string][]string{
		"":        {"net/http", "sudoku.example/sudoku.git/book"},
		"classic": {"net/http", "regexp", "image", "sudoku.example/sudoku.git/format"},
	} {
		list := exec.CommandContext(t.Context(), "go", "list", "-deps", "-tags="+tags, ".")
		list.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
		output, err := list.Output()
		linked := strings.Fields(string(output))
		if err != nil || !slices.Contains(linked, "syscall/js") {
			t.Fatalf("go list: %v\n%s", err, output)
		}
		for _, path := range large {
			if slices.Contains(linked, path) {
				t.Errorf("the WebAssembly with the tags %q imports %s", tags, path)
			}
		}
	}
}
