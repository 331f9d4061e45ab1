package maker

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"sudoku.example/sudoku.git/internal/logic"
	"sudoku.example/sudoku.git/internal/maker/overlapped"
	"sudoku.example/sudoku.git/internal/maker/spec"
	"sudoku.example/sudoku.git/internal/rng"
	"sudoku.example/sudoku.git/internal/rule/samurai"
)

// Bounds on a samurai's clues. A corner needs 17, of which its shared box can give
// 9. A grid with fewer than 4 blanks can be solved alone.
const (
	fewestSamuraiClues = 4 * (17 - 9)
	mostSamuraiClues   = samurai.Cells - 4
)

// samuraiClues gives beginners' levels more clues than their logic needs. Frozen: it steers seeds.
var samuraiClues = map[spec.Level]spec.ClueRange{spec.Easy: {Min: 140, Max: 160}, spec.Medium: {Min: 115, Max: 135}}

// newOverlapped is [New] for a board of several grids.
func (r Request) newOverlapped() (*Maker, error) {
	if err := r.checkSamurai(); err != nil {
		return nil, err
	}
	s := overlapped.Spec{
		Seed: r.puzzleSeed(), Ratings: r.variantRatings(), Clues: cmp.Or(r.Clues, samuraiClues[r.Ratings.Level()]),
		Budget: WorkUnits(r.Budget),
	}
	if r.Ratings == (spec.RatingRange{}) {
		s.Ratings.Max = spec.Hard.Ratings().Max
	}
	s.Clues.Max = min(cmp.Or(s.Clues.Max, samurai.Cells), samurai.Cells)
	for _, symmetry := range r.Symmetry.Choices() {
		if groups := overlapped.Groups(symmetry); canAddUp(groups, s.Clues) {
			s.Groups = append(s.Groups, groups)
		}
	}
	if s.Groups == nil {
		return nil, fmt.Errorf("no samurai with the symmetry %v has %s", r.Symmetry, clueRange(r.Clues))
	}
	key := rng.NewKey(r.Seed, "solved "+r.Rules.Board.String())
	solved := func(_ context.Context, index uint64) (spec.Puzzle, error) {
		stream := key.Stream(index)
		cells := overlapped.Fill(&stream)
		return spec.Puzzle{Solution: cells[:], Rules: &r.Rules}, nil
	}
	return &Maker{puzzles: overlapped.New(s), solved: solved, request: r}, nil
}

func (r Request) checkSamurai() error {
	switch clues := r.Clues; {
	case r.Effort != spec.ClueRange{}:
		return errors.New("a samurai takes no range of effort: ask for a difficulty")
	case r.Rules.Size() != samurai.Size:
		return fmt.Errorf("a samurai has five 9×9 grids, so it cannot be %s", r.sizeName())
	case r.hasRules() || r.Givens != nil || r.Mask != nil:
		return errors.New("a samurai takes no mask, and no rules or clues of your own")
	case r.Method != Uniform || len(r.From) > 0:
		return errors.New("a samurai cannot be made from shift grids or given grids")
	case r.Techniques != nil || r.Needs != logic.None || r.NeedsName != "":
		return errors.New("a samurai takes no choice of techniques: ask for a difficulty")
	case clues.Max != 0 && clues.Max < max(clues.Min, fewestSamuraiClues), clues.Min < 0, clues.Min > mostSamuraiClues:
		return fmt.Errorf("no samurai has %s: it takes at least %d, and its grids depend on each other only up to %d",
			clueRange(clues), fewestSamuraiClues, mostSamuraiClues)
	}
	r.Clues = spec.ClueRange{} // the other checks are for one grid
	if err := cmp.Or(r.checkValues(), r.checkMethod()); err != nil {
		return err
	}
	ratings := r.variantRatings()
	for _, rating := range samuraiRatings {
		if ratings.Contains(rating) {
			return nil
		}
	}
	return fmt.Errorf("no step of a samurai rates %v", r.Ratings)
}

// samuraiRatings are those of the steps that need no sums or marks.
var samuraiRatings = []int{10, 12, 15, 23, 26, 28, 29, 30, 32, 34, 36, 38, 40, 42, 44, 50, 52, 54, 56, 62, 67, 72, 78, 85, 92}
