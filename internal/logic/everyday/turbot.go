package everyday

import (
	"slices"

	"sudoku.example/sudoku.git/internal/geom"
	"sudoku.example/sudoku.git/internal/logic"
)

// Each of these is a turbot fish: two strong links of one digit, whose near ends see each other.
// Those cannot both hold the digit, so one of the far ends does.
var (
	skyscraper     = technique("skyscraper", 40, eachDigit(findSkyscrapers), explainSkyscraper)
	kite           = technique("two-string-kite", 41, findKites, explainKite)
	emptyRectangle = technique("empty-rectangle", 43, eachDigit(findEmptyRectangles), explainEmptyRectangle)
)

// turbot returns what follows from two pairs that start in cells that see each other.
func (b *board) turbot(digit int, p, q conjugatePair) []logic.Deduction {
	if p.to == q.to || p.to == q.from || p.from == q.to {
		return nil
	}
	remove := marks(b.seeingAll(digit, p.to, q.to), bit(digit))
	if remove == nil {
		return nil
	}
	return []logic.Deduction{{
		Digits: bit(digit), Houses: []int{p.house, q.house}, Remove: remove,
		Chains: alternate(claim(digit, p.to), claim(digit, p.from), claim(digit, q.from), claim(digit, q.to)),
	}}
}

// findSkyscrapers joins two parallel lines by a line that crosses them.
func findSkyscrapers(b *board, digit int) {
	pairs := b.conjugatePairs(digit)
	for _, p := range pairs {
		kind := b.kindOf(p.house)
		for _, q := range pairs {
			if kind == geom.Box || p.house >= q.house || kind != b.kindOf(q.house) {
				continue
			}
			aligned := func(x, y int) bool { return b.house(x, crossing(kind)) == b.house(y, crossing(kind)) }
			if aligned(p.from, q.from) && !aligned(p.to, q.to) { // or else it is an x-wing
				b.offerTogether(b.turbot(digit, p, q))
			}
		}
	}
}

func explainSkyscraper(w logic.Words, v logic.View, d *logic.Deduction) string {
	c := d.Chains[0]
	return w.Say("Skyscraper: the %s has two places in %s and two in %s. As %s and %s share %s, one of %s and %s must hold it.",
		w.Digits(d.Digits), w.House(d.Houses[0]), w.House(d.Houses[1]), w.Cell(c[1].Cell), w.Cell(c[2].Cell),
		w.House(int(v.HousesOf[c[1].Cell][crossing(geom.Kind(d.Houses[0]/v.Size))])), w.Cell(c[0].Cell), w.Cell(c[3].Cell))
}

// findKites joins a row and a column by a box. In a dual kite, the same two cells of
// the box start a second one, of the same digit or another.
func findKites(b *board) {
	var joints [][2]int
	kites := map[[2]int][]logic.Deduction{}
	for digit := 0; digit < b.Size && b.spend(4*b.Size); digit++ {
		pairs := b.conjugatePairs(digit)
		for _, p := range pairs {
			for _, q := range pairs {
				box := b.house(p.from, geom.Box)
				if b.house(q.from, geom.Box) != box || b.kindOf(p.house) != geom.Row || b.kindOf(q.house) != geom.Column ||
					p.from == q.from || b.house(p.to, geom.Box) == box || b.house(q.to, geom.Box) == box {
					continue
				}
				joint, found := [2]int{min(p.from, q.from), max(p.from, q.from)}, b.turbot(digit, p, q)
				if found != nil && kites[joint] == nil {
					joints = append(joints, joint)
				}
				kites[joint] = append(kites[joint], found...)
			}
		}
	}
	for _, joint := range joints {
		b.offerTogether(kites[joint])
	}
}

func explainKite(w logic.Words, v logic.View, d *logic.Deduction) string {
	var text []string
	for i, c := range d.Chains {
		text = append(text, w.Say("Two-string kite: the %s has two places in %s and two in %s. As %s and %s share %s, one of %s and %s must hold it.",
			w.Digit(c[0].Digit), w.House(d.Houses[2*i]), w.House(d.Houses[2*i+1]), w.Cell(c[1].Cell), w.Cell(c[2].Cell),
			w.House(int(v.HousesOf[c[1].Cell][geom.Box])), w.Cell(c[0].Cell), w.Cell(c[3].Cell)))
	}
	return w.Sentences(text...)
}

// findEmptyRectangles looks for a box whose places lie on one row and one column, and
// for a pair that starts on one of those lines.
//
//	. x . |         If the digit is not in B, it is in A, so not on the box's row,
//	x x x | . A     so on the box's column. Either way it is not in the cell
//	. x . |   |     marked -.
//	------+   |
//	. - . | . B
func findEmptyRectangles(b *board, digit int) {
	pairs := b.conjugatePairs(digit)
	for box := range b.Size {
		if count(b.Places(box, digit)) < 2 {
			continue
		}
		var found []logic.Deduction
		places, firstRow := b.Places(box, digit), bit(b.BoxCols)-1
		firstColumn := (bit(b.Size) - 1) / firstRow // every BoxCols-th position
		for pos, centre := range b.Houses[box] {
			offRow, offColumn := places&^(firstRow<<(pos-pos%b.BoxCols)), places&^(firstColumn<<(pos%b.BoxCols))
			if offRow != 0 && offColumn != 0 && offRow&offColumn == 0 {
				row, column := b.house(int(centre), geom.Row), b.house(int(centre), geom.Column)
				found = slices.Concat(found, b.emptyRectanglesThrough(digit, pairs, box, row, column), b.emptyRectanglesThrough(digit, pairs, box, column, row))
			}
		}
		b.offerTogether(found)
	}
}

// emptyRectanglesThrough finds the empty rectangles that enter a box by one line and leave by another.
func (b *board) emptyRectanglesThrough(digit int, pairs []conjugatePair, box, in, out int) (found []logic.Deduction) {
	for _, p := range pairs {
		if !b.houses[in].has(p.from) || b.kindOf(p.house) != b.kindOf(out) || b.houses[p.house].meets(&b.houses[box]) {
			continue
		}
		target := b.seeingAll(digit, p.to).and(b.houses[out]).without(b.houses[box])
		if target.empty() {
			continue
		}
		places := b.holders[digit].and(b.houses[box])
		rest := places.without(b.houses[in]).list()
		found = append(found, logic.Deduction{
			Digits: bit(digit), Houses: []int{box, in, out, p.house}, Remove: marks(target, bit(digit)),
			Chains: alternate(claim(digit, p.to), claim(digit, p.from), claim(digit, places.and(b.houses[in]).list()...), claim(digit, rest...)),
		})
	}
	return found
}

func explainEmptyRectangle(w logic.Words, _ logic.View, d *logic.Deduction) string {
	var text []string
	for i, c := range d.Chains {
		h := d.Houses[4*i:]
		text = append(text, w.Say("Empty rectangle: in %s, the %s lies in %s or %s. In %s it fits only in %s and %s. So it is in %[7]s, or where %[1]s meets %[4]s.",
			w.House(h[0]), w.Digits(d.Digits), w.House(h[1]), w.House(h[2]), w.House(h[3]), w.Cell(c[1].Cell), w.Cell(c[0].Cell)))
	}
	return w.Sentences(text...)
}
