package sudoku

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"sudoku.example/sudoku.git/internal/board"
	"sudoku.example/sudoku.git/internal/logic"
	"sudoku.example/sudoku.git/internal/maker"
	"sudoku.example/sudoku.git/internal/maker/spec"
	"sudoku.example/sudoku.git/internal/rule"
)

// Options says what a [Generator] makes. The zero value gives minimal 9×9
// puzzles from uniform grids, with a fresh seed.
type Options struct {
	// Seed is any text. The same seed and options give the same items on every
	// machine, and other options give unrelated puzzles. If it is empty, a fresh
	// one is chosen. docs/seeds.md says what a release may change.
	Seed string
	// Shape is the board. Every puzzle keeps the rules that it has, and gets the
	// clues that they need.
	Shape Shape
	// Variant names the variant to make, such as "killer" or
	// "diagonal+thermo"; see [Variants]. A puzzle's rules are in the shape of its Grid.
	// With no Difficulty, such a puzzle is at most [Hard]. The name of a board of
	// several grids, such as "samurai", stands alone, and means the same as that Shape.
	Variant string
	// Rules is a setter's own grid. Every puzzle keeps its rules and its clues, and gets
	// the further clues that it needs. Shape may then be left out. The zero Grid is none.
	Rules Grid

	// Method says where solved grids come from.
	Method Method
	// Shift tunes the method [Shift].
	Shift ShiftOptions
	// From gives the solved grids in place of a method: item i uses
	// From[i mod len(From)]. A puzzle stands for its solution.
	From []Grid

	// Symmetry is that of the clues, and of a Variant's lines, marks and cages. With
	// [NoSymmetry] those take a half turn where they can, unless Asymmetric is set.
	Symmetry   Symmetry
	Asymmetric bool

	// Difficulty holds the rating that [Rate] gives each puzzle. At 9×9, where
	// neither Clues nor Mask is set, the level [Easy] has 36 to 42 clues
	// and [Medium] has 28 to 34.
	Difficulty Difficulty
	// Needs is the technique of each puzzle's hardest step. One that is not on the
	// scale makes [Everyday] the default of Techniques.
	Needs Technique
	// Techniques are those that must solve each puzzle. Difficulty and Needs then hold
	// the grade that [Tutor.Rate] gives with them. The default is [Scale].
	Techniques TechniqueSet
	// Effort holds the seconds that [Tutor.Effort] gives each puzzle with those techniques.
	// With no Difficulty, the generator finds a level to suit.
	Effort EffortRange
	// Clues holds each puzzle's number of clues.
	Clues ClueRange
	// Mask puts the clues exactly on its filled cells, whatever their digits.
	// The zero Grid is no mask.
	Mask Grid
	// Minimal asks for puzzles from which no single clue can go, even under a Symmetry or a Mask.
	// It is for classic puzzles on one grid.
	Minimal bool
	// Near gives classic 9×9 puzzles to search outward from. No item is a disguise of one of them, or
	// of another item. So one search finds the items in turn, on one thread, up to a million.
	Near []Grid
	// Budget is the most work to spend on one puzzle before giving up with
	// [ErrGaveUp], in millions of units; 0 means [DefaultBudget]. A million
	// units take roughly 10 ms. It never changes a puzzle that is found.
	Budget int

	// Threads is the most goroutines that a stream uses; 0 means one for each
	// core. It never changes the items.
	Threads int
}

// DefaultBudget is the work budget of a puzzle where [Options] sets none: 6000,
// which lasts roughly half a minute.
const DefaultBudget = maker.DefaultBudget

