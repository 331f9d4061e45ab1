package rule

import "slices"

// A Style says what the figures of a variant are like. Its numbers are those at 9×9, and steer seeds.
type Style struct {
	place *place
	// kind is the rule of a figure that says the same whatever its digits are, as a line does.
	kind string
	// read returns the rule that some digits in a figure's cells would have, or the zero Rule for none.
	read func(s *Sketch, cells, digits []int) Rule
	// suits, if set, refuses a figure that would say little or could not hold.
	suits func(s *Sketch, cells []int) bool

	shortest, longest int // of a line in cells, or of a row of marks; 0 for figures that stand alone
	// alike means that the marks of a row all say the same.
	alike bool
	// counts means that a mark may show consecutive digits, as the quadruple 3456 does.
	counts bool
	// directed means that a line's two ends differ.
	directed bool
	// joins means that lines may share an end, and that a clue may be there.
	joins bool
	// takesClues means that a line says too little without a clue on it.
	takesClues bool
	// cover is the most cells that the figures list between them, for each 100 of the board.
	cover int
	// Clues is the most clues that its puzzles have from hard up, or 0 for no limit.
	Clues int
	// IsStrong means that so few clues are enough even if they must lie in patterns.
	IsStrong bool
	// OftenHasNoClue means that from hard up, every second puzzle aims to have no clue.
	OftenHasNoClue bool
}

// TellsImagesApart reports whether a figure may say something other than its image does. If
// none does, a symmetric puzzle needs a clue, since the image of a solution is a second one.
func (st *Style) TellsImagesApart() bool { return st.directed || st.read != nil }

// HasMarks reports whether its figures are marks or outside clues, which show something of
// their digits, rather than lines or clones.
func (st *Style) HasMarks() bool { return st.kind == "" }

// IsOutside reports whether they are clues outside the grid.
func (st *Style) IsOutside() bool { return st.place.outside }

// Room returns the most cells that its figures may list on a sketch. Each other variant there leaves it fewer.
func (st *Style) Room(s *Sketch) int {
	cover := st.cover
	if s.Order == Strict && st.place == &onLines { // which goes with more clues
		cover = min(cover, 64)
	}
	return s.Cells() * cover * 3 / (100 + 200*max(s.Inventors, 1))
}

// A place is where figures of one sort lie.
type place struct {
	// pick returns the cells of a random figure, or nil. Lines have none.
	pick func(s *Sketch) []int
	// spots returns what a figure takes up.
	spots func(s *Sketch, cells []int) []spot
	// strides are the steps, in half cells, from one mark of a row to the next. Any may be turned.
	strides [][2]int
	// outside means that its clues are outside the grid.
	outside bool
	// twoSided means that the same cells in the other order are another figure.
	twoSided bool
}

var (
	inCells = place{
		pick:  func(s *Sketch) []int { return []int{s.randomCell()} },
		spots: cellSpots, strides: [][2]int{{0, 2}, {2, 2}},
	}
	onEdges = place{
		pick: func(s *Sketch) []int {
			down := s.Stream.IntN(2)
			return s.rectangle(s.randomCell(), 1+down, 2-down)
		},
		spots: middleSpot, strides: [][2]int{{0, 2}, {1, 1}, {2, 2}},
	}
	onCorners = place{
		pick:  func(s *Sketch) []int { return s.rectangle(s.randomCell(), 2, 2) },
		spots: middleSpot, strides: [][2]int{{2, 2}, {2, 2}, {0, 4}},
	}
	onEverySide = place{pick: pickRowOrColumn, spots: sideSpot, outside: true, twoSided: true}
	// aboveOrLeft has a clue above a column or left of a row, whichever way its cells run.
	aboveOrLeft = place{pick: pickRowOrColumn, outside: true, spots: func(s *Sketch, cells []int) []spot {
		return sideSpot(s, slices.Sorted(slices.Values(cells)))
	}}
)

func cellSpots(s *Sketch, cells []int) (spots []spot) {
	for _, cell := range cells {
		spots = append(spots, s.between(cell, cell))
	}
	return spots
}

func middleSpot(s *Sketch, cells []int) []spot {
	return []spot{s.between(cells[0], cells[len(cells)-1])}
}

func sideSpot(s *Sketch, ray []int) []spot { return []spot{s.before(ray, 2)} }

func pickRowOrColumn(s *Sketch) []int {
	i := s.Stream.IntN(s.Size())
	cells := [2][]int{s.rectangle(i*s.Size(), 1, s.Size()), s.rectangle(i, s.Size(), 1)}[s.Stream.IntN(2)]
	if s.Stream.IntN(2) == 0 {
		slices.Reverse(cells)
	}
	return cells
}

// rectangle returns the cells of one in reading order, or nil if it runs off the board.
func (s *Sketch) rectangle(first, height, width int) (cells []int) {
	if _, ok := s.Step(first, height-1, width-1); !ok {
		return nil
	}
	for i := range height * width {
		cells = append(cells, first+i/width*s.Size()+i%width)
	}
	return cells
}

func totalOf(digits []int) (total int) {
	for _, digit := range digits {
		total += digit
	}
	return total
}
