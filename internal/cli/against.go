package cli

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"sudoku.example/sudoku.git/format"
	"sudoku.example/sudoku.git/internal/dataset"
	"sudoku.example/sudoku.git/internal/seen"
)

// readAgainst remembers the puzzles to keep out, by the keys that decide sides.
func (d *datasetRun) readAgainst(ctx context.Context) error {
	if slices.Contains(d.against, stdinName) {
		return usagef("--against: give a file or a folder, which the manifest can name")
	}
	names, err := againstFiles(d.against)
	if names == nil {
		return err
	}
	in := &input{app: d.app, options: format.ReadOptions{Samurai: true}}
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
	err = readEach(ctx, in, names, keyOf, func(_ *format.Record, key seen.Key) error {
		d.keptOut.Add(key)
		return nil
	})
	return againstError(err, d.against, names)
}

// againstError says why a stray file in a folder stopped the run.
func againstError(err error, given, read []string) error {
	if err == nil || slices.Equal(given, read) {
		return err
	}
	return fmt.Errorf("%w; --against reads every file of a folder, so if this one has no puzzles, name the others instead", err)
}

// againstFiles puts each folder's files in its place. Any other name stands for itself.
func againstFiles(names []string) (files []string, _ error) {
	for _, name := range names {
		found, err := filesUnder(name, nil)
		if err == nil && found == nil {
			err = fmt.Errorf("the folder %s has no files of puzzles", name)
		}
		if err != nil {
			return nil, usagef("--against: %w", err)
		}
		files = append(files, found...)
	}
	return files, nil
}

// filesUnder lists files at any depth and of any name, since one that was passed over could let a
// puzzle through. It follows links, except those that lead back to a folder above.
func filesUnder(path string, above []fs.FileInfo) (files []string, _ error) {
	info, err := os.Stat(path)
	switch {
	case path == stdinName || err != nil: // reading it will tell what is wrong
		return []string{path}, nil
	case above != nil && !info.IsDir() && !info.Mode().IsRegular():
		return nil, errors.New(path + " is a pipe or a device, which could keep the run waiting")
	case !info.IsDir():
		return []string{path}, nil
	case slices.ContainsFunc(above, func(folder fs.FileInfo) bool { return os.SameFile(folder, info) }):
		return nil, nil
	}
	entries, err := os.ReadDir(path)
	if err != nil {
		return nil, err
	}
	for _, entry := range entries {
		if isHousekeeping(path, entry.Name()) {
			continue
		}
		found, err := filesUnder(filepath.Join(path, entry.Name()), append(above, info))
		if err != nil {
			return nil, err
		}
		files = append(files, found...)
	}
	return files, nil
}

// isHousekeeping reports whether a file is a set's manifest, or one that Git or the Finder keeps for itself.
func isHousekeeping(folder, name string) bool {
	return strings.HasPrefix(name, ".git") || name == ".DS_Store" ||
		name == dataset.ManifestName && dataset.FilesIn(os.DirFS(folder)) != nil
}
