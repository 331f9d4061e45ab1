package sudoku

import "fmt"

// Options says what a [Generator] makes. The zero value gives minimal 9×9
// puzzles from uniform grids, with a fresh seed.
type Options struct {
	// Seed is any text. The same seed and options give the same items on every
	// machine and in every release. If it is empty, a fresh one is drawn.
	Seed  string
	Shape Shape

	// Method says where solved grids come from.
	Method Method
	// Shift tunes the method [Shift].
	Shift ShiftOptions
	// From gives the solved grids in place of a method: item i uses
	// From[i mod len(From)]. A puzzle stands for its solution.
	From []Grid

	Symmetry Symmetry

	// Threads is the most goroutines that a stream uses; 0 means one for each
	// core. It never changes the items.
	Threads int
}

// newMaker checks the options for puzzles, and picks the way to make them.
func newMaker(o Options, source *gridSource) (maker, error) {
	if o.Symmetry > RandomSymmetry {
		return nil, fmt.Errorf("%v is not a symmetry", o.Symmetry)
	}
	if o.Shape != (Shape{}) {
		return nil, fmt.Errorf("puzzles of size %v are not supported", o.Shape)
	}
	return newMinimalMaker(o, source), nil
}
