package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"

	"sudoku.example/sudoku.git/book"
	"sudoku.example/sudoku.git/internal/request"
	"sudoku.example/sudoku.git/internal/request/bookflags"
)

// checkFiles refuses outputs that are misnamed, or would replace each other.
func (j *bookJob) checkFiles() error {
	pdf, saved := &output{path: j.output}, &output{path: j.save}
	switch {
	case pdf.toStdout() && j.outTerminal:
		return usagef("a terminal cannot show a PDF: use -o FILE.pdf")
	case namesOtherThanPDF(j.output):
		return usagef("-o: a book is a PDF, but %s is named for another format; --save writes the puzzles", j.output)
	case j.save != "" && (pdf.toStdout() && saved.toStdout() || isSameFile(j.output, j.save)):
		return usagef("-o and --save need different files")
	}
	return j.checkCover()
}

func (j *bookJob) checkCover() error {
	cover := &output{path: j.cover}
	switch {
	case j.cover == "":
		given := func(f request.Flag) bool { return j.values[f.Name] != "" }
		if j.coverImage != "" || j.noCoverTitle || slices.ContainsFunc(bookflags.Cover(), given) {
			return usagef("the cover's flags need --cover FILE.pdf")
		}
	case cover.toStdout() || namesOtherThanPDF(j.cover):
		return usagef("--cover: give the name of a PDF file, not %s", j.cover)
	case isSameFile(j.cover, j.output) || isSameFile(j.cover, j.save):
		return usagef("--cover needs a file of its own")
	}
	return nil
}

// readFiles adds to the options what the flags that name files ask for.
func (j *bookJob) readFiles(o *book.Options) (err error) {
	o.Print, o.Cover.NoTitle = o.Print || j.cover != "", j.noCoverTitle
	o.Font, err = j.readWhole("font", j.font)
	if err == nil {
		o.Cover.Image, err = j.readWhole("cover-image", j.coverImage)
	}
	return err
}

func isSameFile(a, b string) bool {
	first, firstErr := os.Stat(a)
	second, secondErr := os.Stat(b)
	if firstErr == nil && secondErr == nil {
		return os.SameFile(first, second) && first.Mode().IsRegular()
	}
	return a != "" && b != "" && filepath.Clean(a) == filepath.Clean(b)
}

// readWhole reads the file that a flag names, if it names one, and guards it from the outputs.
func (j *bookJob) readWhole(flag, path string) ([]byte, error) {
	const largest = 256 << 20
	if path == "" {
		return nil, nil
	}
	if info, err := os.Stat(path); err == nil {
		if err := j.guard.willRead([]source{{name: path, file: info}}, noAccess); err != nil {
			return nil, err
		}
	}
	var content []byte
	file, err := os.Open(path)
	if err == nil {
		defer func() { _ = file.Close() }()
		content, err = io.ReadAll(io.LimitReader(file, largest+1))
	}
	if len(content) > largest {
		err = errors.New("it is over the limit of 256 MB")
	}
	if err != nil {
		return nil, fmt.Errorf("--%s: cannot read %s: %w", flag, path, withoutPath(err))
	}
	return content, nil
}

// write fills the book and writes it, with its list of puzzles if that is wanted.
// The files are opened first, so that a mistyped folder costs no work.
func (j *bookJob) write(ctx context.Context, b *book.Book, fill func() error) error {
	if j.save == "" {
		return j.writePDF(ctx, b, fill)
	}
	saved := j.savedList()
	return saved.out.write(ctx, func() error {
		if err := saved.keepEarlier(ctx); err != nil {
			return err
		}
		return j.writePDF(ctx, b, func() error {
			if err := fill(); err != nil {
				return err
			}
			return saved.add(b)
		})
	})
}

// writePDF writes the pages and any cover, which appear together or not at all.
func (j *bookJob) writePDF(ctx context.Context, b *book.Book, fill func() error) error {
	var paths []string
	toStdout := (&output{path: j.output}).toStdout()
	if !toStdout {
		paths = append(paths, j.output)
	} else if err := j.guard.willPrint(); err != nil {
		return err
	}
	if j.cover != "" {
		paths = append(paths, j.cover)
	}
	return j.writeFiles(ctx, paths, func(files []io.Writer) error {
		if toStdout {
			files = append([]io.Writer{j.stdout}, files...)
		}
		err := fill()
		if err == nil && j.cover != "" {
			err = b.WriteCover(ctx, files[1])
		}
		if err != nil {
			return err
		}
		return b.WritePDF(ctx, files[0])
	})
}
