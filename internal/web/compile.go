package web

import (
	"context"
	"os"
	"path/filepath"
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
	module, module + "/internal/rule",
}

func (b build) compile(ctx context.Context, root string) ([]byte, error) {
	temp, err := os.MkdirTemp("", "sudoku-wasm")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(temp) }()
	path := filepath.Join(temp, b.name)
	args := []string{"build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-tags=" + b.tags, "-o", path, "-gcflags=all=-l"}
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
