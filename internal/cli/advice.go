package cli

import (
	"context"
	"errors"
	"time"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/format"
	"sudoku.example/sudoku.git/internal/errcode"
)

// advice returns what to add to the error of a failed record: the flag that would help, if one would.
func advice(r *format.Record) string {
	if needs, ok := errors.AsType[errcode.NeedsOption](r.Err); ok {
		return " with --" + needs.Option
	}
	if errors.As(r.Err, new(errcode.NeedsKnownRules)) {
		return "; to go on with those alone, give --known-rules"
	}
	if shape, ok := properBoxes(&r.Grid); ok {
		return "; it has one solution if its boxes are " + shape.String() + ", as with --size " + shape.String()
	}
	return ""
}

// adviceTime bounds the search for other boxes, which on a large grid could be long.
const adviceTime = time.Second

// properBoxes returns other boxes with which a grid is a proper puzzle, if with its own it is not.
func properBoxes(g *sudoku.Grid) (sudoku.Shape, bool) {
	own, size := g.Shape(), g.Size()
	if own.IsVariant() {
		return own, false
	}
	for rows := 2; rows <= size/2; rows++ {
		if size%rows != 0 || rows == own.BoxRows() {
			continue
		}
		shape, _ := sudoku.NewShape(rows, size/rows)
		other, err := sudoku.NewGrid(shape, g.Digits())
		if err == nil && other.Validate() == nil && countUpTo2(other) == 1 && countUpTo2(*g)%2 == 0 {
			return shape, true
		}
	}
	return own, false
}

// countUpTo2 returns -1 if it runs out of time.
func countUpTo2(g sudoku.Grid) int {
	ctx, cancel := context.WithTimeout(context.Background(), adviceTime)
	defer cancel()
	n, _ := sudoku.Count(ctx, g, 2)
	if ctx.Err() != nil {
		return -1
	}
	return n
}
