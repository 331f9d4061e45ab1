package sudoku

import (
	"context"
	"errors"
	"fmt"
	"sync"

	"sudoku.example/sudoku.git/internal/logic"
	"sudoku.example/sudoku.git/internal/rng"
	"sudoku.example/sudoku.git/internal/search"
)

// sizedMaker makes the puzzles of every shape but 9×9.
type sizedMaker struct {
	options Options
	goal    sizedGoal
	source  *gridSource
	key     rng.Key
	groups  [RandomSymmetry][][]int // nil for a symmetry that is not in use
	hunters sync.Pool
}

func newSizedMaker(o Options, source *gridSource) (maker, error) {
	goal, err := newSizedGoal(o)
	if err != nil {
		return nil, err
	}
	m := &sizedMaker{options: o, goal: goal, source: source, key: rng.NewKey(o.Seed, "dig")}
	usable := false
	for _, s := range o.Symmetry.choices() {
		if groups := s.groups(o.Shape.Size()); o.Mask != (Grid{}) || canAddUp(groups, goal.clues) {
			m.groups[s], usable = groups, true
		}
	}
	if !usable {
		return nil, fmt.Errorf("no %s grid with the symmetry %v has %v clues", sizeName(o.Shape), o.Symmetry, goal.clues)
	}
	return m, nil
}

func (m *sizedMaker) batchSize() int {
	if m.options.isOrder() {
		return 1
	}
	return 1 + 1000/m.options.Shape.cellCount()
}

func (m *sizedMaker) make(ctx context.Context, first uint64, puzzles []Puzzle) (int, error) {
	h, ok := m.hunters.Get().(*hunter)
	if !ok {
		g := m.options.Shape.geometry()
		h = &hunter{sizedMaker: m, geometry: g, digger: search.NewDigger(g), rater: logic.NewRater(g)}
	}
	defer m.hunters.Put(h)
	for i := range puzzles {
		var err error
		index := first + uint64(i)
		if puzzles[i], err = h.hunt(ctx, index); errors.Is(err, search.ErrGaveUp) {
			err = m.options.gaveUp(index)
		}
		if err != nil {
			return i, err
		}
	}
	return len(puzzles), nil
}
