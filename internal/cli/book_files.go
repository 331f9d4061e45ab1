package cli

import (
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"

	"sudoku.example/sudoku.git/book"
	"sudoku.example/sudoku.git/format"
)

// checkFiles refuses outputs that would replace the font, or each other.
func (j *bookJob) checkFiles() error {
	pdf, saved := &output{path: j.output}, &output{path: j.save}
	switch {
	case pdf.toStdout() && j.outTerminal:
		return usagef("a terminal cannot show a PDF: use -o FILE.pdf")
	case pdf.chosenFormat() != "":
		return usagef("-o: a book is a PDF, but %s is named for another format; --save writes the puzzles", j.output)
	case j.save != "" && (pdf.toStdout() && saved.toStdout() || isSameFile(j.output, j.save)):
		return usagef("-o and --save need different files")
	}
	if font, err := os.Stat(j.font); err == nil {
		return j.guard.willRead([]source{{name: j.font, file: font}}, noAccess)
	}
	return nil
}

func isSameFile(a, b string) bool {
	first, firstErr := os.Stat(a)
	second, secondErr := os.Stat(b)
	if firstErr == nil && secondErr == nil {
		return os.SameFile(first, second) && first.Mode().IsRegular()
	}
	return a != "" && b != "" && filepath.Clean(a) == filepath.Clean(b)
}

func readFont(path string) ([]byte, error) {
	const largest = 256 << 20
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	font, err := io.ReadAll(io.LimitReader(file, largest+1))
	if len(font) > largest {
		return nil, errors.New("it is over 256 MB, which is too large for a font")
	}
	return font, err
}

// write fills the book and writes it, with its list of puzzles if that is wanted.
// The files are opened first, so that a mistyped folder costs no work.
func (j *bookJob) write(ctx context.Context, b *book.Book, fill func() error) error {
	if j.save == "" {
		return j.writePDF(ctx, b, fill)
	}
	saved := &output{app: j.app, path: j.save, many: true}
	return saved.write(ctx, func() error {
		return j.writePDF(ctx, b, func() error {
			if err := fill(); err != nil {
				return err
			}
			for _, puzzle := range b.Puzzles() {
				if err := saved.record(&format.Record{Grid: puzzle}); err != nil {
					return err
				}
			}
			return saved.flush()
		})
	})
}

func (j *bookJob) writePDF(ctx context.Context, b *book.Book, fill func() error) error {
	write := func(w io.Writer) error {
		if err := fill(); err != nil {
			return err
		}
		return b.WritePDF(ctx, w)
	}
	if (&output{path: j.output}).toStdout() {
		if err := j.guard.willPrint(); err != nil {
			return err
		}
		return write(j.stdout)
	}
	return j.writeFile(ctx, j.output, write)
}
