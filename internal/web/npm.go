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
	"regexp"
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
	} {
		if files[name], err = os.ReadFile(path); err != nil {
			return nil, err
		}
	}
	if err := addPages(files, root); err != nil {
		return nil, err
	}
	for _, b := range builds {
		if files[b.name], err = b.compile(ctx, root); err != nil {
			return nil, err
		}
	}
	files["NOTICE"], err = notices(ctx, root, goroot)
	return files, err
}

// shippedPages gives the name in the package of each page of the manual that it holds.
var shippedPages = map[string]string{"wasm.md": "README.md", "board.md": "board.md"}

// addPages adds those pages. A link to any other would lead nowhere, so only its words stay.
func addPages(files Files, root string) error {
	link := regexp.MustCompile(`\[([^\]]+)\]\(([\w/-]+\.md)(#[^)]*)?\)`)
	for page, name := range shippedPages {
		text, err := os.ReadFile(filepath.Join(root, "docs", page))
		if err != nil {
			return err
		}
		text = link.ReplaceAllFunc(text, func(whole []byte) []byte {
			parts := link.FindSubmatch(whole)
			words, target, heading := parts[1], shippedPages[string(parts[2])], parts[3]
			if target == "" {
				return words
			}
			return fmt.Appendf(nil, "[%s](%s%s)", words, target, heading)
		})
		files[name] = append(text, "\nThe rest of the manual is in the folder `docs` of the source.\n"...)
	}
	return nil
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
