package cli

import (
	"context"
	"fmt"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/book"
	"sudoku.example/sudoku.git/format"
)

// savedList is the file of --save. It keeps the puzzles that it has, and gains those that it lacks.
type savedList struct {
	out   *output
	holds map[sudoku.Grid]bool
}

func (j *bookJob) savedList() *savedList {
	return &savedList{&output{app: j.app, path: j.save, many: true, extends: true}, map[sudoku.Grid]bool{}}
}

// keepEarlier copies the list's puzzles to its draft, and refuses a file that holds more than the draft can.
func (l *savedList) keepEarlier(ctx context.Context) error {
	out, older := l.out, olderFile(l.out.path)
	if older == nil || out.toStdout() {
		return nil
	}
	in := &input{app: out.app, options: format.ReadOptions{KeepText: true}}
	keep := func(r *format.Record, _ struct{}) error {
		out.from, out.inPlace = in.current, true
		l.holds[r.Grid] = true
		return out.record(r)
	}
	reading := pipeline[struct{}]{in: in, pace: singly(), work: eachRecord(noWork), emit: keep, allows: extending}
	if err := reading.run(ctx, []string{out.path}); err != nil {
		return fmt.Errorf("--save: %s is unchanged, because it is not a list of puzzles to add to: %w", out.path, err)
	}
	return out.checkInputIsKept(older)
}

// add appends a book's puzzles.
func (l *savedList) add(b *book.Book) error {
	for _, puzzle := range b.AllPuzzles() {
		if !l.holds[puzzle] {
			if err := l.out.record(&format.Record{Grid: puzzle}); err != nil {
				return err
			}
		}
	}
	if len(l.holds) > 0 {
		l.out.app.notef("%s keeps the %d puzzles that it had", l.out.path, len(l.holds))
	}
	return l.out.flush()
}
