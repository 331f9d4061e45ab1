package logic

// A board holds the candidates twice, by cell and by house, so that every
// technique reads them in the way that suits it. A digit's places in a house are
// the positions of the cells that have it as a candidate.
type board struct {
	*houseIndex
	blanks     int
	candidates [maxCells]uint32      // by cell: its digits; none once it is filled
	places     [maxHouses][32]uint32 // by house and digit: positions
	blanksIn   [maxHouses]uint32     // by house: the positions of its blanks
	missing    [maxHouses]uint32     // by house: the digits that it lacks
	// onePlace has, by house, every digit with one place there: the hidden singles.
	// A digit may stay in it after losing that place too, so readers check.
	onePlace [maxHouses]uint32

	// These remember the searches that found nothing in a house, or for a digit,
	// so that they skip it until it next loses a candidate. Each search has a bit:
	// that of its Technique, or for locked candidates that of its pairing.
	searched      [maxHouses]uint32
	searchedDigit [32]uint32
}

// load starts from every candidate that the filled cells allow.
func (b *board) load(cells []uint8) {
	for house := range b.Houses {
		b.blanksIn[house], b.missing[house], b.searched[house] = 0, b.all, 0
		b.places[house] = [32]uint32{}
	}
	for cell, digit := range cells {
		// The grid counts digits from 1. Shifting down counts from 0, and leaves nothing of a blank.
		at, filled := &b.locations[cell], bit(int(digit))>>1
		b.missing[at.house[0]] &^= filled
		b.missing[at.house[1]] &^= filled
		b.missing[at.house[2]] &^= filled
	}
	b.onePlace = b.missing
	var seen [maxHouses]uint32
	b.blanks, b.searchedDigit = 0, [32]uint32{}
	clear(b.candidates[:len(cells)])
	for cell, digit := range cells {
		if digit == 0 {
			b.addBlank(cell, &seen)
		}
	}
}

// addBlank gives a blank its candidates. Seen has, by house, the digits for which
// an earlier blank was a place. One that is seen again leaves onePlace.
func (b *board) addBlank(cell int, seen *[maxHouses]uint32) {
	at := &b.locations[cell]
	box, row, col := at.house[0], at.house[1], at.house[2]
	inBox, inRow, inCol := bit(int(at.pos[0])), bit(int(at.pos[1])), bit(int(at.pos[2]))
	b.blanks++
	b.blanksIn[box] |= inBox
	b.blanksIn[row] |= inRow
	b.blanksIn[col] |= inCol
	digits := b.missing[box] & b.missing[row] & b.missing[col]
	b.candidates[cell] = digits
	b.onePlace[box] &^= seen[box] & digits
	b.onePlace[row] &^= seen[row] & digits
	b.onePlace[col] &^= seen[col] & digits
	seen[box] |= digits
	seen[row] |= digits
	seen[col] |= digits
	for ; digits != 0; digits &= digits - 1 {
		digit := lowest(digits)
		b.places[box][digit] |= inBox
		b.places[row][digit] |= inRow
		b.places[col][digit] |= inCol
	}
}

// copyFrom copies only the part that the board's size uses. It leaves out
// onePlace, since nothing looks for singles on a copy.
func (b *board) copyFrom(from *board) {
	houses := len(from.Houses)
	b.houseIndex, b.blanks = from.houseIndex, from.blanks
	copy(b.candidates[:from.Cells], from.candidates[:])
	copy(b.places[:houses], from.places[:])
	copy(b.blanksIn[:houses], from.blanksIn[:])
	copy(b.missing[:houses], from.missing[:])
	copy(b.searched[:houses], from.searched[:])
	b.searchedDigit = from.searchedDigit
}

// beginSearch marks a house as searched, and reports false if it already was.
// A search that then leaves something to be found there must take the mark back.
func (b *board) beginSearch(search, house int) bool {
	searched := b.searched[house]
	b.searched[house] |= bit(search)
	return searched&bit(search) == 0
}

// forgetSearches makes every search look everywhere again.
func (b *board) forgetSearches() {
	b.searched, b.searchedDigit = [maxHouses]uint32{}, [32]uint32{}
}

func (b *board) isBlank(cell int) bool {
	at := &b.locations[cell]
	return b.blanksIn[at.house[0]]&bit(int(at.pos[0])) != 0
}

// remove takes a candidate from a cell.
func (b *board) remove(cell, digit int) {
	b.candidates[cell] &^= bit(digit)
	b.searchedDigit[digit&31] = 0
	at := &b.locations[cell]
	b.removePlace(at.house[0], at.pos[0], digit)
	b.removePlace(at.house[1], at.pos[1], digit)
	b.removePlace(at.house[2], at.pos[2], digit)
}

func (b *board) removePlace(house, pos uint8, digit int) {
	places := &b.places[house][digit&31]
	*places &^= 1 << (pos & 31)
	b.onePlace[house] |= oneIfAtMostOne(*places) << (digit & 31)
	b.searched[house] = 0
}

// removeAll takes from a cell those of the digits that it has.
func (b *board) removeAll(cell int, digits uint32) {
	for digits &= b.candidates[cell]; digits != 0; digits &= digits - 1 {
		b.remove(cell, lowest(digits))
	}
}

// place fills a cell and clears the digit from its peers.
func (b *board) place(cell, digit int) {
	b.blanks--
	b.removeAll(cell, b.all)
	at := &b.locations[cell]
	for kind, house := range at.house {
		b.blanksIn[house] &^= bit(int(at.pos[kind]))
		b.missing[house] &^= bit(digit)
		for rest := b.places[house][digit&31]; rest != 0; rest &= rest - 1 {
			b.remove(b.cellAt(int(house), lowest(rest)), digit)
		}
	}
}

func (b *board) apply(d *Deduction) {
	for _, marks := range d.Remove {
		b.removeAll(marks.Cell, marks.Digits)
	}
	if d.Places {
		b.place(d.Place.Cell, d.Place.Digit)
	}
}
