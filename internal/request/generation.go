package request

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"

	"sudoku.example/sudoku.git"
)

// Generation is what the generating flags ask for: the items from Start to Start+N-1.
type Generation struct {
	Options   sudoku.Options // its Seed is set, unless the grids are numbered
	FreshSeed bool           // the seed is a random one, as none was given
	Start, N  uint64

	Numbered bool // grids are chosen by number, and not by seed
	All      bool // every unswapped shift grid; N is how many are left, at most 2^64-1
	Steps    bool // the steps that build each shift grid, in place of the grid

	// firstNumber is the number of item 0, as the bytes of a big.Int. A field of
	// that type would make the linker keep math/big in the WebAssembly.
	firstNumber []byte
	values      Values
	front       FrontEnd
}

// ParseGeneration reads the flags of [Generate] or [Grid]. Its errors are [*Error], or
// those of the front end's limit. [sudoku.NewGenerator] checks how the options fit together.
func ParseGeneration(command Command, values Values, front FrontEnd) (*Generation, error) {
	g := &Generation{N: 1, values: values, front: front}
	g.Options.Threads = front.Threads
	if err := values.readAll(only(command, g.flags())); err != nil {
		return nil, err
	}
	if err := g.complete(); err != nil {
		return nil, err
	}
	if front.Limit != nil {
		if err := front.Limit(g); err != nil {
			return nil, err
		}
	}
	return g, nil
}

func (g *Generation) given(name string) bool {
	_, given := g.values[name]
	return given
}

func (g *Generation) knownShape() *sudoku.Shape {
	if g.given("size") || g.Options.Mask.Clues() > 0 {
		return &g.Options.Shape
	}
	return nil
}

// complete fills in what the flags imply, and refuses those that contradict each other.
func (g *Generation) complete() error {
	o := &g.Options
	if (g.All || g.Numbered || g.Steps) && (o.Variant != "" || o.Shape.IsVariant()) {
		return &Error{"variant", errors.New("only classic grids have numbers or steps")}
	}
	for _, name := range []string{"mask", "from"} {
		if g.given(name) && g.given("rules") {
			return &Error{name, errors.New("it does not go with rules of your own")}
		}
	}
	if name := g.shiftFlag(); name != "" {
		if g.given("method") && o.Method != sudoku.Shift {
			return &Error{name, errors.New("only the shift method takes it")}
		}
		o.Method = sudoku.Shift
	}
	if g.given("digits") {
		if _, err := sudoku.ShiftGrid(o.Shape, o.Shift.Pattern, o.Shift.Digits); err != nil {
			return &Error{"digits", err}
		}
	}
	if g.N > 0 && g.N-1 > math.MaxUint64-g.Start {
		return &Error{"start", errors.New("the items run past the last index, 2^64-1")}
	}
	if numbersGrids && (g.All || g.Numbered) {
		return g.completeNumbered()
	}
	if o.Seed == "" {
		o.Seed, g.FreshSeed = NewSeed(), true
	}
	return nil
}

// shiftFlag names a flag that chooses the shift method, if one was given.
func (g *Generation) shiftFlag() string {
	for _, name := range []string{"pattern", "digits", "swaps"} {
		if g.given(name) {
			return name
		}
	}
	switch {
	case g.All:
		return "all"
	case g.Steps:
		return "steps"
	}
	return ""
}

// SolveFrom solves the grids to dig from. That may take long, and unlike
// [sudoku.NewGenerator] it stops with ctx.
func (g *Generation) SolveFrom(ctx context.Context) error {
	var solved []sudoku.Grid
	for solution, err := range sudoku.SolveEach(ctx, g.Options.From) {
		if err != nil {
			return fmt.Errorf("from: grid %d: %w", len(solved)+1, err)
		}
		solved = append(solved, solution)
	}
	g.Options.From = solved
	return nil
}

// NewSeed returns a random seed that is short enough to type again. The system seeds
// math/rand/v2, and crypto/rand would add a cipher to the WebAssembly.
func NewSeed() string {
	const alphabet = "abcdefghijklmnopqrstuvwxyz234567"
	var seed [16]byte
	for i := range seed {
		seed[i] = alphabet[rand.IntN(len(alphabet))]
	}
	return string(seed[:])
}
