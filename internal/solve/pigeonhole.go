package solve

import "sudoku.example/sudoku.git/internal/geom"

// failsPigeonhole reports whether some cells of a house have too few digits between
// them, or some rows too few columns for a digit. Learning needs exponential time to
// see that twelve pigeons do not fit in eleven holes.
func (s *solver) failsPigeonhole() bool {
	for _, h := range s.houses {
		if !matchable(s.candidatesOf(h.open)) {
			return true
		}
	}
	for _, grid := range s.model.Grids {
		var columns [geom.MaxSize][geom.MaxSize]uint32 // for each digit, those of each row
		for row, h := range grid.Rows {
			for col, cell := range s.model.Houses[h].Cells {
				for rest := s.candidates[cell]; rest != 0; rest &= rest - 1 {
					columns[least(rest)-1][row] |= 1 << col
				}
			}
		}
		for digit := range s.size {
			if !matchable(columns[digit][:s.size]) {
				return true
			}
		}
	}
	return false
}

// matchable reports whether every pigeon can have a hole of its own, given a bit for each
// hole that it may take. It is bipartite matching by augmenting paths: a pigeon takes a free
// hole, or one whose pigeon can move to another.
func matchable(pigeons []uint32) bool {
	var occupants [geom.MaxSize]uint32 // the holes that suit the pigeon in each hole
	var tried uint32                   // the holes that this path has been through
	var augment func(holes uint32) bool
	augment = func(holes uint32) bool {
		for holes&^tried != 0 {
			hole := least(holes&^tried) - 1
			if tried |= 1 << hole; occupants[hole] == 0 || augment(occupants[hole]) {
				occupants[hole] = holes
				return true
			}
		}
		return false
	}
	for _, holes := range pigeons {
		if tried = 0; !augment(holes) {
			return false
		}
	}
	return true
}
