package logic

// Locked candidates: if all of a digit's places in one house, the base, lie where
// it meets another, the cover, then the rest of the cover cannot hold the digit.
//
//	x x . | - - - | - - -     The x are the digit's places in the box.
//	. . . |                   It can be removed from each -.
//	. . . |
//
// In pointing the base is a box, as here. In claiming it is a row or column. The
// direct forms remove nothing: they place a hidden single that the removals would leave.

// directClaiming is searched only where a box is at least four cells long. In
// smaller boxes, an easier technique always comes first.
func (s *solver) directClaiming() bool {
	return (max(s.BoxRows, s.BoxCols) > 3 || s.standalone) && s.locked(DirectClaiming)
}

// locked finds pointing or claiming, plain or direct. A pairing is a kind of base with
// a kind of cover, and each technique has two. A base is skipped if it has been
// searched under that pairing and has not changed since.
func (s *solver) locked(technique Technique) bool {
	first, last := boxAndColumn, boxAndRow
	if technique == Claiming || technique == DirectClaiming {
		first, last = columnAndBox, rowAndBox
	}
	for pairing := first; pairing <= last; pairing++ {
		for i := range s.Size {
			base := int(pairings[pairing].base)*s.Size + i
			if !s.beginSearch(pairing, base) {
				continue
			}
			s.spend(2)
			intersections := s.intersections[pairing][i*s.Size:][:s.Size] // by position in the base
			digits := s.lockedDigits(base, intersections)
			if technique.isDirect() && digits != 0 {
				s.searched[base] &^= bit(pairing) // the plain form still has its removals to find
			}
			// The scale takes them by intersection, and then by digit.
			for pos := 0; digits != 0 && pos < s.Size; pos++ {
				for rest := digits; rest != 0; rest &= rest - 1 {
					digit, shared := lowest(rest), &intersections[pos]
					if s.places[base][digit]&^shared.inBase != 0 {
						continue
					}
					digits &^= bit(digit)
					if s.offerLocked(technique, pairing, base, digit, shared) {
						s.searched[base] = 0 // its other digits have not been searched
						return true
					}
				}
			}
		}
	}
	return false
}

// lockedDigits returns the digits that the base confines to one intersection, and
// that the rest of the cover still has.
func (b *board) lockedDigits(base int, intersections []intersection) (digits uint32) {
	placesOf := &b.places[base]
	for rest := b.missing[base]; rest != 0; rest &= rest - 1 {
		digit := lowest(rest)
		places := placesOf[digit]
		if places == 0 {
			continue
		}
		// If one intersection holds all the places, it is the one that holds the first.
		shared := &intersections[lowest(places)]
		outside := places &^ shared.inBase
		removable := b.places[shared.cover][digit] &^ shared.inCover
		digits |= (oneIfEmpty(outside) & oneIfAny(removable)) << digit // with no branch to mispredict
	}
	return digits
}

// offerLocked offers what follows from one locked digit, and reports whether to stop.
func (s *solver) offerLocked(technique Technique, pairing, base, digit int, shared *intersection) bool {
	removable := s.places[shared.cover][digit] &^ shared.inCover
	if !technique.isDirect() {
		s.beginLocked(technique, base, shared.cover, digit)
		s.willRemoveIn(shared.cover, removable, bit(digit))
		return s.offer()
	}
	// The cover crosses other houses of the base's kind. Look for one in which the
	// digit has a single place outside the cover.
	kind := pairings[pairing].base
	for ; removable != 0; removable &= removable - 1 {
		at := &s.locations[s.cellAt(shared.cover, lowest(removable))]
		house := int(at.house[kind])
		i := house - int(kind)*s.Size
		covered := s.intersections[pairing][i*s.Size+int(at.pos[kind])].inBase
		if left := s.places[house][digit] &^ covered; single(left) {
			s.beginLocked(technique, base, shared.cover, digit)
			s.found.Cover = append(s.found.Cover, house)
			s.willPlace(s.cellAt(house, lowest(left)), digit)
			if s.offer() {
				return true
			}
		}
	}
	return false
}

func (s *solver) beginLocked(technique Technique, base, cover, digit int) {
	s.beginSet(technique, base, s.places[base][digit], bit(digit))
	s.found.Cover = append(s.found.Cover, cover)
}