// request puts the options in the terms of package maker, which checks them. The
// errors here are only those of the translation: a grid to dig from that has no
// one solution of this shape, and a name that is no technique.
func (o *Options) request() (maker.Request, error) {
	set, variant := o.Shape.ruleSet(), o.Variant
	if b, ok := board.Named(variant); ok && (set.IsSingle() || set.Board == b) {
		set.Layout, variant = b.Layout, "" // the maker refuses a size or rules that do not suit it
	}
	mixture, err := rule.ParseMixture(variant)
	if err := cmp.Or(err, o.Effort.check(), o.Mask.shape.refuseVariant("be a mask")); err != nil {
		return maker.Request{}, err
	}
	r := maker.Request{
		Seed: o.Seed, Rules: set, Mixture: mixture, Method: maker.Method(o.Method), Shift: o.Shift.options(),
		Symmetry: spec.Symmetry(o.Symmetry), Asymmetric: o.Asymmetric,
		Ratings: o.Difficulty.ratings(), Clues: spec.ClueRange(o.Clues),
		Effort: spec.ClueRange(o.Effort), Budget: o.Budget, Threads: o.Threads,
		Minimal: o.Minimal,
	}
	if o.Rules != (Grid{}) && o.Rules.shape != o.Shape {
		return r, errors.New("the grid in Rules has another size or other rules than Shape: leave Shape out")
	}
	if o.Rules.Clues() > 0 {
		r.Givens = o.Rules.Digits()
	}
	if o.Mask != (Grid{}) {
		r.Mask, r.MaskBoard = o.Mask.Digits(), o.Mask.shape.board()
	}
	cellCount := o.Shape.board().Cells()
	for solution, err := range SolveEach(context.Background(), o.From) {
		if err == nil && solution.shape != o.Shape {
			err = fmt.Errorf("its boxes are %v, not %v", solution.shape, o.Shape)
		}
		if err != nil {
			return r, fmt.Errorf("grid %d of those to dig from: %w", len(r.From)/cellCount+1, err)
		}
		if r.From == nil {
			r.From = make([]uint8, 0, len(o.From)*cellCount)
		}
		r.From = append(r.From, solution.cells()...)
	}
	err = cmp.Or(o.chooseTechniques(&r), o.chooseNear(&r))
	return r, err
}

// chooseNear puts the options' Near in a request, with a test for their Effort.
func (o *Options) chooseNear(r *maker.Request) error {
	for i, puzzle := range o.Near {
		err := errors.New("it is not a classic 9×9 puzzle")
		if puzzle.shape == (Shape{}) {
			_, err = Solve(context.Background(), puzzle)
		}
		if err != nil {
			return fmt.Errorf("puzzle %d of those to search near: %w", i+1, err)
		}
		r.Near = append(r.Near, puzzle.cells()...)
	}
	if tutor, wanted := o.Tutor(), o.Effort; r.Near != nil && wanted != (EffortRange{}) {
		r.Accepts = func(ctx context.Context, clues []uint8) (bool, int64) {
			seconds, work, err := tutor.seconds(ctx, gridOf(Shape{}, clues))
			return err == nil && wanted.Contains(seconds), work
		}
	}
	return nil
}

// Tutor returns the tutor whose grades meet the options' Difficulty and Needs.
func (o Options) Tutor() Tutor {
	needs, _ := ParseTechnique(string(o.Needs))
	if o.Techniques == "" && needs != "" && logic.Named(string(needs)) == logic.None {
		return Tutor{Techniques: Everyday}
	}
	return Tutor{Techniques: o.Techniques}
}

// chooseTechniques puts the options' Needs and Techniques in a request.
func (o *Options) chooseTechniques(r *maker.Request) error {
	needs, err := ParseTechnique(string(o.Needs))
	if err != nil {
		return err
	}
	if set := o.Tutor().Techniques; !set.isScale() {
		r.NeedsName = string(needs)
		r.Techniques, err = set.entries()
		return err
	}
	r.Needs = logic.Named(string(needs))
	if needs != "" && r.Needs == logic.None {
		return fmt.Errorf("%s is needed, but is not on the scale: allow the everyday techniques", needs)
	}
	return nil
}

// Variants lists the names that [Options.Variant] takes and can join, in alphabetical
// order. So it leaves out the boards of several grids.
func Variants() []string { return rule.VariantNames() }

// Method is a way to make solved grids.
type Method uint8

