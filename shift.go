package sudoku

import (
	"fmt"

	"sudoku.example/sudoku.git/internal/rng"
)

// Pattern says where the shift method puts each digit in each box. Below, boxes
// have h rows and w columns, k is the digit's place in the order, and bx and by
// are the box's column and row, all counted from 0.
type Pattern uint8

// The patterns of the shift method.
const (
	// Wrap uses row (k+bx) mod h and column (k/h+by) mod w of the box.
	Wrap Pattern = iota
	// Carry uses position (k + h·by + bx) mod hw, counted from 0 down the box's columns.
	Carry
)

var patternNames = enum[Pattern]{"Pattern", []string{"wrap", "carry"}}

// String returns "wrap" or "carry".
func (p Pattern) String() string { return patternNames.name(p) }

// MarshalText returns the text of [Pattern.String].
func (p Pattern) MarshalText() ([]byte, error) { return []byte(p.String()), nil }

// UnmarshalText reads "wrap" or "carry".
func (p *Pattern) UnmarshalText(text []byte) error { return unmarshal(p, text, patternNames.parse) }

// cell returns the index of the cell that takes the kth digit in a box.
func (p Pattern) cell(shape Shape, box, k int) int {
	h, w := shape.BoxRows(), shape.BoxCols()
	bx, by := box%h, box/h
	if p == Carry {
		return shape.boxCell(box, (k+h*by+bx)%(h*w))
	}
	return shape.boxCell(box, (k/h+by)%w*h+(k+bx)%h)
}

// NoSwaps, as [ShiftOptions].Swaps, leaves the pattern as it is.
const NoSwaps = -1

const maxSwaps = 10_000

// ShiftOptions sets up the shift method, which makes a solved grid with no search.
// The zero value is [Wrap] with a random order and random swaps.
type ShiftOptions struct {
	Pattern Pattern
	// Digits is the order in which the digits are placed. Nil draws one for each grid.
	Digits []int
	// Swaps is the number of random row and column swaps, up to 10,000, or [NoSwaps].
	// Zero makes just enough to give every band's rows and every stack's columns
	// a uniformly random order.
	Swaps int
}

func (o ShiftOptions) check(shape Shape) error {
	if o.Pattern > Carry {
		return fmt.Errorf("unknown pattern %d: use Wrap or Carry", o.Pattern)
	}
	if o.Swaps < NoSwaps || o.Swaps > maxSwaps {
		return fmt.Errorf("%d swaps is out of range: the most is %d", o.Swaps, maxSwaps)
	}
	return checkDigitOrder(o.Digits, shape.Size())
}

// ShiftGrid returns the pattern's solved grid for an order of the digits, with
// no swaps. A nil order is 1, 2, 3 and so on.
func ShiftGrid(shape Shape, pattern Pattern, digits []int) (Grid, error) {
	if err := (ShiftOptions{Pattern: pattern, Digits: digits}).check(shape); err != nil {
		return Grid{}, err
	}
	labels := unchanged().digits
	narrow(labels[1:], digits)
	cells := make([]uint8, shape.cellCount())
	for box := range shape.Size() {
		for k := range shape.Size() {
			cells[pattern.cell(shape, box, k)] = labels[k+1]
		}
	}
	return gridOf(shape, cells), nil
}

// shiftPlan holds a grid's three orders end to end, so that one loop draws them all.
// Any byte can index it, which spares the bounds checks.
type shiftPlan [256]uint8

// The parts of a shiftPlan.
const (
	planPart   = 32
	planDigits = 0 * planPart
	planRows   = 1 * planPart
	planCols   = 2 * planPart
)

// A pick swaps one entry of a plan with itself or one of the entries that follow.
type pick struct{ at, choices uint8 }

// A throw is the picks that share one random word. A 9×9 grid needs only one.
type throw struct {
	outcomes uint64
	picks    []pick
}

// shifter makes shift grids. It never changes, so goroutines can share it.
type shifter struct {
	shape  Shape
	places [planPart]lineOrder // by row and column, the digit's place in the order
	start  shiftPlan
	throws []throw
	swaps  int
}

