// Package bitboard solves single grids of up to nine digits. It is at its best where the rules are
// only houses, distinct groups and starting candidates: small classic grids, jigsaws, diagonals
// and the like. It costs almost nothing to set up, but learns nothing as it searches.
//
// Each digit has a plane of bits, in which every house is a field: a bit for each of its
// cells, and above them a flag that is set while the house lacks the digit. At 4×4:
//
//	… F c c c c F c c c c F c c c c
//	    row 3     row 2     row 1
//
// So a cell has a bit in each of its houses, one mask takes a digit from all of a cell's
// peers, and one subtraction looks for hidden singles in a whole word of houses.
package bitboard

import (
	"math/bits"

	"sudoku.example/sudoku.git/internal/rule"
)

const (
	maxSize  = 9
	maxCells = maxSize * maxSize
	maxWords = 6 // 36 houses at 9×9; any more count only as distinct groups
	rowWords = 2 // the rows come first, and fit in these
)

type plane [maxWords]uint64

func (p *plane) add(q *plane) {
	p[0] |= q[0]
	p[1] |= q[1]
	p[2] |= q[2]
	p[3] |= q[3]
	p[4] |= q[4]
	p[5] |= q[5]
}

func (p *plane) remove(q *plane) {
	p[0] &^= q[0]
	p[1] &^= q[1]
	p[2] &^= q[2]
	p[3] &^= q[3]
	p[4] &^= q[4]
	p[5] &^= q[5]
}

// A position is the candidates of a grid: a cell may hold a digit if both its plane and
// open have the cell. That spares filling a cell from touching the other digits' planes.
type position struct {
	digits [maxSize]plane
	open   plane // the blank cells, and every flag
	// The houses, for each digit, that removeLocked has looked at with two places and with three.
	doneTwo, doneThree [maxSize]houseSet
}

// A houseSet has the flags of a whole plane in one word: those of each word are shifted down by its number.
type houseSet = uint64

// A field is the bits of one house's cells.
type field struct {
	word  int
	cells uint64
}

// A Solver holds one model and one set of clues. The zero value needs [Solver.Compile].
type Solver struct {
	size, cells, words int
	ones, flags        uint64           // the lowest and the highest bit of each field in a word
	rows               [rowWords]uint64 // the cells' bits in the rows
	cellAt             [maxWords * 64]uint8
	bitsOf             [maxCells]plane // of each cell
	peers              [maxCells]plane // of each cell: the cell, its peers and the flags of its houses
	sees               [maxCells]plane // of each cell: only its peers
	housesOf           [maxCells]houseSet
	fields             [64]field // by their bits in a houseSet
	empty              position
	hasGroups          bool // of distinct cells, beside the houses
	constraints        []constraint

	loaded position // the clues, with nothing deduced
	clues  [maxCells]uint8
	search
}

// Suits reports whether a model's board is one for this package.
func Suits(m *rule.Model) bool {
	return m.Size <= maxSize && len(m.Grids) == 1 && len(m.Candidates) == m.Size*m.Size
}

// Compile readies the solver for a model that it [Suits], with any houses that follow from the model's own.
// Of the model's constraints it takes only the restrictions and distinct groups: see [Solver.Add].
func (s *Solver) Compile(m *rule.Model, implied []rule.Group) {
	width := m.Size + 1
	perWord := 64 / width
	constraints := s.constraints[:0]
	*s = Solver{}
	s.size, s.cells, s.constraints = m.Size, len(m.Candidates), constraints
	for field := range perWord {
		s.ones |= 1 << (field * width)
	}
	s.flags = s.ones << m.Size

	houses := append(m.Houses[:len(m.Houses):len(m.Houses)], implied...)
	for i, house := range houses[:min(len(houses), min(maxWords, width)*perWord)] {
		word, first := i/perWord, i%perWord*width
		inSet := first + m.Size - word
		s.fields[inSet] = field{word, (1<<m.Size - 1) << first}
		for j, cell := range house.Cells {
			s.housesOf[cell] |= 1 << inSet
			s.bitsOf[cell][word] |= 1 << (first + j)
			s.peers[cell][word] |= 1 << (first + m.Size)
			s.cellAt[word*64+first+j] = uint8(cell)
		}
		s.empty.open[word] |= (1<<width - 1) << first
		if s.words = word + 1; i < m.Size {
			s.rows[word] = s.empty.open[word] &^ s.flags
		}
	}
	for _, house := range houses {
		s.addDistinct(house.Cells)
	}
	for d := range rule.Each[*rule.Distinct](m) {
		s.addDistinct(d.Cells)
		s.hasGroups = true
	}
	for digit := range m.Size {
		s.empty.digits[digit] = s.empty.open
	}
	for cell, digits := range m.Candidates {
		s.restrict(&s.empty, cell, digits)
		s.peers[cell].add(&s.sees[cell])
		s.sees[cell].remove(&s.bitsOf[cell])
	}
}

func (s *Solver) addDistinct(cells []int) {
	var all plane
	for _, cell := range cells {
		all.add(&s.bitsOf[cell])
	}
	for _, cell := range cells {
		s.sees[cell].add(&all)
	}
}

// restrict leaves a cell only some digits.
func (s *Solver) restrict(p *position, cell int, digits uint32) {
	for gone := rule.AllDigits(s.size) &^ digits; gone != 0; gone &= gone - 1 {
		p.digits[bits.TrailingZeros32(gone)].remove(&s.bitsOf[cell])
	}
}

// has reports whether a plane has a cell.
func (s *Solver) has(p *plane, cell int) bool {
	return p[0]&s.bitsOf[cell][0]|p[1]&s.bitsOf[cell][1] != 0
}

// Load starts from some clues, with 0 for a blank, and the candidates of each cell. Either
// may be nil. It reports false if a clue is ruled out, and the solver then needs another Load.
func (s *Solver) Load(clues []uint8, candidates []uint32) bool {
	p := &s.loaded
	*p, s.clues = s.empty, [maxCells]uint8{}
	copy(s.clues[:], clues)
	for cell, digits := range candidates {
		s.restrict(p, cell, digits)
	}
	// Listing the clues first saves a jump for each cell, which the processor would often guess wrong.
	var given [128]uint8
	n := 0
	for cell, digit := range clues {
		given[n%len(given)] = uint8(cell)
		n += (int(digit) + 255) >> 8
	}
	for _, cell := range given[:n] {
		digit := int(clues[cell] - 1)
		if !s.has(&p.digits[digit], int(cell)) {
			return false
		}
		s.place(p, int(cell), digit)
	}
	return true
}
