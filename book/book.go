package book

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/book/internal/pdf"
	"sudoku.example/sudoku.git/internal/seen"
)

// ErrRepeat means that a puzzle is in the book already or was excluded, perhaps in disguise.
var ErrRepeat = errors.New("the puzzle repeats an earlier one")

// Book is a book or a worksheet in the making. Make one with [New]. It is not
// safe for concurrent use, but separate books share nothing.
type Book struct {
	design    design
	parts     []Section // the first is that of the puzzles before any StartSection
	variants  []string  // in the order in which they came, after classic
	entries   []entry
	used      seen.Set
	solutions seen.Set
	known     int   // the puzzles that were added or excluded
	laidOut   *plan // of the entries as they stand, or nil
}

// New returns an empty book. It checks the options, and that there is a font for every character.
func New(o Options) (*Book, error) {
	d, err := newDesign(o)
	if err == nil {
		err = d.tidyCover()
	}
	if err != nil {
		return nil, err
	}
	return &Book{design: d, parts: []Section{{}}, variants: []string{""}}, nil
}

// Add solves and rates a puzzle, and puts it after the others of its variant,
// size and level. The error is [ErrRepeat], or that of [sudoku.Solve] for a grid that has
// not exactly one solution. After an error the book is as it was. The puzzle
// may share its solution with another, as puzzles dug from one grid do. A board of
// overlapping grids, such as a samurai, takes a page.
func (b *Book) Add(ctx context.Context, puzzle sudoku.Grid) error {
	if err := b.checkRoom(1); err != nil {
		return err
	}
	solution, err := sudoku.Solve(ctx, puzzle)
	if err != nil {
		return err
	}
	if puzzle == solution {
		return errors.New("the grid is full, which leaves nothing to solve")
	}
	return b.admit(ctx, puzzle, solution, repeatRule{}, sudoku.Tutor{})
}

// Exclude keeps a puzzle and its disguises, such as one from an earlier volume,
// from being added or generated from now on. [Book.Generate] avoids its solution too.
func (b *Book) Exclude(ctx context.Context, puzzle sudoku.Grid) error {
	id, err := identify(ctx, puzzle)
	if err != nil {
		return err
	}
	// A grid without exactly one solution has no answer to reprint, and is still kept out.
	solution, err := sudoku.Solve(ctx, puzzle)
	if err == nil {
		b.solutions.Add(answerKey(solution))
	} else if ctx.Err() != nil {
		return err
	}
	b.remember(id)
	return nil
}

// Puzzles returns the puzzles in the order in which the book numbers them.
func (b *Book) Puzzles() []sudoku.Grid {
	puzzles := make([]sudoku.Grid, len(b.entries))
	for i, e := range inOrder(b.entries) {
		puzzles[i] = e.grid()
	}
	return puzzles
}

// WritePDF lays out the book and writes it. A layout that breaks a rule is
// refused before anything is written, with an error that says what would fit.
func (b *Book) WritePDF(ctx context.Context, w io.Writer) error {
	p, err := b.layOut()
	if err != nil {
		return err
	}
	d := b.design
	document := pdf.Document{Width: d.pageWidth(), Height: d.pageHeight()}
	if !d.Print {
		document.Title, document.Author, document.Language, document.Navigation = d.fullTitle(" · "), d.Author, d.Language.String(), true
	}
	if d.PageProgress != nil {
		document.Progress = func(page int) { d.PageProgress(page, p.pages) }
		document.Progress(0)
	}
	lessons, err := b.prepareLessons(ctx, p.sections)
	if err != nil {
		return err
	}
	return document.Write(w, func(c *pdf.Canvas) error { return newPress(p, c).book(ctx, lessons) })
}

// Warnings says what is wrong with the layout, though not enough to refuse it, such as
// cells too small to write in. Call it once the book is full.
func (b *Book) Warnings() []string {
	const smallestCell = 5 // millimetres
	p, err := b.layOut()
	if err != nil {
		return nil
	}
	var warnings []string
	for group := range alike(p.sections) {
		s := merged(group)
		cell := cellOf(s.puzzles.side, s.span) / (millimetre * inch)
		warning := fmt.Sprintf("the cells of the %s, at %d a page, are %.1f mm, which is too small to write in", s.grids(), s.puzzles.count(), cell)
		if cell < smallestCell && !slices.Contains(warnings, warning) {
			warnings = append(warnings, warning)
		}
	}
	return warnings
}

// layOut returns the plan that the pages, the cover and the warnings share.
func (b *Book) layOut() (*plan, error) {
	if b.laidOut != nil {
		return b.laidOut, nil
	}
	if len(b.entries) == 0 {
		return nil, errors.New("the book has no puzzles")
	}
	sections := b.sectionsOf(b.entries)
	p, err := b.design.plan(sections)
	if err != nil {
		return nil, b.design.advise(sections, p, err)
	}
	b.laidOut = p
	return p, nil
}

func (b *Book) checkRoom(n int) error {
	if b.design.setter == nil {
		return errors.New("a Book must be made with New")
	}
	if n > MaxPuzzles-len(b.entries) {
		return fmt.Errorf("a book holds at most %d puzzles", MaxPuzzles)
	}
	return nil
}

// admit adds a puzzle that is known to have one solution.
func (b *Book) admit(ctx context.Context, puzzle, solution sudoku.Grid, rule repeatRule, tutor sudoku.Tutor) error {
	id, err := identify(ctx, puzzle)
	if err := cmp.Or(err, b.design.DigitStyle.check(puzzle.Shape())); err != nil {
		return err
	}
	answer := answerKey(solution)
	if b.used.Has(id.puzzle) || rule.class && b.used.Has(id.class) {
		return ErrRepeat
	}
	if rule.solution && b.solutions.Has(answer) {
		return errSharedSolution
	}
	var effort sudoku.Effort
	grade, err := rate(ctx, puzzle, tutor)
	if err == nil && (b.design.ByEffort || b.design.Times) {
		effort, err = tutor.Effort(ctx, puzzle)
	}
	if err != nil {
		return err
	}
	b.remember(id)
	b.solutions.Add(answer)
	e := entry{
		line: puzzle.String(), solution: solution.Digits(), needs: needsOf(puzzle.Shape()),
		place:  b.placeFor(variantOf(puzzle.Shape()), puzzle.Size(), grade.Level),
		rating: min(grade.Rating, sudoku.Extreme.Difficulty().Min), technique: grade.Technique, seconds: effort.Score,
	}
	if b.design.ByEffort {
		e.effort = effort.Score
	}
	b.entries, b.laidOut = append(b.entries, e), nil
	if b.design.Progress != nil {
		b.design.Progress()
	}
	return nil
}

func (b *Book) remember(id identity) {
	b.used.Add(id.puzzle)
	b.used.Add(id.class)
	b.known++
}

// rate spends little on a puzzle once it is known to be extreme, since that is all a book prints.
func rate(ctx context.Context, puzzle sudoku.Grid, tutor sudoku.Tutor) (sudoku.Grade, error) {
	tutor.Budget = 2 // millions of steps
	grade, err := tutor.Rate(ctx, puzzle)
	if err == nil && grade.AtLeast && grade.Level < sudoku.Extreme {
		tutor.Budget = 0
		return tutor.Rate(ctx, puzzle)
	}
	return grade, err
}
