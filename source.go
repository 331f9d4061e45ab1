package sudoku

import (
	"context"
	"errors"
	"fmt"

	"sudoku.example/sudoku.git/internal/rng"
	"sudoku.example/sudoku.git/internal/search"
	"sudoku.example/sudoku.git/internal/uniform"
)

// Method is a way to make solved grids.
type Method uint8

// The methods. Their names in text are uniform and shift.
const (
	// Uniform gives every grid the same chance at 4×4, 6×6 and 9×9. At other
	// sizes the grids are well mixed, but not exactly uniform.
	Uniform Method = iota
	// Shift builds a grid with no search, by shifting each digit from box to box.
	// All its grids are disguises of one pattern.
	Shift
)

var methodNames = enum[Method]{"Method", []string{"uniform", "shift"}}

// String returns the method's name.
func (m Method) String() string { return methodNames.name(m) }

// MarshalText returns the method's name.
func (m Method) MarshalText() ([]byte, error) { return []byte(m.String()), nil }

// UnmarshalText reads a method's name.
func (m *Method) UnmarshalText(text []byte) error { return unmarshal(m, text, methodNames.parse) }

// gridSource gives each item its solved grid. It is safe for concurrent use.
type gridSource struct {
	shape   Shape
	key     rng.Key
	shifter *shifter // for the shift method
	given   []Grid   // the solutions of Options.From
}

func newGridSource(o Options) (*gridSource, error) {
	s := &gridSource{shape: o.Shape, key: rng.NewKey(o.Seed, "grid")}
	switch {
	case o.Method > Shift:
		return nil, fmt.Errorf("%v is not a method", o.Method)
	case o.Method == Shift && len(o.From) > 0:
		return nil, errors.New("grids come from the shift method or from a list, not both")
	case o.Method == Shift:
		if err := o.Shift.check(o.Shape); err != nil {
			return nil, err
		}
		s.shifter = newShifter(o.Shape, o.Shift)
	case o.Shift.Pattern != Wrap || len(o.Shift.Digits) > 0 || o.Shift.Swaps != 0:
		return nil, errors.New("a pattern, a digit order and swaps need the shift method")
	}
	for solution, err := range SolveEach(context.Background(), o.From) {
		if err == nil && solution.shape != o.Shape {
			err = fmt.Errorf("its boxes are %v, not %v", solution.shape, o.Shape)
		}
		if err != nil {
			return nil, fmt.Errorf("grid %d of those to dig from: %w", len(s.given)+1, err)
		}
		s.given = append(s.given, solution)
	}
	return s, nil
}

func (s *gridSource) batchSize() int {
	if s.shape != (Shape{}) {
		return 8 // these take far longer each
	}
	return 1024
}

func (s *gridSource) make(_ context.Context, first uint64, grids []Grid) (int, error) {
	for i := range grids {
		s.fill(first+uint64(i), &grids[i])
	}
	return len(grids), nil
}

// fill sets g to the grid of an item.
func (s *gridSource) fill(index uint64, g *Grid) {
	stream := s.key.Stream(index)
	s.draw(index, &stream, g)
}

// draw sets g to a grid for an item that needs several. Given grids do not vary.
func (s *gridSource) draw(index uint64, stream *rng.Stream, g *Grid) {
	switch {
	case len(s.given) > 0:
		*g = s.given[index%uint64(len(s.given))]
	case s.shape == Shape{} && s.shifter != nil:
		g.shape, g.large = s.shape, ""
		s.shifter.fill(stream, g.small[:])
	case s.shape == Shape{}:
		g.shape, g.large = s.shape, ""
		uniform.Fill(stream, &g.small)
	default:
		cells, own := make([]uint8, s.shape.cellCount()), *stream
		if s.shifter != nil {
			s.shifter.fill(&own, cells)
		} else {
			search.Fill(s.shape.geometry(), &own, cells)
		}
		*g, *stream = gridOf(s.shape, cells), own
	}
}
