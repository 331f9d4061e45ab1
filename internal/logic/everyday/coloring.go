package everyday

import (
	"slices"

	"sudoku.example/sudoku.git/internal/logic"
)

var (
	simpleColoring = technique("simple-coloring", 51, eachDigit(findSimpleColors), explainSimpleColors)
	multiColoring  = technique("multi-coloring", 60, eachDigit(findMultiColors), explainMultiColors)
)

// A color is cells that all hold the digit or all lack it, and the cells that see any of them.
type color struct{ cells, seen cellSet }

// A cluster is linked cells in two colours, of which exactly one is true.
type cluster [2]color

// clusters colours the two ends of each link differently. Links must come in both
// directions. The list lasts until the next call.
func (b *board) clusters(links []conjugatePair) []cluster {
	clusters := b.memory.clusters[:0]
	var colored cellSet
	for _, start := range links {
		if colored.has(start.from) {
			continue
		}
		var c cluster
		var paint func(cell, side int)
		paint = func(cell, side int) {
			colored.add(cell)
			c[side].cells.add(cell)
			for _, link := range links {
				if link.from == cell && !colored.has(link.to) {
					paint(link.to, 1-side)
				}
			}
		}
		paint(start.from, 0)
		c[0].seen, c[1].seen = b.seeingAny(c[0].cells), b.seeingAny(c[1].cells)
		clusters = append(clusters, c)
	}
	b.memory.clusters = clusters
	return clusters
}

// sides returns the cluster with each of its colours first.
func (c *cluster) sides() [2]cluster { return [2]cluster{*c, {c[1], c[0]}} }

func (c *cluster) parts(digits uint32) [][]logic.Marks {
	return [][]logic.Marks{marks(c[0].cells, digits), marks(c[1].cells, digits)}
}

// A colouring removes what sees two colours, a trap, or else a whole colour, a wrap.
const (
	trap = logic.Type1
	wrap = logic.Type2
)

func findSimpleColors(b *board, digit int) {
	for _, c := range b.clusters(b.conjugatePairs(digit)) {
		for _, c := range c.sides() {
			if c[0].cells.meets(&c[0].seen) {
				b.offer(logic.Deduction{Form: wrap, Digits: bit(digit), Parts: c.parts(bit(digit)), Remove: marks(c[0].cells, bit(digit))})
			}
		}
		trapped := b.holders[digit].and(c[0].seen).and(c[1].seen).without(c[0].cells).without(c[1].cells)
		if !trapped.empty() {
			b.offer(logic.Deduction{Form: trap, Digits: bit(digit), Parts: c.parts(bit(digit)), Remove: marks(trapped, bit(digit))})
		}
	}
}

func explainSimpleColors(w logic.Words, _ logic.View, d *logic.Deduction) string {
	opening := w.Say("Simple colouring: follow the houses in which the %s has two places. It is either in all of %s, or in all of %s.",
		w.Digits(d.Digits), w.Cells(cellsOf(d.Parts[0])), w.Cells(cellsOf(d.Parts[1])))
	if d.Form == wrap {
		return w.Sentences(opening, w.Say("Two cells of the first colour see each other, so that colour is false."))
	}
	return w.Sentences(opening, w.Say("No cell that sees both colours can hold it."))
}

// findMultiColors looks for a colour of one cluster that sees a colour of another.
func findMultiColors(b *board, digit int) {
	clusters := b.clusters(b.conjugatePairs(digit))
	for i := range clusters {
		for j := i + 1; j < len(clusters) && b.spend(4); j++ {
			b.compareClusters(digit, &clusters[i], &clusters[j])
		}
	}
}

func (b *board) compareClusters(digit int, first, second *cluster) {
	offer := func(form logic.Form, p, q *cluster, cells cellSet) {
		if !cells.empty() {
			parts := append(p.parts(bit(digit)), q.parts(bit(digit))...)
			b.offer(logic.Deduction{Form: form, Digits: bit(digit), Parts: parts, Remove: marks(cells, bit(digit))})
		}
	}
	var trapped cellSet
	for _, p := range first.sides() {
		for _, q := range second.sides() {
			if p[0].seen.meets(&q[0].cells) {
				trapped = trapped.or(b.holders[digit].and(p[1].seen).and(q[1].seen))
			}
		}
	}
	offer(trap, first, second, trapped)
	for _, pair := range [][2]*cluster{{first, second}, {second, first}} {
		for _, p := range pair[0].sides() {
			if q := pair[1]; p[0].seen.meets(&q[0].cells) && p[0].seen.meets(&q[1].cells) {
				offer(wrap, &p, q, p[0].cells)
			}
		}
	}
}

func explainMultiColors(w logic.Words, v logic.View, d *logic.Deduction) string {
	cells := func(part int) []int { return cellsOf(d.Parts[part]) }
	text := []string{w.Say("Multi-colouring: the %s is either in colour A (%s) or in B (%s), and either in C (%s) or in D (%s).",
		w.Digits(d.Digits), w.Cells(cells(0)), w.Cells(cells(1)), w.Cells(cells(2)), w.Cells(cells(3)))}
	if d.Form == wrap {
		return w.Sentences(text[0], w.Say("A sees both C and D, so it is false."))
	}
	names := []string{"A", "B", "C", "D"} // flipping an index's last bit gives the opposite colour
	for p := range 2 {
		for q := 2; q < 4; q++ {
			seesQ := func(x int) bool { return slices.ContainsFunc(cells(q), func(y int) bool { return v.Sees(x, y) }) }
			if slices.ContainsFunc(cells(p), seesQ) {
				text = append(text, w.Say("%s sees %s, so %s or %s is true, and no cell that sees both of those can hold it.",
					names[p], names[q], names[p^1], names[q^1]))
			}
		}
	}
	return w.Sentences(text...)
}
