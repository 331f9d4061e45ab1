package sudoku_test

import (
	"os/exec"
	"slices"
	"strings"
	"testing"
)

// layers is the table of docs/contributing/architecture.md, from the bottom up.
var layers = [][]string{
	{"/internal/geom", "/internal/rng", "/internal/reference", "/internal/corpus", "/internal/scene", "/internal/lzstring", "/internal/language"},
	{"/internal/board"},
	{"/internal/rule"},
	{"/internal/solve", "/internal/lanes", "/internal/logic", "/internal/uniform", "/internal/minlex"},
	{"/internal/deduce", "/internal/fill"},
	{"/internal/maker"},
	{""},
	{"/internal/variant", "/internal/fpuzzles"},
	{"/internal/errcode", "/internal/drawing"},
	{"/format", "/internal/seen"},
	{"/book", "/internal/bookplan", "/internal/dataset"},
	{"/internal/request"},
	{"/internal/server"},
	{"/internal/cli"},
	{"/cmd", "/internal/cmd", "/internal/released"},
}

func TestImportsPointDown(t *testing.T) {
	if testing.Short() {
		t.Skip("it runs the go command")
	}
	const module = "sudoku.example/sudoku.git"
	// A package's own subfolders count as part of it.
	place := func(path string) (layer int, name string) {
		for layer, names := range layers {
			if i := slices.IndexFunc(names, func(name string) bool {
				return path == module+name || name != "" && strings.HasPrefix(path, module+name+"/")
			}); i >= 0 {
				return layer, names[i]
			}
		}
		t.Fatalf("%s is in no layer", path)
		return 0, ""
	}
	list, err := exec.CommandContext(t.Context(), "go", "list", "-f", `{{.ImportPath}} {{join .Imports " "}}`, "./...").Output()
	if err != nil || len(list) == 0 {
		t.Fatal("go list: ", err)
	}
	for line := range strings.Lines(string(list)) {
		paths := strings.Fields(line)
		layer, name := place(paths[0])
		for _, path := range paths[1:] {
			host, _, _ := strings.Cut(path, "/")
			if strings.HasPrefix(path, module) {
				if below, other := place(path); below >= layer && other != name {
					t.Errorf("%s imports %s, which is not below it", paths[0], path)
				}
			} else if root, _ := place(module); layer <= root && strings.Contains(host, ".") && path != "golang.org/x/sys/cpu" {
				t.Errorf("%s imports %s, which every game would then need", paths[0], path)
			}
		}
	}
}
