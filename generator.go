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
	g.puzzles = puzzleProducer(m, g.shape)
	if o.Effort != (EffortRange{}) && len(o.Near) == 0 {
		o.Shape = g.shape
		g.puzzles = oneByOne(newEffortSearch(o, m).find)
	}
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
			puzzles[i] = puzzleOf(p, shape, first+uint64(i))
		})
	}
	return maker.Producer[Puzzle]{BatchSize: m.BatchSize(), Fill: fillPuzzles}
}

func puzzleOf(p spec.Puzzle, shape Shape, index uint64) Puzzle {
	if p.Rules != nil {
		shape = shapeOf(*p.Rules)
	}
	return Puzzle{Grid: gridOf(shape, p.Clues), Solution: gridOf(shape, p.Solution), Index: index, Minimal: p.Minimal}
}

// Seed returns the seed, which is a fresh one if the options had none.
func (g *Generator) Seed() string { return g.seed }

// Shape returns what all its puzzles share: their board, and any rules that are not invented for each.
func (g *Generator) Shape() Shape { return g.shape }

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
