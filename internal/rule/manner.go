package rule

// An Order is a degree of regularity. A greater one looks better, and leaves fewer puzzles.
type Order int

// Each order has what the one before has.
const (
	Free   Order = iota // lines run straight, any way
	Guided              // lines follow one guide, and marks lie in anchored rows
	Strict              // lines have few shapes and no stray kink, and are anchored or else copies
)

// A Manner is what the figures and clues of one puzzle have in common.
type Manner struct {
	Order Order

	guide       guide
	stride      int  // which of their place's strides its rows of marks take
	usesBorders bool // its rows of marks may lie on the borders of boxes, rather than inside them
	rowsVary    bool // a row of marks need not say what its image does, even without [Sketch.ImagesVary]
	counts      bool // a mark shows consecutive digits where it can

	barShape           []int // of its bars of clues, or nil if it has only points
	barTurn, pointTurn int   // the way round of a bar, and the reflection that points have beside the symmetry
	reserved           []int // the cells that are for clues
}

// PickManner gives the sketch a random manner.
func (s *Sketch) PickManner(order Order) {
	s.Manner = Manner{
		Order: order, stride: s.Stream.IntN(6), usesBorders: s.Stream.IntN(2) == 0,
		rowsVary: order == Free || s.Size() > 9 || s.Stream.IntN(3) == 0, counts: order > Free && s.Stream.IntN(3) > 0,
		barTurn: s.Stream.IntN(8), pointTurn: [2]int{transposing, mirroring}[s.Stream.IntN(2)],
	}
	if order == Strict || s.Stream.IntN(4) > 0 {
		s.barShape = barShapes[s.Stream.IntN(len(barShapes))]
	}
	if order == Free {
		s.guide = s.openGuide(s.Stream.IntN(3) == 0)
	} else {
		s.guide = s.pickGuide()
	}
}
