package cli

import (
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"sudoku.example/sudoku.git/book"
	"sudoku.example/sudoku.git/format"
)

// checkVolumes refuses a PDF in place of a list. It also refuses to make a volume again against the list
// that it was saved to, which would replace a book that may have been proofread by one of other puzzles.
func (j *bookJob) checkVolumes() error {
	for _, name := range j.against {
		if strings.EqualFold(filepath.Ext(name), ".pdf") {
			return usagef("--against takes a list of puzzles, not %s: make that book again, with its seed and --save FILE", name)
		}
	}
	lists, _ := againstFiles(j.against) // exclude reports any error
	isSaved := func(list string) bool { return isSameFile(list, j.save) }
	if !namesStdout(j.output) && olderFile(j.output) != nil && slices.ContainsFunc(lists, isSaved) {
		return usagef("%s would be replaced by a book of other puzzles, since %s is both saved to and kept out: give each volume a list of its own, or give -o a new name", j.output, j.save)
	}
	return nil
}

// exclude keeps out the puzzles of --against. Own says that the book is of the user's puzzles.
func (j *bookJob) exclude(ctx context.Context, b *book.Book, own bool) error {
	_, err := readAgainst(ctx, &input{app: j.app}, j.against, extending, noWork, func(r *format.Record, _ struct{}) error {
		if own {
			j.shared.remember(ctx, r.Grid)
		}
		return b.Exclude(ctx, r.Grid)
	})
	if err != nil {
		return fmt.Errorf("--against: %w", err)
	}
	return nil
}
