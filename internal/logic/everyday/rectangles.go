package everyday

import (
	"slices"

	"sudoku.example/sudoku.git/internal/geom"
	"sudoku.example/sudoku.git/internal/logic"
)

// Four cells in two rows, two columns and two boxes, none of them a clue, cannot end
// up with just two digits: those could swap, which would give a second solution. That
// holds even where some of the cells have lost one of the two as a candidate.
var (
	uniqueRectangle    = technique("unique-rectangle", 45, eachRectangle(findUniqueRectangles), explainUniqueRectangle)
	hiddenRectangle    = technique("hidden-rectangle", 46, eachRectangle(findHiddenRectangle), explainHiddenRectangle)
	avoidableRectangle = technique("avoidable-rectangle", 47, findAvoidableRectangles, explainAvoidableRectangle)
)

// A rectangle is four corners in turn, so that corners 0 and 2 are opposite.
type rectangle [4]int

// rectanglesFrom yields the rectangles in two boxes that start at a corner, and whose
// next and last corners are at the given positions of its row and its column.
func (b *board) rectanglesFrom(corner int, inRow, inColumn uint32, use func(rectangle)) {
	row, column := corner/b.Size, corner%b.Size
	for otherColumn := range logic.Members(inRow &^ bit(column)) {
		for otherRow := range logic.Members(inColumn &^ bit(row)) {
			r := rectangle{corner, row*b.Size + otherColumn, otherRow*b.Size + otherColumn, otherRow*b.Size + column}
			box := b.house(corner, geom.Box)
			if (b.house(r[1], geom.Box) == box) != (b.house(r[3], geom.Box) == box) {
				use(r)
			}
		}
	}
}

// eachRectangle searches the rectangles that start at a cell with just two candidates,
// and that could still be filled with those.
func eachRectangle(find func(b *board, r rectangle, pair uint32)) func(*board) {
	return func(b *board) {
		for corner := range b.Cells {
			pair := b.Candidates(corner)
			if count(pair) != 2 || !b.spend(b.Size) {
				continue
			}
			x, y := lowest(pair), lowest(pair&(pair-1))
			row, column := b.house(corner, geom.Row), b.house(corner, geom.Column)
			b.rectanglesFrom(corner, b.Places(row, x)|b.Places(row, y), b.Places(column, x)|b.Places(column, y), func(r rectangle) {
				sides, opposite := b.Candidates(r[1])&b.Candidates(r[3])&pair, b.Candidates(r[2])&pair
				if sides != 0 && opposite != 0 && sides|opposite == pair {
					find(b, r, pair)
				}
			})
		}
	}
}

// onlyIn reports whether a digit's places in a house are among two cells.
func (b *board) onlyIn(house, digit, first, second int) bool {
	return b.holders[digit].and(b.houses[house]).without(setOf(first, second)).empty()
}

// diagonalRoof is type 6 of the unique rectangle, under a Form that no rectangle has
// otherwise. Type 5 is logic.Type2 on a diagonal.
const diagonalRoof = logic.Cycle

func findUniqueRectangles(b *board, r rectangle, pair uint32) {
	d := logic.Deduction{Digits: pair, Cells: r[:]}
	for _, cell := range r {
		if extras := b.Candidates(cell) &^ pair; extras != 0 {
			d.Extras = append(d.Extras, logic.Marks{Cell: cell, Digits: extras})
		}
	}
	roof, extras := cellsOf(d.Extras), digitsOf(d.Extras) // the roof is the cells with extras
	switch {
	case len(roof) == 1:
		d.Form, d.Remove = logic.Type1, marks(setOf(roof...), pair)
		b.offer(d)
	case count(extras) == 1:
		d.Form, d.Remove = logic.Type2, marks(b.seeingAll(lowest(extras), roof...), extras)
		b.offer(d)
	}
	if len(roof) != 2 {
		return
	}
	for digit := range logic.Members(pair) {
		d.Subset = bit(digit)
		for _, house := range sharedHouses(b.View, roof) {
			if b.onlyIn(house, digit, roof[0], roof[1]) {
				d.Form, d.Houses, d.Remove = logic.Type4, []int{house}, marks(setOf(roof...), pair&^bit(digit))
				b.offer(d)
			}
		}
		for _, line := range []geom.Kind{geom.Row, geom.Column} {
			houses := []int{b.house(r[1], line), b.house(r[3], line)}
			outside := b.holders[digit].without(setOf(r[:]...))
			if roof[0] == r[1] && roof[1] == r[3] && !outside.meets(&b.houses[houses[0]]) && !outside.meets(&b.houses[houses[1]]) {
				d.Form, d.Houses, d.Remove = diagonalRoof, houses, marks(setOf(roof...), bit(digit))
				b.offer(d)
			}
		}
	}
	b.findRoofSubsets(d)
}

