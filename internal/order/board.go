package order

// Cells is a grid in reading order, with 0 for a blank.
type Cells = [81]uint8

// board is a position that singles are played on. It is many times quicker than
// the rater, and settles most questions before the rater is asked. Its digits
// count from 0.
type board struct {
	placed [9]set
	free   [9]set // the cells that see no such digit and have not lost it
	open   set
}

// The sets of singles, each with the ones before it, named by their rating.
const (
	fullHouses    = 10
	boxSingles    = 12
	hiddenSingles = 15
	allSingles    = 23
)

// read sets up the clues, which must not clash.
func (b *board) read(cells *Cells) {
	*b = board{open: everyCell}
	for d := range b.free {
		b.free[d] = everyCell
	}
	for cell, digit := range cells {
		if digit != 0 {
			b.place(cell, int(digit-1))
		}
	}
}

func (b *board) cells() (cells Cells) {
	for d, placed := range b.placed {
		for cell := range placed.all {
			cells[cell] = uint8(d + 1)
		}
	}
	return cells
}

func (b *board) place(cell, d int) {
	b.placed[d] = b.placed[d].or(only(cell))
	b.free[d] = b.free[d].without(sees[cell])
	b.open = b.open.without(only(cell))
}

// lift takes a digit off the board.
func (b *board) lift(cell, d int) {
	b.placed[d] = b.placed[d].without(only(cell))
	b.open = b.open.or(only(cell))
	free := everyCell
	for other := range b.placed[d].all {
		free = free.without(sees[other])
	}
	b.free[d] = free
}

// places returns the open cells where a digit may go.
func (b *board) places(d int) set { return b.free[d].and(b.open) }

func (b *board) candidates() (n int) {
	for d := range b.free {
		n += b.places(d).size()
	}
	return n
}

// play places singles until the wanted cells are filled or none is left. It
// reports false at a contradiction. It looks at one digit first.
func (b *board) play(singles int, wanted set, d int) bool {
	var examined [9]set
	for {
		for quiet := 0; quiet < 9 && singles > fullHouses; quiet++ {
			if places := b.places(d).or(b.placed[d]); places != examined[d] {
				examined[d] = places
				found, inLine, everywhere := places.alone()
				if singles >= hiddenSingles {
					found = found.or(inLine)
				}
				if found = found.and(b.open); !everywhere || !b.placeAll(found, d) {
					return false
				}
				if !b.open.meets(wanted) {
					return true
				}
				if !found.empty() {
					quiet = -1
				}
			}
			if d++; d == 9 {
				d = 0
			}
		}
		var some, many set
		for d := range b.free {
			some, many = some.or(b.free[d]), many.or(some.and(b.free[d]))
		}
		if !b.open.without(some).empty() {
			return false
		}
		found := b.open.without(many)
		if singles < allSingles {
			inBox, inLine, _ := b.open.alone()
			found = inBox.or(inLine)
		}
		if found.empty() || !b.open.meets(wanted) {
			return true
		}
		for d := range b.free {
			if !b.placeAll(found.and(b.places(d)), d) {
				return false
			}
		}
	}
}

// placeAll reports false if two of the cells see each other.
func (b *board) placeAll(cells set, d int) bool {
	free := b.free[d]
	for rest := cells; !rest.empty(); rest = rest.rest() {
		if !rest.without(free).empty() {
			return false
		}
		free = free.without(sees[rest.first()])
	}
	b.placed[d], b.free[d], b.open = b.placed[d].or(cells), free, b.open.without(cells)
	return true
}

// settle places all singles, and reports false at a contradiction.
func (b *board) settle() bool { return b.play(allSingles, everyCell, 0) }
