package rule

import (
	"math/bits"
	"slices"

	"sudoku.example/sudoku.git/internal/geom"
)

// An Orbit is a figure and its images under a symmetry, which come and go together.
type Orbit struct {
	Style *Style
	Rules []Rule // in canonical form and order

	cells       []int // of the first figure, as they were picked
	shape       int   // which figures share if they are the same but for a move
	spots       []spot
	constraints []Constraint
}

// mostShapes is how many different shapes the figures of one style may have, at 9×9 and below.
const mostShapes = 3

// Size returns the number of cells that the orbit's rules list.
func (o *Orbit) Size() int { return countCells(o.Rules) - len(o.Rules)*len(o.Rules[0].Values) }

// Propose returns a random orbit that has room on the sketch, or nil. Any digits that its rules
// show are the solution's, or else are picked from the candidates of the cells.
//
// Setters repeat themselves, so a figure is often a copy of one that is there already, and always if
// it repeats. Given an old orbit that has just gone, it may be a variation of that.
func (s *Sketch) Propose(st *Style, candidates []uint32, old *Orbit, repeats bool) *Orbit {
	o := &Orbit{Style: st}
	if old != nil && old.Style == st && s.Stream.IntN(5) < 2 {
		o.cells = s.variationOf(old)
	} else if n := len(s.orbits); n > 0 && !st.place.outside && (repeats || s.Stream.IntN(3) > 0) {
		if model := s.orbits[s.Stream.IntN(n)]; model.Style == st {
			o.cells = s.copyOf(model.cells, repeats)
		}
	} else {
		o.cells = st.place.pick(s, st)
	}
	if o.cells == nil {
		return nil
	}
	figures := s.placeImages(o)
	if figures == nil || !s.hasRoomForShape(o) {
		return nil
	}
	asSolved := s.Stream.IntN(2) == 0
	for _, cells := range figures {
		r := Rule{Kind: st.kind, Cells: cells}
		if st.read != nil {
			r = s.readFigure(st, cells, candidates, asSolved)
		}
		if r.Kind == "" {
			return nil
		}
		r.Cells = slices.Clone(r.Cells)
		normal, err := kinds[r.Kind].Normalize(s.Board, r)
		if err != nil {
			return nil
		}
		if o.Rules = append(o.Rules, normal...); !s.MixesTwins && len(figures) == 2 && normal[0].Kind != o.Rules[0].Kind {
			return nil
		}
	}
	slices.SortFunc(o.Rules, compare)
	o.constraints = Set{s.Board, s.IrregularRegions()}.With(o.Rules...).Compile().Constraints
	return o
}

// variationOf returns a figure's own cells, which may then get other digits or directions. A line may grow or shrink at an end.
func (s *Sketch) variationOf(o *Orbit) []int {
	if o.Style.place != &onLines {
		return o.cells
	}
	line := slices.Clone(o.cells)
	for range 1 + s.Stream.IntN(2) {
		if slices.Reverse(line); s.Stream.IntN(2) == 0 {
			slices.Reverse(line)
		}
		if s.Stream.IntN(3) == 0 {
			line = line[:max(len(line)-1, 2)]
			continue
		}
		down, right := s.Offset(line[len(line)-2], line[len(line)-1])
		if line = s.grow(line, slices.Index(compass[:], [2]int{down, right})+s.bend*[4]int{0, 0, 1, -1}[s.Stream.IntN(4)]); line == nil {
			return nil
		}
	}
	if shortest, longest := o.Style.lengths(s.Size()); len(line) < shortest || len(line) > longest {
		return nil
	}
	return line
}

// copyOf returns a figure shifted a little or by whole boxes, or turned about the middle of the board. It may return nil.
// In the manner of the sketch, there is only one shift and one turn. A turn has a bit each to transpose, flip and mirror.
func (s *Sketch) copyOf(cells []int, inManner bool) []int {
	down, right, turn := 0, 0, 0
	switch way := s.Stream.IntN(4); {
	case inManner && way < 2:
		turn = s.turn
	case inManner:
		sign := s.randomSign()
		down, right = sign*s.shift[0], sign*s.shift[1]
	case way == 0:
		turn = s.Stream.IntN(8)
	case way == 1:
		turn = s.Stream.IntN(8)
		fallthrough
	case way == 2:
		down, right = s.BoxRows*(s.Stream.IntN(3)-1), s.BoxCols*(s.Stream.IntN(3)-1)
	default:
		step, far := compass[s.Stream.IntN(8)], 1+s.Stream.IntN(2)
		down, right = far*step[0], far*step[1]
	}
	moved := make([]int, len(cells))
	for i, cell := range cells {
		row, col := s.RowCol(cell)
		if turn&1 != 0 {
			row, col = col, row
		}
		if turn&2 != 0 {
			row = s.Size() - 1 - row
		}
		if turn&4 != 0 {
			col = s.Size() - 1 - col
		}
		var ok bool
		if moved[i], ok = s.CellAt(row+down, col+right); !ok {
			return nil
		}
	}
	return moved
}

