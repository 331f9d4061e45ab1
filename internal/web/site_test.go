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
