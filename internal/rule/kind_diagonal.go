package rule

import (
	"errors"

	"sudoku.example/sudoku.git/internal/scene"
)

// diagonal makes a long diagonal a house. Its cell is a corner on it; with none, it means both.
const diagonal = "diagonal"

func init() {
	register(Kind{
		Name: diagonal, Noun: "diagonal", About: "No digit repeats on a marked diagonal.",
		ListedAs:  wholeDiagonal,
		Normalize: normalizeDiagonal,
		Compile:   func(r Rule, b *Builder) { b.House(diagonalCells(b.Board, r)) },
		Draw:      drawDiagonal, Depth: thinLines,
		Relabel: anyLabels,

		Aliases:  []string{"x"},
		Wordings: []Wording{{Pattern: `diagonal|DIGITS ON (marked|indicated) diagonals? UNIQUE|DIGITS UNIQUE ON (marked|indicated) diagonals?`}},
		Legend:   func(b Board, r Rule) string { return endsName(b, diagonalCells(b, r)) },
		FPuzzles: []Key{
			{Name: "diagonal+", Flag: func(b Board) []int { return []int{b.Size() - 1} }, Rank: 1},
			{Name: "diagonal-", Flag: func(Board) []int { return []int{0} }, Rank: 2},
		},

		ISS: []ISSKey{{Name: "Diagonal", Read: issDiagonal}},
		SudokuMaker: []MakerKey{
			{Type: 10, Read: func(*MakerItem) []Rule { return []Rule{{Cells: []int{0}}} }},
			{Type: 11, Read: func(it *MakerItem) []Rule { return []Rule{{Cells: []int{it.Board.Size() - 1}}} }},
		},
		Drawn: []Drawn{
			{PlainLine, `repeat.* diagonal|diagonal.* (repeat|contain the digits)`, drawnDiagonals},
			{NoFigure, `repeat.* diagonals|diagonals.* (repeat|contain the digits)`, stated},
		},
	})
	registerFixed(diagonal, anyRelabelling)
}

// BothDiagonals returns the rule that makes houses of the two long diagonals.
func BothDiagonals() Rule { return Rule{Kind: diagonal} }

// Diagonals lists the rules that make a house of a long diagonal.
func (s Set) Diagonals() []Rule { return s.Of(diagonal) }

// normalizeDiagonal names each diagonal by its top corner.
func normalizeDiagonal(b Board, r Rule) ([]Rule, error) {
	if _, err := only(r, checkCount(r, 0, 1), checkNoValue(r)); err != nil {
		return nil, err
	}
	both := []Rule{{Kind: diagonal, Cells: []int{0}}, {Kind: diagonal, Cells: []int{b.Size() - 1}}}
	if len(r.Cells) == 0 {
		return both, nil
	}
	switch r.Cells[0] {
	case 0, b.Cells() - 1:
		return both[:1], nil
	case b.Size() - 1, b.Cells() - b.Size():
		return both[1:], nil
	}
	return nil, errors.New("its cell must be a corner")
}

// diagonalCells returns the cells of a diagonal, from the top.
func diagonalCells(b Board, r Rule) []int {
	if r.Cells[0] == 0 {
		return b.Ray(0, 1, 1)
	}
	return b.Ray(r.Cells[0], 1, -1)
}

func drawDiagonal(r Rule, d *Drawing) {
	d.Below.Add(scene.Line{Points: diagonalEnds(d.Board, r), Width: 0.05, Color: scene.Grey})
}

func diagonalEnds(b Board, r Rule) []scene.Point {
	side := float64(b.Size())
	if r.Cells[0] == 0 {
		return []scene.Point{{X: 0, Y: 0}, {X: side, Y: side}}
	}
	return []scene.Point{{X: side, Y: 0}, {X: 0, Y: side}}
}

// issDiagonal reads 1 for the rising diagonal, and -1 for the falling one.
func issDiagonal(it *ISSItem) []Rule {
	if it.number() > 0 {
		return []Rule{{Cells: []int{it.Size() - 1}}}
	}
	return []Rule{{Cells: []int{0}}}
}

// drawnDiagonals reads lines that run from corner to corner.
func drawnDiagonals(b Board, lines []Figure, _ int) []Rule {
	return eachFigure(func(b Board, f Figure, _ int) (Rule, bool) {
		down, right := b.Offset(f.Cells[0], f.Cells[len(f.Cells)-1])
		return Rule{Cells: f.Cells[:1]}, len(f.Cells) == b.Size() && min(down*down, right*right) == (b.Size()-1)*(b.Size()-1)
	})(b, lines, 0)
}

// wholeDiagonal lists all the cells of a rule that has only a corner.
func wholeDiagonal(b Board, r Rule) Rule { return Rule{Cells: diagonalCells(b, r), Value: r.Value} }