// placeImages returns the cells of each figure of an orbit, and notes their spots. It returns nil if one has no room.
func (s *Sketch) placeImages(o *Orbit) (figures [][]int) {
	st := o.Style
	for i, image := range s.Images {
		cells := make([]int, len(o.cells))
		for j, cell := range o.cells {
			cells[j] = image[cell]
		}
		if slices.ContainsFunc(figures, func(earlier []int) bool { return st.isSame(earlier, cells) }) {
			continue
		}
		if i > 0 && st.directed && s.MixesTwins && s.Stream.IntN(2) == 0 {
			slices.Reverse(cells)
		}
		for _, at := range st.place.spots(s, cells) {
			if s.taken[at] || slices.Contains(o.spots, at) {
				return nil
			}
			o.spots = append(o.spots, at)
		}
		coversClue := func(cell int) bool { return s.clues[cell] != 0 && slices.Contains(o.spots, s.between(cell, cell)) }
		if !st.takesClues && slices.ContainsFunc(cells, coversClue) || st.suits != nil && !st.suits(s, cells) {
			return nil
		}
		figures = append(figures, cells)
	}
	return figures
}

// isSame reports whether two figures of one size are the same.
func (st *Style) isSame(p, q []int) bool {
	return slices.Equal(p, q) || !st.place.twoSided && !slices.ContainsFunc(p, func(cell int) bool { return !slices.Contains(q, cell) })
}

// hasRoomForShape notes an orbit's shape, and reports whether that keeps the sketch to a few shapes.
func (s *Sketch) hasRoomForShape(o *Orbit) bool {
	if o.Style.place.outside {
		return true
	}
	for i, p := range o.cells {
		for _, q := range o.cells[:i] {
			down, right := s.Offset(p, q)
			o.shape += 1<<16 + down*down + right*right
		}
	}
	shapes := append(make([]int, 0, 16), o.shape)
	for _, other := range s.orbits {
		if other.Style == o.Style && !slices.Contains(shapes, other.shape) {
			shapes = append(shapes, other.shape)
		}
	}
	return len(shapes) <= max(mostShapes, s.Size()/3)
}

// readFigure returns a figure's rule for the digits of the solution, or for some different candidates.
func (s *Sketch) readFigure(st *Style, cells []int, candidates []uint32, asSolved bool) (r Rule) {
	const tries = 6
	digits := make([]int, len(cells))
	if asSolved {
		for i, cell := range cells {
			digits[i] = s.digit(cell)
		}
		return st.read(s, cells, digits)
	}
	for try := 0; try < tries && r.Kind == ""; try++ {
		if s.PickDigits(cells, candidates, digits) {
			r = st.read(s, cells, digits)
		}
	}
	return r
}

// PickDigits picks a different candidate for each of some cells, and reports whether it could.
func (s *Sketch) PickDigits(cells []int, candidates []uint32, digits []int) bool {
	var used uint32
	for i, cell := range cells {
		left := candidates[cell] &^ used
		if left == 0 {
			return false
		}
		for range s.Stream.IntN(bits.OnesCount32(left)) {
			left &= left - 1
		}
		digits[i], used = bits.TrailingZeros32(left)+1, used|left&-left
	}
	return true
}

// Holds reports whether a full grid keeps the orbit's rules.
func (o *Orbit) Holds(digits []uint8, size int) bool {
	return !slices.ContainsFunc(o.constraints, func(c Constraint) bool { return !c.CanHold(digits, size) })
}

// Narrow removes the candidates that the orbit's rules alone rule out, and reports whether those may hold.
func (o *Orbit) Narrow(candidates []uint32) bool {
	var own [geom.MaxSize]uint32
	for changed := true; changed; {
		changed = false
		for _, c := range o.constraints {
			cells := c.Scope().Cells
			for i, cell := range cells {
				own[i] = candidates[cell]
			}
			if !c.Narrow(own[:len(cells)]) || slices.Contains(own[:len(cells)], 0) {
				return false
			}
			for i, cell := range cells {
				changed, candidates[cell] = changed || candidates[cell] != own[i], own[i]
			}
		}
	}
	return true
}

// WithImages groups some rules, such as cages, with their images. They are in canonical order, and so is each group.
func WithImages(rules []Rule, images [][]int) (groups [][]Rule) {
	places := map[int]int{} // of each group, by the least cell of any of its rules
	for _, r := range rules {
		least := r.Cells[0]
		for _, image := range images {
			for _, cell := range r.Cells {
				least = min(least, image[cell])
			}
		}
		if _, met := places[least]; !met {
			places[least], groups = len(groups), append(groups, nil)
		}
		groups[places[least]] = append(groups[places[least]], r)
	}
	return groups
}
