package book

import (
	"context"
	"crypto/sha256"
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
	class    bool // it is a disguise of another, even at 4×4
	solution bool // it has the solution of another
}

// ruleFor returns the rule for new puzzles. They may share a solution only where
// there may be too few to go round: 4×4 has 288, and the user limits the others.
func ruleFor(o sudoku.Options) repeatRule {
	return repeatRule{class: true, solution: o.Shape.Size() > 4 && !fewSolutions(o) && o.Method != sudoku.Shift && len(o.From) == 0}
}

// fewSolutions reports whether a variant's rules may leave only a handful of grids, as those that hold everywhere do.
func fewSolutions(o sudoku.Options) bool {
	mixture, _ := rule.ParseMixture(o.Variant)
	return o.Shape.IsVariant() || slices.ContainsFunc(mixture, func(v *rule.Variant) bool { return v.Fixed != nil }) && (o.Shape.Size() < 9 || len(mixture) > 1)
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
