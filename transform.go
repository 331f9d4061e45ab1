package sudoku

import (
	"fmt"
	"slices"

	"sudoku.example/sudoku.git/internal/fill"
	"sudoku.example/sudoku.git/internal/geom"
	"sudoku.example/sudoku.git/internal/rng"
)

// Transformation disguises a grid and keeps its number of solutions. Its fields
// apply in order, and a nil list changes nothing.
type Transformation struct {
	// Transpose turns rows into columns. Boxes of 2×3 become boxes of 3×2.
	Transpose bool
	// Rows reorders the rows: row i of the result is row Rows[i], counted from 0.
	// The rows of a band must stay together.
	Rows []int
	// Cols reorders the columns likewise. The columns of a stack must stay together.
	Cols []int
	// Digits relabels: the digit d becomes Digits[d-1].
	Digits []int
}

// Apply returns the transformed grid. On an error it returns the grid unchanged.
// A variant's rules move with its cells, and a move that would break one is an
// error: most allow only turns and reflections, and no relabelling.
func (t Transformation) Apply(g Grid) (Grid, error) {
	shape := g.shape
	if t.Transpose {
		shape = shape.transposed()
	}
	if err := rowAxis(shape).checkOrder(t.Rows); err != nil {
		return g, err
	}
	if err := colAxis(shape).checkOrder(t.Cols); err != nil {
		return g, err
	}
	if err := geom.CheckDigitOrder(t.Digits, shape.Size()); err != nil {
		return g, err
	}
	a := unchanged()
	a.transpose = t.Transpose
	copyAsBytes(a.rows[:], t.Rows)
	copyAsBytes(a.cols[:], t.Cols)
	copyAsBytes(a.digits[1:], t.Digits)
	return a.appliedWithRules(&g)
}

// SwapRows returns the grid with two rows of one band swapped. Rows of different
// bands are an error, however near they are: swapping them would break the boxes.
func (g Grid) SwapRows(a, b int) (Grid, error) {
	order, err := rowAxis(g.shape).swapLines(a, b)
	if err != nil {
		return g, err
	}
	return Transformation{Rows: order}.Apply(g)
}

// SwapCols returns the grid with two columns of one stack swapped. Columns of
// different stacks are an error.
func (g Grid) SwapCols(a, b int) (Grid, error) {
	order, err := colAxis(g.shape).swapLines(a, b)
	if err != nil {
		return g, err
	}
	return Transformation{Cols: order}.Apply(g)
}

// SwapBands returns the grid with two bands swapped. Bands count from 0.
func (g Grid) SwapBands(a, b int) (Grid, error) {
	order, err := rowAxis(g.shape).swapGroups(a, b)
	if err != nil {
		return g, err
	}
	return Transformation{Rows: order}.Apply(g)
}

// SwapStacks returns the grid with two stacks swapped. Stacks count from 0.
func (g Grid) SwapStacks(a, b int) (Grid, error) {
	order, err := colAxis(g.shape).swapGroups(a, b)
	if err != nil {
		return g, err
	}
	return Transformation{Cols: order}.Apply(g)
}

// Transpose returns the grid with its rows as columns. Boxes of 2×3 become boxes of 3×2.
func (g Grid) Transpose() Grid {
	a := unchanged()
	a.transpose = true
	g, _ = a.appliedWithRules(&g) // it keeps every kind of rule
	return g
}

// Relabel returns the grid with each digit d replaced by digits[d-1].
func (g Grid) Relabel(digits []int) (Grid, error) {
	return Transformation{Digits: digits}.Apply(g)
}

// Shuffle returns the grid under a transformation that is drawn uniformly from
// those that keep its shape. The draw depends only on the seed, the index and the
// shape, so a puzzle and its solution can be shuffled alike. A variant gets only
// the moves that keep its rules, which for most are the turns and reflections.
func (g Grid) Shuffle(seed string, index uint64) Grid {
	key := rng.NewKey(seed, "shuffle") // frozen, as is the order of the draws
	s := key.Stream(index)
	a := unchanged()
	a.transpose = g.shape.board() == g.shape.transposed().board() && s.Below(2) == 1
	rows := fill.LineOrder(&s, g.shape.BoxCols(), g.shape.BoxRows())
	cols := fill.LineOrder(&s, g.shape.BoxRows(), g.shape.BoxCols())
	copy(a.rows[:], rows[:])
	copy(a.cols[:], cols[:])
	rng.Shuffle(&s, a.digits[1:g.Size()+1])
	if g.shape.IsVariant() {
		return a.appliedWhereKept(&g, &s)
	}
	return a.applied(&g)
}

