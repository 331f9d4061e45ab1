package rule

import "slices"

// proposeRow gives an orbit a row of marks, or one figure if its style has no rows, and reports whether that suits the manner.
// Given an old orbit, it is that one with perhaps a mark more or fewer.
func (s *Sketch) proposeRow(o, old *Orbit) bool {
	st := o.Style
	if old != nil {
		o.row, o.step = slices.Clone(old.row), old.step
	} else if o.row = [][]int{st.place.pick(s)}; o.row[0] == nil {
		return false
	}
	if st.longest == 0 || s.Size() > 9 { // where the solution seldom yields to a whole row
		return true
	}
	more := s.Stream.IntN(2)
	if old == nil {
		more, o.step = s.Stream.IntN(st.longest), st.place.strides[s.stride%len(st.place.strides)]
		if s.Stream.IntN(2) == 0 {
			o.step = [2]int{o.step[1], -o.step[0]}
		}
	} else if s.Stream.IntN(2) == 0 {
		slices.Reverse(o.row)
		o.step = [2]int{-o.step[0], -o.step[1]}
	}
	if len(o.row) > 1 && s.Stream.IntN(2) == 0 {
		o.row = o.row[1:]
	}
	for range more {
		y, x := s.middleOf(o.row[len(o.row)-1])
		mark := s.markAt(y+o.step[0], x+o.step[1])
		if mark == nil {
			return false
		}
		o.row = append(o.row, mark)
	}
	return len(o.row) <= st.longest && (s.Order == Free || len(o.row) >= st.shortest && s.isRowAnchored(o.row))
}

// isRowAnchored reports whether a row of marks seems to lie where it does for a reason: it runs
// along a diagonal or an axis, or has its ends alike about the middle, or keeps to the borders or the inside of a box.
func (s *Sketch) isRowAnchored(row [][]int) bool {
	var near, far [2]int // how far each end is from the nearer and the further axis
	onBorder := s.usesBorders
	for i, mark := range [2][]int{row[0], row[len(row)-1]} {
		y, x := s.middleOf(mark)
		down, right := abs(y+1-s.Size()), abs(x+1-s.Size())
		near[i], far[i] = min(down, right), max(down, right)
		onBorder = onBorder && ((y+1)%(2*s.BoxRows) == 0 || (x+1)%(2*s.BoxCols) == 0)
	}
	inOneBox := !s.usesBorders && s.isInOneBox(slices.Concat(row...))
	return near == far || near[0]+near[1] == 0 || onBorder || len(row) > 1 && (inOneBox || near[0] == near[1] && far[0] == far[1])
}

// middleOf returns where a mark is, in half cells from the middle of the first cell.
func (s *Sketch) middleOf(mark []int) (y, x int) {
	top, left := s.RowCol(mark[0])
	bottom, right := s.RowCol(mark[len(mark)-1])
	return top + bottom, left + right
}

// markAt returns the cells of the mark whose middle is somewhere, or nil if that is off the board.
func (s *Sketch) markAt(y, x int) []int {
	first, ok := s.CellAt(y>>1, x>>1)
	if !ok {
		return nil
	}
	return s.rectangle(first, 1+y%2, 1+x%2)
}
