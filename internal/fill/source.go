// Package fill makes solved grids on every board: at random, by the shift method,
// or from a list. Package uniform does the work for random 9×9 grids.
//
// What it takes from a stream, and in what order, is frozen: a change would
// change the grids of a seed.
package fill

import (
	"sudoku.example/sudoku.git/internal/board"
	"sudoku.example/sudoku.git/internal/geom"
	"sudoku.example/sudoku.git/internal/rng"
	"sudoku.example/sudoku.git/internal/uniform"
)

// Source gives each numbered item of a seed its solved grid. It is safe for
// concurrent use.
type Source struct {
	board    board.Board
	geometry *geom.Geometry // of one of its grids
	key      rng.Key
	shifter  *Shifter
	given    []uint8
}

// NewSource returns a source of the given grids, whose cells lie end to end. If
// there are none it uses the shifter, and if that is nil it makes grids at random.
func NewSource(b board.Board, seed string, shifter *Shifter, given []uint8) *Source {
	return &Source{board: b, geometry: geom.Of(b.BoxRows, b.BoxCols), key: gridKey(seed), shifter: shifter, given: given}
}

// gridKey names the streams that a seed's solved grids come from.
func gridKey(seed string) rng.Key { return rng.NewKey(seed, "grid") }

// IsGiven reports whether the grids come from a list, so that an item has only one.
func (s *Source) IsGiven() bool { return len(s.given) > 0 }

// IsRandom reports whether any solved grid may come up. If so, a maker is free to
// change a grid's digits. If not, the caller asked for these very grids.
func (s *Source) IsRandom() bool { return s.shifter == nil && !s.IsGiven() }

// BatchSize is how many grids are best made at once.
func (s *Source) BatchSize() int {
	if s.board != board.Classic {
		return 8 // these take far longer each
	}
	return 1024
}

// Fill writes an item's grid to cells.
func (s *Source) Fill(index uint64, cells []uint8) {
	stream := s.key.Stream(index)
	s.FillFrom(&stream, index, cells)
}

// FillFrom is Fill from the caller's own stream, for an item that needs several
// grids. A given grid is the same each time.
func (s *Source) FillFrom(stream *rng.Stream, index uint64, cells []uint8) {
	switch {
	case s.IsGiven():
		size := uint64(s.geometry.Cells)
		grids := uint64(len(s.given)) / size
		copy(cells, s.given[index%grids*size:][:size])
	case s.shifter != nil:
		s.shifter.Fill(stream, cells)
	case !s.board.IsSingle():
		overlapping(s.board, stream, cells)
	case s.geometry.Size == 9:
		uniform.Fill(stream, (*[81]uint8)(cells))
	default:
		Random(s.geometry, stream, cells)
	}
}
