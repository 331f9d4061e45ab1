package logic

// A Candidate is a digit, counted from 0, in a cell.
type Candidate struct{ Cell, Digit int }

// Marks is a set of digits in a cell.
type Marks struct {
	Cell   int
	Digits uint32
}

// A Deduction is one use of a technique: what it concludes and what that rests on.
type Deduction struct {
	Technique Technique
	Rating    int

	Places bool
	Place  Candidate
	Remove []Marks

	Form    Form    // where the technique has several
	Digits  uint32  // the pattern's digits
	Cells   []int   // the pattern's cells
	Houses  []int   // the houses that hold the pattern
	Cover   []int   // the houses that it acts on, where they differ
	Extras  []Marks // the candidates that keep a uniqueness pattern from being deadly
	Helpers []int   // further cells: a subset's, or the excluders
	Subset  uint32  // the digits that the helpers lock
	Chains  [][]Link
}

// Form tells the variants of a technique apart.
type Form uint8

// The types of the uniqueness patterns, and the kinds of chain. Where two
// deductions tie, the earlier form wins.
const (
	Type1 Form = iota + 1
	Type2
	Type3
	Type3Hidden
	Type4
	Cycle
	Chain
	Double
	CellForcing
	RegionForcing
	Contradiction
)

// reset starts a new deduction in the old one's memory.
func (d *Deduction) reset(technique Technique, rating int) {
	d.Technique, d.Rating, d.Places, d.Form, d.Digits, d.Subset = technique, rating, false, 0, 0, 0
	d.Remove, d.Cells, d.Houses, d.Cover = d.Remove[:0], d.Cells[:0], d.Houses[:0], d.Cover[:0]
	d.Extras, d.Helpers, d.Chains = d.Extras[:0], d.Helpers[:0], d.Chains[:0]
}

// A solver looks for deductions on a board. Each technique is a method that
// builds them in found, and returns true to stop at the one just built.
type solver struct {
	board
	*meter
	found Deduction
	// each, if set, takes every deduction of a technique. Otherwise the search
	// stops at the first.
	each func()
	// longest is the highest rating of a chain that is worth finding.
	longest int
	// explain asks for the links of a chain.
	explain bool

	sets      []subset
	fishes    []fish
	loop      loopSearch
	exclusion exclusionSearch
	chains    *chainer // made when first needed
}

// restart loads a puzzle. It forgets the last one, which would change the work counted.
func (s *solver) restart(cells []uint8) {
	s.load(cells)
	for ; s != nil && s.chains != nil; s = s.chains.stall.solver {
		s.chains.builtFor, s.chains.noNishio = s.chains.builtFor[:0], 0
	}
}

// begin starts a deduction by a technique that has a single rating.
func (s *solver) begin(technique Technique) *Deduction {
	s.found.reset(technique, techniques[technique].lowest)
	return &s.found
}

// offer hands over the deduction if it changes anything, and reports whether to stop.
func (s *solver) offer() bool {
	if !s.found.Places && len(s.found.Remove) == 0 {
		return false
	}
	if s.each != nil {
		s.each()
	}
	return s.each == nil
}

func (s *solver) apply() {
	for _, marks := range s.found.Remove {
		s.removeAll(marks.Cell, marks.Digits)
	}
	if s.found.Places {
		s.place(s.found.Place.Cell, s.found.Place.Digit)
	}
}

func (s *solver) willPlace(cell, digit int) {
	s.found.Places, s.found.Place = true, Candidate{cell, digit}
}

// willRemove adds to the deduction those of the digits that the cell has.
func (s *solver) willRemove(cell int, digits uint32) {
	if digits &= s.cands[cell]; digits != 0 {
		s.found.Remove = append(s.found.Remove, Marks{cell, digits})
	}
}

func (s *solver) willRemoveIn(house int, positions, digits uint32) {
	for ; positions != 0; positions &= positions - 1 {
		s.willRemove(s.cellAt(house, lowest(positions)), digits)
	}
}

// willRemoveSeeing removes a digit from every cell that sees all the given ones.
func (s *solver) willRemoveSeeing(cells []int, digit int) {
	at := &s.spots[cells[0]]
	inBox := int(at.house[0])*s.Size + int(at.pos[0])
	// The row and the column leave to the box the cells that they share with it.
	skip := [3]uint32{bit(int(at.pos[0])), s.overlaps[1][inBox].inCross, s.overlaps[0][inBox].inCross}
	for kind, house := range at.house {
	peers:
		for rest := s.places[house][digit&31] &^ skip[kind]; rest != 0; rest &= rest - 1 {
			peer := s.cellAt(int(house), lowest(rest))
			for _, cell := range cells[1:] {
				if !s.sees(peer, cell) {
					continue peers
				}
			}
			s.willRemove(peer, bit(digit))
		}
	}
}

func (l *layout) appendCells(cells []int, house int, positions uint32) []int {
	for ; positions != 0; positions &= positions - 1 {
		cells = append(cells, l.cellAt(house, lowest(positions)))
	}
	return cells
}
