package dataset

import (
	"fmt"

	"sudoku.example/sudoku.git/internal/seen"
)

// Balance tells whether a set's classes were too few to give each side its share.
// The zero value is ready for use.
type Balance struct {
	puzzles [Validation + 1]uint64 // by side
	classes seen.Set
	count   uint64 // of the classes, up to manyClasses
}

// manyClasses is enough for any share that a set is likely to ask for, and keeps the memory flat.
const manyClasses = 100_000

// Add counts a puzzle.
func (b *Balance) Add(class seen.Key, side Side) {
	b.puzzles[side]++
	if b.count < manyClasses && b.classes.Add(class) {
		b.count++
	}
}

// Check fails if a side has under half or over twice its share, and the classes have two puzzles or
// more on average. Where they have fewer, the set is only small, and no other split would do better.
func (b *Balance) Check(s Split) error {
	total := b.puzzles[Train] + b.puzzles[Test] + b.puzzles[Validation]
	if b.count == manyClasses || 2*b.count > total {
		return nil
	}
	classes := fmt.Sprintf("only %d classes", b.count)
	if b.count == 1 {
		classes = "one class"
	}
	shares := [...]uint64{Train: 1<<63 - s.test - s.validation, Test: s.test, Validation: s.validation}
	for _, side := range []Side{Test, Validation, Train} {
		got, want := float64(b.puzzles[side]), float64(total)*float64(shares[side])/(1<<63)
		if want >= 1 && got < want/2 || got > 2*max(want, 1) {
			return fmt.Errorf("the %d puzzles have %s of solution, so the %v side gets %.0f of them, not about %.0f",
				total, classes, side, got, want)
		}
	}
	return nil
}
