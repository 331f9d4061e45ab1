package rule

import "slices"

// A guide is a family of parallel or nested curves that fills the board, like the contours of a map.
// All the lines of a puzzle follow one, so they make one picture, and none crosses or walls in another.
// For each cell, it has a bit for each step of the compass that stays on the curve.
type guide []uint8

// compass lists the steps of a line clockwise, so the odd ones are diagonal.
var compass = [8][2]int{{-1, 0}, {-1, 1}, {0, 1}, {1, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, -1}}

// A contour gives a height to the cell that is y below the middle of the board and x right of it.
// A curve joins neighbours of one height. The number k is 1 or 2, for two forms of the guide.
type contour func(y, x, k int) int

// Frozen: the order steers seeds.
var contours = []contour{
	func(y, x, k int) int { return y },                                         // rows
	func(y, x, k int) int { return y + x },                                     // diagonals
	func(y, x, k int) int { return y + max(-k, min(x, k)) },                    // rows that slope in the middle
	func(y, x, k int) int { return y + x - max(-k, min(x, k)) },                // diagonals that are level there
	func(y, x, k int) int { return abs(y) + max(abs(x)-k, 0) },                 // lenses
	func(y, x, k int) int { return abs(y) - max(abs(x)-k, 0) },                 // hourglasses
	func(y, x, k int) int { return abs(y) + (abs(x)+k-1)/(2*k-1)%2 },           // zigzags and waves
	func(y, x, k int) int { return max(abs(y), abs(x)) },                       // squares
	func(y, x, k int) int { return max(abs(y), abs(x)-k) },                     // rectangles
	func(y, x, k int) int { return abs(y) + abs(x) },                           // diamonds
	func(y, x, k int) int { return max(abs(y), abs(x), abs(y+x)-k+1) },         // leaves
	func(y, x, k int) int { return min(abs(y), abs(x)) },                       // nested corners
	func(y, x, k int) int { return abs(y) - abs(x) },                           // chevrons
	func(y, x, k int) int { return max(fromQuarter(y, 2), fromQuarter(x, 2)) }, // squares in each quarter
	func(y, x, k int) int { return fromQuarter(y, k) + fromQuarter(x, k) },     // diamonds or octagons there
	octagon,
	pinwheel(func(y, x, k int) int { return y }),
	pinwheel(func(y, x, k int) int { return y + (2*k-3)*x }),
	spiral,
	inEachBox(func(y, x, k int) int { return max(abs(y), abs(x)) }),
	inEachBox(func(y, x, k int) int { return y }),
}

func octagon(y, x, k int) int { return max(abs(y), abs(x), abs(y)+abs(x)-k) }

// fromQuarter returns the half cells between a row or column and the middle of its quarter of the board.
func fromQuarter(y, k int) int { return abs(2*abs(y) - 3 - k) }

// pinwheel repeats the lower right quarter of a contour round the board.
func pinwheel(c contour) contour {
	return func(y, x, k int) int {
		y, x, turns := toLowerRight(y, x)
		return 5*c(y, x, k) + turns
	}
}

// spiral is an octagon whose curves step outward at each quarter turn.
func spiral(y, x, k int) int {
	_, _, turns := toLowerRight(y, x)
	if turns == 4 {
		return -1
	}
	return (octagon(y, x, k) + turns) % 4
}

func toLowerRight(y, x int) (_, _, turns int) {
	for ; turns < 4 && (y <= 0 || x < 0); turns++ {
		y, x = x, -y
	}
	return y, x, turns
}

// inEachBox repeats the middle three rows and columns of a contour.
func inEachBox(c contour) contour {
	return func(y, x, k int) int {
		y, x = y+16, x+16 // which keeps them positive
		return 3*(y/3*16+x/3) + c(y%3-1, x%3-1, k)
	}
}

func abs(n int) int { return max(n, -n) }

// pickGuide returns a random guide that the symmetry takes to itself.
func (s *Sketch) pickGuide() guide {
	heights, size := make([]int, s.Cells()), s.Size()
	for {
		c, k, turn := contours[s.Stream.IntN(len(contours))], 1+s.Stream.IntN(2), s.Stream.IntN(8)
		for cell := range heights {
			row, col := s.RowCol(s.turned(cell, turn))
			heights[cell] = c((2*row+1-size)/2, (2*col+1-size)/2, k)
		}
		g := s.joinHeights(heights)
		if !slices.ContainsFunc(s.Images[1:], func(image []int) bool { return !s.keepsGuide(g, image) }) {
			return g
		}
	}
}

// openGuide returns the guide that has all rows and columns, and perhaps all diagonals.
func (s *Sketch) openGuide(withDiagonals bool) guide {
	g := make(guide, s.Cells())
	for cell := range g {
		for heading, step := range compass {
			if _, ok := s.Step(cell, step[0], step[1]); ok && (heading%2 == 0 || withDiagonals) {
				g[cell] |= 1 << heading
			}
		}
	}
	return g
}

// joinHeights joins each cell to its neighbours of the same height, but cuts no corner of a curve.
func (s *Sketch) joinHeights(heights []int) guide {
	g := make(guide, len(heights))
	for cell := range g {
		for heading, step := range compass {
			if next, ok := s.Step(cell, step[0], step[1]); ok && heights[next] == heights[cell] {
				g[cell] |= 1 << heading
			}
		}
		straight := g[cell] & 0b01010101
		g[cell] &^= straight<<1 | straight>>1 | straight<<7
	}
	return g
}

func (s *Sketch) keepsGuide(g guide, image []int) bool {
	for cell, headings := range g {
		for heading, step := range compass[:4] {
			if next := cell + step[0]*s.Size() + step[1]; headings>>heading&1 != 0 && !s.follows(g, image[cell], image[next]) {
				return false
			}
		}
	}
	return true
}

// heading returns the place in the compass of the step between two cells that touch.
func (s *Sketch) heading(from, to int) int {
	step := to - from
	for heading, way := range compass {
		if way[0]*s.Size()+way[1] == step {
			return heading
		}
	}
	return 0
}

// follows reports whether a line keeps to one curve.
func (s *Sketch) follows(g guide, line ...int) bool {
	for i, cell := range line[1:] {
		if g[line[i]]>>s.heading(line[i], cell)&1 == 0 {
			return false
		}
	}
	return true
}