// appliedWhereKept leaves out, or trades for reflections, the parts of a shuffle that would break a rule.
func (a *arrangement) appliedWhereKept(g *Grid, s *rng.Stream) Grid {
	set, same := g.shape.ruleSet(), unchanged()
	if !set.Relabels() {
		a.digits = same.digits
	}
	if !set.Reorders() {
		a.rows, a.cols = same.rows, same.cols
		for _, lines := range []*lineOrder{&a.rows, &a.cols} {
			if s.Below(2) == 1 {
				slices.Reverse(lines[:g.Size()])
			}
		}
	}
	moved, err := a.appliedWithRules(g)
	if err != nil { // a reflection would make a pill read backward
		a.rows, a.cols = same.rows, same.cols
		moved, _ = a.appliedWithRules(g)
	}
	return moved
}

// appliedWithRules moves a variant's rules too. On an error it returns the grid unchanged.
func (a *arrangement) appliedWithRules(g *Grid) (Grid, error) {
	moved := a.applied(g)
	if g.shape.rules == noRules {
		return moved, nil
	}
	size := g.Size()
	to, digits := make([]int, size*size), make([]int, size)
	for r, row := range a.rows[:size] {
		digits[r] = int(a.digits[r+1])
		for c, col := range a.cols[:size] {
			from := int(row)*size + int(col)
			if a.transpose {
				from = int(col)*size + int(row)
			}
			to[from] = r*size + c
		}
	}
	set, err := g.shape.ruleSet().Moved(moved.shape.board(), to, digits)
	if err != nil {
		return *g, err
	}
	moved.shape = shapeOf(set)
	return moved, nil
}

// transposed turns the boxes, and leaves the rules alone.
func (s Shape) transposed() Shape {
	if s.BoxRows() > 1 { // a board with no boxes stays as it is
		s.extraRows, s.extraCols = s.extraCols, s.extraRows
	}
	return s
}

// arrangement is a Transformation that is known to fit, in a form that needs no heap.
type arrangement struct {
	transpose          bool
	rows, cols, digits lineOrder
}

// lineOrder is long enough for the lines of any grid, or for its digits and the blank.
type lineOrder [32]uint8

func unchanged() arrangement {
	same := lineOrder{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25}
	return arrangement{rows: same, cols: same, digits: same}
}

func (a *arrangement) applied(g *Grid) Grid {
	shape, size := g.shape, g.Size()
	rowStep, colStep := size, 1
	if a.transpose {
		shape, rowStep, colStep = shape.transposed(), 1, size
	}
	var cells [geom.MaxSize * geom.MaxSize]uint8
	from := g.cells()
	for r, row := range a.rows[:size] {
		for c, col := range a.cols[:size] {
			cells[r*size+c] = a.digits[from[int(row)*rowStep+int(col)*colStep]]
		}
	}
	return gridOf(shape, cells[:len(from)])
}

func copyAsBytes(to []uint8, from []int) {
	for i, value := range from {
		to[i] = uint8(value)
	}
}

// axis lets one routine serve rows in bands and columns in stacks alike.
type axis struct {
	line, group   string // their names
	span, nGroups int    // span is the number of lines in a group
}

func rowAxis(s Shape) axis { return axis{"row", "band", s.BoxRows(), s.BoxCols()} }

func colAxis(s Shape) axis { return axis{"column", "stack", s.BoxCols(), s.BoxRows()} }

func (x axis) size() int { return x.span * x.nGroups }

func (x axis) swapLines(a, b int) ([]int, error) {
	if err := checkPlaces(x.line, x.size(), a, b); err != nil {
		return nil, err
	}
	if a/x.span != b/x.span {
		first := a / x.span * x.span
		return nil, fmt.Errorf("%ss %d and %d are in different %ss, so swapping them would break the boxes: "+
			"%[1]s %[2]d swaps only within %[1]ss %[5]d to %[6]d", x.line, a+1, b+1, x.group, first+1, first+x.span)
	}
	order := ascending(0, x.size())
	order[a], order[b] = b, a
	return order, nil
}

func (x axis) swapGroups(a, b int) ([]int, error) {
	if err := checkPlaces(x.group, x.nGroups, a, b); err != nil {
		return nil, err
	}
	order := ascending(0, x.size())
	for i := range x.span {
		order[a*x.span+i], order[b*x.span+i] = b*x.span+i, a*x.span+i
	}
	return order, nil
}

// checkOrder accepts an empty list, or each line once with the groups kept whole.
func (x axis) checkOrder(order []int) error {
	if len(order) != 0 && len(order) != x.size() {
		return fmt.Errorf("the order has %d %ss, but the grid has %d", len(order), x.line, x.size())
	}
	if err := checkPlaces(x.line, x.size(), order...); err != nil {
		return err
	}
	for i, line := range order {
		if slices.Contains(order[:i], line) {
			return fmt.Errorf("%s %d is in the order twice", x.line, line+1)
		}
		if first := order[i-i%x.span]; first/x.span != line/x.span {
			return fmt.Errorf("%ss %d and %d are in different %ss, so putting them in one would break the boxes",
				x.line, first+1, line+1, x.group)
		}
	}
	return nil
}

// ascending returns n numbers that count up from first.
func ascending(first, n int) []int {
	numbers := make([]int, n)
	for i := range numbers {
		numbers[i] = first + i
	}
	return numbers
}
