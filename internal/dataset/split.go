package dataset

import (
	"context"
	"encoding/binary"
	"fmt"
	"math/big"
	"regexp"
	"strings"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/internal/seen"
)

// Side is one of the parts of a set.
type Side uint8

// The sides.
const (
	Train Side = iota
	Test
	Validation
)

// String returns the name of the side's file, without its extension.
func (s Side) String() string {
	return [...]string{Train: "train", Test: "test", Validation: "validation"}[s]
}

// Split decides a puzzle's side from the puzzle alone, so that sets made apart
// never leak into each other. It is frozen.
type Split struct {
	By seen.Match
	// Of the 2^63 values of a hash, the lowest go to the test side and the next to validation.
	test, validation uint64
}

// NewSplit reads the test side's share, such as 0.1, 10% or 1/10.
func NewSplit(by seen.Match, fraction string) (Split, error) {
	share, err := parseShare(fraction)
	return Split{By: by, test: share}, err
}

// WithValidation takes a share for a third side out of training. The test side stays as it is.
func (s Split) WithValidation(fraction string) (_ Split, err error) {
	s.validation, err = parseShare(fraction)
	if s.validation > 1<<63-s.test {
		err = fmt.Errorf("%s and the test side's share are more than the whole set", fraction)
	}
	return s, err
}

func parseShare(fraction string) (uint64, error) {
	share, ok := new(big.Rat), regexp.MustCompile(`^(\d*\.?\d+([eE]-?\d\d?)?%?|[1-9]\d*/[1-9]\d*)$`).MatchString(fraction)
	number, isPercent := strings.CutSuffix(fraction, "%")
	if ok {
		_, ok = share.SetString(number)
	}
	if ok && isPercent {
		share.Mul(share, big.NewRat(1, 100))
	}
	if !ok || share.Cmp(big.NewRat(1, 1)) > 0 {
		return 0, fmt.Errorf("%q is not a fraction from 0 to 1, such as 0.1 or 10%%", fraction)
	}
	scaled := new(big.Int).Lsh(share.Num(), 63)
	return scaled.Quo(scaled, share.Denom()).Uint64(), nil
}

// Key takes a puzzle and its solution. It is safe for concurrent use.
func (s Split) Key(ctx context.Context, puzzle, solution sudoku.Grid) (seen.Key, error) {
	if s.By == seen.BySolution {
		return seen.SolutionKey(ctx, solution)
	}
	return seen.KeyOf(ctx, puzzle, s.By)
}

// Side returns the side of the puzzles that have a key.
func (s Split) Side(key seen.Key) Side {
	switch hash := binary.BigEndian.Uint64(key[:]) >> 1; {
	case hash < s.test:
		return Test
	case hash-s.test < s.validation:
		return Validation
	}
	return Train
}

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
