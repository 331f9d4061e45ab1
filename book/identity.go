package book

import (
	"context"
	"crypto/sha256"
	"fmt"
	"slices"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/internal/rule"
	"sudoku.example/sudoku.git/internal/seen"
)

// identity is what makes two puzzles the same. The keys differ only at 4×4, which
// has so few classes that a book has to allow disguises once they run out.
type identity struct{ puzzle, class seen.Key }

// repeatRule says what makes a puzzle a repeat, besides being the same puzzle.
type repeatRule struct {
	class        bool // it is a disguise of another, even at 4×4
	solution     bool // it has the solution of another
	fewSolutions bool // they may run out, and are then shared
}

// errSharedSolution is the [ErrRepeat] of a new puzzle that has the solution of another.
var errSharedSolution = fmt.Errorf("%w", ErrRepeat)

// mostSharedSolutions is how many puzzles in a row must have a used solution before those count as run out.
const mostSharedSolutions = 32

// ruleFor returns the rule for new puzzles. The grids of From are the user's choice, so they may recur.
func ruleFor(o sudoku.Options) repeatRule {
	return repeatRule{class: true, solution: len(o.From) == 0, fewSolutions: fewSolutions(o)}
}

// fewSolutions reports whether there may be too few grids to go round. 4×4 has 288, and rules that hold everywhere may leave a handful.
func fewSolutions(o sudoku.Options) bool {
	mixture, _ := rule.ParseMixture(o.Variant)
	holdsEverywhere := slices.ContainsFunc(mixture, func(v *rule.Variant) bool { return v.Fixed != nil })
	return o.Shape.Size() == 4 || o.Method == sudoku.Shift || o.Shape.IsVariant() || holdsEverywhere && (o.Shape.Size() < 9 || len(mixture) > 1)
}

// answerKey leaves out a variant's rules, since a reader would know the same digits again.
func answerKey(solution sudoku.Grid) seen.Key { return sha256.Sum256(solution.Digits()) }

func identify(ctx context.Context, g sudoku.Grid) (id identity, err error) {
	id.class, err = seen.KeyOf(ctx, g, seen.ByPuzzle)
	if err != nil || g.Size() != 4 {
		return identity{id.class, id.class}, err
	}
	id.puzzle = sha256.Sum256([]byte(g.String()))
	return id, nil
}
