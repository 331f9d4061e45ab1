// Package overlapped makes samurai puzzles. docs/variants.md defines them by
// answers, so that a faster search changes no seed's puzzles.
package overlapped

import (
	"cmp"
	"context"
	"slices"
	"sync"

	"sudoku.example/sudoku.git/internal/constraint"
	"sudoku.example/sudoku.git/internal/deduce"
	"sudoku.example/sudoku.git/internal/maker/spec"
	"sudoku.example/sudoku.git/internal/rng"
	"sudoku.example/sudoku.git/internal/rule/samurai"
	"sudoku.example/sudoku.git/internal/uniform"
)

// Spec says what puzzles to make. It has passed every check.
type Spec struct {
	Seed    string
	Ratings spec.RatingRange // Max is not open
	Clues   spec.ClueRange   // Max is not open
	// Groups has the [Groups] of each symmetry that a puzzle may have.
	Groups [][][]int
	Budget int64
}

// Groups returns the sets of cells that are clues or blanks together.
func Groups(s spec.Symmetry) (groups [][]int) {
	for _, group := range s.Groups(samurai.Side) {
		for i, place := range group {
			group[i] = samurai.CellAt(place/samurai.Side, place%samurai.Side)
		}
		if group[0] != samurai.Hole {
			groups = append(groups, group)
		}
	}
	return groups
}

// Maker makes the puzzles of one Spec. It is safe for concurrent use.
type Maker struct {
	spec Spec
	key  rng.Key
	idle sync.Pool // of diggers
}

// New returns a maker.
func New(s Spec) *Maker {
	return &Maker{spec: s, key: rng.NewKey(s.Seed, "samurai")}
}

// BatchSize is how many puzzles are best made at once.
func (*Maker) BatchSize() int { return 1 }

// Make makes n puzzles, in the way of [spec.Maker].
func (m *Maker) Make(ctx context.Context, first uint64, n int, emit func(spec.Puzzle)) error {
	d, _ := m.idle.Get().(*digger)
	if d == nil {
		model := samurai.Model()
		d = &digger{Spec: &m.spec, steps: deduce.New(model), search: sync.OnceValue(func() *constraint.Solver { return constraint.New(model) })}
		d.steps.Stop, d.steps.Solution = d.mustStop, d.solution[:]
	}
	defer m.idle.Put(d)
	for i := range uint64(n) {
		stream := m.key.Stream(first + i)
		groups := m.spec.Groups[stream.IntN(len(m.spec.Groups))]
		d.ctx, d.err, d.lastWork = ctx, nil, d.steps.Work()+m.spec.Budget
		for found := false; !found; {
			found = d.attempt(&stream, slices.Clone(groups))
			if d.mustStop() {
				return cmp.Or(ctx.Err(), d.err)
			}
		}
		emit(spec.Puzzle{Clues: d.clues[:], Solution: d.solution[:]})
	}
	return nil
}

// Fill returns a random solved board, each with the same chance: five uniform grids, with
// the digits of each corner renamed to agree with the middle.
func Fill(stream *rng.Stream) (b samurai.Board) {
	for _, g := range slices.Backward(samurai.Grids[:]) {
		var digits [81]uint8
		uniform.Fill(stream, &digits)
		var renamed [samurai.Size + 1]uint8
		for i, digit := range &digits {
			renamed[digit] = cmp.Or(renamed[digit], b[g.Cell(i)])
		}
		for i, digit := range &digits {
			b[g.Cell(i)] = cmp.Or(renamed[digit], digit)
		}
	}
	return b
}
