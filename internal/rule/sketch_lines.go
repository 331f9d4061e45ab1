package rule

import "slices"

var onLines = place{spots: lineSpots}

// proposeLine gives an orbit a line, and reports whether that suits the manner. Given an old orbit, it is a variation of that.
func (s *Sketch) proposeLine(o, old *Orbit, mayCopy bool) bool {
	shortest, longest := o.Style.lengths(s.Size())
	var line []int
	var model *Orbit
	if old == nil && mayCopy && s.Order == Strict {
		model = s.pickModel(o.Style)
	}
	switch {
	case old != nil:
		line = s.changeEnds(old.row[0])
	case model != nil:
		line, o.step = s.copyLine(model)
	default:
		line = s.pickCurve(shortest + s.Stream.IntN(longest-shortest+1))
	}
	o.row = [][]int{line}
	return shortest <= len(line) && len(line) <= longest && (s.Order < Strict || s.isBalanced(line) && (model != nil || s.isAnchored(line)))
}

// pickModel returns a random orbit of a style, or nil.
func (s *Sketch) pickModel(st *Style) *Orbit {
	for _, i := range s.randomOrder(len(s.orbits)) {
		if s.orbits[i].Style == st {
			return s.orbits[i]
		}
	}
	return nil
}

// copyLine returns the line of an orbit elsewhere on the guide, or nil. It is turned about the middle
// of the board, or else shifted and perhaps nested. A copy of a shifted copy mostly continues the rank.
func (s *Sketch) copyLine(model *Orbit) (line []int, shift [2]int) {
	turn, way := 0, s.Stream.IntN(6)
	switch step, far := compass[s.Stream.IntN(8)], [...]int{1, 1, 2, s.BoxCols}[s.Stream.IntN(4)]; {
	case way == 0:
		turn = s.Stream.IntN(8)
	case model.step != [2]int{}:
		shift = model.step
	default:
		shift = [2]int{far * step[0], far * step[1]}
	}
	for _, cell := range model.row[0] {
		moved, ok := s.Step(s.turned(cell, turn), shift[0], shift[1])
		if !ok {
			return nil, shift
		}
		line = append(line, moved)
	}
	switch {
	case !s.follows(s.guide, line...):
		return nil, shift
	case way == 1:
		return s.nest(line), shift
	}
	return line, shift
}

// lengths returns the least and the most cells of a line. Smaller boards have shorter ones.
func (st *Style) lengths(size int) (shortest, longest int) {
	longest = min(st.longest, max(3, (st.longest*size+4)/9))
	return min(st.shortest, max(min(3, size/2), longest-1)), longest
}

// isBalanced reports whether a line bends alike from both its ends, so that it has no stray kink.
func (s *Sketch) isBalanced(line []int) bool {
	bends := make([]int, 0, 16)
	for i := 2; i < len(line); i++ {
		bend := (s.heading(line[i-1], line[i]) - s.heading(line[i-2], line[i-1])) & 7
		bends = append(bends, min(bend, 8-bend))
	}
	for i, bend := range bends {
		if bend != bends[len(bends)-1-i] {
			return false
		}
	}
	return true
}

// isAnchored reports whether a line seems to lie where it does for a reason: it starts
// at the rim, keeps to one box, or is centred on an axis of the board.
func (s *Sketch) isAnchored(line []int) bool {
	first, last := line[0], line[len(line)-1]
	for turn := 1; turn < 8; turn++ {
		if s.turned(first, turn) == last {
			return true
		}
	}
	leaves := func(end, next int) bool {
		down, right := s.Offset(next, end)
		_, ok := s.Step(end, down, right)
		return !ok
	}
	return leaves(first, line[1]) || leaves(last, line[len(line)-2]) || s.isInOneBox(line)
}

func (s *Sketch) isInOneBox(cells []int) bool {
	return !slices.ContainsFunc(cells, func(cell int) bool { return s.Box(cell) != s.Box(cells[0]) })
}

// changeEnds returns a line that has grown, shrunk or slid along its curve, and may point the other way.
func (s *Sketch) changeEnds(line []int) []int {
	line = slices.Clone(line)
	for range 1 + s.Stream.IntN(2) {
		if s.Stream.IntN(2) == 0 {
			slices.Reverse(line)
		}
		if s.Stream.IntN(3) == 0 {
			line = line[:max(len(line)-1, 2)]
		} else {
			line, _ = s.grow(line)
		}
	}
	return line
}

// nest returns a line with one more cell at each end, or one fewer, or nil.
func (s *Sketch) nest(line []int) []int {
	if len(line) > 3 && s.Stream.IntN(2) == 0 {
		return line[1 : len(line)-1]
	}
	for range 2 {
		var grew bool
		if line, grew = s.grow(line); !grew {
			return nil
		}
		slices.Reverse(line)
	}
	return line
}

// lineSpots returns the cells of a line, and the edges and corners that it passes.
func lineSpots(s *Sketch, line []int) []spot {
	spots := make([]spot, 0, 2*len(line))
	for i, cell := range line {
		if i > 0 {
			spots = append(spots, s.between(line[i-1], cell))
		}
		spots = append(spots, s.between(cell, cell))
	}
	return spots
}

// pickCurve returns a random free stretch of the guide, of at most some length, or nil.
func (s *Sketch) pickCurve(length int) []int {
	first := s.randomCell()
	if s.IsTaken(first) {
		return nil
	}
	line := append(make([]int, 0, length), first)
	for ends := 0; ends < 2 && len(line) < length; {
		var grew bool
		if line, grew = s.grow(line); !grew {
			slices.Reverse(line)
			ends++
		}
	}
	return line
}

// grow adds the next cell of its curve to a line, and goes as straight as it can at a fork.
// It reports false, and leaves the line as it is, if the curve ends or some figure is in the way.
func (s *Sketch) grow(line []int) ([]int, bool) {
	var heading int
	last := line[len(line)-1]
	if len(line) > 1 {
		if s.useOf(last) == joint {
			return line, false
		}
		heading = s.heading(line[len(line)-2], last)
	} else {
		heading = s.Stream.IntN(8)
	}
	for _, bend := range [...]int{0, 1, 7, 2, 6} {
		if way := (heading + bend) % 8; s.guide[last]>>way&1 != 0 {
			next := last + compass[way][0]*s.Size() + compass[way][1]
			if s.IsTaken(next) || slices.Contains(line, next) {
				break
			}
			return append(line, next), true
		}
	}
	return line, false
}
