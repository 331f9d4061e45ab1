package sudoku

import (
	"slices"

	"sudoku.example/sudoku.git/internal/board"
	"sudoku.example/sudoku.git/internal/fill"
	"sudoku.example/sudoku.git/internal/rng"
	"sudoku.example/sudoku.git/internal/rule"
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
// error: most allow only turns and reflections, and no relabelling. On a board
// of several grids, so is a move that would break one of them up.
func (t Transformation) Apply(g Grid) (Grid, error) {
	m, err := g.shape.board().NewMove(t.Transpose, t.Rows, t.Cols, t.Digits)
	if err != nil {
		return g, err
	}
	return g.moved(&m)
}

// SwapRows returns the grid with two rows of one band swapped. Rows of different
// bands are an error, however near they are: swapping them would break the boxes.
func (g Grid) SwapRows(a, b int) (Grid, error) {
	return g.withRows(g.shape.board().RowAxis().SwapLines(a, b))
}

// SwapCols returns the grid with two columns of one stack swapped. Columns of
// different stacks are an error.
func (g Grid) SwapCols(a, b int) (Grid, error) {
	return g.withCols(g.shape.board().ColAxis().SwapLines(a, b))
}

// SwapBands returns the grid with two bands swapped. Bands count from 0.
func (g Grid) SwapBands(a, b int) (Grid, error) {
	return g.withRows(g.shape.board().RowAxis().SwapGroups(a, b))
}

// SwapStacks returns the grid with two stacks swapped. Stacks count from 0.
func (g Grid) SwapStacks(a, b int) (Grid, error) {
	return g.withCols(g.shape.board().ColAxis().SwapGroups(a, b))
}

func (g *Grid) withRows(order []int, err error) (Grid, error) {
	if err != nil {
		return *g, err
	}
	return Transformation{Rows: order}.Apply(*g)
}

func (g *Grid) withCols(order []int, err error) (Grid, error) {
	if err != nil {
		return *g, err
	}
	return Transformation{Cols: order}.Apply(*g)
}

// Transpose returns the grid with its rows as columns. Boxes of 2×3 become boxes of 3×2.
// If that would break up a board of several grids, it returns the grid unchanged.
func (g Grid) Transpose() Grid {
	m := board.Identity()
	if m.Transpose = true; m.CheckGrids(g.shape.board()) == nil {
		g, _ = g.moved(&m) // it keeps every kind of rule
	}
	return g
}

// Relabel returns the grid with each digit d replaced by digits[d-1].
func (g Grid) Relabel(digits []int) (Grid, error) {
	return Transformation{Digits: digits}.Apply(g)
}

// Shuffle returns the grid under a random transformation, with the same chance for
// each that keeps its shape. The choice depends only on the seed, the index and the
// shape, so a puzzle and its solution can be shuffled alike. A variant gets only
// the moves that keep its rules, which for most are the turns and reflections.
// A board of several grids is turned or reflected, and relabelled.
func (g Grid) Shuffle(seed string, index uint64) Grid {
	// Frozen: the keys, and the order of the random choices.
	b := g.shape.board()
	if !b.IsSingle() {
		key, turns := rng.NewKey(seed, "shuffle "+b.String()), b.Turns()
		s := key.Stream(index)
		m := turns[s.IntN(len(turns))]
		rng.Shuffle(&s, m.Digits[1:b.Size()+1])
		g, _ = g.moved(&m) // it has no rules to break
		return g
	}
	key := rng.NewKey(seed, "shuffle")
	s := key.Stream(index)
	m := board.Identity()
	m.Transpose = (b.BoxRows == b.BoxCols || b.BoxRows == 1) && s.Below(2) == 1
	rows, cols := fill.LineOrder(&s, b.BoxCols, b.BoxRows), fill.LineOrder(&s, b.BoxRows, b.BoxCols)
	copy(m.Rows[:], rows[:])
	copy(m.Cols[:], cols[:])
	rng.Shuffle(&s, m.Digits[1:b.Size()+1])
	if g.shape.IsVariant() {
		return g.movedWhereKept(&m, &s)
	}
	g, _ = g.moved(&m)
	return g
}

// movedWhereKept leaves out, or trades for reflections, the parts of a shuffle that would break a rule.
func (g *Grid) movedWhereKept(m *board.Move, s *rng.Stream) Grid {
	set, same := g.shape.ruleSet(), board.Identity()
	if !set.Relabels() {
		m.Digits = same.Digits
	}
	if !set.Reorders() {
		m.Rows, m.Cols = same.Rows, same.Cols
		for _, lines := range []*board.Order{&m.Rows, &m.Cols} {
			if s.Below(2) == 1 {
				slices.Reverse(lines[:g.Size()])
			}
		}
	}
	moved, err := g.moved(m)
	if err != nil { // a reflection would make a pill read backward
		m.Rows, m.Cols = same.Rows, same.Cols
		moved, err = g.moved(m)
	}
	if err != nil { // a transposition would change the order of an indexed box
		m.Transpose = false
		moved, _ = g.moved(m)
	}
	return moved
}

// moved moves the digits and any rules. If that would break a rule, it returns the grid unchanged.
func (g *Grid) moved(m *board.Move) (Grid, error) {
	shape, set := g.shape, g.shape.ruleSet()
	switch after := m.Board(set.Board); {
	case len(set.Rules) > 0:
		digits := make([]int, g.Size())
		for i := range digits {
			digits[i] = int(m.Digits[i+1])
		}
		moved, err := set.Moved(after, m.Targets(set.Board), digits)
		if err != nil {
			return *g, err
		}
		shape = shapeOf(moved)
	case after != set.Board:
		shape = shapeOf(rule.Set{Board: after})
	}
	result := Grid{shape: shape}
	if cells := m.Apply(set.Board, g.cells(), result.small[:]); len(cells) > len(result.small) {
		result.large = string(cells)
	}
	return result, nil
}
