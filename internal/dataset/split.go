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
