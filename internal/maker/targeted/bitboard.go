package targeted

import "sudoku.example/sudoku.git/internal/geom"

// bitboard is a position on which singles are placed. It is many times quicker than
// the rater, and settles most questions before the rater is asked. Its digits
// count from 0, and are called d.
type bitboard struct {
	placed  [9]geom.CellSet // the cells that hold each digit
	allowed [9]geom.CellSet // the cells, blank or not, from which nothing rules each digit out
	blanks  geom.CellSet
}

// The kinds of single. Each includes those before it, and its value is its rating.
const (
	fullHouses    = 10 // a house has one blank
	boxSingles    = 12 // a digit has one place in a box
	hiddenSingles = 15 // or in a line
	allSingles    = 23 // a cell has one candidate
)

// lines holds the rows and then the columns.
var boxes, lines = geom.HouseCells[:9], geom.HouseCells[9:]

func boxOf(cell int) int { return cell/27*3 + cell%9/3 }

// load sets up the clues, which must not clash.
func (b *bitboard) load(clues *grid) {
	*b = bitboard{blanks: geom.EveryCell}
	for d := range b.allowed {
		b.allowed[d] = geom.EveryCell
	}
	for cell, digit := range clues {
		if digit != 0 {
			b.place(cell, int(digit-1))
		}
	}
}

func (b *bitboard) grid() (cells grid) {
	for d, placed := range b.placed {
		for cell := range placed.All() {
			cells[cell] = uint8(d + 1)
		}
	}
	return cells
}

func (b *bitboard) place(cell, d int) {
	b.placed[d] = b.placed[d].Or(geom.Only(cell))
	b.allowed[d] = b.allowed[d].Without(geom.Reach[cell])
	b.blanks = b.blanks.Without(geom.Only(cell))
}

// erase takes a digit off the board.
func (b *bitboard) erase(cell, d int) {
	b.placed[d] = b.placed[d].Without(geom.Only(cell))
	b.blanks = b.blanks.Or(geom.Only(cell))
	b.allowed[d] = geom.EveryCell.Without(b.placed[d].Houses())
}

// places returns the blanks where a digit may go.
func (b *bitboard) places(d int) geom.CellSet { return b.allowed[d].And(b.blanks) }

func (b *bitboard) countCandidates() (n int) {
	for d := range b.allowed {
		n += b.places(d).Len()
	}
	return n
}

// placeAllSingles places every single, and reports false at a contradiction.
func (b *bitboard) placeAllSingles() bool { return b.placeSingles(allSingles, geom.EveryCell, 0) }

// placeSingles places singles of a kind until the wanted cells are filled or no
// single is left. It reports false at a contradiction. It looks at digit d first.
func (b *bitboard) placeSingles(kind int, wanted geom.CellSet, d int) bool {
	var examined [9]geom.CellSet // each digit's cells when it was last looked at
	for {
		// Hidden singles: go round the digits until nine in a row give none.
		for fruitless := 0; fruitless < 9 && kind > fullHouses; fruitless++ {
			if cells := b.places(d).Or(b.placed[d]); cells != examined[d] {
				examined[d] = cells
				singles := cells.Alone(kind >= hiddenSingles).And(b.blanks)
				if !cells.MeetsEveryHouse() || !b.placeEach(singles, d) {
					return false
				}
				if !b.blanks.Meets(wanted) {
					return true
				}
				if !singles.Empty() {
					fruitless = -1
				}
			}
			d++
			if d == 9 {
				d = 0
			}
		}

		// Cells with one candidate: all of them, or only the last blanks of houses.
		var some, several geom.CellSet // the cells with that many candidates
		for d := range b.allowed {
			some, several = some.Or(b.allowed[d]), several.Or(some.And(b.allowed[d]))
		}
		if !b.blanks.Without(some).Empty() {
			return false
		}
		singles := b.blanks.Without(several)
		if kind < allSingles {
			singles = b.blanks.Alone(true)
		}
		if singles.Empty() || !b.blanks.Meets(wanted) {
			return true
		}
		for d := range b.allowed {
			if !b.placeEach(singles.And(b.places(d)), d) {
				return false
			}
		}
	}
}

// placeEach puts a digit in each of the cells. It reports false, and changes
// nothing, if two of them see each other.
func (b *bitboard) placeEach(cells geom.CellSet, d int) bool {
	allowed := b.allowed[d]
	for rest := cells; !rest.Empty(); rest = rest.Rest() {
		if !rest.Without(allowed).Empty() {
			return false
		}
		allowed = allowed.Without(geom.Reach[rest.First()])
	}
	b.placed[d], b.allowed[d], b.blanks = b.placed[d].Or(cells), allowed, b.blanks.Without(cells)
	return true
}
