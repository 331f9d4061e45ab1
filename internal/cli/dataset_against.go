package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"sudoku.example/sudoku.git/format"
	"sudoku.example/sudoku.git/internal/dataset"
	"sudoku.example/sudoku.git/internal/seen"
)

// readAgainst remembers the puzzles to keep out, by the keys that decide sides.
func (d *datasetRun) readAgainst(ctx context.Context) error {
	in := &input{app: d.app, options: format.ReadOptions{Samurai: true}}
	var names []string
	for _, name := range d.against {
		files, err := in.puzzleFilesIn(name)
		if err != nil {
			return usagef("--against: %w", err)
		}
		names = append(names, files...)
	}
	if names == nil {
		return nil
	}
	sources, err := in.sources(names)
	if err == nil {
		err = d.noteInputs(sources)
	}
	if err != nil {
		return err
	}
	keyOf := func(ctx context.Context, r *format.Record) (seen.Key, error) {
		if r.Samurai != nil {
			return seen.KeyOfSamurai(ctx, *r.Samurai, d.split.By)
		}
		return seen.KeyOf(ctx, r.Grid, d.split.By)
	}
	return readEach(ctx, in, names, keyOf, func(_ *format.Record, key seen.Key) error {
		d.keptOut.Add(key)
		return nil
	})
}

// puzzleFilesIn lists a folder's files that have a format's extension and hold puzzles.
// Any other name stands for itself.
func (in *input) puzzleFilesIn(name string) (files []string, _ error) {
	if name == stdinName {
		return nil, errors.New("give a file or a folder, which the manifest can name")
	}
	if info, err := os.Stat(name); err != nil || !info.IsDir() {
		return []string{name}, nil
	}
	entries, err := os.ReadDir(name)
	if err != nil {
		return nil, err
	}
	var others []string
	for _, entry := range entries {
		f, known := format.ByExtension(strings.TrimSuffix(entry.Name(), ".gz"))
		if !known || f == format.PNG || f == format.SVG || entry.IsDir() || entry.Name() == dataset.ManifestName {
			continue
		}
		if path := filepath.Join(name, entry.Name()); in.hasOnlyOtherText(path) {
			others = append(others, entry.Name())
		} else {
			files = append(files, path)
		}
	}
	if files == nil {
		return nil, fmt.Errorf("the folder %s has no files of puzzles", name)
	}
	if others != nil {
		in.app.warnf("%s: warning: files with no puzzles are passed over: %s", name, listDetails(others))
	}
	return files, nil
}

// hasOnlyOtherText tells notes and the like from a file of puzzles. A file that cannot be
// read to its end counts as puzzles, so that reading it fails and nothing leaks.
func (in *input) hasOnlyOtherText(path string) bool {
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer func() { _ = file.Close() }()
	hasText := false
	for record, err := range format.NewReader(file, in.options).All() {
		if err != nil || record.Err == nil {
			return false
		}
		hasText = true
	}
	return hasText
}
