package rule

import (
	"math/bits"
	"slices"
)

// FewClues is the most that a hard puzzle has, if its figures are strong enough.
const FewClues = 6

// A Pattern is some cells for clues that look placed by design: a bar with its images, or
// a single list of points that have more symmetry than the figures. Each list is in reading order.
type Pattern [][]int

// barShapes are the shapes of a bar, as the cells that it has in the first box of a 9×9 board. Frozen.
var barShapes = [][]int{{0, 1, 2}, {9, 10, 11}, {0, 10, 20}, {0, 10, 20}, {0, 1, 9}, {1, 9, 11, 19}}

// ProposePattern returns a random pattern for a 9×9 board, or nil if that has no room or over some number of cells.
// All the bars of a manner have one shape, and each has a box to itself. At first they are best all one way round.
func (s *Sketch) ProposePattern(most, try int) (p Pattern) {
	switch {
	case s.barShape != nil && try < PatternTries/4:
		p = s.pickBars(s.barTurn)
	case s.barShape != nil && try < PatternTries/2:
		p = s.pickBars(s.Stream.IntN(8))
	default:
		cell, points := s.randomCell(), []int(nil)
		for _, image := range s.Images {
			points = append(points, image[cell], image[s.turned(cell, s.pointTurn)])
		}
		p = Pattern{eachOnce(points)}
	}
	isCrowded := func(cell int) bool {
		return !s.SuitsClue(cell) || s.hasClue(cell) || slices.ContainsFunc(s.Neighbours(cell), s.hasClue)
	}
	if cells := p.Cells(); len(cells) > most || slices.ContainsFunc(cells, isCrowded) {
		return nil
	}
	return p
}

// PatternTries is how many calls of [Sketch.ProposePattern] go through its kinds of pattern, from the best.
const PatternTries = 48

// Cells lists those of all the bars.
func (p Pattern) Cells() []int { return slices.Concat(p...) }

// Reserve keeps figures off a pattern, unless they take clues.
func (m *Manner) Reserve(p Pattern) { m.reserved = append(slices.Clip(m.reserved), p.Cells()...) }

// pickBars returns a bar in a random box and its images, or nil if any would share a box with other clues.
func (s *Sketch) pickBars(turn int) (bars Pattern) {
	box, bar := s.Stream.IntN(9), make([]int, len(s.barShape))
	if slices.ContainsFunc(s.reserved, func(cell int) bool { return s.Box(cell) == box }) {
		return nil
	}
	for i, cell := range s.barShape {
		row, col := s.RowCol(s.turned(cell, turn))
		bar[i], _ = s.CellAt(box/3*3+row%3, box%3*3+col%3)
	}
	for _, image := range s.Images {
		moved := imageOf(bar, image)
		slices.Sort(moved)
		if i := slices.IndexFunc(bars, func(b []int) bool { return s.Box(b[0]) == s.Box(moved[0]) }); i < 0 {
			bars = append(bars, moved)
		} else if !slices.Equal(bars[i], moved) {
			return nil
		}
	}
	return bars
}

// hasClue reports whether a cell has a clue, or is reserved for one.
func (s *Sketch) hasClue(cell int) bool {
	return s.clues[cell] != 0 || slices.Contains(s.reserved, cell)
}

// PickDigits picks a different candidate for each of some cells, and reports whether it could.
func (s *Sketch) PickDigits(cells []int, candidates []uint32, digits []int) bool {
	var used uint32
	for i, cell := range cells {
		left := candidates[cell] &^ used
		if left == 0 {
			return false
		}
		digits[i] = s.pickDigit(left)
		used |= 1 << (digits[i] - 1)
	}
	return true
}

// PickRun is PickDigits for digits that count up, as 4, 5, 6 do.
func (s *Sketch) PickRun(cells []int, candidates []uint32, digits []int) bool {
	firsts := AllDigits(s.Size())
	for i, cell := range cells {
		firsts &= candidates[cell] >> i
	}
	if firsts == 0 {
		return false
	}
	first := s.pickDigit(firsts)
	for i := range cells {
		digits[i] = first + i
	}
	return true
}

func (s *Sketch) pickDigit(among uint32) int { return bits.Len32(s.Stream.OneBit(among)) }
