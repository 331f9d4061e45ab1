//go:build !wasm

package main

import (
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"sudoku.example/sudoku.git/internal/corpus"
	"sudoku.example/sudoku.git/internal/server"
)

// maxSize is the most bytes in the package, which npm compresses with gzip.
const maxSize = 2_000_000

// TestPackage builds, packs and installs the package, and runs its tests in Node.
func TestPackage(t *testing.T) {
	if testing.Short() {
		t.Skip("building WebAssembly is too slow for -short")
	}
	node, npm := corpus.Program(t, "node"), corpus.Program(t, "npm")
	for _, folder := range []string{".", "js"} { // the test cache sees only what this process reads
		if _, err := os.ReadDir(folder); err != nil {
			t.Fatal(err)
		}
	}
	built, project := t.TempDir(), t.TempDir()
	run(t, ".", node, "build.mjs", built)
	tarball := filepath.Join(built, strings.TrimSpace(run(t, built, npm, "pack", "--silent", "--offline")))
	if info, err := os.Stat(tarball); err != nil {
		t.Fatal(err)
	} else if info.Size() > maxSize {
		t.Errorf("the package has %d bytes, over the limit of %d", info.Size(), maxSize)
	}

	if err := os.CopyFS(project, os.DirFS("testdata")); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(filepath.Join(project, "native.json"), nativeAnswers(t), 0o600); err != nil {
		t.Fatal(err)
	}
	run(t, project, npm, "install", "--prefix", ".", "--offline", "--no-audit", "--no-fund", tarball)
	run(t, project, node, "package.test.mjs")
}

func run(t *testing.T, folder, program string, args ...string) string {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), program, args...)
	cmd.Dir = folder
	output, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("%v: %v\n%s", cmd, err, output)
	}
	return string(output)
}

// nativeAnswers returns, as JSON, some options and what the server says for each.
func nativeAnswers(t *testing.T) []byte {
	s, err := server.New(server.Config{Timeout: time.Minute})
	if err != nil {
		t.Fatal(err)
	}
	ask := func(method, path, body string) json.RawMessage {
		w := httptest.NewRecorder()
		s.ServeHTTP(w, httptest.NewRequest(method, path, strings.NewReader(body)))
		if w.Code != http.StatusOK {
			t.Fatalf("%s: %s", path, w.Body)
		}
		return w.Body.Bytes()
	}
	type answers struct {
		Options  map[string]string `json:"options"`
		Generate json.RawMessage   `json:"generate"`
		Rate     json.RawMessage   `json:"rate"`
		Hint     json.RawMessage   `json:"hint"`
	}
	var all []answers
	for _, query := range []string{
		"symmetry=random", "difficulty=easy", "difficulty=medium&symmetry=rotate180", "difficulty=hard", "difficulty=expert",
		"difficulty=extreme", "needs=x-wing", "clues=22", "method=shift&pattern=carry", "size=4", "size=3x2",
		"size=12&difficulty=hard", "size=16&difficulty=easy", "from=1234341221434321", "mask=xx..%0A..xx%0Ax..x%0A.xx.",
		"variant=samurai&difficulty=hard", "variant=killer",
	} {
		query += "&seed=daily&start=5000000000"
		values, _ := url.ParseQuery(query)
		a := answers{Options: map[string]string{}, Generate: ask(http.MethodGet, "/v1/puzzles?n=1&"+query, "")}
		for name := range values {
			a.Options[name] = values.Get(name)
		}
		var items []struct{ Puzzle string }
		if err := json.Unmarshal(a.Generate, &items); err != nil {
			t.Fatal(err)
		}
		body := `{"puzzle":"` + items[0].Puzzle + `"}`
		a.Rate, a.Hint = ask(http.MethodPost, "/v1/rate", body), ask(http.MethodPost, "/v1/hint", body)
		all = append(all, a)
	}
	text, err := json.Marshal(all)
	if err != nil {
		t.Fatal(err)
	}
	return text
}
