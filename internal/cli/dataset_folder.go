package cli

import (
	"context"
	"io"
	"os"
	"path/filepath"
	"slices"

	"sudoku.example/sudoku.git/internal/dataset"
)

// namesNewFile reports whether a path has the extension of a kind of file, and is not a folder already.
func namesNewFile(path string) bool {
	info, err := os.Stat(path)
	return (formatOf(path) != "" || foreignExtension(path) != "") && (err != nil || !info.IsDir())
}

// datasetFormatOf returns the format of data set that a file's extension stands for, or "".
func datasetFormatOf(path string) string {
	if name := string(formatOf(path)); slices.Contains(dataset.FormatNames, name) {
		return name
	}
	return ""
}

// checkOlderFiles lets a set replace an earlier set, but not other files that have the same names.
func (d *datasetRun) checkOlderFiles() error {
	const orphan = "%s holds %s, which would lose its manifest: give another folder"
	for f := range dataset.Format(len(dataset.FormatNames)) {
		other := f.FileName(dataset.Train)
		if _, err := os.Stat(filepath.Join(d.dir, other)); err == nil && f != d.options.Format {
			return usagef(orphan, d.dir, other)
		}
	}
	if dataset.CardIsEdited(os.DirFS(d.dir)) {
		return usagef("%s has been edited, and would be lost: move it, or give another folder", filepath.Join(d.dir, dataset.CardName))
	}
	ours := dataset.FilesIn(os.DirFS(d.dir))
	if third := d.options.Format.FileName(dataset.Validation); d.validation == "" && slices.Contains(ours, third) {
		return usagef(orphan, d.dir, third)
	}
	for _, path := range slices.Backward(d.paths()) { // the manifest first
		older, err := os.Stat(path)
		if err == nil && older.Mode().IsRegular() && older.Size() > 0 && !slices.Contains(ours, filepath.Base(path)) {
			return usagef("%s is not part of an earlier data set, and would be lost: give another folder", path)
		}
	}
	return nil
}

// paths lists the file of each side, any card, and then the manifest.
func (d *datasetRun) paths() (paths []string) {
	for side := dataset.Train; side <= dataset.Validation; side++ {
		if side != dataset.Validation || d.validation != "" {
			paths = append(paths, filepath.Join(d.dir, d.options.Format.FileName(side)))
		}
	}
	if d.hasCard() {
		paths = append(paths, filepath.Join(d.dir, dataset.CardName))
	}
	return append(paths, filepath.Join(d.dir, dataset.ManifestName))
}

func (d *datasetRun) hasCard() bool { return d.options.Format == dataset.Parquet }

func (d *datasetRun) write(ctx context.Context, examples feed) error {
	return d.app.writeFiles(ctx, d.paths(), replacing, func(files []io.Writer) error {
		sides := len(files) - 1
		if d.hasCard() {
			sides--
		}
		w := dataset.NewWriter(ctx, d.options, files[:sides]...)
		defer w.Stop()
		if err := examples(ctx, w); err != nil {
			return err
		}
		if err := d.checkBalance(); err != nil {
			return err
		}
		written, err := w.Finish()
		if err != nil {
			return err
		}
		d.manifest.SetFiles(written)
		if d.hasCard() {
			if err := d.manifest.WriteCard(files[sides], &d.options); err != nil {
				return err
			}
		}
		return d.manifest.Write(files[len(files)-1])
	})
}
