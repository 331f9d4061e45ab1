package book

import (
	"context"
	"errors"
	"iter"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/internal/rule/samurai"
	"sudoku.example/sudoku.git/internal/seen"
)

// AddSamurai is [Book.Add] for a samurai, which takes a page.
func (b *Book) AddSamurai(ctx context.Context, puzzle sudoku.Samurai) error {
	if err := b.checkRoom(1); err != nil {
		return err
	}
	solution, err := puzzle.Solve(ctx)
	if err != nil {
		return err
	}
	if puzzle == solution {
		return errors.New("the board is full, which leaves nothing to solve")
	}
	return b.admitSamurai(ctx, &sudoku.SamuraiPuzzle{Grid: puzzle, Solution: solution})
}

// ExcludeSamurai keeps a samurai from being added or generated from now on, even turned, mirrored or relabelled.
func (b *Book) ExcludeSamurai(puzzle sudoku.Samurai) {
	key := seen.SamuraiKey(puzzle)
	b.remember(identity{key, key})
}

// Samurais returns the puzzles that [Book.Puzzles] leaves out, in the book's order.
func (b *Book) Samurais() (puzzles []sudoku.Samurai) {
	for _, e := range b.ordered() {
		if e.samurai != nil {
			puzzles = append(puzzles, e.samurai.Grid)
		}
	}
	return puzzles
}

func (b *Book) admitSamurai(ctx context.Context, p *sudoku.SamuraiPuzzle) error {
	if b.used.Has(seen.SamuraiKey(p.Grid)) {
		return ErrRepeat
	}
	grade, err := sudoku.Tutor{}.SamuraiGrade(ctx, p.Grid)
	if err != nil {
		return err
	}
	b.ExcludeSamurai(p.Grid)
	b.enter(entry{samurai: p, place: b.placeFor(samurai.Name, samurai.Size, grade.Level)}, grade)
	return nil
}

// admitSamurais is admitEach for a share of that variant.
func (b *Book) admitSamurais(ctx context.Context, s share, first, n uint64) iter.Seq[error] {
	return func(yield func(error) bool) {
		for puzzle, err := range s.Samurais(ctx, first, n) {
			if err == nil {
				err = b.admitSamurai(ctx, &puzzle)
			}
			if !yield(err) {
				return
			}
		}
	}
}
