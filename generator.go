package sudoku

import (
	"cmp"
	"context"
	"fmt"
	"iter"
	"math/rand/v2"
	"runtime"

	"sudoku.example/sudoku.git/internal/fill"
	"sudoku.example/sudoku.git/internal/maker"
	"sudoku.example/sudoku.git/internal/maker/spec"
	"sudoku.example/sudoku.git/internal/rng"
)

// Generator makes the numbered grids and puzzles of one seed. Item i depends
// only on the seed, the options and i, so any item can be made alone, anywhere.
// A Generator is safe for concurrent use. Make one with [NewGenerator].
type Generator struct {
	seed    string
	threads int
	grids   maker.Producer[Grid]
	puzzles maker.Producer[Puzzle]
	shape   Shape // before any rules are invented
}

// Puzzle is a generated puzzle. It is proven to have one solution.
type Puzzle struct {
	Grid     Grid // the clues
	Solution Grid
	Index    uint64 // the puzzle's place among those of its seed, from 0
	// Minimal is true if it is proven that no clue, or with symmetry no
	// symmetric group of clues, can go.
	Minimal bool
}

// NewGenerator checks the options. A request that cannot exist is refused here,
// with the reason.
func NewGenerator(o Options) (*Generator, error) {
	if o.Seed == "" {
		o.Seed = fmt.Sprintf("%016x%08x", rand.Uint64(), rand.Uint32())
	}
	o.Shape = cmp.Or(o.Shape, o.Rules.shape)
	request, err := o.request()
	if err != nil {
		return nil, err
	}
	m, err := maker.New(request)
	if err != nil {
		return nil, err
	}
	g := &Generator{seed: o.Seed, threads: cmp.Or(o.Threads, runtime.GOMAXPROCS(0)), shape: shapeOf(request.Rules)}
	g.puzzles = o.keepEffort(puzzleProducer(m, g.shape))
	if m.Grids == nil {
		g.grids = oneByOne(func(ctx context.Context, index uint64) (Grid, error) { // each has rules of its own
			p, err := m.SolvedVariant(ctx, index)
			if err != nil {
				return Grid{}, err
			}
			return gridOf(shapeOf(*p.Rules), p.Solution), nil
		})
	} else {
		g.grids = gridProducer(m.Grids, g.shape)
	}
	return g, nil
}

// oneByOne gives items that gain nothing from a batch.
func oneByOne[T any](item func(ctx context.Context, index uint64) (T, error)) maker.Producer[T] {
	return maker.Producer[T]{BatchSize: 1, Fill: func(ctx context.Context, first uint64, items []T) (made int, err error) {
		for ; made < len(items); made++ {
			if items[made], err = item(ctx, first+uint64(made)); err != nil {
				break
			}
		}
		return made, err
	}}
}

// gridProducer gives a source's cells as values of [Grid].
func gridProducer(source *fill.Source, shape Shape) maker.Producer[Grid] {
	count := shape.board().Cells()
	fillGrids := func(_ context.Context, first uint64, grids []Grid) (int, error) {
		for i := range grids {
			index, g := first+uint64(i), &grids[i]
			if count <= len(g.small) { // in place, since a copy would cost as much as a shift grid
				g.shape = shape
				source.Fill(index, g.small[:count])
				continue
			}
			cells := make([]uint8, count)
			source.Fill(index, cells)
			*g = gridOf(shape, cells)
		}
		return len(grids), nil
	}
	return maker.Producer[Grid]{BatchSize: source.BatchSize(), Fill: fillGrids}
}

// puzzleProducer gives a maker's puzzles as values of [Puzzle].
func puzzleProducer(m *maker.Maker, shape Shape) maker.Producer[Puzzle] {
	fillPuzzles := func(ctx context.Context, first uint64, puzzles []Puzzle) (int, error) {
		return m.Make(ctx, first, len(puzzles), func(i int, p spec.Puzzle) {
			shape := shape
			if p.Rules != nil {
				shape = shapeOf(*p.Rules)
			}
			puzzles[i] = Puzzle{
				Grid: gridOf(shape, p.Clues), Solution: gridOf(shape, p.Solution),
				Index: first + uint64(i), Minimal: p.Minimal,
			}
		})
	}
	return maker.Producer[Puzzle]{BatchSize: m.BatchSize(), Fill: fillPuzzles}
}

// keepEffort returns the puzzles of a request with an Effort. For each index it picks a random place
// among the maker's puzzles, and takes the first from there that is in the range.
func (o *Options) keepEffort(plain maker.Producer[Puzzle]) maker.Producer[Puzzle] {
	if o.Effort == (EffortRange{}) {
		return plain
	}
	effort, tutor, budget := o.Effort, o.Tutor(), cmp.Or(o.Budget, DefaultBudget)
	key := rng.NewKey(o.Seed, "effort")
	stride := uint64(max(len(o.From), 1)) // keeps each index to its own grid
	return oneByOne(func(ctx context.Context, index uint64) (Puzzle, error) {
		stream := key.Stream(index)
		first := stream.Uint64()>>2/stride*stride + index%stride
		var least, most int
		for try := range budget { // each counts as a million units
			p, err := plain.One(ctx, first+uint64(try)*stride)
			if err != nil {
				return p, fmt.Errorf("puzzle %d, in search of the effort %v: %w", index, effort, err)
			}
			e, err := tutor.Effort(ctx, p.Grid)
			if e.AtLeast {
				err = fmt.Errorf("puzzle %d, in measuring its effort: %w", index, ErrGaveUp)
			}
			if p.Index = index; err != nil || effort.Contains(e.Score) {
				return p, err
			}
			least, most = min(cmp.Or(least, e.Score), e.Score), max(most, e.Score)
		}
		return Puzzle{}, fmt.Errorf("puzzle %d: %w of %d: found none with the effort %v; those tried ran from %d to %d, "+
			"so choose a range or a difficulty to suit", index, ErrGaveUp, budget, effort, least, most)
	})
}

// Seed returns the seed, which is a fresh one if the options had none.
func (g *Generator) Seed() string { return g.seed }

// Puzzle returns the puzzle with an index, counted from 0. If the request is too
// rare for the work budget, the error matches [ErrGaveUp].
func (g *Generator) Puzzle(ctx context.Context, index uint64) (Puzzle, error) {
	return g.puzzles.One(ctx, index)
}

// Puzzles yields n puzzles in order, from index first on, using all the threads.
// It ends after the first error. Leaving the loop stops the work.
func (g *Generator) Puzzles(ctx context.Context, first, n uint64) iter.Seq2[Puzzle, error] {
	return g.puzzles.Stream(ctx, first, n, g.threads)
}

// Grid returns the solved grid with an index, counted from 0. It is the solution of the
// puzzle with that index only where the options set no more than a size and a method.
func (g *Generator) Grid(ctx context.Context, index uint64) (Grid, error) {
	return g.grids.One(ctx, index)
}

// Grids yields n solved grids, in the way of [Generator.Puzzles].
func (g *Generator) Grids(ctx context.Context, first, n uint64) iter.Seq2[Grid, error] {
	return g.grids.Stream(ctx, first, n, g.threads)
}
