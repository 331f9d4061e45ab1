package deduce

// This file holds what only a generator asks.

// IsBlank reports whether the last call left a cell blank.
func (s *Solver) IsBlank(cell int) bool { return s.candidates[cell] < filled }

// Bookmark is a position that a Solver can go back to.
type Bookmark struct {
	candidates    []uint32
	seen          []int
	blanks, trail int
}

// Save keeps the position in b, whose memory it reuses.
func (s *Solver) Save(b *Bookmark) {
	*b = Bookmark{append(b.candidates[:0], s.candidates...), append(b.seen[:0], s.seen...), s.blanks, len(s.trail)}
}

// Restore goes back to a saved position. Only Add and Resume may have come since.
func (s *Solver) Restore(b *Bookmark) {
	copy(s.candidates, b.candidates)
	copy(s.seen, b.seen)
	s.blanks, s.trail = b.blanks, s.trail[:b.trail]
}
