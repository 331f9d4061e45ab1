package server

import (
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"sudoku.example/sudoku.git/internal/corpus"
	"sudoku.example/sudoku.git/internal/scene/scenetest"
)

// TestBrowser runs the tests in the folder browser against this server. They are a
// module of their own, so that programs that import the library do not inherit chromedp.
func TestBrowser(t *testing.T) {
	if testing.Short() {
		t.Skip("a browser is too slow for -short")
	}
	chromium, node := corpus.Program(t, "chromium"), corpus.Program(t, "node")
	corpus.Program(t, "pdftotext")
	// The test cache sees only the files that this process reads.
	for _, folder := range []string{"browser", "../../cmd/sudoku-wasm", "../../cmd/sudoku-wasm/js"} {
		if _, err := os.ReadDir(folder); err != nil {
			t.Skipf("%v: a module that was downloaded lacks the browser tests", err)
		}
	}
	wasm := t.TempDir()
	run(t, exec.CommandContext(t.Context(), node, filepath.FromSlash("../../cmd/sudoku-wasm/build.mjs"), wasm))
	variety, probes := scenetest.Variety()
	sample, err := json.Marshal(map[string]any{"Scene": variety, "Probes": probes})
	if err != nil {
		t.Fatal(err)
	}

	server, files := httptest.NewServer(newServer(t, Config{})), httptest.NewServer(http.FileServer(http.Dir(wasm)))
	defer server.Close()
	defer files.Close()
	run(t, exec.CommandContext(t.Context(), "go", "test", "-C", "browser", "-count=1",
		"-args", "-chromium", chromium, "-page", server.URL, "-package", files.URL, "-sample", string(sample)))
}

func run(t *testing.T, cmd *exec.Cmd) {
	t.Helper()
	if output, err := cmd.CombinedOutput(); err != nil {
		t.Fatalf("%v: %v\n%s", cmd, err, output)
	}
}
