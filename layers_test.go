package sudoku_test

import (
	"os"
	"os/exec"
	"path"
	"regexp"
	"strconv"
	"strings"
	"testing"
)

const (
	modulePath = "sudoku.example/sudoku.git"
	layersPage = "docs/contributing/architecture.md"
)

// readLayers returns the layer of each import path in the page's table of packages.
func readLayers(t *testing.T) map[string]int {
	t.Helper()
	page, err := os.ReadFile(layersPage)
	if err != nil {
		t.Fatal(err)
	}
	row, quoted := regexp.MustCompile(`(?m)^\| (\d+) \|([^|]*)\|`), regexp.MustCompile("`([^`]+)`")
	layers := map[string]int{}
	for _, cells := range row.FindAllStringSubmatch(string(page), -1) {
		layer, _ := strconv.Atoi(cells[1]) // the pattern allows only digits
		for _, name := range quoted.FindAllStringSubmatch(cells[2], -1) {
			folder := name[1]
			if folder == "sudoku" {
				folder = "."
			}
			if _, err := os.Stat(folder); err != nil {
				t.Errorf("%s lists a package that is gone: %v", layersPage, err)
			}
			importPath := path.Join(modulePath, folder)
			if _, listed := layers[importPath]; listed {
				t.Errorf("%s lists %s twice", layersPage, name[1])
			}
			layers[importPath] = layer
		}
	}
	return layers
}

func TestImportsPointDown(t *testing.T) {
	if testing.Short() {
		t.Skip("it runs the go command")
	}
	layers := readLayers(t)
	// A package's own subfolders count as part of it, except for the root's.
	listedAs := func(importPath string) string {
		for name := range layers {
			if importPath == name || name != modulePath && strings.HasPrefix(importPath, name+"/") {
				return name
			}
		}
		t.Fatalf("%s is in no layer of %s", importPath, layersPage)
		return ""
	}
	list, err := exec.CommandContext(t.Context(), "go", "list", "-f", `{{.ImportPath}} {{join .Imports " "}}`, "./...").Output()
	if err != nil || len(list) == 0 {
		t.Fatal("go list: ", err)
	}
	for line := range strings.Lines(string(list)) {
		paths := strings.Fields(line)
		name := listedAs(paths[0])
		for _, imported := range paths[1:] {
			host, _, _ := strings.Cut(imported, "/")
			if strings.HasPrefix(imported, modulePath) {
				if other := listedAs(imported); layers[other] >= layers[name] && other != name {
					t.Errorf("%s imports %s, which is not below it", paths[0], imported)
				}
			} else if layers[name] <= layers[modulePath] && strings.Contains(host, ".") && imported != "golang.org/x/sys/cpu" {
				t.Errorf("%s imports %s, which every game would then need", paths[0], imported)
			}
		}
	}
}
