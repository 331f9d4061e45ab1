//go:build !wasm

package main

import (
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"

	"sudoku.example/sudoku.git/internal/request"
)

// TestJavaScriptFollowsTheTable checks the files that name calls and flags by hand.
func TestJavaScriptFollowsTheTable(t *testing.T) {
	methods, types := readText(t, "js/calls.js"), readText(t, "js/types.d.ts")
	manual := readText(t, "../../docs/wasm.md")
	for _, call := range request.Calls() {
		if !strings.Contains(manual, "| `"+call.Name+"(") {
			t.Errorf("docs/wasm.md has no row for the call %s", call.Name)
		}
		if !strings.Contains(methods, `("`+call.Name+`"`) {
			t.Errorf("js/calls.js never makes the call %s", call.Name)
		}
		if !declares(types, call.Name, `\(`) {
			t.Errorf("js/types.d.ts has no method for the call %s", call.Name)
		}
		for _, f := range call.Flags {
			if !declares(types, f.Name, `\?:`) {
				t.Errorf("js/types.d.ts lacks the flag %s of %s", f.Name, call.Name)
			}
		}
	}
}

// declares reports whether a line starts with a name, perhaps in quotes.
func declares(types, name, after string) bool {
	return regexp.MustCompile(`(?m)^ +"?` + name + `"?` + after).MatchString(types)
}

func readText(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// TestLargePackagesStayOut names the cause, where TestPackage would see only the size.
func TestLargePackagesStayOut(t *testing.T) {
	if testing.Short() {
		t.Skip("it runs the go command")
	}
	list := exec.CommandContext(t.Context(), "go", "list", "-deps", ".")
	list.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	output, err := list.Output()
	linked := strings.Fields(string(output))
	if err != nil || !slices.Contains(linked, "syscall/js") {
		t.Fatalf("go list: %v\n%s", err, output)
	}
	for _, path := range []string{"net/http", "sudoku.example/sudoku.git/format", "sudoku.example/sudoku.git/book"} {
		if slices.Contains(linked, path) {
			t.Errorf("the WebAssembly imports %s", path)
		}
	}
}
