package server

import (
	"encoding/json"
	"flag"
	"fmt"
	"net/http/httptest"
	"os"
	"os/exec"
	"testing"

	"sudoku.example/sudoku.git/internal/corpus"
	"sudoku.example/sudoku.git/internal/scene/scenetest"
)

var (
	only = flag.String("only", "", "run only the browser tests that match")
	axe  = flag.String("axe", "", "the full path of axe.min.js, for the test of accessibility")
)

// TestBrowser runs the tests in the folder browser against this server. They are a
// module of their own, so that programs that import the library do not inherit chromedp.
func TestBrowser(t *testing.T) {
	if testing.Short() {
		t.Skip("a browser is too slow for -short")
	}
	chromium := corpus.Program(t, "chromium")
	corpus.Program(t, "pdftotext")
	if _, err := os.ReadDir("browser"); err != nil { // the test cache sees only the files that this process reads
		t.Skipf("%v: a module that was downloaded lacks the browser tests", err)
	}
	variety, probes := scenetest.Variety()
	sample, err := json.Marshal(map[string]any{"Scene": variety, "Probes": probes})
	if err != nil {
		t.Fatal(err)
	}

	server := httptest.NewServer(newServer(t, Config{}))
	defer server.Close()
	// Those that need WebAssembly run from cmd/sudoku-wasm, which builds it.
	cmd := exec.CommandContext(t.Context(), "go", "test", "-C", "browser", "-count=1", fmt.Sprint("-v=", testing.Verbose()),
		"-run", *only, "-skip", "^Test(Package|Site)",
		"-args", "-chromium", chromium, "-page", server.URL, "-sample", string(sample), "-axe", *axe)
	cmd.Stdout, cmd.Stderr = t.Output(), t.Output()
	if err := cmd.Run(); err != nil {
		t.Fatal(err)
	}
}
