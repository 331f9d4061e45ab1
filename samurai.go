package sudoku

import (
	"context"
	"errors"
	"iter"
	"sync"
)

// Samurai is five 9×9 grids on a board of 21×21, where the middle grid shares a
// corner box with each of the others. Its cells are named by the board's rows and
// columns. It is a comparable value, and the zero value has no clues.
//
// A [Grid] of the shape "samurai" is the same puzzle, with the same text, and more calls take it.
type Samurai struct{ cells [369]uint8 }

var samuraiShape = sync.OnceValue(func() Shape {
	shape, _ := ParseShape("samurai")
	return shape
})

func (s *Samurai) grid() Grid { return gridOf(samuraiShape(), s.cells[:]) }

// samuraiOf takes a Grid of that shape, or the zero Grid that comes with an error.
func samuraiOf(g Grid) (s Samurai) {
	copy(s.cells[:], g.cells())
	return s
}

// ParseSamurai reads 21 rows of 21 characters, on one line or on 21. A blank
// is 0 or a dot, and a place outside the grids is a dot.
func ParseSamurai(text string) (Samurai, error) {
	g, err := parsePlaces(samuraiShape(), text)
	return samuraiOf(g), err
}

// String returns the 21 rows on one line, with 0 for a blank and a dot outside the grids.
func (s Samurai) String() string { return s.grid().String() }

// MarshalText returns the text of [Samurai.String].
func (s Samurai) MarshalText() ([]byte, error) { return s.grid().MarshalText() }

// UnmarshalText reads what [ParseSamurai] reads.
func (s *Samurai) UnmarshalText(text []byte) error { return unmarshal(s, text, ParseSamurai) }

// Digits returns the 21×21 places in reading order, with 0 for a blank and outside the grids.
func (s Samurai) Digits() []uint8 { return s.grid().Digits() }

// Clues returns the number of filled cells, of the 369.
func (s Samurai) Clues() int { return s.grid().Clues() }

// Symmetry returns the strongest symmetry of the board's pattern of clues.
func (s Samurai) Symmetry() Symmetry { return s.grid().Symmetry() }

// Validate returns a [*ClashError] if a row, column or box repeats a digit.
func (s Samurai) Validate() error { return s.grid().Validate() }

// Solve is [Solve] for a samurai.
func (s Samurai) Solve(ctx context.Context) (Samurai, error) {
	solution, err := Solve(ctx, s.grid())
	return samuraiOf(solution), err
}

// Solutions is [Solutions] for a samurai.
func (s Samurai) Solutions(ctx context.Context) iter.Seq2[Samurai, error] {
	return func(yield func(Samurai, error) bool) {
		Solutions(ctx, s.grid())(func(solution Grid, err error) bool { return yield(samuraiOf(solution), err) })
	}
}

// Check is [Check] for a samurai. It leaves out the findings' Solution, which is a [Grid].
func (s Samurai) Check(ctx context.Context) (Findings, error) {
	f, err := Check(ctx, s.grid())
	f.Solution = Grid{}
	return f, err
}

// SamuraiPuzzle is a generated samurai. It is proven to have one solution, and
// not all of its grids can be solved alone.
type SamuraiPuzzle struct {
	Grid, Solution Samurai
	Index          uint64 // the puzzle's place among those of its seed, from 0
}

// SamuraiPosition is [Position] for a samurai. Only Clues is needed.
type SamuraiPosition struct {
	Clues Samurai
	// Entries holds the player's digits. It may repeat the clues.
	Entries Samurai
	// Marks is empty, or holds the pencil marks of each of the 21×21 places in reading
	// order, with bit d-1 for digit d. A cell with none has every digit that its houses allow.
	Marks []uint32
}

func (p *SamuraiPosition) position() Position {
	return Position{Clues: p.Clues.grid(), Entries: p.Entries.grid(), Marks: p.Marks}
}

// Candidates is [Position.Candidates] for a samurai. A place outside the grids has none.
func (p SamuraiPosition) Candidates() ([]uint32, error) { return p.position().Candidates() }

// After is [Position.After] for a samurai.
func (p SamuraiPosition) After(step Step) (SamuraiPosition, error) {
	after, err := p.position().After(step)
	return SamuraiPosition{p.Clues, samuraiOf(after.Entries), after.Marks}, err
}

// Samurais is [Generator.Puzzles] for a generator whose [Options.Variant] is "samurai".
func (g *Generator) Samurais(ctx context.Context, first, n uint64) iter.Seq2[SamuraiPuzzle, error] {
	return func(yield func(SamuraiPuzzle, error) bool) {
		if g.shape != samuraiShape() {
			yield(SamuraiPuzzle{}, errors.New(`only a generator of the variant "samurai" makes them`))
			return
		}
		g.Puzzles(ctx, first, n)(func(p Puzzle, err error) bool {
			return yield(SamuraiPuzzle{samuraiOf(p.Grid), samuraiOf(p.Solution), p.Index}, err)
		})
	}
}

// SamuraiGrade is [Tutor.Rate] for a samurai, which has the ratings of a variant.
func (t Tutor) SamuraiGrade(ctx context.Context, puzzle Samurai) (Grade, error) {
	return t.Rate(ctx, puzzle.grid())
}

// SamuraiSteps is [Tutor.Steps] for a samurai. The index of a [House] runs on through the five grids.
func (t Tutor) SamuraiSteps(ctx context.Context, p SamuraiPosition) iter.Seq2[Step, error] {
	return t.Steps(ctx, p.position())
}

// SamuraiList is [Tutor.List] for a samurai.
func (t Tutor) SamuraiList(ctx context.Context, p SamuraiPosition) ([]Step, error) {
	return t.List(ctx, p.position())
}

// SamuraiEffort is [Tutor.Effort] for a samurai.
func (t Tutor) SamuraiEffort(ctx context.Context, puzzle Samurai) (Effort, error) {
	return t.Effort(ctx, puzzle.grid())
}
