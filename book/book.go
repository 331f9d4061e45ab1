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
	cover     coverDesign
	entries   []entry
	used      seen.Set
	solutions seen.Set
	known     int // the puzzles that were added or excluded
}

// entry is a puzzle in a book.
type entry struct {
	grid, solution sudoku.Grid
	level          sudoku.Level
	rating         sudoku.Rating // the same for all extreme puzzles
}

// New returns an empty book. It checks the options, and that there is a font for every character.
func New(o Options) (*Book, error) {
	d, err := newDesign(o)
	if err != nil {
		return nil, err
	}
	cover, err := d.newCover()
	if err != nil {
		return nil, err
	}
	return &Book{design: d, cover: cover}, nil
}

// Add solves and rates a puzzle, and puts it after the others of its size and
// level. The error is [ErrRepeat], or that of [sudoku.Solve] for a grid that has
// not exactly one solution. After an error the book is as it was. The puzzle
// may share its solution with another, as puzzles dug from one grid do.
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
	return b.admit(ctx, puzzle, solution, repeatRule{})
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
		b.solutions.Add(exactKey(solution))
	} else if ctx.Err() != nil {
		return err
	}
	b.remember(id)
	return nil
}

// Puzzles returns the puzzles in the order in which the book numbers them.
func (b *Book) Puzzles() []sudoku.Grid {
	puzzles := make([]sudoku.Grid, len(b.entries))
	for i, e := range b.sorted() {
		puzzles[i] = e.grid
	}
	return puzzles
}

// WritePDF lays out the book and writes it. A layout that breaks a rule is
// refused before anything is written, with an error that says what would fit.
func (b *Book) WritePDF(ctx context.Context, w io.Writer) error {
	p, entries, err := b.layOut()
	if err != nil {
		return err
	}
	d := b.design
	document := pdf.Document{Width: d.pageWidth(), Height: d.pageHeight()}
	if !d.Print {
		document.Title, document.Author, document.Language, document.Navigation = d.Title, d.Author, d.Language.String(), true
	}
	file, err := document.Render(func(c *pdf.Canvas) error { return newPress(p, c).book(ctx, entries) })
	if err != nil {
		return err
	}
	_, err = w.Write(file)
	return err
}

// layOut returns the pages, and the puzzles in their order.
func (b *Book) layOut() (*plan, []entry, error) {
	if len(b.entries) == 0 {
		return nil, nil, errors.New("the book has no puzzles")
	}
	entries := b.sorted()
	sections := sectionsOf(entries)
	p, err := b.design.plan(sections)
	if err != nil {
		return nil, nil, b.design.advise(sections, p, err)
	}
	return p, entries, nil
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
func (b *Book) admit(ctx context.Context, puzzle, solution sudoku.Grid, rule repeatRule) error {
	id, err := identify(ctx, puzzle)
	if err != nil {
		return err
	}
	answer := exactKey(solution)
	if b.used.Has(id.puzzle) || rule.class && b.used.Has(id.class) || rule.solution && b.solutions.Has(answer) {
		return ErrRepeat
	}
	grade, err := rate(ctx, puzzle)
	if err != nil {
		return err
	}
	b.remember(id)
	b.solutions.Add(answer)
	b.entries = append(b.entries, entry{puzzle, solution, grade.Level, min(grade.Rating, sudoku.Extreme.Difficulty().Min)})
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
func rate(ctx context.Context, puzzle sudoku.Grid) (sudoku.Grade, error) {
	const glance = 2 // millions of steps
	grade, err := sudoku.RateWithin(ctx, puzzle, glance)
	if err == nil && grade.AtLeast && grade.Level < sudoku.Extreme {
		return sudoku.Rate(ctx, puzzle)
	}
	return grade, err
}

func (b *Book) sorted() []entry {
	return slices.SortedStableFunc(slices.Values(b.entries), compareSections)
}

func compareSections(a, b entry) int {
	return cmp.Or(cmp.Compare(a.grid.Size(), b.grid.Size()), cmp.Compare(a.level, b.level))
}

// sectionsOf divides sorted entries.
func sectionsOf(entries []entry) (sections []section) {
	for i, e := range entries {
		if i == 0 || compareSections(entries[i-1], e) != 0 {
			sections = append(sections, section{shape: e.grid.Shape(), level: e.level, first: i})
		}
		sections[len(sections)-1].count++
	}
	return sections
}
