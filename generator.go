package sudoku

import (
	"cmp"
	"context"
	"fmt"
	"iter"
	"math/rand/v2"
	"runtime"
)

// Generator makes the numbered grids and puzzles of one seed. Item i depends
// only on the seed, the options and i, so any item can be made alone, anywhere.
// A Generator is safe for concurrent use. Make one with [NewGenerator].
type Generator struct {
	seed    string
	threads int
	grids   producer[Grid]
	puzzles producer[Puzzle]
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

// maker makes puzzles in one way. It is safe for concurrent use.
type maker interface {
	// batchSize is how many puzzles are best made at once.
	batchSize() int
	// make is a producer's fill. The puzzles that it is given hold old values.
	make(ctx context.Context, first uint64, puzzles []Puzzle) (int, error)
}

// maxThreads keeps a mistyped number from exhausting memory.
const maxThreads = 1024

// NewGenerator checks the options. A request that cannot exist is refused here,
// with the reason.
func NewGenerator(o Options) (*Generator, error) {
	if o.Threads < 0 || o.Threads > maxThreads {
		return nil, fmt.Errorf("%d threads are not possible: use 1 to %d, or 0 for all cores", o.Threads, maxThreads)
	}
	if o.Seed == "" {
		o.Seed = fmt.Sprintf("%016x%08x", rand.Uint64(), rand.Uint32())
	}
	source, err := newGridSource(o)
	if err != nil {
		return nil, err
	}
	maker, err := newMaker(o, source)
	if err != nil {
		return nil, err
	}
	return &Generator{
		seed: o.Seed, threads: cmp.Or(o.Threads, runtime.GOMAXPROCS(0)),
		grids: producer[Grid]{source.batchSize(), source.make}, puzzles: producer[Puzzle]{maker.batchSize(), maker.make},
	}, nil
}

// Seed returns the seed, which is a fresh one if the options had none.
func (g *Generator) Seed() string { return g.seed }

// Puzzle returns the puzzle with an index, counted from 0. If the request is too
// rare for the work budget, the error matches [ErrGaveUp].
func (g *Generator) Puzzle(ctx context.Context, index uint64) (Puzzle, error) {
	return g.puzzles.one(ctx, index)
}

// Puzzles yields n puzzles in order, from index first on, using all the threads.
// It ends after the first error. Leaving the loop stops the work.
func (g *Generator) Puzzles(ctx context.Context, first, n uint64) iter.Seq2[Puzzle, error] {
	return g.puzzles.stream(ctx, first, n, g.threads)
}

// Grid returns the solved grid with an index, counted from 0.
func (g *Generator) Grid(ctx context.Context, index uint64) (Grid, error) {
	return g.grids.one(ctx, index)
}

// Grids yields n solved grids, in the way of [Generator.Puzzles].
func (g *Generator) Grids(ctx context.Context, first, n uint64) iter.Seq2[Grid, error] {
	return g.grids.stream(ctx, first, n, g.threads)
}
