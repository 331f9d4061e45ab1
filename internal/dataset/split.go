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

// Side is the training or the test half of a set.
type Side uint8

// The sides.
const (
	Train Side = iota
	Test
)

// Split decides a puzzle's side from the puzzle alone, so that sets made apart
// never leak into each other. It is frozen.
type Split struct {
	By    seen.Match
	share uint64 // of 2^63
}

// NewSplit reads the test side's share, such as 0.1, 10% or 1/10.
func NewSplit(by seen.Match, fraction string) (Split, error) {
	share, ok := new(big.Rat), regexp.MustCompile(`^(\d*\.?\d+([eE]-?\d\d?)?%?|[1-9]\d*/[1-9]\d*)$`).MatchString(fraction)
	number, isPercent := strings.CutSuffix(fraction, "%")
	if ok {
		_, ok = share.SetString(number)
	}
	if ok && isPercent {
		share.Mul(share, big.NewRat(1, 100))
	}
	if !ok || share.Cmp(big.NewRat(1, 1)) > 0 {
		return Split{}, fmt.Errorf("%q is not a fraction from 0 to 1, such as 0.1 or 10%%", fraction)
	}
	scaled := new(big.Int).Lsh(share.Num(), 63)
	return Split{by, scaled.Quo(scaled, share.Denom()).Uint64()}, nil
}

// Side takes a puzzle and its solution. It is safe for concurrent use.
func (s Split) Side(ctx context.Context, puzzle, solution sudoku.Grid) (Side, error) {
	by := s.By
	if by == seen.BySolution {
		puzzle, by = solution, seen.ByPuzzle // the same key, without solving again
	}
	key, err := seen.KeyOf(ctx, puzzle, by)
	if binary.BigEndian.Uint64(key[:])>>1 < s.share {
		return Test, err
	}
	return Train, err
}
