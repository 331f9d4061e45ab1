package web

import (
	"path/filepath"
	"strings"
	"testing"
)

// The tests of what is built are in cmd/sudoku-wasm.

func TestWithNoGoTheErrorSaysWhatToDo(t *testing.T) {
	t.Setenv("PATH", t.TempDir())
	_, err := FindSite(t.Context(), func(string) { t.Error("it began to build") })
	if err == nil || !strings.Contains(err.Error(), "install Go") {
		t.Errorf("got %v", err)
	}
}

func TestOnlyOurOwnSourceIsBuilt(t *testing.T) {
	top := t.TempDir()
	if err := (Files{"ours/go.mod": []byte("module " + module + "\n"), "other/go.mod": []byte("module other\n")}).Write(top); err != nil {
		t.Fatal(err)
	}
	if root, found := findSource(filepath.Join(top, "other"), "ours"); found {
		t.Errorf("found %s", root)
	}
	if root, _ := findSource(filepath.Join(top, "ours", "docs")); root != filepath.Join(top, "ours") {
		t.Errorf("found %q", root)
	}
}

func TestTheSiteIsBuiltFromTheModuleCache(t *testing.T) {
	if testing.Short() {
		t.Skip("it compiles WebAssembly")
	}
	cache := t.TempDir()
	t.Setenv("GOMODCACHE", cache)
	root := filepath.Join(cache, module+"@v1.0.0")
	source := Files{
		"go.mod":                     []byte("module " + module + "\n"),
		engineSource + "/main.go":    []byte("package main\n\nfunc main() {}\n"),
		"internal/rule/kind_some.go": []byte("package rule\n\nfunc init() {}\n"),
		pageSource + "/index.html":   []byte("page"),
	}
	for _, name := range []string{"LICENSE", "docs/wasm.md", "docs/board.md", engineSource + "/js/index.js", engineSource + "/site/sw.js"} {
		source[name] = nil
	}
	if err := source.Write(root); err != nil {
		t.Fatal(err)
	}
	if site, err := buildSite(t.Context(), root); err != nil || string(site["index.html"]) != "page" {
		t.Errorf("got %d files, %v", len(site), err)
	}
}
