// Package minimal makes minimal 9×9 puzzles, from which no clue can go.
//
// A puzzle starts as a solved grid. Its symmetric groups of clues are taken in a
// random order, and each is dropped unless that would let in a second solution.
package minimal

import (
	"context"
	"sync"

	"sudoku.example/sudoku.git/internal/lanes"
	"sudoku.example/sudoku.git/internal/maker/spec"
	"sudoku.example/sudoku.git/internal/rng"
)

type maker struct {
	*spec.Spec
	key     rng.Key
	batches sync.Pool // of *Batch, so that a long run makes no garbage
}

// New returns the maker for a 9×9 Spec that is not targeted.
func New(s *spec.Spec) spec.Maker {
	return &maker{Spec: s, key: rng.NewKey(s.Seed, "dig")} // frozen: the purpose steers seeds
}

func (*maker) BatchSize() int { return 4096 }

func (m *maker) Make(ctx context.Context, first uint64, n int, emit func(spec.Puzzle)) error {
	batch, ok := m.batches.Get().(*Batch)
	if !ok {
		batch = new(Batch)
	}
	defer m.batches.Put(batch)

	batch.Reset(n)
	var grid lanes.Cells
	for i := range n {
		index := first + uint64(i)
		m.Grids.Fill(index, grid[:])
		stream := m.key.Stream(index)
		batch.Add(&grid, &grid, m.Groups[m.PickSymmetryIfRandom(&stream)], &stream)
	}
	digs, err := batch.Dig(ctx)
	if err != nil {
		return err
	}
	for i := range digs {
		emit(spec.Puzzle{Clues: digs[i].Clues[:], Solution: digs[i].Solution[:], Minimal: true})
	}
	return nil
}