// The methods. Their names in text are uniform and shift.
const (
	// Uniform gives every grid the same chance at 4×4, 6×6 and 9×9. At other
	// sizes the grids are well mixed, but not exactly uniform.
	Uniform Method = iota
	// Shift builds a grid with no search, by shifting each digit from box to box.
	// All its grids are disguises of one pattern.
	Shift
)

var methodNames = enum[Method]{"Method", []string{"uniform", "shift"}}

// String returns the method's name.
func (m Method) String() string { return methodNames.name(m) }

// MarshalText returns the method's name.
func (m Method) MarshalText() ([]byte, error) { return []byte(m.String()), nil }

// UnmarshalText reads a method's name.
func (m *Method) UnmarshalText(text []byte) error { return unmarshal(m, text, methodNames.parse) }

// Symmetry is a way in which the pattern of clues maps onto itself.
type Symmetry uint8

// The symmetries. Their names in text are none, rotate180, rotate90, mirror,
// flip, diagonal, antidiagonal, dihedral and random.
const (
	NoSymmetry     Symmetry = iota
	Rotate180               // a half turn, as in most newspapers
	Rotate90                // a quarter turn
	Mirror                  // left and right match
	Flip                    // top and bottom match
	Diagonal                // across the diagonal from the top left
	Antidiagonal            // across the diagonal from the top right
	Dihedral                // all of the above
	RandomSymmetry          // one from Rotate180 to Dihedral, chosen for each puzzle
)

var symmetryNames = enum[Symmetry]{"Symmetry", spec.SymmetryNames}

// String returns the symmetry's name.
func (s Symmetry) String() string { return symmetryNames.name(s) }

// MarshalText returns the symmetry's name.
func (s Symmetry) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText reads a symmetry's name.
func (s *Symmetry) UnmarshalText(text []byte) error { return unmarshal(s, text, symmetryNames.parse) }

// Symmetry returns the strongest symmetry of the grid's pattern of clues.
func (g Grid) Symmetry() Symmetry { return Symmetry(spec.SymmetryOf(g.cells(), g.shape.board())) }

// ClueRange is a range of clue counts, both ends included. An end that is 0 is
// open, so the zero value holds every count.
type ClueRange struct{ Min, Max int }

// NoClues is the Max of the [ClueRange] that holds only 0, which some variants allow.
const NoClues = spec.NoClues

// ParseClueRange reads a count ("24"), a range ("28-34"), an open range ("30-",
// "30+", "-22") or "any".
func ParseClueRange(text string) (ClueRange, error) {
	from, to, isAny := cutRange(text)
	if isAny {
		return ClueRange{}, nil
	}
	low, lowOK := parseClueCount(from)
	high, highOK := parseClueCount(to)
	switch {
	case !lowOK || !highOK || from+to == "":
		return ClueRange{}, fmt.Errorf("clues %q is neither a count, such as 24, nor a range, such as 28-34", text)
	case to != "" && low+high == 0:
		return ClueRange{Max: NoClues}, nil
	case to != "" && low > high:
		return ClueRange{}, fmt.Errorf("clues %q runs backwards: put the smaller count first", text)
	}
	return ClueRange{low, high}, nil
}

// parseClueCount reads one end of a range. The empty text is an open end.
func parseClueCount(text string) (int, bool) {
	count, err := strconv.ParseUint(strings.TrimSpace(text), 10, 16)
	return int(count), text == "" || err == nil
}

// Contains reports whether the count is in the range.
func (r ClueRange) Contains(clues int) bool { return spec.ClueRange(r).Contains(clues) }

// String returns text that [ParseClueRange] reads as r.
func (r ClueRange) String() string { return spec.ClueRange(r).String() }

// MarshalText returns the text of [ClueRange.String].
func (r ClueRange) MarshalText() ([]byte, error) { return []byte(r.String()), nil }

// UnmarshalText reads what [ParseClueRange] reads.
func (r *ClueRange) UnmarshalText(text []byte) error { return unmarshal(r, text, ParseClueRange) }
