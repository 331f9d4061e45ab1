package sudoku

import (
	"cmp"
	"context"
	"errors"
	"iter"
	"runtime"

	"sudoku.example/sudoku.git/internal/maker"
	"sudoku.example/sudoku.git/internal/maker/spec"
	"sudoku.example/sudoku.git/internal/rule/samurai"
)

// SamuraiPuzzle is a generated samurai. It is proven to have one solution, and
// not all of its grids can be solved alone.
type SamuraiPuzzle struct {
	Grid, Solution Samurai
	Index          uint64 // the puzzle's place among those of its seed, from 0
}

// Samurais is [Generator.Puzzles] for a generator whose [Options.Variant] is "samurai".
func (g *Generator) Samurais(ctx context.Context, first, n uint64) iter.Seq2[SamuraiPuzzle, error] {
	producer := g.samurais
	if producer.Fill == nil {
		producer = refusing[SamuraiPuzzle](errors.New(`only a generator of the variant "samurai" makes them`))
	}
	return producer.Stream(ctx, first, n, g.threads)
}

var errSamuraiIsNoGrid = errors.New("a samurai is five grids, so it cannot be made where one grid is needed")

func newSamuraiGenerator(o Options) (*Generator, error) {
	if o.Effort != (EffortRange{}) {
		return nil, errors.New("a samurai takes no range of effort: ask for a difficulty")
	}
	o.Variant = ""
	request, err := o.request()
	if err != nil {
		return nil, err
	}
	m, err := maker.NewSamurai(request)
	if err != nil {
		return nil, err
	}
	g := &Generator{
		seed: o.Seed, threads: cmp.Or(o.Threads, runtime.GOMAXPROCS(0)),
		grids: refusing[Grid](errSamuraiIsNoGrid), puzzles: refusing[Puzzle](errSamuraiIsNoGrid),
	}
	g.samurais.Fill = func(ctx context.Context, first uint64, puzzles []SamuraiPuzzle) (int, error) {
		return m.Make(ctx, first, len(puzzles), func(i int, p spec.Puzzle) {
			puzzles[i] = SamuraiPuzzle{Samurai{samurai.Board(p.Clues)}, Samurai{samurai.Board(p.Solution)}, first + uint64(i)}
		})
	}
	return g, nil
}

func refusing[T any](err error) maker.Producer[T] {
	return maker.Producer[T]{Fill: func(context.Context, uint64, []T) (int, error) { return 0, err }}
}
