package web

import (
	"bytes"
	"context"
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
)

// build is one of the engine's two files.
type build struct {
	name, tags string
}

var builds = []build{{"classic.wasm", "classic"}, {"sudoku.wasm", ""}}

// inlined lists the only packages in which the compiler inlines, since that makes the download larger.
var inlined = []string{
	// The time goes here.
	"cmp", "math/bits", module + "/internal/geom", module + "/internal/rng", module + "/internal/fill",
	module + "/internal/lanes/...", module + "/internal/logic", module + "/internal/solve/...",
	// Here it lets the classic build drop what rule.Linked guards.
	module,
}

func (b build) compile(ctx context.Context, root string) ([]byte, error) {
	temp, err := os.MkdirTemp("", "sudoku-wasm")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(temp) }()
	path := filepath.Join(temp, b.name)
	args := []string{"build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-tags=" + b.tags, "-o", path, "-gcflags=all=-l"}
	if b.tags == "classic" {
		overlay, err := withoutKinds(root, temp)
		if err != nil {
			return nil, err
		}
		args = append(args, "-overlay", overlay)
	}
	for _, pattern := range inlined {
		args = append(args, "-gcflags="+pattern+"=")
	}
	if _, err := goCommand(ctx, root, append(args, "./"+engineSource)...); err != nil {
		return nil, err
	}
	wasm, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	return shrink(wasm)
}

// withoutKinds writes an overlay in which no kind of rule registers itself, so that the
// linker drops them all. That saves a build tag in each of their files.
func withoutKinds(root, temp string) (overlay string, _ error) {
	folder, err := filepath.Abs(filepath.Join(root, "internal", "rule"))
	if err != nil {
		return "", err
	}
	sources, err := ReadFolder(folder)
	if err != nil {
		return "", err
	}
	files, replace := Files{}, map[string]string{}
	for name, source := range sources {
		if strings.HasPrefix(name, "kind_") {
			files[name] = bytes.ReplaceAll(source, []byte("func init()"), []byte("func _()"))
			replace[filepath.Join(folder, name)] = filepath.Join(temp, name)
		}
	}
	files["overlay.json"], _ = json.Marshal(map[string]any{"Replace": replace}) // strings cannot fail
	return filepath.Join(temp, "overlay.json"), files.Write(temp)
}
