package params

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"maps"
	"math"
	"math/big"
	"slices"

	"sudoku.example/sudoku.git"
)

// Request is what the flags ask for: the items from Start to Start+N-1.
type Request struct {
	Options   sudoku.Options // its Seed is set, unless the grids are numbered
	FreshSeed bool           // the seed was drawn, not given
	Start, N  uint64
	// Number, unless it is nil, asks for grids by number: item i is grid Number+i.
	Number *big.Int
	All    bool // every unswapped shift grid; N is how many are left, at most 2^64-1

	values map[string]string
	loader Loader
}

// Loader turns the text of the flags that name grids into those grids. A nil
// function refuses its flag. The shape is nil unless another flag has fixed it.
type Loader struct {
	Mask func(text string, shape *sudoku.Shape) (sudoku.Grid, error)
	// From may stop once it has the needed number of grids.
	From func(text string, shape *sudoku.Shape, needed uint64) ([]sudoku.Grid, error)
}

// Error is a fault in one flag.
type Error struct {
	Name string
	Err  error
}

// Error names the flag, with no dashes, and the fault.
func (e *Error) Error() string { return e.Name + ": " + e.Err.Error() }

// Unwrap returns the fault.
func (e *Error) Unwrap() error { return e.Err }

// Parse reads the flags that were given, by name. Its errors are [*Error].
// [sudoku.NewGenerator] checks how the options fit together.
func Parse(use Use, values map[string]string, loader Loader) (*Request, error) {
	r := &Request{N: 1, values: values, loader: loader}
	known, isKnown := For(use), map[string]bool{}
	for _, p := range known {
		isKnown[p.Name] = true
	}
	for _, name := range slices.Sorted(maps.Keys(values)) {
		if !isKnown[name] {
			return nil, &Error{name, errors.New("there is no such option")}
		}
	}
	for _, p := range known {
		if text, ok := values[p.Name]; ok {
			if err := p.set(r, text); err != nil {
				return nil, &Error{p.Name, err}
			}
		}
	}
	if err := r.settle(); err != nil {
		return nil, err
	}
	return r, nil
}

func (r *Request) given(name string) bool {
	_, ok := r.values[name]
	return ok && (name != "all" || r.All)
}

func (r *Request) knownShape() *sudoku.Shape {
	if r.given("size") || r.given("mask") && r.Options.Mask.Clues() > 0 {
		return &r.Options.Shape
	}
	return nil
}

// settle fills in what the flags imply, and refuses those that contradict each other.
func (r *Request) settle() error {
	o := &r.Options
	for _, name := range []string{"pattern", "digits", "swaps", "all"} {
		if !r.given(name) {
			continue
		}
		if r.given("method") && o.Method != sudoku.Shift {
			return &Error{name, errors.New("only the shift method takes it")}
		}
		o.Method = sudoku.Shift
	}
	if r.given("digits") {
		if _, err := sudoku.ShiftGrid(o.Shape, o.Shift.Pattern, o.Shift.Digits); err != nil {
			return &Error{"digits", err}
		}
	}
	if r.N > 0 && r.N-1 > math.MaxUint64-r.Start {
		return &Error{"start", errors.New("the items run past the last index, 2^64-1")}
	}
	if numbersGrids && (r.All || r.Number != nil) {
		return r.settleNumbered()
	}
	if r.FreshSeed = o.Seed == ""; r.FreshSeed {
		o.Seed = NewSeed()
	}
	return nil
}

func (r *Request) settleNumbered() error {
	name := "number"
	if r.All {
		if name = "all"; r.Number != nil {
			return &Error{name, errors.New("it does not go with a number")}
		}
		r.Number = new(big.Int)
		left := new(big.Int).MulRange(1, int64(r.Options.Shape.Size()))
		if left.Sub(left, new(big.Int).SetUint64(r.Start)); !r.given("n") {
			r.N = math.MaxUint64 - r.Start
		}
		if left.IsUint64() {
			r.N = min(r.N, left.Uint64())
		}
	}
	if r.given("seed") || r.given("digits") || r.Options.Shift.Swaps > 0 {
		return &Error{name, errors.New("numbered grids are fixed, so they take no seed, digits or swaps")}
	}
	for _, index := range []uint64{r.Start, r.Start + max(r.N, 1) - 1} {
		if _, err := r.numbered(index); err != nil {
			return &Error{name, err}
		}
	}
	return nil
}

// NumberOf returns the number of an item of a numbered request.
func (r *Request) NumberOf(index uint64) *big.Int {
	return new(big.Int).Add(r.Number, new(big.Int).SetUint64(index))
}

func (r *Request) numbered(index uint64) (sudoku.Grid, error) {
	o := &r.Options
	if o.Method == sudoku.Shift {
		digits, err := sudoku.DigitOrder(o.Shape, r.NumberOf(index))
		if err != nil {
			return sudoku.Grid{}, err
		}
		return sudoku.ShiftGrid(o.Shape, o.Shift.Pattern, digits)
	}
	if o.Shape != (sudoku.Shape{}) {
		return sudoku.Grid{}, fmt.Errorf("only 9×9 grids and shift grids have numbers, not those of size %d", o.Shape.Size())
	}
	return sudoku.GridByNumber(r.NumberOf(index))
}

// Grids returns the solved grids of a [Grid] request, or the fault in its options.
func (r *Request) Grids(ctx context.Context) (iter.Seq2[sudoku.Grid, error], error) {
	if r.Number == nil {
		generator, err := sudoku.NewGenerator(r.Options)
		if err != nil {
			return nil, err
		}
		return generator.Grids(ctx, r.Start, r.N), nil
	}
	return func(yield func(sudoku.Grid, error) bool) {
		for i := range r.N {
			g, err := r.numbered(r.Start + i)
			if err == nil {
				err = ctx.Err()
			}
			if !yield(g, err) || err != nil {
				return
			}
		}
	}, nil
}

// ShiftSteps yields the steps that build one grid of a request for the shift method.
func (r *Request) ShiftSteps(index uint64) iter.Seq2[sudoku.ShiftStep, error] {
	shift := r.Options.Shift
	if r.Number != nil {
		shift.Digits, _ = sudoku.DigitOrder(r.Options.Shape, r.NumberOf(index)) // Parse has checked the range
		shift.Swaps = sudoku.NoSwaps
	}
	return sudoku.ShiftSteps(r.Options.Shape, shift, r.Options.Seed, index)
}
