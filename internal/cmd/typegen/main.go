// Typegen describes the calls of package request to other languages. From the table of calls, the Go
// types of their answers and the doc comments of those, it writes the types of the JavaScript and
// Python packages, and the schemas of the HTTP API. Run it with go generate ./internal/request.
package main

import (
	"bytes"
	"embed"
	"log"
	"os"
	"path/filepath"
	"text/template"
)

//go:embed all:templates
var templates embed.FS

// outputs are the files to write. Each has a template of its name.
var outputs = []string{
	"cmd/sudoku-wasm/js/names.js",
	"cmd/sudoku-wasm/js/types.d.ts",
	"internal/server/zz_schemas.json",
	"python/src/sudoku_lanes/__init__.py",
	"python/src/sudoku_lanes/_calls.py",
	"python/src/sudoku_lanes/_types.py",
}

// root is the module's folder, as seen from package request.
const root = "../.."

func main() {
	all := template.Must(template.New("").Funcs(spellings).ParseFS(templates, "templates/*"))
	described := describeCalls()
	for _, path := range outputs {
		var text bytes.Buffer
		check(all.ExecuteTemplate(&text, filepath.Base(path)+".tmpl", described))
		check(os.WriteFile(filepath.Join(root, path), text.Bytes(), 0o644))
	}
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