// findRoofSubsets is type 3: the roof's extras act as one cell of a naked subset.
func (b *board) findRoofSubsets(d logic.Deduction) {
	roof, extras := cellsOf(d.Extras), digitsOf(d.Extras)
	for _, house := range sharedHouses(b.View, roof) {
		for _, set := range b.subsets(house, setOf(roof...), b.largestSet()+1) {
			if digits := set.digits | extras; count(digits) == count(set.positions)+1 {
				d.Form, d.Subset, d.Helpers = logic.Type3, digits, b.CellsAt(house, set.positions)
				d.Houses, d.Remove = clearHouses(b.View, slices.Concat(roof, d.Helpers), digits)
				b.offer(d)
			}
		}
	}
}

func explainUniqueRectangle(w logic.Words, v logic.View, d *logic.Deduction) string {
	if d.Form != diagonalRoof {
		return alsoInSecondHouse(logic.Lookup("unique-rectangle").Sentence)(w, v, d)
	}
	return w.Sentences(explainSwap(w, d), w.Say("In %s, the %s fits only in those cells, so having it in %s would complete that pattern.",
		houseNames(w, d.Houses), w.Digits(d.Subset), w.Cells(cellsOf(d.Extras))))
}

func explainSwap(w logic.Words, d *logic.Deduction) string {
	return w.Say("If %s held only %s, the two digits could swap, and the puzzle would have two solutions.", w.Cells(d.Cells), w.Digits(d.Digits))
}

func findHiddenRectangle(b *board, r rectangle, pair uint32) {
	row, column := b.house(r[2], geom.Row), b.house(r[2], geom.Column)
	for digit := range logic.Members(pair) {
		if b.onlyIn(row, digit, r[2], r[3]) && b.onlyIn(column, digit, r[2], r[1]) {
			b.offer(logic.Deduction{
				Digits: pair, Subset: bit(digit), Cells: r[:], Houses: []int{row, column}, Remove: marks(setOf(r[2]), pair&^bit(digit)),
			})
		}
	}
}

func explainHiddenRectangle(w logic.Words, _ logic.View, d *logic.Deduction) string {
	return w.Sentences(explainSwap(w, d),
		w.Say("Hidden rectangle: %s has only those two, and in %s the %s fits only in the rectangle. So %s in %s would complete that pattern.",
			w.Cell(d.Cells[0]), houseNames(w, d.Houses), w.Digits(d.Subset), w.ADigit(lowest(d.Digits&^d.Subset)), w.Cell(d.Cells[2])))
}

// findAvoidableRectangles starts from a solved corner, and needs at least one more.
func findAvoidableRectangles(b *board) {
	var inRow, inColumn [geom.MaxSize]uint32 // the cells that are no clues
	for cell := range b.Cells {
		if !b.IsClue(cell) {
			inRow[cell/b.Size] |= bit(cell % b.Size)
			inColumn[cell%b.Size] |= bit(cell / b.Size)
		}
	}
	possible := func(cell int) uint32 { return b.Candidates(cell) | bit(b.Digit(cell)+1)>>1 }
	for corner := range b.Cells {
		if b.Digit(corner) < 0 || b.IsClue(corner) || !b.spend(2*b.Size) {
			continue
		}
		first := possible(corner)
		b.rectanglesFrom(corner, inRow[corner/b.Size], inColumn[corner%b.Size], func(r rectangle) {
			if b.IsClue(r[2]) || possible(r[2])&first == 0 {
				return
			}
			for second := range logic.Members(possible(r[1]) & possible(r[3])) {
				b.offerAvoidable(r, [2]uint32{first, bit(second)})
			}
		})
	}
}

// offerAvoidable offers what keeps a rectangle from having one digit on each diagonal.
func (b *board) offerAvoidable(r rectangle, diagonals [2]uint32) {
	d := logic.Deduction{Digits: diagonals[0] | diagonals[1], Cells: r[:]}
	blanks := 0
	for i, cell := range r {
		if b.Digit(cell) < 0 {
			blanks++
		}
		if extras := b.Candidates(cell) &^ diagonals[i%2]; extras != 0 {
			d.Extras = append(d.Extras, logic.Marks{Cell: cell, Digits: extras})
		}
	}
	switch extras := digitsOf(d.Extras); {
	case blanks > 2:
	case len(d.Extras) == 1:
		d.Form, d.Remove = logic.Type1, marks(setOf(d.Extras[0].Cell), ^extras)
		b.offer(d)
	case count(extras) == 1:
		d.Form, d.Remove = logic.Type2, marks(b.seeingAll(lowest(extras), cellsOf(d.Extras)...), extras)
		b.offer(d)
	}
}

func explainAvoidableRectangle(w logic.Words, _ logic.View, d *logic.Deduction) string {
	opening := w.Say("Avoidable rectangle: none of %s is a clue. If they ended up with only %s, the two digits could swap, and the puzzle would have two solutions.",
		w.Cells(d.Cells), w.Digits(d.Digits))
	cells, extras := w.Cells(cellsOf(d.Extras)), w.AnyDigit(digitsOf(d.Extras))
	if d.Form == logic.Type1 {
		return w.Sentences(opening, w.Say("So %s must be %s.", cells, extras))
	}
	return w.Sentences(opening, w.Say("So one of %s is %s, and no cell that sees each of them can be.", cells, extras))
}
