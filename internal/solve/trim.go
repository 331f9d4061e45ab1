package solve

// trimConflicts is the number of conflicts after which a search is long enough for trim to pay.
const trimConflicts = 8

// trimming is the state of trim.
type trimming struct {
	openPeers [][]uint16 // of each cell: the peers that the search has to look at

	// Memory to use again.
	trimmedPeers [][]uint16
	trimmedCells []uint16
}

// trim spares the rest of a search the cells that were filled before any choice, and the
// peers that had no digit in common even then. On a large grid that is most of them.
func (s *solver) trim() {
	kept := s.trimmedCells[:0]
	s.trimmedPeers = append(s.trimmedPeers[:0], s.peers...)
	s.openPeers = s.trimmedPeers
	keep := func(cells []uint16, digits digitSet) []uint16 {
		start := len(kept)
		for _, cell := range cells {
			kept = append(kept, cell)[:len(kept)+oneIf(s.atRoot(cell)&digits != 0)]
		}
		return kept[start:]
	}
	for i := range s.houses {
		h := &s.houses[i]
		for _, cell := range h.cells {
			h.placed |= s.atRoot(cell) & allIf(isSingle(s.atRoot(cell)))
		}
		h.open = keep(h.cells, ^h.placed)
	}
	for cell, peers := range s.peers {
		if d := s.atRoot(uint16(cell)); !isSingle(d) {
			s.openPeers[cell] = keep(peers, d)
		}
	}
	s.trimmedCells = kept
}

// untrim undoes trim, for a new search.
func (s *solver) untrim() {
	s.openPeers = s.peers
	for i := range s.houses {
		s.houses[i].open, s.houses[i].placed = s.houses[i].cells, 0
	}
}
