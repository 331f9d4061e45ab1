// Package spec is what package maker and its makers share: the checked request,
// the words that it is written in, and what a maker gives back.
package spec

import (
	"context"
	"errors"

	"sudoku.example/sudoku.git/internal/fill"
	"sudoku.example/sudoku.git/internal/geom"
	"sudoku.example/sudoku.git/internal/logic"
	"sudoku.example/sudoku.git/internal/rng"
	"sudoku.example/sudoku.git/internal/rule"
)

// Spec says what puzzles to make. It has passed every check, so a maker takes it
// on trust, and never changes it.
type Spec struct {
	Seed     string
	Geometry *geom.Geometry
	Grids    *fill.Source // the solutions to start from

	// Targeted is true if a rating, a technique, a number of clues or a mask was
	// asked for. Otherwise any puzzle will do.
	Targeted bool
	// Ratings has no open end, and Min is a rating that the shape can have. A Max
	// of [logic.MaxRating] is no limit.
	Ratings RatingRange
	// Needs is the technique of the hardest step, or [logic.None] for any.
	Needs logic.Technique
	// Clues has no open end, and Min is at least [FewestClues].
	Clues ClueRange
	// ClueAims is the range that [Spec.DrawClueAim] draws from, or zero for none.
	ClueAims ClueRange
	// Mask, unless it is nil, is filled in just the cells that must be clues.
	Mask []uint8

	Symmetry Symmetry
	// Groups holds the [Symmetry.Groups] of each symmetry that a puzzle may have.
	// The others, which were not asked for or cannot give the clues, have nil.
	Groups [RandomSymmetry][][]int

	// Budget is the work allowed for one puzzle, in the unit of [logic.Rater.Work].
	Budget int64
}

// DrawClueAim returns the number of clues at which one attempt stops digging. With
// no ClueAims that is the fewest allowed, and nothing is drawn.
func (s *Spec) DrawClueAim(stream *rng.Stream) int {
	if s.ClueAims == (ClueRange{}) {
		return s.Clues.Min
	}
	return s.ClueAims.Min + stream.IntN(s.ClueAims.Max-s.ClueAims.Min+1)
}

// DrawSymmetry returns one puzzle's symmetry, which is one that has Groups. It
// draws only for RandomSymmetry.
func (s *Spec) DrawSymmetry(stream *rng.Stream) Symmetry {
	if s.Symmetry != RandomSymmetry {
		return s.Symmetry
	}
	for {
		drawn := randomChoices[stream.IntN(len(randomChoices))]
		if s.Groups[drawn] != nil {
			return drawn
		}
	}
}

// Maker makes the puzzles of one Spec. Puzzle i depends only on the Spec and i.
// A Maker is safe for concurrent use.
type Maker interface {
	// BatchSize is how many puzzles are best made at once.
	BatchSize() int
	// Make makes n puzzles, from index first on, and passes each to emit in turn.
	// It stops short only with an error: the context's, or one of those below.
	Make(ctx context.Context, first uint64, n int, emit func(Puzzle)) error
}

// Puzzle is proven to have one solution. Its slices are the maker's own, and last
// only until emit returns.
type Puzzle struct {
	Clues, Solution []uint8
	Rules           *rule.Set // of a variant, or nil
	Minimal         bool      // it is proven that no symmetric group of clues can go
	Work            int64     // what it took of its budget, where the maker says
}

// Why a maker found no puzzle. Package maker adds the index and the request.
var (
	// ErrGaveUp means that the puzzle's budget ran out.
	ErrGaveUp = errors.New("gave up at the work budget")
	// ErrGridFails means that a given grid, seen through the mask, is not the puzzle
	// asked for. There is nothing else to try.
	ErrGridFails = errors.New("the given grid does not suit the mask")
)
