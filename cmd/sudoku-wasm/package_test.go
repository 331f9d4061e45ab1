//go:build !wasm

package main

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"fmt"
	"maps"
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
	"sudoku.example/sudoku.git/internal/web"
)

// maxSizes is the most bytes of each build, once it is compressed with gzip.
// Each is a little above the figure in docs/wasm.md.
var maxSizes = map[string]int{"classic.wasm": 2_060_000, "sudoku.wasm": 3_360_000}

const root = "../.."

// TestWebAssembly holds every test that needs the package, since building that is slow.
func TestWebAssembly(t *testing.T) {
	if testing.Short() {
		t.Skip("building WebAssembly is too slow for -short")
	}
	files, err := web.Package(t.Context(), root)
	if err != nil {
		t.Fatal(err)
	}
	built := t.TempDir()
	write(t, files, built)
	t.Run("Size", func(t *testing.T) { testSizes(t, files) })
	t.Run("Node", func(t *testing.T) { testInNode(t, built) })
	t.Run("Browser", func(t *testing.T) { testInChromium(t, files, built) })
}

func testSizes(t *testing.T, files web.Files) {
	for name, most := range maxSizes {
		var zipped bytes.Buffer
		w := gzip.NewWriter(&zipped)
		if _, err := w.Write(files[name]); err != nil || w.Close() != nil || zipped.Len() > most {
			t.Errorf("%s has %d bytes gzipped, and its limit is %d; %v", name, zipped.Len(), most, err)
		}
		t.Logf("%s: %d bytes gzipped", name, zipped.Len())
	}
}

// testInNode packs and installs the package, and runs its tests.
func testInNode(t *testing.T, built string) {
	node, npm, project := corpus.Program(t, "node"), corpus.Program(t, "npm"), t.TempDir()
	tarball := strings.TrimSpace(run(t, project, npm, "pack", "--silent", "--offline", built))
	if err := os.CopyFS(project, os.DirFS("testdata")); err != nil {
		t.Fatal(err)
	}
	write(t, web.Files{"native.json": nativeAnswers(t)}, project)
	run(t, project, npm, "install", "--prefix", ".", "--offline", "--no-audit", "--no-fund", tarball)
	run(t, project, node, "package.test.mjs")
}

// testInChromium runs the page's tests of the package, and of three versions of the static site.
func testInChromium(t *testing.T, files web.Files, built string) {
	const tests = root + "/internal/server/browser"
	chromium, sites := corpus.Program(t, "chromium"), t.TempDir()
	if _, err := os.ReadDir(tests); err != nil { // the test cache sees only what this process reads
		t.Skipf("%v: a module that was downloaded lacks the browser tests", err)
	}
	for _, edition := range []string{"1", "2", "3"} {
		marked := maps.Clone(files)
		marked["connection.js"] = fmt.Appendf(nil, "%s\nwindow.edition = %s;", files["connection.js"], edition)
		site, err := web.Site(root, marked)
		if err != nil {
			t.Fatal(err)
		}
		write(t, site, filepath.Join(sites, edition))
	}
	native, host := httptest.NewServer(newServer(t)), httptest.NewServer(http.FileServer(http.Dir(built)))
	defer native.Close()
	defer host.Close()
	run(t, tests, "go", "test", "-count=1", "-run", "^Test(Package|Site)",
		"-args", "-chromium", chromium, "-page", native.URL, "-package", host.URL, "-sites", sites)
}

func write(t *testing.T, files web.Files, folder string) {
	t.Helper()
	if err := files.Write(folder); err != nil {
		t.Fatal(err)
	}
}

func newServer(t *testing.T) *server.Server {
	s, err := server.New(server.Config{Timeout: time.Minute})
	if err != nil {
		t.Fatal(err)
	}
	return s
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
	s := newServer(t)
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
