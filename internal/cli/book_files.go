package cli

import (
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/book"
	"sudoku.example/sudoku.git/format"
	"sudoku.example/sudoku.git/internal/request"
	"sudoku.example/sudoku.git/internal/request/bookflags"
)

// checkFiles refuses outputs that are misnamed, or would replace each other.
func (j *bookJob) checkFiles() error {
	switch {
	case namesStdout(j.output) && j.outTerminal:
		return usagef("a terminal cannot show a PDF: use -o FILE.pdf")
	case namesOtherThanPDF(j.output):
		return usagef("-o: a book is a PDF, but %s is named for another format; --save writes the puzzles", j.output)
	case j.save != "" && (namesStdout(j.output) && namesStdout(j.save) || isSameFile(j.output, j.save)):
		return usagef("-o and --save need different files")
	case j.cover == "":
		given := func(f request.Flag) bool { return j.values[f.Name] != "" }
		if j.coverImage != "" || j.noCoverTitle || slices.ContainsFunc(bookflags.Cover(), given) {
			return usagef("the cover's flags need --cover FILE.pdf")
		}
	case namesStdout(j.cover) || namesOtherThanPDF(j.cover):
		return usagef("--cover: give the name of a PDF file, not %s", j.cover)
	case isSameFile(j.cover, j.output) || isSameFile(j.cover, j.save):
		return usagef("--cover needs a file of its own")
	}
	return nil
}

// readFiles adds to the options what the flags that name files ask for.
func (j *bookJob) readFiles(o *book.Options) (err error) {
	const mostMegabytes = 256
	o.Print, o.Cover.NoTitle = o.Print || j.cover != "", j.noCoverTitle
	o.Font, err = j.readWhole("font", j.font, mostMegabytes)
	if err == nil {
		o.Cover.Image, err = j.readWhole("cover-image", j.coverImage, mostMegabytes)
	}
	return err
}

// isSameFile compares two paths, whose files may not exist yet.
func isSameFile(a, b string) bool {
	first, _ := os.Stat(a)
	second, _ := os.Stat(b)
	if first != nil && second != nil {
		return isSameRegularFile(first, second)
	}
	return a != "" && b != "" && filepath.Clean(a) == filepath.Clean(b)
}

// readWhole reads the file that a flag names, if it names one, and guards it from the outputs.
func (j *bookJob) readWhole(flag, path string, mostMegabytes int) ([]byte, error) {
	if path == "" {
		return nil, nil
	}
	info, err := os.Stat(path)
	if err != nil {
		return nil, fmt.Errorf("--%s: cannot read %s: %w", flag, path, withoutPath(err))
	}
	file := source{name: path, file: info}
	if err := j.guard.willRead([]source{file}, noAccess); err != nil {
		return nil, err
	}
	content, err := (&input{app: j.app}).readWhole(file, mostMegabytes)
	if err != nil {
		return nil, fmt.Errorf("--%s: %w", flag, err)
	}
	return content, nil
}

// write fills the book, and writes its pages, any cover and any list of puzzles, which appear together or not at all.
// The files are opened first, so that a mistyped folder costs no work.
func (j *bookJob) write(ctx context.Context, b *book.Book, fill func() error) error {
	files := &fileSet{app: j.app}
	defer files.discard()
	write := j.writePDF
	if j.save != "" {
		write = j.writePDFAndList
	}
	if err := write(ctx, files, b, fill); err != nil {
		return err
	}
	return files.commit(ctx)
}

func (j *bookJob) writePDFAndList(ctx context.Context, files *fileSet, b *book.Book, fill func() error) error {
	list, holds := &output{app: j.app, path: j.save, many: true, extendsIn: files}, map[sudoku.Grid]bool{}
	return list.write(ctx, func() error {
		if err := keepEarlier(ctx, list, holds); err != nil {
			return err
		}
		return j.writePDF(ctx, files, b, func() error {
			if err := fill(); err != nil {
				return err
			}
			return saveNew(b, list, holds)
		})
	})
}

// writePDF writes the pages and any cover.
func (j *bookJob) writePDF(ctx context.Context, files *fileSet, b *book.Book, fill func() error) (err error) {
	pages, cover := j.stdout, io.Writer(nil)
	if namesStdout(j.output) {
		err = j.guard.willPrint()
	} else {
		pages, err = files.create(j.output, replacing)
	}
	if err == nil && j.cover != "" {
		cover, err = files.create(j.cover, replacing)
	}
	if err == nil {
		err = fill()
	}
	if err == nil && cover != nil {
		err = b.WriteCover(ctx, cover)
	}
	if err != nil {
		return err
	}
	return b.WritePDF(ctx, pages)
}

// keepEarlier copies the puzzles of --save to the new list and to holds, and refuses a file that holds more than that list can.
func keepEarlier(ctx context.Context, out *output, holds map[sudoku.Grid]bool) error {
	older := olderFile(out.path)
	if older == nil || out.toStdout() {
		return nil
	}
	in := &input{app: out.app, options: format.ReadOptions{KeepText: true}}
	keep := func(r *format.Record, _ struct{}) error {
		out.from, out.inPlace = in.current, true
		holds[r.Grid] = true
		return out.record(r)
	}
	reading := pipeline[struct{}]{in: in, pace: singly(), work: eachRecord(noWork), emit: keep, allows: extending}
	if err := reading.run(ctx, []string{out.path}); err != nil {
		return fmt.Errorf("--save: %s is unchanged, because it is not a list of puzzles to add to: %w", out.path, err)
	}
	return out.checkInputIsKept(older)
}

// saveNew appends the puzzles of a book that the list does not hold yet.
func saveNew(b *book.Book, out *output, holds map[sudoku.Grid]bool) error {
	for _, puzzle := range b.Puzzles() {
		if !holds[puzzle] {
			if err := out.record(&format.Record{Grid: puzzle}); err != nil {
				return err
			}
		}
	}
	if len(holds) > 0 {
		out.app.notef("%s keeps the %d puzzles that it had", out.path, len(holds))
	}
	return out.flush()
}
