package sudoku

import (
	"context"
	"sync"

	"sudoku.example/sudoku.git/internal/lanes"
	"sudoku.example/sudoku.git/internal/rng"
)

// minimalMaker makes minimal 9×9 puzzles. It takes the symmetric groups of clues
// in a random order, and drops each unless the puzzle would stop being unique.
type minimalMaker struct {
	source   *gridSource
	key      rng.Key
	symmetry Symmetry
	groups   [RandomSymmetry][][]int
	rooms    sync.Pool // of *digRoom, so that a long run makes no garbage
}

type digRoom struct {
	digs   []lanes.Dig
	orders [][81]uint8
}

func newMinimalMaker(o Options, source *gridSource) *minimalMaker {
	m := &minimalMaker{source: source, key: rng.NewKey(o.Seed, "dig"), symmetry: o.Symmetry}
	for _, s := range o.Symmetry.choices() {
		m.groups[s] = s.groups(9)
	}
	return m
}

func (*minimalMaker) batchSize() int { return 2048 }

func (m *minimalMaker) make(ctx context.Context, first uint64, puzzles []Puzzle) (int, error) {
	room, ok := m.rooms.Get().(*digRoom)
	if !ok || len(room.digs) < len(puzzles) {
		room = &digRoom{make([]lanes.Dig, len(puzzles)), make([][81]uint8, len(puzzles))}
	}
	defer m.rooms.Put(room)
	digs, orders := room.digs[:len(puzzles)], room.orders
	for i := range puzzles {
		p := &puzzles[i]
		*p = Puzzle{Index: first + uint64(i), Minimal: true}
		m.source.fill(p.Index, &p.Solution)
		stream := m.key.Stream(p.Index)
		order := appendDigOrder(orders[i][:0], &stream, m.groups[m.symmetry.settle(&stream)])
		digs[i] = lanes.Dig{Solution: p.Solution.small, Clues: p.Solution.small, Order: order}
	}
	if err := lanes.DigAll(ctx, digs); err != nil {
		return 0, err
	}
	for i := range puzzles {
		puzzles[i].Grid.small = digs[i].Clues
	}
	return len(puzzles), nil
}

// appendDigOrder appends the groups in a random order, in the form of [lanes.Dig].
func appendDigOrder(order []uint8, stream *rng.Stream, groups [][]int) []uint8 {
	var picks [81]uint8
	for i := range groups {
		picks[i] = uint8(i)
	}
	rng.Shuffle(stream, picks[:len(groups)])
	for _, pick := range picks[:len(groups)] {
		for _, cell := range groups[pick] {
			order = append(order, uint8(cell)|lanes.Joined)
		}
		order[len(order)-1] &^= lanes.Joined
	}
	return order
}
