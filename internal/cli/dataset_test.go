package cli

import (
	"encoding/json"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"sudoku.example/sudoku.git/internal/dataset"
)

func TestAManifestRebuildsItsSet(t *testing.T) {
	for _, flags := range []string{
		"--effort 75+ --difficulty easy",
		"--techniques pointing,naked-pair --difficulty hard --trace",
		"--size 4,6 --format parquet --prompts --columns effort,level,variant --steps --split-by puzzle",
		"--variant diagonal+thermo --size 6",
		"--variant classic,killer --difficulty easy,medium --size 6 --validation 0.3 --rating none --augment 1",
	} {
		first, again := t.TempDir(), t.TempDir()
		makeSet(t, first, strings.Fields("-n 6 --seed a "+flags))
		var manifest dataset.Manifest
		if err := json.Unmarshal([]byte(textIn(t, first, dataset.ManifestName)), &manifest); err != nil || manifest.Counts.Puzzles == 0 {
			t.Fatalf("%s gave %+v and %v", flags, manifest, err)
		}
		makeSet(t, again, manifest.Arguments)
		for _, name := range dataset.FilesIn(os.DirFS(first)) {
			if textIn(t, first, name) != textIn(t, again, name) {
				t.Errorf("%s: %q gave another %s", flags, manifest.Arguments, name)
			}
		}
	}
}

func makeSet(t *testing.T, dir string, args []string) {
	t.Helper()
	var stderr strings.Builder
	a := &app{stdout: io.Discard, stderr: &stderr}
	if code := a.run(t.Context(), append([]string{"dataset", "-o", dir}, args...)); code != exitDone {
		t.Fatalf("%q ended with %d: %s", args, code, &stderr)
	}
}

func textIn(t *testing.T, dir, name string) string {
	t.Helper()
	text, err := os.ReadFile(filepath.Join(dir, name))
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}
