package sudoku

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"sudoku.example/sudoku.git/internal/logic"
	"sudoku.example/sudoku.git/internal/order"
	"sudoku.example/sudoku.git/internal/rng"
)

// orderMaker makes 9×9 puzzles by rating, technique, clue count and mask.
type orderMaker struct {
	options Options
	order   order.Order
}

func newOrderMaker(o Options, source *gridSource) (maker, error) {
	m := &orderMaker{options: o, order: order.Order{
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
		Budget:   workUnits(o.Budget),
		OneTry:   len(o.From) > 0 && o.Mask != Grid{},
	}}
	var err error
	if m.order.Lowest, m.order.Highest, err = o.ratings(); err != nil {
		return nil, err
	}
	allowed := ClueRange{max(m.order.Fewest, fewestClues(o.Shape)), m.order.Most}
	clues := allowed
	if o.Mask != (Grid{}) {
		clues = ClueRange{o.Mask.Clues(), o.Mask.Clues()}
	}
	if err := checkFullHouses(o.Shape, clues, m.order.Lowest, m.order.Highest); err != nil {
		return nil, err
	}
	for _, s := range o.Symmetry.choices() {
		if groups := s.groups(9); canAddUp(groups, allowed) {
			m.order.Symmetries = append(m.order.Symmetries, order.NewSymmetry(groups))
		}
	}
	if len(m.order.Symmetries) == 0 { // only the symmetries with a quarter turn lack any count
		return nil, fmt.Errorf("no puzzle with %v symmetry has %v clues: they come in fours, and the centre adds one",
			o.Symmetry, o.Clues)
	}
	// A given grid and a mask leave nothing to search for, so the answer is known now.
	for i := 0; m.order.OneTry && i < len(o.From); i++ {
		if _, err := m.order.Make(context.Background(), uint64(i), make([]order.Puzzle, 1)); err != nil {
			return nil, fmt.Errorf("grid %d of those to dig from gives no puzzle with %s", i+1, o.wishes())
		}
	}
	return m, nil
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
		err = m.options.gaveUp(first + uint64(n))
	}
	return n, err
}

// ratings returns the ratings that both the difficulty and the technique allow.
func (o *Options) ratings() (lowest, highest int, err error) {
	needs := o.Needs.Difficulty()
	lowest = int(max(o.Difficulty.Min, needs.Min))
	highest = int(min(cmp.Or(o.Difficulty.Max, logic.MaxRating), cmp.Or(needs.Max, logic.MaxRating)))
	for rating := lowest; rating <= highest; rating++ {
		if logic.OnScale(rating) {
			return rating, highest, nil
		}
	}
	if o.Needs == Technique(logic.DirectClaiming.String()) {
		return 0, 0, fmt.Errorf("no 9×9 puzzle needs %v: an easier step always comes first", o.Needs)
	}
	below, above := min(lowest, logic.MaxRating), highest
	for below > 0 && !logic.OnScale(below) {
		below--
	}
	for above < logic.MaxRating && !logic.OnScale(above) {
		above++
	}
	nearest := fmt.Sprintf("the nearest ratings are %v and %v", Rating(below), Rating(above))
	if below == 0 {
		nearest = fmt.Sprintf("it starts at %v", Rating(above))
	} else if above == logic.MaxRating {
		nearest = fmt.Sprintf("it ends at %v", Rating(below))
	}
	return 0, 0, fmt.Errorf("the scale has no rating %v: %s", o.Difficulty, nearest)
}
