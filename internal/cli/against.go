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

// readAgainst reads the files and folders of --against, as readEach does, and returns the names
// of the files. The run may write to them in the way that allows says.
func readAgainst[T any](ctx context.Context, in *input, given []string, allows access,
	work func(context.Context, *format.Record) (T, error), use func(*format.Record, T) error,
) (files []string, err error) {
	if files, err = againstFiles(given); files == nil {
		return nil, err
	}
	err = pipeline[T]{in: in, pace: singly(), work: eachRecord(work), emit: use, allows: allows}.run(ctx, files)
	if err != nil && !slices.Equal(given, files) {
		err = fmt.Errorf("%w; --against reads every file of a folder, so if this one has no puzzles, name the others instead", err)
	}
	return files, err
}

// addTo returns the use, for readAgainst, that collects keys.
func addTo(set *seen.Set) func(*format.Record, seen.Key) error {
	return func(_ *format.Record, key seen.Key) error {
		set.Add(key)
		return nil
	}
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

// isHousekeeping reports whether a file is a set's manifest or card, or one that Git or the Finder keeps for itself.
func isHousekeeping(folder, name string) bool {
	return strings.HasPrefix(name, ".git") || name == ".DS_Store" ||
		(name == dataset.ManifestName || name == dataset.CardName) && slices.Contains(dataset.FilesIn(os.DirFS(folder)), name)
}
