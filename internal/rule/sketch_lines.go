package rule

import "slices"

var onLines = place{pick: pickLine, spots: lineSpots}

// compass lists the steps of a line clockwise, so the odd ones are diagonal.
var compass = [8][2]int{{-1, 0}, {-1, 1}, {0, 1}, {1, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, -1}}

// pickLine returns a regular line: one that is straight, bends once, or bends alike from both its ends.
// All the lines of a sketch bend by one angle.
func pickLine(s *Sketch, st *Style) []int {
	shortest, longest := st.lengths(s.Size())
	length := shortest + s.Stream.IntN(longest-shortest+1)
	turns, turn := make([]int, length), s.bend*s.randomSign() // at each cell, in eighths of a circle
	if s.Stream.IntN(3) == 0 {
		turns[s.Stream.IntN(length)] = turn
	} else {
		for i := 1; 2*i < length; i++ {
			turns[i] = turn * s.Stream.IntN(2)
			turns[length-1-i] = turns[i]
		}
	}
	line, heading := append(make([]int, 0, length), s.randomCell()), s.Stream.IntN(8)
	if s.bend == rightAngle && s.Stream.IntN(4) > 0 {
		heading &^= 1
	}
	for _, turn := range turns[:length-1] {
		if heading += turn; line != nil {
			line = s.grow(line, heading)
		}
	}
	return line
}

// lengths returns the least and the most cells of a line. Smaller boards have shorter ones.
func (st *Style) lengths(size int) (shortest, longest int) {
	longest = min(st.longest, max(3, (st.longest*size+4)/9))
	return min(st.shortest, max(2, longest-1)), longest
}

// grow adds a step to a line, by its place in the compass. It returns nil if that leaves the board, or meets the line.
func (s *Sketch) grow(line []int, heading int) []int {
	last, step := len(line)-1, compass[heading&7]
	next, ok := s.Step(line[last], step[0], step[1])
	if !ok || slices.Contains(line, next) {
		return nil
	}
	return append(line, next)
}

// rightAngle is the greatest bend of a line, in eighths of a circle.
const rightAngle = 2

// lineSpots returns the cells of a line, and the edges and corners that it passes.
func lineSpots(s *Sketch, line []int) []spot {
	spots := make([]spot, 0, 2*len(line))
	for i, cell := range line {
		if spots = append(spots, s.between(cell, cell)); i > 0 {
			spots = append(spots, s.between(line[i-1], cell))
		}
	}
	return spots
}
