package logic

// A solver runs the ladder's searches on a board. Each search is a method that
// builds a deduction in found and calls offer. It returns true if it stopped
// there, and false once it has looked everywhere.
type solver struct {
	board
	*meter
	found Deduction
	// each, if set, is called for every deduction, and the search goes on.
	// Otherwise it stops at the first.
	each func()
	// chainCeiling is the highest rating of a chain that is worth finding.
	chainCeiling int
	// explain asks for the links of a chain.
	explain bool
	// standalone means that easier techniques may not have been tried. A search
	// must then not skip a pattern on the ground that one of them would do as well.
	standalone bool
	// unwanted has the techniques to leave out, where one search finds several.
	unwanted techniqueSet
	// shortcuts allows the searches that serve only 9×9. They find the same steps, but count less work.
	shortcuts bool

	// The memory of the searches, kept so that rating allocates nothing.
	sets      []subset
	fishes    []fish
	loop      loopSearch
	exclusion exclusionSearch
	chains    *chainSearch // made when first needed
}

// restart loads a puzzle. It forgets the last one, which would change the work counted.
func (s *solver) restart(cells []uint8) {
	s.load(cells)
	// A nested chain has a solver of its own inside the search, and so on down.
	for ; s != nil && s.chains != nil; s = s.chains.lemmaSearch.solver {
		s.chains.builtFor, s.chains.noNishio = s.chains.builtFor[:0], 0
	}
}

// resume loads the position in which the techniques up to MonotoneRating ran out.
func (s *solver) resume(c *classic) {
	s.restart(c.cells[:])
	for digit, places := range s.placeSets() {
		for cell := range places.Without(c.places[digit]).All() {
			s.remove(cell, digit)
		}
	}
	const searched = 1<<(HiddenTriplet+1) - 1 // every search up to that one, and the pairings of locked candidates
	for house := range s.Houses {
		s.searched[house] = searched
	}
	for digit := range s.Size {
		s.searchedDigit[digit] = searched
	}
}

// begin starts a deduction at the technique's lowest rating.
func (s *solver) begin(technique Technique) *Deduction {
	s.found.reset(technique, technique.rating())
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

// worthSearching reports whether a house, or a digit, has enough blanks to be searched
// for a pattern. With fewer than least, an easier technique makes the same removals.
func (s *solver) worthSearching(blanks uint32, least int) bool {
	return count(blanks) >= least || s.standalone
}

// The methods named will… add to the conclusion of found, and leave the board as it is.

func (s *solver) willPlace(cell, digit int) {
	s.found.Places, s.found.Place = true, Candidate{cell, digit}
}

// willRemove adds those of the digits that the cell has.
func (s *solver) willRemove(cell int, digits uint32) {
	digits &= s.candidates[cell]
	if digits != 0 {
		s.found.Remove = append(s.found.Remove, Marks{cell, digits})
	}
}

func (s *solver) willRemoveIn(house int, positions, digits uint32) {
	for ; positions != 0; positions &= positions - 1 {
		s.willRemove(s.cellAt(house, lowest(positions)), digits)
	}
}

func (s *solver) willRemoveSeeing(cells []int, digit int) {
	s.found.Remove = s.appendSeeing(s.found.Remove, cells, digit)
}

// appendSeeing appends the candidates of a digit that see all the given cells.
func (b *board) appendSeeing(list []Marks, cells []int, digit int) []Marks {
	at := &b.locations[cells[0]]
	// To meet each peer once, the box skips the cell itself, and the lines skip the box.
	inRow, inColumn := b.boxInLines(at)
	skip := [3]uint32{bit(int(at.pos[0])), inRow, inColumn}
	for kind, house := range at.house {
	peers:
		for rest := b.places[house][digit&31] &^ skip[kind]; rest != 0; rest &= rest - 1 {
			peer := b.cellAt(int(house), lowest(rest))
			for _, cell := range cells[1:] {
				if !b.sees(peer, cell) {
					continue peers
				}
			}
			list = append(list, Marks{peer, bit(digit)})
		}
	}
	return list
}
