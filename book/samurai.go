package book

import (
	"context"

	"sudoku.example/sudoku.git"
)

// This file keeps the methods for the type [sudoku.Samurai]. The rest of the package knows only Grid.

// AddSamurai is [Book.Add] for a samurai, which takes a page.
func (b *Book) AddSamurai(ctx context.Context, puzzle sudoku.Samurai) error {
	return b.Add(ctx, samuraiGrid(puzzle))
}

// ExcludeSamurai keeps a samurai from being added or generated from now on, even turned, mirrored or relabelled.
func (b *Book) ExcludeSamurai(puzzle sudoku.Samurai) {
	// It fails only if the clues clash, and then the puzzle could never be added.
	if id, err := identify(context.Background(), samuraiGrid(puzzle)); err == nil {
		b.remember(id)
	}
}

// Samurais returns those of [Book.Puzzles] that are samurai.
func (b *Book) Samurais() (puzzles []sudoku.Samurai) {
	for _, g := range b.Puzzles() {
		if g.Shape().String() == "samurai" {
			s, _ := sudoku.ParseSamurai(g.String())
			puzzles = append(puzzles, s)
		}
	}
	return puzzles
}

// samuraiGrid converts by the line, which both types share.
func samuraiGrid(s sudoku.Samurai) sudoku.Grid {
	g, _ := sudoku.Parse(s.String())
	return g
}
