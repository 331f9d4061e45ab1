// Package minimal makes minimal 9×9 puzzles, from which no clue can go.
//
// A puzzle starts as a solved grid. Its symmetric groups of clues are taken in a
// random order, and each is dropped unless that would let in a second solution.
package minimal

import (
	"context"
	"slices"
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

// Batch digs many 9×9 puzzles side by side, until each is minimal. It keeps its
// memory from one use to the next: call Reset, then Add for each puzzle, then Dig.
type Batch struct {
	digs   []lanes.Dig
	orders [][81]uint8 // the memory behind each dig's Order
}

// Reset empties the batch, and makes space for n puzzles.
func (b *Batch) Reset(n int) {
	b.digs = slices.Grow(b.digs[:0], n)
	b.orders = slices.Grow(b.orders[:0], n)[:n]
}

// Add adds a puzzle, or a solved grid as its own clues. The stream gives
// the order in which the groups are tried. Frozen: that shuffle steers seeds.
func (b *Batch) Add(clues, solution *lanes.Cells, groups [][]int, stream *rng.Stream) {
	order := everyGroup
	rng.Shuffle(stream, order[:len(groups)])

	n := len(b.digs)
	b.digs = b.digs[:n+1]
	dig := &b.digs[n]
	dig.Solution, dig.Clues, dig.Order = *solution, *clues, b.orders[n][:]
	if len(groups) == len(order) && *clues == *solution {
		b.orders[n] = order // each group is the cell of its own number
		return
	}
	cells := dig.Order[:0]
	for _, i := range order[:len(groups)] {
		group := groups[i]
		if clues[group[0]] == 0 {
			continue
		}
		// Every cell of a group but its last is flagged as joined to the next.
		for _, cell := range group {
			cells = append(cells, uint8(cell)|lanes.Joined)
		}
		cells[len(cells)-1] &^= lanes.Joined
	}
	dig.Order = cells
}

// everyGroup numbers the most groups that a grid can have.
var everyGroup = func() (numbers [81]uint8) {
	for i := range numbers {
		numbers[i] = uint8(i)
	}
	return numbers
}()

// Dig returns the minimal puzzles, as they were added. They last until Reset.
func (b *Batch) Dig(ctx context.Context) ([]lanes.Dig, error) {
	return b.digs, lanes.DigAll(ctx, b.digs)
}
