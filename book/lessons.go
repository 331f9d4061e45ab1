package book

import (
	"context"
	"fmt"
	"iter"
	"slices"
	"strconv"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/book/internal/pdf"
	"sudoku.example/sudoku.git/internal/drawing"
	"sudoku.example/sudoku.git/internal/scene"
	"sudoku.example/sudoku.git/internal/variant"
)

// A lesson is a position, and the steps that follow from it. Its puzzle is never one of the book's.
type lesson struct {
	grid, solution sudoku.Grid
	steps          []sudoku.Step
	candidates     []uint32 // of the position, if the steps need them
}

// prepareLessons works out the examples of the pages that teach, by page.
func (b *Book) prepareLessons(ctx context.Context, sections []section) (map[int]lesson, error) {
	lessons := map[int]lesson{}
	for _, s := range sections {
		if s.rules != 0 {
			lessons[s.rules] = b.firstSteps(ctx, s.mixture)
		}
		if s.techniques != 0 {
			lessons[s.techniques] = b.typicalStep(ctx, s)
		}
	}
	return lessons, ctx.Err()
}

// hasExample reports whether a generator makes a variant's puzzles.
func hasExample(mixture string) bool {
	_, err := sudoku.NewGenerator(sudoku.Options{Variant: mixture})
	return err == nil
}

// examples yields up to n puzzles that are not in the book, and ends at the first that is slow to make.
func (b *Book) examples(ctx context.Context, mixture string, size int, level sudoku.Level, n int) iter.Seq[sudoku.Puzzle] {
	const budget = 50 // millions of steps
	return func(yield func(sudoku.Puzzle) bool) {
		shape, _ := sudoku.ParseShape(strconv.Itoa(size))
		generator, err := sudoku.NewGenerator(sudoku.Options{
			Seed: "\x00lesson", Shape: shape, Variant: mixture, Difficulty: level.Difficulty(), Budget: budget, Threads: 1,
		})
		if err != nil {
			return
		}
		for i := range uint64(n) {
			puzzle, err := generator.Puzzle(ctx, i)
			if err != nil {
				return
			}
			id, err := identify(ctx, puzzle.Grid)
			if err == nil && !b.used.Has(id.class) && !yield(puzzle) {
				return
			}
		}
	}
}

// steps yields a puzzle's steps in the book's words, until one takes so much work that it would be too long to print.
func (d design) steps(ctx context.Context, puzzle sudoku.Grid) iter.Seq[sudoku.Step] {
	const budget = 20
	position := sudoku.Position{Clues: puzzle}
	if d.DigitStyle == Letters {
		position.Symbols = "ABCDEFGHIJKLMNOPQRSTUVWXY"[:puzzle.Size()]
	}
	return func(yield func(sudoku.Step) bool) {
		for step, err := range (sudoku.Tutor{Budget: budget, Language: d.Language.String()}).Steps(ctx, position) {
			if err != nil || !yield(step) {
				return
			}
		}
	}
}

// keyToSteps says how a lesson differs from a section's puzzles, and how its sentences name places.
// The boxes of overlapping grids come with their cells, and a jigsaw has none.
func (d design) keyToSteps(l lesson, s section) string {
	var sentences []string
	set := variant.SetOf(l.grid.Shape())
	if l.grid.Size() != s.size {
		sentences = append(sentences, d.words.digitsOf(l.grid.Size(), d.DigitStyle))
	}
	for _, kind := range set.Kinds() {
		if own := set.Sentence(kind); own != s.needs.rules[kind.Name] && (own.Detail != "" || kind.UsualValue != nil) {
			sentences = append(sentences, d.words.say("In this example: %s", d.words.say(own.Text, own.Args()...)))
		}
	}
	sentences = append(sentences, d.words.say("In these steps, r2c3 is the cell in row 2 and column 3."))
	if set.IsSingle() && len(set.IrregularRegions()) == 0 {
		sentences = append(sentences, d.words.say("Boxes are numbered in reading order."))
	}
	return d.words.join(sentences...)
}

// lessonBoard places a board whose rules keep clear of some digits.
func (d design) lessonBoard(shape sudoku.Shape, digits []uint8, square pdf.Rect) board {
	return d.newBoard(drawing.SceneOf(shape).Around(digits), square)
}

// highlight shades some cells, unless shading is a rule of the board.
func (p *press) highlight(b board, cells []sudoku.Cell) {
	if !slices.ContainsFunc(b.Below, func(f scene.Figure) bool { _, shades := f.(scene.Polygon); return shades }) {
		for _, c := range cells {
			p.Fill(paleGrey, b.cells(c.Row, c.Col, 1, 1))
		}
	}
}

// coordinatesRoom is what [press.coordinates] needs beside and below a board.
func (d design) coordinatesRoom() float64 { return 1.6 * d.leastSize() }

// coordinates numbers the rows and columns, on the sides where clues outside the grid are rare.
func (p *press) coordinates(b board) {
	size, m := p.leastSize(), b.Margin()
	rowName, colName := "r%d", "c%d"
	if b.Cols > 9 {
		rowName, colName = "%d", "%d"
	}
	for row := range b.Rows {
		at := b.place(scene.Point{X: float64(b.Cols + m.Right), Y: float64(row) + 0.5})
		p.left(p.quiet(fmt.Sprintf(rowName, row+1), size), at.X+0.4*size, at.Y+capHeight*size/2)
	}
	for col := range b.Cols {
		at := b.place(scene.Point{X: float64(col) + 0.5, Y: float64(b.Rows + m.Bottom)})
		p.centre(p.quiet(fmt.Sprintf(colName, col+1), size), at.X, at.Y+1.2*size)
	}
}
