package rule

import "slices"

// Propose returns a random orbit that has room on the sketch, or nil. Any digits that its rules
// show are the solution's, or else are picked from the candidates of the cells.
//
// Given an old orbit that has just gone, it may be a variation of that. Setters repeat
// themselves, so in a strict manner a line is a copy of one that is there already, if it may be.
func (s *Sketch) Propose(st *Style, candidates []uint32, old *Orbit, mayCopy bool) *Orbit {
	if old != nil && (old.Style != st || s.Stream.IntN(5) >= 2) {
		old = nil
	}
	o := &Orbit{Style: st}
	if st.place == &onLines && !s.proposeLine(o, old, mayCopy) || st.place != &onLines && !s.proposeRow(o, old) {
		return nil
	}
	figures := s.placeImages(o)
	if figures == nil || !s.hasRoomForShape(o) || !s.readRules(o, figures, candidates) {
		return nil
	}
	slices.SortFunc(o.Rules, compare)
	o.constraints = Set{s.Board, s.IrregularRegions()}.With(o.Rules...).Compile().Constraints
	return o
}

// placeImages returns the cells of each figure of an orbit, and notes their spots. It returns nil if one has no room.
func (s *Sketch) placeImages(o *Orbit) (figures [][]int) {
	for i, image := range s.Images {
		for _, figure := range o.row {
			cells := imageOf(figure, image)
			if slices.ContainsFunc(figures, func(earlier []int) bool { return o.Style.isSame(earlier, cells) }) {
				continue
			}
			if i > 0 && o.Style.directed && s.ImagesVary && s.Stream.IntN(2) == 0 {
				slices.Reverse(cells)
			}
			if !s.place(o, cells) {
				return nil
			}
			figures = append(figures, cells)
		}
	}
	return figures
}

// place adds a figure's spots to an orbit's, and reports whether it has room.
func (s *Sketch) place(o *Orbit, cells []int) bool {
	st, spots := o.Style, o.Style.place.spots(s, cells)
	if st.joins {
		for _, at := range [2]spot{spots[0], spots[len(spots)-1]} {
			if o.joints = append(o.joints, at); s.uses[at] == taken || slices.Contains(o.spots, at) {
				return false
			}
		}
		spots = spots[1 : len(spots)-1]
	}
	for _, at := range spots {
		if s.uses[at] != bare || slices.Contains(o.spots, at) || slices.Contains(o.joints, at) {
			return false
		}
		o.spots = append(o.spots, at)
	}
	coversClue := func(cell int) bool { return s.hasClue(cell) && slices.Contains(spots, s.between(cell, cell)) }
	return (st.takesClues || !slices.ContainsFunc(cells, coversClue)) && (st.suits == nil || st.suits(s, cells))
}

// isSame reports whether two figures of one size are the same.
func (st *Style) isSame(p, q []int) bool {
	if st.place == &onLines {
		return slices.Equal(p, q) || slices.Equal(p, reversed(q))
	}
	return slices.Equal(p, q) || !st.place.twoSided && hasSameCells(p, q)
}

// hasRoomForShape notes an orbit's shape, and reports whether that keeps a strict sketch to a few shapes.
func (s *Sketch) hasRoomForShape(o *Orbit) bool {
	const mostShapes = 3 // of one style, up to 12×12
	if o.Style.HasMarks() || s.Order < Strict {
		return true
	}
	for i, p := range o.row[0] {
		for _, q := range o.row[0][:i] {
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
	return len(shapes) <= max(mostShapes, s.Size()/4)
}

// readRules gives an orbit the rule of each figure, and reports whether all have one.
func (s *Sketch) readRules(o *Orbit, figures [][]int, candidates []uint32) bool {
	st, counts := o.Style, o.Style.counts && s.counts
	r, asSolved := Rule{Kind: st.kind}, s.Stream.IntN(2) == 0 && !counts
	for i, cells := range figures {
		startsRow := i == 0 || i%len(o.row) == 0 && (s.ImagesVary || s.rowsVary)
		if r.Cells = cells; st.read != nil && (startsRow || !st.alike) {
			r = s.readFigure(st, cells, candidates, asSolved, counts)
		}
		if r.Kind == "" {
			return false
		}
		r.Cells = slices.Clone(r.Cells)
		normal, err := kinds[r.Kind].Normalize(s.Board, r)
		if err != nil {
			return false
		}
		o.Rules = append(o.Rules, normal...)
	}
	return true
}

// readFigure returns a figure's rule for the digits of the solution, or for some different candidates.
func (s *Sketch) readFigure(st *Style, cells []int, candidates []uint32, asSolved, counts bool) (r Rule) {
	const tries = 6
	digits := make([]int, len(cells))
	if asSolved {
		for i, cell := range cells {
			digits[i] = s.digit(cell)
		}
		return st.read(s, cells, digits)
	}
	for try := 0; try < tries && r.Kind == ""; try++ {
		if counts && s.PickRun(imageOf(s.randomOrder(len(cells)), cells), candidates, digits) || s.PickDigits(cells, candidates, digits) {
			r = st.read(s, cells, digits)
		}
	}
	return r
}

func imageOf(cells, image []int) []int {
	moved := make([]int, len(cells))
	for i, cell := range cells {
		moved[i] = image[cell]
	}
	return moved
}

// hasSameCells reports whether two lists of one length are the same but for their order.
func hasSameCells(p, q []int) bool {
	return !slices.ContainsFunc(p, func(cell int) bool { return !slices.Contains(q, cell) })
}
