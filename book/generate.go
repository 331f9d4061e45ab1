package book

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/internal/rule"
)

// Generate adds n new puzzles, shared equally among the difficulties. With none
// it uses the options' own, and if they ask for no difficulty, technique or effort, the
// puzzles are at most [sudoku.Hard]. Most books want the symmetry [sudoku.Rotate180].
//
// It takes the items of the options' seed from index first on, the easiest
// difficulty first, and passes over repeats. Each list of several difficulties has items
// of its own, so books of one seed at other levels share none. A puzzle with the solution of one that
// was added or excluded is a repeat, unless the grids are given in From, or run out
// as the 288 of 4×4 can. Within a level the puzzles rise in rating.
//
// A book that could not be laid out is refused before any work is done; after a
// later error, the puzzles that were made stay in the book.
func (b *Book) Generate(ctx context.Context, o sudoku.Options, first uint64, n int, difficulties ...sudoku.Difficulty) error {
	o.Shape = cmp.Or(o.Shape, o.Rules.Shape())
	shares, err := shareOut(o, n, difficulties)
	err = cmp.Or(err, b.checkRoom(n))
	if err != nil {
		return err
	}
	if err := b.checkFit(o, shares); err != nil {
		return err
	}
	// The index runs on from share to share, so that the levels dig from different grids of From.
	before, index := len(b.entries), first
	for _, s := range shares {
		index, err = b.fill(ctx, s, index, ruleFor(o))
		if err != nil {
			break
		}
	}
	slices.SortStableFunc(b.entries[before:], func(a, b entry) int { return cmp.Compare(a.rating, b.rating) })
	b.laidOut = nil
	return err
}

// share is the puzzles wanted of one difficulty.
type share struct {
	*sudoku.Generator
	tutor      sudoku.Tutor // which rates as the generator does
	difficulty sudoku.Difficulty
	count      int
	size       int
}

func shareOut(o sudoku.Options, n int, difficulties []sudoku.Difficulty) (shares []share, err error) {
	if len(difficulties) == 0 {
		difficulties = []sudoku.Difficulty{defaultDifficulty(o)}
	}
	switch {
	case n < 1:
		return nil, fmt.Errorf("a book needs 1 puzzle or more, not %d", n)
	case n < len(difficulties):
		return nil, fmt.Errorf("%d difficulties need %[1]d puzzles or more, not %d", len(difficulties), n)
	}
	rising := slices.SortedStableFunc(slices.Values(difficulties), func(a, b sudoku.Difficulty) int { return cmp.Compare(a.Min, b.Min) })
	if o.Seed != "" && len(rising) > 1 {
		o.Seed += fmt.Sprint("\x00", rising) // or it would repeat a book of one of those levels
	}
	for i, difficulty := range rising {
		o.Difficulty = difficulty
		generator, err := sudoku.NewGenerator(o)
		if err != nil {
			return nil, err
		}
		shares = append(shares, share{generator, o.Tutor(), difficulty, ceilDiv(n-i, len(rising)), o.Shape.Size()})
	}
	return shares, nil
}

// defaultDifficulty stops at hard, since most readers can't finish what lies above,
// and nearly every large puzzle would lie there.
func defaultDifficulty(o sudoku.Options) sudoku.Difficulty {
	isChosen := o.Difficulty != sudoku.Difficulty{} || o.Needs != "" || o.Effort != sudoku.EffortRange{}
	stopsAtHard := o.Variant != "" || o.Shape.Size() == 4
	if isChosen || stopsAtHard {
		return o.Difficulty
	}
	return sudoku.Difficulty{Max: sudoku.Hard.Difficulty().Max}
}

// checkFit refuses a book that is sure not to fit. A share that spans several
// levels counts as one, which can only save pages. Too few pages are no fault yet.
func (b *Book) checkFit(o sudoku.Options, shares []share) error {
	mixture, _ := rule.ParseMixture(o.Variant)                  // a generator has taken it
	if shape, err := sudoku.ParseShape(o.Variant); err == nil { // the variant is a board's name
		o.Shape = shape
	}
	blank, err := sudoku.NewGrid(o.Shape, nil)
	if err := cmp.Or(err, b.design.DigitStyle.check(o.Shape)); err != nil {
		return err
	}
	variant := variantOf(o.Shape)
	if mixture != nil {
		variant = mixture.String()
	}
	entries, standIn := slices.Clone(b.entries), entry{line: blank.String(), needs: needsOf(o.Shape)}
	for _, s := range shares {
		standIn.place = b.placeFor(variant, blank.Size(), s.difficulty.Min.Level())
		entries = append(entries, slices.Repeat([]entry{standIn}, s.count)...)
	}
	sections := b.sectionsOf(entries)
	p, err := b.design.plan(sections)
	if err != nil && !errors.Is(err, errTooFewPages) {
		return b.design.advise(sections, p, err)
	}
	return nil
}

// fill adds a share from an index on, and returns the next index.
func (b *Book) fill(ctx context.Context, s share, index uint64, repeats repeatRule) (uint64, error) {
	// An earlier volume of the same seed may be repeated from end to end before anything new comes.
	mostRepeats := b.known + 1000
	repeated, shared := 0, 0
	for made := 0; made < s.count; {
		for puzzle, err := range s.Puzzles(ctx, index, uint64(s.count-made)) {
			if err == nil {
				err = b.admit(ctx, puzzle.Grid, puzzle.Solution, repeats, s.tutor)
			}
			index++
			switch {
			case err == nil:
				made, repeated, shared = made+1, 0, 0
			case errors.Is(err, errSharedSolution) && repeats.fewSolutions:
				shared++
				repeats.solution = shared < mostSharedSolutions
			case !errors.Is(err, ErrRepeat):
				return index, err
			case repeated < mostRepeats:
				repeated++
			case repeats.class && s.size == 4:
				repeats.class, repeated = false, 0
			default:
				return index, fmt.Errorf("found only %d different puzzles of difficulty %v, and %d are needed: "+
					"ask for fewer, or loosen the other options", made, s.difficulty, s.count)
			}
		}
	}
	return index, nil
}
