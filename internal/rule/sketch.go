package rule

import (
	"slices"

	"sudoku.example/sudoku.git/internal/rng"
)

// Sketch is a board on which variants invent their rules. It keeps them out of each other's way.
type Sketch struct {
	// Set has the rules that were there before: the fixed ones, and a setter's own.
	Set
	// Solution is nil until one is chosen.
	Solution []uint8
	Stream   *rng.Stream
	// Images has each turn or reflection that figures, cages and regions must keep, as the
	// cell that each cell goes to. The first is the identity.
	Images [][]int
	// Level runs from 0, for rules that make a puzzle easy, to HardestLevel.
	Level int
	// Inventors is how many variants invent figures, marks or cages here.
	Inventors int
	// ImagesVary lets a line point the other way from its image, and a mark be of another kind.
	ImagesVary bool

	Manner

	orbits []*Orbit // that are on it
	clues  []uint8
	uses   []use // of each spot
}

// HardestLevel is the greatest Level of a [Sketch].
const HardestLevel = 4

// A spot is a place for a mark. They are numbered by half cells in reading order,
// so that edges and corners have their own, and so has a ring of cells round the board.
type spot int

// A use is what lies on a spot.
type use uint8

const (
	bare use = iota
	taken
	joint // the end of a line, where another may end too
)

func (s *Sketch) spotsAcross() int { return 2*s.Size() + 3 }

// between returns the spot midway between two cells, which may be the same.
func (s *Sketch) between(p, q int) spot {
	size := s.Size()
	return spot((p/size+q/size+2)*s.spotsAcross() + p%size + q%size + 2)
}

// before returns the spot that is some half cells before the start of a ray.
func (s *Sketch) before(ray []int, halves int) spot {
	down, right := s.Offset(ray[0], ray[1])
	return s.between(ray[0], ray[0]) - spot(halves*(down*s.spotsAcross()+right))
}

// A turn of the board has a bit for each of these.
const (
	transposing = 1 << iota
	flipping
	mirroring
)

// turned returns where a turn takes a cell.
func (s *Sketch) turned(cell, turn int) int {
	row, col := s.RowCol(cell)
	if turn&transposing != 0 {
		row, col = col, row
	}
	if turn&flipping != 0 {
		row = s.Size() - 1 - row
	}
	if turn&mirroring != 0 {
		col = s.Size() - 1 - col
	}
	return row*s.Size() + col
}

// Occupy leaves on the sketch a setter's rules, some orbits and some clues, and nothing else.
func (s *Sketch) Occupy(own []Rule, orbits []*Orbit, clues []uint8) {
	s.orbits, s.clues, s.uses = orbits, clues, make([]use, s.spotsAcross()*s.spotsAcross())
	for _, r := range own {
		switch kind := kinds[r.Kind]; {
		case kind.Outside && len(r.Cells) > 1:
			s.take(sideSpot(s, r.Cells))
		case kind.Depth == edgeMarks && meetAtOnePoint(s.Board, Rule{Cells: slices.Sorted(slices.Values(r.Cells))}):
			s.take(middleSpot(s, r.Cells))
		case kind.Depth != shading && r.Kind != diagonal && !r.IsRegion() && !r.IsCage():
			s.take(lineSpots(s, r.Cells))
		}
	}
	for _, o := range orbits {
		s.take(o.spots)
		for _, at := range o.joints {
			s.uses[at] = joint
		}
	}
}

func (s *Sketch) take(spots []spot) {
	for _, at := range spots {
		s.uses[at] = taken
	}
}

// IsTaken reports whether a line or mark lies in a cell, other than a joint.
func (s *Sketch) IsTaken(cell int) bool { return s.useOf(cell) == taken }

func (s *Sketch) useOf(cell int) use { return s.uses[s.between(cell, cell)] }

// SuitsClue reports whether a cell is bare, or on a figure that a clue does not spoil.
func (s *Sketch) SuitsClue(cell int) bool {
	return !s.IsTaken(cell) || slices.ContainsFunc(s.orbits, func(o *Orbit) bool {
		return o.Style.takesClues && slices.Contains(o.spots, s.between(cell, cell))
	})
}

func (s *Sketch) randomOrder(n int) []int { return rng.Order(s.Stream, n) }

func (s *Sketch) randomCell() int { return s.Stream.IntN(s.Cells()) }

func (s *Sketch) digit(cell int) int { return int(s.Solution[cell]) }

// regionOf returns the number of a cell's box or jigsaw region.
func (s *Sketch) regionOf(cell int) int {
	if regions := s.IrregularRegions(); len(regions) > 0 {
		return slices.IndexFunc(regions, func(r Rule) bool { return slices.Contains(r.Cells, cell) })
	}
	return s.Box(cell)
}

// mayRepeat reports whether each of some cells shares no row, column or region with its partner in another list.
func (s *Sketch) mayRepeat(cells, partners []int) bool {
	for i, cell := range cells {
		if down, right := s.Offset(cell, partners[i]); down == 0 || right == 0 || s.regionOf(cell) == s.regionOf(partners[i]) {
			return false
		}
	}
	return true
}

func (s *Sketch) sum(cells []int) (total int) {
	for _, cell := range cells {
		total += s.digit(cell)
	}
	return total
}

// markEveryEdge returns an Invent that gives every mark which the solution has, and the negative
// rules that say so. It returns nothing if another mark is in the way of one, unless that is an orbit's.
func markEveryEdge(read func(s *Sketch, cells, digits []int) Rule, negatives ...string) func(*Sketch) []Rule {
	return func(s *Sketch) (rules []Rule) {
		before := s.Set
		for _, o := range s.orbits {
			before = before.Without(o.Rules...)
		}
		for p, q := range s.Edges() {
			edge := []int{p, q}
			r := read(s, edge, []int{s.digit(p), s.digit(q)})
			switch {
			case r.Kind == "" || before.Has(edge, r.Kind):
			case before.Has(edge, whiteDot, blackDot, xv, greaterThan) || before.Has(reversed(edge), greaterThan):
				return nil
			default:
				rules = append(rules, r)
			}
		}
		for _, kind := range negatives {
			rules = append(rules, Rule{Kind: kind})
		}
		return rules
	}
}
