package sized

import (
	"math/bits"
	"slices"

	"sudoku.example/sudoku.git/internal/geom"
	"sudoku.example/sudoku.git/internal/maker/dig"
)

// A reach is a set of techniques. Each includes those before it.
type reach int

const (
	noLogic          reach = iota
	boxSingles             // a digit has one place in a box
	hiddenSingles          // or in a line
	allSingles             // a cell has one digit
	lockedCandidates       // a digit's places in a house all lie in another
)

// rating returns the rating up to which the techniques go. Frozen: it steers seeds.
func (r reach) rating() int {
	return [...]int{boxSingles: 12, hiddenSingles: 15, allSingles: 23, lockedCandidates: 28}[r]
}

// reachWithin returns the greatest reach that has no technique above a rating.
func reachWithin(rating int) reach {
	r := lockedCandidates
	for r.rating() > rating {
		r--
	}
	return r
}

// knowledge is what logic knows of a grid. Digits count from 0 here, and a slot is a
// cell's place in a house. Both are kept as sets of bits. A loop visits each bit of
// a set with x &= x-1, which clears the lowest.
type knowledge struct {
	digits  []uint32 // for each cell, its candidates, or none once it is known
	places  []uint32 // for each house and digit, the slots left, likewise
	unknown int      // cells
}

func (k *knowledge) copyFrom(from *knowledge) {
	k.digits = append(k.digits[:0], from.digits...)
	k.places = append(k.places[:0], from.places...)
	k.unknown = from.unknown
}

// quickLogic is a [dig.Logic] that is many times faster than the rater. Knowing the
// solution, it needs to work out only which cells follow, and meets no contradiction.
type quickLogic struct {
	g                *geom.Geometry
	reach            reach
	puzzle, solution []uint8 // the digger's

	knowledge
	saved [dig.MaxDepth]knowledge

	empty   knowledge
	slots   [][3]uint8                                 // each cell's place in its houses
	overlap [3 * geom.MaxSize][3 * geom.MaxSize]uint32 // the slots of one house that lie in another

	changed  [3 * geom.MaxSize]uint32 // for each house, the digits that have lost places
	singles  []uint16                 // cells that are down to one digit
	known    []uint8                  // the memory behind knownDigits
	removals int64                    // of candidates, ever
}

func newQuickLogic(d *dig.Digger, reach reach) *quickLogic {
	g := d.Geometry
	q := &quickLogic{
		g: g, reach: reach, puzzle: d.Puzzle, solution: d.Solution,
		slots: make([][3]uint8, g.Cells), known: make([]uint8, g.Cells),
	}
	all := []uint32{1<<g.Size - 1}
	q.empty = knowledge{slices.Repeat(all, g.Cells), slices.Repeat(all, 3*g.Cells), g.Cells}
	for cell, houses := range g.HousesOf {
		for kind, house := range houses {
			slot := slices.Index(g.Houses[house], uint16(cell))
			q.slots[cell][kind] = uint8(slot)
			for _, other := range houses {
				q.overlap[house][other] |= 1 << slot
			}
		}
	}
	const workPerRemoval = 2
	d.Watch(func() int64 { return workPerRemoval * q.removals })
	return q
}

func (q *quickLogic) Start() {
	q.copyFrom(&q.empty)
	for cell, digit := range q.puzzle {
		if digit != 0 {
			q.reveal(cell)
		}
	}
	q.deduce()
}

func (q *quickLogic) Add(groups [][]int) {
	for _, group := range groups {
		for _, cell := range group {
			if q.puzzle[cell] != 0 {
				q.reveal(cell)
			}
		}
	}
	q.deduce()
}

// Recovers asks that the whole grid be solved. Frozen: asking less would change seeds.
func (q *quickLogic) Recovers([][]int) bool { return q.unknown == 0 }

func (q *quickLogic) Save(slot int)    { q.saved[slot].copyFrom(&q.knowledge) }
func (q *quickLogic) Restore(slot int) { q.knowledge, q.saved[slot] = q.saved[slot], q.knowledge }

// undecided counts the candidates of the cells that are not known.
func (q *quickLogic) undecided() (n int) {
	for _, digits := range q.digits {
		n += bits.OnesCount32(digits)
	}
	return n
}

// knownDigits returns the clues and the digits that follow from them. It lasts until the next call.
func (q *quickLogic) knownDigits() []uint8 {
	for cell, digits := range q.digits {
		q.known[cell] = 0
		if digits == 0 {
			q.known[cell] = q.solution[cell]
		}
	}
	return q.known
}

// reveal makes a cell known. Its further effects wait for deduce.
func (q *quickLogic) reveal(cell int) {
	if q.digits[cell] == 0 {
		return
	}
	digit := int(q.solution[cell] - 1)
	for rest := q.digits[cell]; rest != 0; rest &= rest - 1 {
		q.remove(cell, bits.TrailingZeros32(rest))
	}
	q.unknown--
	for _, house := range q.g.HousesOf[cell] {
		q.clear(int(house), digit, ^uint32(0))
	}
}

// clear removes a digit from some slots of a house.
func (q *quickLogic) clear(house, digit int, slots uint32) {
	for rest := q.places[house*q.g.Size+digit] & slots; rest != 0; rest &= rest - 1 {
		cell := q.g.Houses[house][bits.TrailingZeros32(rest)]
		q.remove(int(cell), digit)
		if left := q.digits[cell]; hasAtMostOneBit(left) && q.reach >= allSingles {
			q.singles = append(q.singles, cell)
		}
	}
}

func (q *quickLogic) remove(cell, digit int) {
	q.removals++
	bit, slots := uint32(1)<<(digit&31), &q.slots[cell] // the masks spare a test for long shifts
	q.digits[cell] &^= bit
	for kind, house := range &q.g.HousesOf[cell] {
		q.places[int(house)*q.g.Size+digit] &^= 1 << (slots[kind] & 31)
		q.changed[house] |= bit
	}
}

// deduce applies the logic until nothing more follows.
func (q *quickLogic) deduce() {
	houses := len(q.g.Houses) // how many to examine; the boxes come first
	switch q.reach {
	case noLogic:
		houses = 0
	case boxSingles:
		houses = q.g.Size
	}
	for before := int64(-1); q.removals != before; {
		before = q.removals
		for i := 0; i < len(q.singles); i++ {
			q.reveal(int(q.singles[i]))
		}
		q.singles = q.singles[:0]
		for house := range houses {
			for q.changed[house] != 0 {
				digit := bits.TrailingZeros32(q.changed[house])
				q.changed[house] &^= 1 << digit
				q.examine(house, digit)
			}
		}
	}
}

// examine works out what follows from the places of a digit in a house.
func (q *quickLogic) examine(house, digit int) {
	places := q.places[house*q.g.Size+digit]
	if places == 0 {
		return
	}
	first := int(q.g.Houses[house][bits.TrailingZeros32(places)])
	if hasAtMostOneBit(places) {
		q.reveal(first)
	} else if q.reach == lockedCandidates {
		// If the places all lie in one other house, the rest of that house loses the digit.
		for _, other := range q.g.HousesOf[first] {
			if int(other) != house && places&^q.overlap[house][other] == 0 {
				q.clear(int(other), digit, ^q.overlap[other][house])
			}
		}
	}
}

func hasAtMostOneBit(x uint32) bool { return x&(x-1) == 0 }
