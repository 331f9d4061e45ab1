package book_test

import (
	"context"
	"fmt"
	"io"
	"strings"
	"testing"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/book"
)

func TestABareGridHasOnlyItsDigits(t *testing.T) {
	puzzle := must(sudoku.Parse("1......2..4..3.."))
	answer := must(sudoku.Solve(t.Context(), puzzle))
	d := renderWith(t, func(ctx context.Context, w io.Writer) error {
		return book.WriteBareGrids(ctx, w, book.BareGrid{Puzzle: puzzle}, book.BareGrid{Puzzle: puzzle, Answer: answer})
	})
	if got, want := strings.Join(strings.Fields(d.run("pdftotext", "-layout", "@", "-")), ""), "1243"+answer.String(); got != want {
		t.Errorf("the pages read %q, want %q", got, want)
	}
}

func TestTimesArePrintedOnRequest(t *testing.T) {
	b := generate(t, must(book.New(book.Options{Times: true, NoAnswers: true})), "9", 1, easy)
	seconds := must(sudoku.Tutor{}.Effort(t.Context(), b.Puzzles()[0])).Score
	if text, want := render(t, b).run("pdftotext", "@", "-"), fmt.Sprintf("About %d min", (seconds+30)/60); !strings.Contains(text, want) {
		t.Errorf("%q is not in %q", want, text)
	}
}
