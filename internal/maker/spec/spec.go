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
	"sudoku.example/sudoku.git/internal/solve"
)

// Spec says what puzzles to make. It has passed every check, so a maker takes it
// on trust, and never changes it.
type Spec struct {
	Seed string
	// Own has the board. Its rules and the Givens are a setter's, which every puzzle keeps.
	Own    rule.Set
	Givens []uint8 // for each cell, with 0 for none
	// KeepsUnique means that if those have one solution, they get no clue, however hard they are.
	KeepsUnique bool
	Mixture     rule.Mixture // the variants to invent

	// These two are nil on a board with no boxes.
	Geometry *geom.Geometry // of one grid
	Grids    *fill.Source   // the solutions to start from
	// KeepsGrids means that those were asked for, so a maker may not change them.
	KeepsGrids bool

	// Targeted is true if a rating, a technique, a number of clues or a mask was
	// asked for. Otherwise any puzzle will do.
	Targeted bool
	// Ratings has no open top, but a Max of [logic.MaxRating] is no limit. On the
	// classic scale, Min is a rating that the shape can have.
	Ratings RatingRange
	// Needs is the technique of the hardest step, or [logic.None] for any.
	Needs logic.Technique
	// Techniques, unless it is nil, takes the place of the scale. They are in the order in
	// which they are tried, the singles first. NeedsName then takes the place of Needs.
	Techniques []*logic.Entry
	NeedsName  string

	// Clues is AskedClues with no open top. For a classic puzzle, Min is at least [FewestClues].
	Clues, AskedClues ClueRange
	// ClueAims is the range that [Spec.PickClueAim] picks from, or zero for none.
	ClueAims ClueRange
	// Mask, unless it is nil, is filled in just the cells that must be clues.
	Mask []uint8
	// Minimal asks that no single clue can go, whatever the symmetry.
	Minimal bool
	// Near, unless it is nil, holds the 9×9 puzzles to search outward from, end to end.
	Near []uint8
	// Accepts, unless it is nil, is a further test for the puzzles of that search. It also returns its work.
	Accepts func(ctx context.Context, clues []uint8) (bool, int64)

	// Symmetry is as asked for. Symmetries are its choices that suit the board and the
	// clues, and Groups holds the [Symmetry.Groups] of just those.
	// Asymmetric means that a variant is to have none, where NoSymmetry leaves the choice to its maker.
	Symmetry   Symmetry
	Asymmetric bool
	Symmetries []Symmetry
	Groups     [RandomSymmetry][][]int

	// MaxWork is the budget of one puzzle, in the unit of [logic.Rater.Work].
	MaxWork int64
}

// HasSetter reports whether there are rules or clues of a setter's own.
func (s *Spec) HasSetter() bool { return len(s.Own.Rules) > 0 || geom.CountClues(s.Givens) > 0 }

// PickClueAim returns the number of clues that one attempt digs down to, or pads up to.
// With no ClueAims that is the fewest allowed, and the stream is not used.
func (s *Spec) PickClueAim(stream *rng.Stream) int {
	if s.ClueAims == (ClueRange{}) {
		return s.Clues.Min
	}
	return s.ClueAims.Min + stream.IntN(s.ClueAims.Max-s.ClueAims.Min+1)
}

// PickSymmetry returns one of the Symmetries at random.
func (s *Spec) PickSymmetry(stream *rng.Stream) Symmetry {
	return s.Symmetries[stream.IntN(len(s.Symmetries))]
}

// PickSymmetryIfRandom has the odds of PickSymmetry, but uses the stream only for
// RandomSymmetry. Frozen: some makers' seeds rest on one, and some on the other.
func (s *Spec) PickSymmetryIfRandom(stream *rng.Stream) Symmetry {
	picked := s.Symmetry
	for picked == RandomSymmetry || s.Groups[picked] == nil {
		picked = randomChoices[stream.IntN(len(randomChoices))]
	}
	return picked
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
	ErrGaveUp = solve.ErrGaveUp
	// ErrGridFails means that a given grid, seen through the mask, is not the puzzle
	// asked for. There is nothing else to try.
	ErrGridFails = errors.New("the given grid does not suit the mask")
)
