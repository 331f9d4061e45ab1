package fill

import (
	"fmt"
	"iter"

	"sudoku.example/sudoku.git/internal/geom"
	"sudoku.example/sudoku.git/internal/rng"
)

// The shift method needs no search. A fixed pattern puts each digit in every box,
// shifted a little from box to box. Then rows swap within their bands, and columns
// within their stacks. docs/shift.md has pictures.

// Pattern says where the shift method puts each digit in each box.
type Pattern uint8

// The patterns, with the values and meanings of those in package sudoku.
const (
	Wrap Pattern = iota
	Carry
)

// cell returns the cell of a box that takes the kth digit to be placed.
func (p Pattern) cell(g *geom.Geometry, box, k int) int {
	height, width := g.BoxRows, g.BoxCols
	stack, band := box%height, box/height
	row, col := (k+stack)%height, (k/height+band)%width
	if p == Carry {
		position := (k + height*band + stack) % g.Size // counted down the box's columns
		row, col = position%height, position/height
	}
	return int(g.Houses[box][row*width+col])
}

// Grid returns the pattern's solved grid for an order of the digits, with no
// swaps. An empty order is 1, 2, 3 and so on.
func (p Pattern) Grid(g *geom.Geometry, digits []int) []uint8 {
	cells := make([]uint8, g.Cells)
	for k := range g.Size {
		digit := k + 1
		if len(digits) > 0 {
			digit = digits[k]
		}
		for box := range g.Size {
			cells[p.cell(g, box, k)] = uint8(digit)
		}
	}
	return cells
}

// ShiftOptions sets up the shift method.
type ShiftOptions struct {
	Pattern Pattern
	// Digits is the order in which the digits are placed. Nil picks one for each grid.
	Digits []int
	// Swaps is the number of random swaps, or -1 for none. With 0, every band's
	// rows and every stack's columns are shuffled instead.
	Swaps int
}

const maxSwaps = 10_000

// Check returns an error unless the options suit a board of the given size.
func (o ShiftOptions) Check(size int) error {
	if o.Pattern > Carry {
		return fmt.Errorf("unknown pattern %d: use Wrap or Carry", o.Pattern)
	}
	if o.Swaps < -1 || o.Swaps > maxSwaps {
		return fmt.Errorf("%d swaps is out of range: the most is %d", o.Swaps, maxSwaps)
	}
	return geom.CheckDigitOrder(o.Digits, size)
}

// A plan is all that tells one shift grid from another: the order of its digits,
// of its rows and of its columns. They lie end to end, so that one loop shuffles
// them all. Any byte can index a plan, which spares the bounds checks.
type plan [256]uint8

// Where each part of a plan starts.
const (
	partLen    = 32
	planDigits = 0 * partLen
	planRows   = 1 * partLen
	planCols   = 2 * partLen
)

func (p *plan) swap(a, b uint8) { p[a], p[b] = p[b], p[a] }

// A pick is one step of a Fisher-Yates shuffle. It swaps the plan's entry at an
// index with one of the given number of entries from there on.
type pick struct{ at, choices uint8 }

// A pickRun is the picks that share one random word. A 9×9 grid needs only one.
type pickRun struct {
	outcomes uint64 // the product of their choices
	picks    []pick
}

// fullRun is the number of outcomes at which a run takes no more picks, well
// before it would overflow. Frozen: it steers seeds.
const fullRun = 1 << 50

// Shifter makes shift grids. It never changes, so goroutines can share it.
type Shifter struct {
	geometry *geom.Geometry
	pattern  [partLen][partLen]uint8 // by row and column, k for the kth digit to be placed
	start    plan                    // before any random choice
	runs     []pickRun
	swaps    int
}

// NewShifter takes options that have passed their check.
func NewShifter(g *geom.Geometry, o ShiftOptions) *Shifter {
	sh := &Shifter{geometry: g, swaps: o.Swaps}
	for i := range g.Size {
		sh.start[planDigits+i], sh.start[planRows+i], sh.start[planCols+i] = uint8(i+1), uint8(i), uint8(i)
		for box := range g.Size {
			cell := o.Pattern.cell(g, box, i)
			sh.pattern[cell/g.Size][cell%g.Size] = uint8(i)
		}
	}
	for i, digit := range o.Digits {
		sh.start[planDigits+i] = uint8(digit)
	}
	if len(o.Digits) == 0 {
		sh.addShuffles(planDigits, g.Size)
	}
	if o.Swaps == 0 {
		sh.addShuffles(planRows, g.BoxRows)
		sh.addShuffles(planCols, g.BoxCols)
	}
	return sh
}

// addShuffles adds the picks that shuffle one part of the plan, span entries at a time.
func (sh *Shifter) addShuffles(part, span int) {
	for i := range sh.geometry.Size {
		choices := span - i%span
		if choices == 1 {
			continue
		}
		if len(sh.runs) == 0 || sh.runs[len(sh.runs)-1].outcomes >= fullRun {
			sh.runs = append(sh.runs, pickRun{outcomes: 1})
		}
		last := &sh.runs[len(sh.runs)-1]
		last.outcomes *= uint64(choices)
		last.picks = append(last.picks, pick{uint8(part + i), uint8(choices)})
	}
}

