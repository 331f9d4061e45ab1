package book_test

import (
	"errors"
	"testing"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/book"
)

func TestASamuraiIsOnePuzzleUnderBothTypes(t *testing.T) {
	b := must(book.New(book.Options{}))
	for _, variant := range []string{"samurai", "diagonal"} {
		if err := b.Generate(t.Context(), sudoku.Options{Seed: "a", Variant: variant}, 0, 1, easy); err != nil {
			t.Fatal(err)
		}
	}
	all, samurais := b.Puzzles(), b.Samurais()
	if len(all) != 2 || len(samurais) != 1 || samurais[0].String() != all[0].String() {
		t.Fatalf("all: %v\nsamurai: %v", all, samurais)
	}
	if err := b.AddSamurai(t.Context(), samurais[0]); !errors.Is(err, book.ErrRepeat) {
		t.Errorf("added again: %v", err)
	}
	next := must(book.New(book.Options{}))
	next.ExcludeSamurai(samurais[0])
	if err := next.Add(t.Context(), all[0].Shuffle("b", 0)); !errors.Is(err, book.ErrRepeat) {
		t.Errorf("a disguise of an excluded one: %v", err)
	}
}
