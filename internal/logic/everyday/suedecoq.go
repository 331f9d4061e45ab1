package everyday

import (
	"slices"

	"sudoku.example/sudoku.git/internal/logic"
)

// A Sue de Coq has a core of cells where a box meets a line, with at least two more digits
// than cells. Further cells of the line take some of those digits, and further cells of
// the box take others, until there are as many cells as digits. Then every digit is used.
// A digit that the core lacks may be on both sides, and counts once for each.
var sueDeCoq = technique("sue-de-coq", 68, findSueDeCoqs, explainSueDeCoq)

func findSueDeCoqs(b *board) {
	sets := make([][]subset, len(b.Houses))
	for house := range sets {
		sets[house] = slices.Clone(b.subsets(house, cellSet{}, b.Size))
	}
	for line := b.Size; line < len(b.Houses); line++ {
		for box := range b.Size {
			if !b.houses[line].meets(&b.houses[box]) || !b.spend(len(sets[line])) {
				continue
			}
			shared := b.positionsIn(line, b.houses[box])
			for _, core := range sets[line] {
				if core.positions&^shared == 0 && count(core.positions) >= 2 && count(core.digits) >= count(core.positions)+2 {
					b.completeCore(line, box, core, sets)
				}
			}
		}
	}
}

func (b *board) positionsIn(house int, cells cellSet) (positions uint32) {
	for pos, cell := range b.Houses[house] {
		if cells.has(int(cell)) {
			positions |= bit(pos)
		}
	}
	return positions
}

func (b *board) completeCore(line, box int, core subset, sets [][]subset) {
	spare := count(core.digits) - count(core.positions)
	// taken is how many of the core's digits a set must hold, once it has used up its own.
	taken := func(set subset) int { return count(set.positions) - count(set.digits&^core.digits) }
	sides := func(house int, inCore uint32, sides []subset) []subset {
		for _, set := range sets[house] {
			if set.positions&inCore == 0 && taken(set) > 0 && taken(set) < spare && core.digits&^set.digits != 0 {
				sides = append(sides, set)
			}
		}
		return sides
	}
	inLine := sides(line, core.positions, make([]subset, 0, 64))
	if !b.spend(len(sets[line])) || len(inLine) == 0 {
		return
	}
	cells := b.CellsAt(line, core.positions)
	for _, q := range sides(box, b.positionsIn(box, setOf(cells...)), make([]subset, 0, 64)) {
		if !b.spend(len(inLine)) {
			return
		}
		for _, p := range inLine {
			if p.digits&q.digits&core.digits == 0 && taken(p)+taken(q) == spare {
				b.offerSueDeCoq([2]int{line, box}, cells, [2]subset{p, q})
			}
		}
	}
}

func (b *board) offerSueDeCoq(houses [2]int, core []int, sides [2]subset) {
	d := logic.Deduction{Houses: houses[:], Parts: [][]logic.Marks{b.candidatesIn(core)}}
	cells := [2][]int{b.CellsAt(houses[0], sides[0].positions), b.CellsAt(houses[1], sides[1].positions)}
	if slices.ContainsFunc(cells[0], func(cell int) bool { return slices.Contains(cells[1], cell) }) {
		return
	}
	for i, house := range houses {
		d.Parts = append(d.Parts, b.candidatesIn(cells[i]))
		rest := b.houses[house].without(setOf(core...)).without(setOf(cells[i]...))
		d.Remove = append(d.Remove, marks(rest, sides[i].digits|digitsOf(d.Parts[0])&^sides[1-i].digits)...)
	}
	b.offer(d)
}

func explainSueDeCoq(w logic.Words, _ logic.View, d *logic.Deduction) string {
	core, inLine, inBox := digitsOf(d.Parts[0]), digitsOf(d.Parts[1]), digitsOf(d.Parts[2])
	return w.Say("Sue de Coq: %s lie where %s meets %s. With %s in the one and %s in the other, there are just as many cells as digits for them. "+
		"So they use up %s in %[2]s, and %[7]s in %[3]s.",
		w.Cells(cellsOf(d.Parts[0])), w.House(d.Houses[0]), w.House(d.Houses[1]), w.Cells(cellsOf(d.Parts[1])), w.Cells(cellsOf(d.Parts[2])),
		w.Digits(inLine|core&^inBox), w.Digits(inBox|core&^inLine))
}