// Fill writes a random solved grid to cells.
func (sh *Shifter) Fill(s *rng.Stream, cells []uint8) {
	p := sh.start
	sh.randomize(s, &p, nil)
	sh.render(&p, cells)
}

// randomize makes a grid's random choices in a copy of the starting plan. It tells
// onSwap, unless that is nil, of each pair of entries that it swaps.
func (sh *Shifter) randomize(s *rng.Stream, p *plan, onSwap func(a, b uint8)) {
	for _, run := range sh.runs {
		dice := s.Dice(run.outcomes)
		if onSwap != nil {
			run.each(dice, onSwap)
		}
		for _, pick := range run.picks { // run.each, spelt out because this loop is a third of the work
			p.swap(pick.at, pick.at+uint8(dice.Roll(uint64(pick.choices))))
		}
	}
	for range sh.swaps {
		part, span := planRows, sh.geometry.BoxRows
		if s.Below(2) == 1 {
			part, span = planCols, sh.geometry.BoxCols
		}
		a := s.IntN(sh.geometry.Size)
		b := otherLine(s, a, span)
		low, high := uint8(part+min(a, b)), uint8(part+max(a, b))
		p.swap(low, high)
		if onSwap != nil {
			onSwap(low, high)
		}
	}
}

func (r pickRun) each(dice rng.Dice, swap func(a, b uint8)) {
	for _, pick := range r.picks {
		swap(pick.at, pick.at+uint8(dice.Roll(uint64(pick.choices))))
	}
}

// render writes the grid that a plan stands for.
func (sh *Shifter) render(p *plan, cells []uint8) {
	size := sh.geometry.Size
	if size == 9 {
		sh.renderClassic(p, (*[81]uint8)(cells))
		return
	}
	for r, row := range p[planRows:][:size] {
		for c, col := range p[planCols:][:size] {
			cells[r*size+c] = p[planDigits+sh.pattern[row][col]]
		}
	}
}

// renderClassic is render unrolled for 9×9. The masks change no value, but they
// show the compiler that it needs no bounds checks.
func (sh *Shifter) renderClassic(p *plan, cells *[81]uint8) {
	const mask = partLen - 1
	c := (*[9]uint8)(p[planCols:])
	c0, c1, c2, c3, c4, c5, c6, c7, c8 := c[0]&mask, c[1]&mask, c[2]&mask, c[3]&mask, c[4]&mask,
		c[5]&mask, c[6]&mask, c[7]&mask, c[8]&mask
	digits := p[planDigits:]
	for r := range 9 {
		k, row := &sh.pattern[p[planRows+r]&mask], (*[9]uint8)(cells[9*r:])
		row[0], row[1], row[2] = digits[k[c0]], digits[k[c1]], digits[k[c2]]
		row[3], row[4], row[5] = digits[k[c3]], digits[k[c4]], digits[k[c5]]
		row[6], row[7], row[8] = digits[k[c6]], digits[k[c7]], digits[k[c8]]
	}
}

// ShiftStep is one move of the shift method: it places a digit in every box, or
// swaps two lines.
type ShiftStep struct {
	Cells []uint8   // the board after the move, which the caller may keep
	Digit int       // the digit placed, or 0 for a swap
	Kind  geom.Kind // whether rows or columns swap
	Lines [2]int    // which, counted from 0
}

// Steps yields the moves that make the grid which a [Source] with this shifter
// and the seed gives for an index.
func (sh *Shifter) Steps(seed string, index uint64) iter.Seq[ShiftStep] {
	return func(yield func(ShiftStep) bool) {
		key := gridKey(seed)
		stream := key.Stream(index)
		final := sh.start
		var lineSwaps [][2]uint8
		sh.randomize(&stream, &final, func(a, b uint8) {
			if a >= planRows && a != b {
				lineSwaps = append(lineSwaps, [2]uint8{a, b})
			}
		})

		// Replay those choices one at a time, on a plan whose digits start as blanks.
		p := sh.start
		clear(p[planDigits:planRows])
		show := func(step ShiftStep) bool {
			step.Cells = make([]uint8, sh.geometry.Cells)
			sh.render(&p, step.Cells)
			return yield(step)
		}
		for k, digit := range final[planDigits:][:sh.geometry.Size] {
			p[planDigits+k] = digit
			if !show(ShiftStep{Digit: int(digit)}) {
				return
			}
		}
		for _, swap := range lineSwaps {
			a, b, kind := swap[0], swap[1], geom.Row
			if a >= planCols {
				kind = geom.Column
			}
			p.swap(a, b)
			if !show(ShiftStep{Kind: kind, Lines: [2]int{int(a % partLen), int(b % partLen)}}) {
				return
			}
		}
	}
}
