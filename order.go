package sudoku

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"sudoku.example/sudoku.git/internal/logic"
	"sudoku.example/sudoku.git/internal/order"
	"sudoku.example/sudoku.git/internal/rng"
)

// orderMaker makes 9×9 puzzles by rating, technique, clue count and mask.
type orderMaker struct {
	order  order.Order
	budget int
	wishes string
}

func newOrderMaker(o Options, source *gridSource) (maker, error) {
	if o.Clues == (ClueRange{}) && o.Mask == (Grid{}) && o.Needs != Technique(logic.FullHouse.String()) {
		o.Clues = levelClues(o.Difficulty.level())
	}
	m := &orderMaker{budget: cmp.Or(o.Budget, DefaultBudget), wishes: o.wishes(), order: order.Order{
		Key: rng.NewKey(o.Seed, "order"),
		Draw: func(index uint64, stream *rng.Stream) order.Cells {
			var g Grid
			source.draw(index, stream, &g)
			return g.small
		},
		KeepGrid: o.Method == Shift || len(o.From) > 0,
		Needs:    logic.Named(string(o.Needs)),
		Fewest:   o.Clues.Min,
		Most:     min(cmp.Or(o.Clues.Max, 80), 80),
		Spread:   o.Clues.Min != 0 && o.Clues.Max != 0,
		Mask:     o.Mask.small,
		Budget:   o.steps(),
		OneTry:   len(o.From) > 0 && o.Mask != Grid{},
	}}
	var err error
	if m.order.Lowest, m.order.Highest, err = o.ratings(); err != nil {
		return nil, err
	}
	if err := checkClues(o, &m.order); err != nil {
		return nil, err
	}
	if m.order.Symmetries, err = possibleSymmetries(o, &m.order); err != nil {
		return nil, err
	}
	// A given grid and a mask leave nothing to search for, so the answer is known now.
	for i := 0; m.order.OneTry && i < len(o.From); i++ {
		if _, err := m.order.Make(context.Background(), uint64(i), make([]order.Puzzle, 1)); err != nil {
			return nil, fmt.Errorf("grid %d of those to dig from gives no puzzle with %s", i+1, m.wishes)
		}
	}
	return m, nil
}

// levelClues returns a level's clues where the options name none. Beginners find
// sparse puzzles hard, whatever their rating.
func levelClues(level Level) ClueRange {
	switch level {
	case Easy:
		return ClueRange{36, 42}
	case Medium:
		return ClueRange{28, 34}
	}
	return ClueRange{}
}

func (m *orderMaker) batchSize() int {
	if m.order.Quick() {
		return 512
	}
	return 1
}

func (m *orderMaker) make(ctx context.Context, first uint64, puzzles []Puzzle) (int, error) {
	made := make([]order.Puzzle, len(puzzles))
	n, err := m.order.Make(ctx, first, made)
	for i, p := range made[:n] {
		puzzles[i] = Puzzle{Grid{small: p.Clues}, Grid{small: p.Solution}, first + uint64(i), p.Minimal}
	}
	if errors.Is(err, order.ErrGaveUp) {
		err = fmt.Errorf("puzzle %d: %w of %d: found none with %s", first+uint64(n), ErrGaveUp, m.budget, m.wishes)
	}
	return n, err
}

// wishes says in words what the options ask for.
func (o *Options) wishes() string {
	var all []string
	add := func(asked bool, words string) {
		if asked {
			all = append(all, words)
		}
	}
	add(o.Difficulty != Difficulty{}, "difficulty "+o.Difficulty.String())
	add(o.Needs != "", o.Needs.String()+" as the hardest step")
	add(o.Clues != ClueRange{}, o.Clues.String()+" clues")
	add(o.Mask != Grid{}, "clues on the mask")
	add(o.Symmetry != NoSymmetry, o.Symmetry.String()+" symmetry")
	if last := len(all) - 1; last > 0 {
		return strings.Join(all[:last], ", ") + " and " + all[last]
	}
	return strings.Join(all, "")
}
