// Package web builds what runs on WebAssembly: the npm package, and the static site.
// It needs the project's source and the go command.
package web

import (
	"bytes"
	"context"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

// Folders of the source.
const (
	engineSource = "cmd/sudoku-wasm"
	pageSource   = "internal/server/page"
)

const module = "sudoku.example/sudoku.git"

// Files holds the contents of a folder, by paths with slashes.
type Files map[string][]byte

// ReadFolder reads every file below a folder.
func ReadFolder(folder string) (Files, error) {
	files, tree := Files{}, os.DirFS(folder)
	return files, fs.WalkDir(tree, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files[name], err = fs.ReadFile(tree, name)
		}
		return err
	})
}

// Write writes the files into a folder, over any that are there.
func (f Files) Write(folder string) error {
	for name, content := range f {
		path := filepath.Join(folder, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
			return err
		}
		if err := os.WriteFile(path, content, 0o666); err != nil {
			return err
		}
	}
	return nil
}

// Package builds the npm package from the source in a folder.
func Package(ctx context.Context, root string) (Files, error) {
	files, err := ReadFolder(filepath.Join(root, engineSource, "js"))
	if err != nil {
		return nil, err
	}
	page, err := ReadFolder(filepath.Join(root, pageSource))
	if err != nil {
		return nil, err
	}
	for name, content := range page {
		if name == "client.js" || strings.HasPrefix(name, "board/") { // the element <sudoku-board>
			files[name] = bytes.ReplaceAll(content, []byte("../../../"+engineSource+"/js/"), []byte("./"))
		}
	}
	goroot, err := goCommand(ctx, root, "env", "GOROOT")
	if err != nil {
		return nil, err
	}
	for name, path := range map[string]string{
		"wasm_exec.js": filepath.Join(goroot, "lib", "wasm", "wasm_exec.js"),
		"LICENSE":      filepath.Join(root, "LICENSE"),
		"README.md":    filepath.Join(root, "docs", "wasm.md"),
		"board.md":     filepath.Join(root, "docs", "board.md"),
	} {
		if files[name], err = os.ReadFile(path); err != nil {
			return nil, err
		}
	}
	for _, b := range builds {
		if files[b.name], err = b.compile(ctx, root); err != nil {
			return nil, err
		}
	}
	files["NOTICE"], err = notices(ctx, root, goroot)
	return files, err
}

// notices returns the licences of Go and of each module in the engine.
func notices(ctx context.Context, root, goroot string) (text []byte, _ error) {
	list, err := goCommand(ctx, root, "list", "-deps", "-f", "{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{end}}", "./"+engineSource)
	if err != nil {
		return nil, err
	}
	folders := map[string]string{"Go": goroot}
	for line := range strings.Lines(list) {
		if name, folder, found := strings.Cut(strings.TrimSpace(line), " "); found {
			folders[name] = folder
		}
	}
	for _, name := range slices.Sorted(maps.Keys(folders)) {
		licence, err := os.ReadFile(filepath.Join(folders[name], "LICENSE"))
		if err != nil { // some systems keep Go's elsewhere
			licence = fmt.Appendf(nil, "See the source of %s for its licence.\n", name)
		}
		text = fmt.Appendf(text, "%s\n\n%s\n\n", name, licence)
	}
	return text, nil
}

// goCommand runs the go command for WebAssembly, and returns what it prints.
func goCommand(ctx context.Context, root string, args ...string) (string, error) {
	var complaint strings.Builder
	cmd := exec.CommandContext(ctx, "go", args...)
	cmd.Dir, cmd.Env, cmd.Stderr = root, append(os.Environ(), "GOOS=js", "GOARCH=wasm"), &complaint
	text, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w\n%s", args[0], err, complaint.String())
	}
	return strings.TrimSpace(string(text)), nil
}