// newShifter takes options that have passed their check.
func newShifter(shape Shape, o ShiftOptions) *shifter {
	size := shape.Size()
	sh := &shifter{shape: shape, swaps: o.Swaps}
	for i := range size {
		sh.start[planDigits+i], sh.start[planRows+i], sh.start[planCols+i] = uint8(i+1), uint8(i), uint8(i)
		for box := range size {
			cell := shape.cell(o.Pattern.cell(shape, box, i))
			sh.places[cell.Row][cell.Col] = uint8(i)
		}
	}
	narrow(sh.start[planDigits:], o.Digits)
	if len(o.Digits) == 0 {
		sh.addShuffles(planDigits, size)
	}
	if o.Swaps == 0 {
		sh.addShuffles(planRows, shape.BoxRows())
		sh.addShuffles(planCols, shape.BoxCols())
	}
	return sh
}

// addShuffles adds a Fisher-Yates shuffle of each run of span entries in a part of the plan.
func (sh *shifter) addShuffles(part, span int) {
	for i := range sh.shape.Size() {
		choices := span - i%span
		if choices == 1 {
			continue
		}
		if n := len(sh.throws); n == 0 || sh.throws[n-1].outcomes >= 1<<50 {
			sh.throws = append(sh.throws, throw{outcomes: 1})
		}
		last := &sh.throws[len(sh.throws)-1]
		last.outcomes *= uint64(choices)
		last.picks = append(last.picks, pick{uint8(part + i), uint8(choices)})
	}
}

// draw makes a grid's random choices in a copy of the starting plan. It tells watch,
// unless that is nil, of each pair of entries that it swaps.
func (sh *shifter) draw(s *rng.Stream, plan *shiftPlan, watch func(a, b uint8)) {
	for _, t := range sh.throws {
		dice := s.Dice(t.outcomes)
		if watch != nil {
			t.each(dice, watch)
		}
		for _, p := range t.picks { // t.each, spelt out because this loop is a third of the work
			plan.swap(p.at, p.at+uint8(dice.Roll(uint64(p.choices))))
		}
	}
	for range sh.swaps {
		part, span := planRows, sh.shape.BoxRows()
		if s.Below(2) == 1 {
			part, span = planCols, sh.shape.BoxCols()
		}
		a := s.IntN(sh.shape.Size())
		b := a - a%span + (a+1+s.IntN(span-1))%span
		low, high := uint8(part+min(a, b)), uint8(part+max(a, b))
		if plan.swap(low, high); watch != nil {
			watch(low, high)
		}
	}
}

func (t throw) each(dice rng.Dice, swap func(a, b uint8)) {
	for _, p := range t.picks {
		swap(p.at, p.at+uint8(dice.Roll(uint64(p.choices))))
	}
}

func (p *shiftPlan) swap(a, b uint8) { p[a], p[b] = p[b], p[a] }

// fill draws a solved grid into cells.
func (sh *shifter) fill(s *rng.Stream, cells []uint8) {
	plan := sh.start
	sh.draw(s, &plan, nil)
	sh.render(&plan, cells)
}

func (sh *shifter) render(plan *shiftPlan, cells []uint8) {
	size := sh.shape.Size()
	if sh.shape == (Shape{}) {
		sh.renderClassic(plan, (*[81]uint8)(cells))
		return
	}
	for r, row := range plan[planRows:][:size] {
		for c, col := range plan[planCols:][:size] {
			cells[r*size+c] = plan[planDigits+sh.places[row][col]]
		}
	}
}

// renderClassic is render unrolled. The masks spare it every bounds check.
func (sh *shifter) renderClassic(plan *shiftPlan, cells *[81]uint8) {
	const mask = planPart - 1
	c := (*[9]uint8)(plan[planCols:])
	c0, c1, c2, c3, c4, c5, c6, c7, c8 := c[0]&mask, c[1]&mask, c[2]&mask, c[3]&mask, c[4]&mask,
		c[5]&mask, c[6]&mask, c[7]&mask, c[8]&mask
	digits := plan[planDigits:]
	for r := range 9 {
		k, row := &sh.places[plan[planRows+r]&mask], (*[9]uint8)(cells[9*r:])
		row[0], row[1], row[2] = digits[k[c0]], digits[k[c1]], digits[k[c2]]
		row[3], row[4], row[5] = digits[k[c3]], digits[k[c4]], digits[k[c5]]
		row[6], row[7], row[8] = digits[k[c6]], digits[k[c7]], digits[k[c8]]
	}
}
