package book

import (
	"context"
	"iter"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/internal/variant"
)

// A lesson is a position, and the steps that follow from it.
type lesson struct {
	entry      // whose grid is the position
	steps      []sudoku.Step
	candidates []uint32
	number     int // of the book's puzzle that it comes from, if any
}

// prepareLessons works out the examples of the pages that teach, by page.
func (p *plan) prepareLessons(ctx context.Context) (map[int]lesson, error) {
	lessons := map[int]lesson{}
	for _, s := range p.sections {
		if s.rules != 0 {
			lessons[s.rules] = p.smallExample(ctx, s.mixture)
		}
		if s.techniques != 0 && !s.overlapping { // whose cells are too small for pencil marks
			lessons[s.techniques] = p.typicalStep(ctx, s)
		}
	}
	return lessons, ctx.Err()
}

// steps yields a puzzle's steps, in the book's words.
func (d design) steps(ctx context.Context, puzzle sudoku.Grid) iter.Seq2[sudoku.Step, error] {
	const budget = 20 // an example that takes more is too long to print
	position := sudoku.Position{Clues: puzzle}
	if d.DigitStyle == Letters {
		position.Symbols = "ABCDEFGHIJKLMNOPQRSTUVWXY"[:puzzle.Size()]
	}
	return sudoku.Tutor{Budget: budget, Language: d.Language.String()}.Steps(ctx, position)
}

// stepsMatch reports whether a lesson's sentences have the symbols that its grid shows.
func (d design) stepsMatch(l lesson) bool {
	switch d.DigitStyle {
	case Letters:
		return !isOverlapping(l.grid.Shape()) // whose example stands without steps
	case Numbers:
		return l.grid.Size() < 10
	}
	return d.DigitStyle == Digits
}

// keyToSteps says how a lesson's sentences name places. The boxes of overlapping grids come with their cells, and a jigsaw has none.
func (d design) keyToSteps(l lesson) string {
	cellNames := d.words.say("In these steps, r2c3 is the cell in row 2 and column 3.")
	if set := variant.SetOf(l.grid.Shape()); !set.IsSingle() || len(set.IrregularRegions()) > 0 {
		return cellNames
	}
	return d.words.join(cellNames, d.words.say("Boxes are numbered in reading order."))
}
