package logic

import "sudoku.example/sudoku.git/internal/geom"

// lockings lists, in the scale's order, the kinds of house in which a digit can
// be confined to a crossing house.
var lockings = [...]struct{ source, cross geom.Kind }{
	{geom.Box, geom.Column}, {geom.Box, geom.Row}, {geom.Column, geom.Box}, {geom.Row, geom.Box},
}

// An overlap is the cells that a source house shares with a crossing house.
type overlap struct {
	inSource, inCross uint32 // as positions
	cross             int
}

// findOverlaps notes, for each position of each source house, the overlap that holds it.
func (l *layout) findOverlaps() {
	for i, kinds := range lockings {
		l.overlaps[i] = make([]overlap, l.Cells)
		for _, at := range l.spots {
			source, o := int(at.house[kinds.source]), overlap{cross: int(at.house[kinds.cross])}
			for pos, cell := range l.Houses[source] {
				if other := l.spots[cell]; int(other.house[kinds.cross]) == o.cross {
					o.inSource |= bit(pos)
					o.inCross |= bit(int(other.pos[kinds.cross]))
				}
			}
			l.overlaps[i][source%l.Size*l.Size+int(at.pos[kinds.source])] = o
		}
	}
}

func (s *solver) locked(technique Technique) bool {
	first, direct := 0, technique < Pointing
	if technique == Claiming || technique == DirectClaiming {
		first = 2
	}
	for locking := first; locking < first+2; locking++ {
		for i := range s.Size {
			source := int(lockings[locking].source)*s.Size + i
			if !s.due(locking, source) {
				continue
			}
			s.spend(2)
			overlaps := s.overlaps[locking][i*s.Size:][:s.Size]
			digits := s.lockedDigits(source, overlaps)
			if direct && digits != 0 {
				s.searched[source] &^= bit(locking) // the removals are still to be had
			}
			for pos := 0; digits != 0 && pos < s.Size; pos++ {
				for rest := digits; rest != 0; rest &= rest - 1 {
					digit, o := lowest(rest), &overlaps[pos]
					if s.places[source][digit]&^o.inSource != 0 {
						continue
					}
					digits &^= bit(digit)
					if s.offerLocked(technique, locking, source, digit, o) {
						s.searched[source] = 0 // the search ended early
						return true
					}
				}
			}
		}
	}
	return false
}

// lockedDigits returns the digits that the source confines to a crossing house
// which has them elsewhere too.
func (b *board) lockedDigits(source int, overlaps []overlap) (digits uint32) {
	inSource := &b.places[source]
	for rest := b.missing[source]; rest != 0; rest &= rest - 1 {
		digit := lowest(rest)
		places := inSource[digit]
		if places == 0 {
			continue
		}
		o := &overlaps[lowest(places)]
		astray, victims := places&^o.inSource, b.places[o.cross][digit]&^o.inCross
		digits |= (astray - 1) & -victims >> 31 << digit
	}
	return digits
}

func (s *solver) offerLocked(technique Technique, locking, source, digit int, o *overlap) bool {
	victims := s.places[o.cross][digit] &^ o.inCross
	if technique >= Pointing {
		s.beginLocked(technique, source, o.cross, digit)
		s.willRemoveIn(o.cross, victims, bit(digit))
		return s.offer()
	}
	kind := lockings[locking].source
	for ; victims != 0; victims &= victims - 1 {
		at := &s.spots[s.cellAt(o.cross, lowest(victims))]
		house := int(at.house[kind])
		shared := s.overlaps[locking][(house-int(kind)*s.Size)*s.Size+int(at.pos[kind])].inSource
		if left := s.places[house][digit] &^ shared; single(left) {
			s.beginLocked(technique, source, o.cross, digit)
			s.found.Cover = append(s.found.Cover, house)
			s.willPlace(s.cellAt(house, lowest(left)), digit)
			return s.offer()
		}
	}
	return false
}

func (s *solver) beginLocked(technique Technique, source, cross, digit int) {
	s.beginSet(technique, source, s.places[source][digit], bit(digit))
	s.found.Cover = append(s.found.Cover, cross)
}
