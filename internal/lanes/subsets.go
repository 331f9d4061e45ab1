package lanes

import (
	"unsafe"

	"sudoku.example/sudoku.git/internal/lanes/layout"
)

// A view arranges the 729 candidates as 81 rows of nine. Nine rows make a matrix, in
// which the kernels find subsets.
type view struct {
	planes   [81][9]uint16
	matrices [][9]uint8
}

// newViews returns the view for naked subsets, whose rows are cells, and three for hidden
// subsets and fish, whose rows are a digit's places in a box, a row and a column.
func newViews() (views [4]view) {
	var houses [3][9][9]uint8
	for cell := range uint8(81) {
		row, col := cell/9, cell%9
		houses[0][row/3*3+col/3][row%3*3+col%3], houses[1][row][col], houses[2][col][row] = cell, cell, cell
		for d := range 9 {
			views[0].planes[cell][d] = uint16(candidatePlane(int(cell), d))
		}
	}
	for kind := range houses {
		v := &views[1+kind]
		for house, cells := range houses[kind] {
			for d := range 9 {
				for i, cell := range cells {
					v.planes[9*house+d][i] = views[0].planes[cell][d]
				}
			}
		}
		views[0].matrices = append(views[0].matrices, houses[kind][:]...)
		v.matrices = append(v.matrices, houses[1][:]...) // the nine digits in each house
		if kind > 0 {
			v.matrices = append(v.matrices, houses[2][:]...) // each digit in the nine lines
		}
	}
	return views
}

// clearSubsets makes the removals of the pairs, triplets, X-wings and swordfish.
func (s *sieve) clearSubsets() {
	for i := range s.views {
		v := &s.views[i]
		for row := range v.planes {
			for column, plane := range &v.planes[row] {
				copy(s.spare(row*layout.MatrixRow+column), s.plane(int(plane)))
			}
			clear(s.spare(row*layout.MatrixRow + layout.InSubset))
		}
		for _, matrix := range v.matrices {
			s.clearMatrix(matrix)
		}
		for row := range v.planes {
			for column, plane := range &v.planes[row] {
				copy(s.plane(int(plane)), s.spare(row*layout.MatrixRow+column))
			}
		}
	}
}

func (s *sieve) clearMatrix(matrix [9]uint8) {
	const afterRows = 81 * layout.MatrixRow
	k, work, claimed := s.kernel, s.at(0), s.spareAt(afterRows)
	var rows [9]unsafe.Pointer
	for i, row := range matrix {
		rows[i] = s.spareAt(int(row) * layout.MatrixRow)
	}
	for size := 2; size <= 3; size++ {
		clear(s.room[afterRows*s.words:][:9*s.words])
		for i, a := range rows {
			for j, b := range rows[:i] {
				if size == 2 {
					k.markPair(work, claimed, a, b)
					continue
				}
				for _, c := range rows[:j] {
					k.markTriplet(work, claimed, a, b, c)
				}
			}
		}
		for _, row := range rows {
			k.clearClaimed(work, claimed, row)
		}
	}
}
