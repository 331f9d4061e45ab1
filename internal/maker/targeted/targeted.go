// Package targeted makes 9×9 puzzles that have a given rating, technique, number
// of clues or mask. docs/contributing/makers.md describes the search:
//
//   - start.go takes solved grids and digs them. One of the first few such starts
//     meets most requests.
//   - judge.go says whether a puzzle's rating fits, and if not, how far off it is.
//     hardness.go stands in for it where rating is too slow.
//     screen.go spares it most starts that miss.
//   - pad.go puts clues back in a puzzle that is too sparse or too hard.
//   - search.go goes on from the nearest misses to their neighbours, which the
//     neighbours files find, and frontier.go keeps.
//   - tridagon.go builds the starts for the highest ratings, and near.go those from given puzzles.
//   - bitboard.go and simplify.go are the quick logic that all of them use.
//
// A seed must keep its puzzles. So every choice here rests on an answer, such as a
// count of solutions or a rating, and never on how the answer was found. For the
// same reason every number, threshold and random choice in this package is frozen, unless
// its comment says that it changes only the speed.
package targeted

import (
	"context"
	"slices"

	"sudoku.example/sudoku.git/internal/geom"
	"sudoku.example/sudoku.git/internal/logic"
	"sudoku.example/sudoku.git/internal/maker/spec"
	"sudoku.example/sudoku.git/internal/rng"
)

// grid holds cells in reading order, with 0 for a blank.
type grid = [81]uint8

type maker struct {
	*spec.Spec
	key        rng.Key
	symmetries [spec.RandomSymmetry]*symmetry // those that a puzzle may have
	mask       geom.CellSet                   // empty for none
}

// New returns the maker for a 9×9 Spec that is targeted.
func New(s *spec.Spec) spec.Maker {
	m := &maker{Spec: s, key: rng.NewKey(s.Seed, "order")} // frozen: the purpose steers seeds
	for _, symmetry := range s.Symmetries {
		m.symmetries[symmetry] = newSymmetry(s.Groups[symmetry])
	}
	if s.Mask != nil {
		m.mask = geom.Filled((*grid)(s.Mask))
	}
	if s.Near != nil {
		return &nearSearch{maker: m}
	}
	return m
}

func (m *maker) hasMask() bool { return m.Mask != nil }

// keepsSolution reports whether a puzzle's solution must be the very grid that it
// started from, so that the search may not change a digit.
func (m *maker) keepsSolution() bool { return !m.Grids.IsRandom() }

// BatchSize is large where the first few starts usually meet the request, since
// only starts are made side by side. It changes only the speed.
func (m *maker) BatchSize() int {
	ratings, clues := m.Ratings, m.Clues
	commonRatings := ratings.Min <= 70 && (ratings.Max <= allSingles || ratings.Max-ratings.Min >= 15)
	commonClues := clues.Max >= 26 && (clues.Min <= 36 || ratings.Min <= boxSingles)
	if commonRatings && commonClues && !m.hasMask() && m.Needs == logic.None && !m.Minimal {
		if m.diggingSingles() != 0 {
			return 512 // there are no lanes to fill
		}
		if allSingles < ratings.Min && ratings.Max <= logic.MonotoneRating {
			return 8 * fullBatch // each round of starts ends with idle lanes twice: in digging, and in the sieve
		}
		return 4 * fullBatch // so that the last few jobs, whose starts are dug ahead, are a small share
	}
	if m.searchesSideBySide() {
		return 8 * sideBySide
	}
	return 1
}

// sideBySide is how many jobs search at once, where each is sure to be quick. It changes only the speed.
const sideBySide = 16

func (m *maker) searchesSideBySide() bool {
	commonStep := m.Ratings.Min > allSingles && m.Ratings.Max <= logic.MonotoneRating && m.AskedClues == spec.ClueRange{}
	return m.wantsOnlyFewClues() || commonStep && !m.hasMask() && m.Symmetry == spec.NoSymmetry
}

// wantsOnlyFewClues reports whether nothing is asked for but a low number of clues that is not rare.
func (m *maker) wantsOnlyFewClues() bool {
	return 20 <= m.Clues.Max && m.Clues.Max < 26 && m.Ratings.Min <= fullHouses && m.Ratings.Max == logic.MaxRating &&
		m.Symmetry == spec.NoSymmetry && !m.hasMask() && !m.keepsSolution()
}

func (m *maker) Make(ctx context.Context, first uint64, n int, emit func(spec.Puzzle)) error {
	w := &worker{maker: m, ctx: ctx}
	jobs, unfinished := make([]job, n), make([]*job, n)
	for i := range jobs {
		jobs[i].init(w, first+uint64(i))
		unfinished[i] = &jobs[i]
	}
	w.tryStarts(unfinished, firstStarts)
	width := 1
	if m.searchesSideBySide() {
		width = sideBySide
	}
	var searching []*job
	for i, next := 0, 0; i < n; i++ {
		j := &jobs[i]
		for !j.done() {
			for ; len(searching) < width && next < n; next++ {
				if next >= i && !jobs[next].done() {
					searching = append(searching, &jobs[next])
				}
			}
			w.advance(searching)
			searching = slices.DeleteFunc(searching, (*job).done)
		}
		if j.found == nil {
			return j.err
		}
		emit(spec.Puzzle{Clues: j.found.clues[:], Solution: j.found.solution[:], Minimal: j.found.minimal, Work: j.work})
		*j = job{} // frees its frontier
	}
	return nil
}

// symmetry lists the groups of cells that are clues or blanks together, in two forms.
type symmetry struct {
	lists [][]int
	sets  []geom.CellSet
}

func newSymmetry(groups [][]int) *symmetry {
	s := &symmetry{lists: groups, sets: make([]geom.CellSet, len(groups))}
	for i, group := range groups {
		for _, cell := range group {
			s.sets[i] = s.sets[i].Or(geom.Only(cell))
		}
	}
	return s
}

// isNone reports whether each cell is a group of its own.
func (s *symmetry) isNone() bool { return len(s.sets) == len(grid{}) }

// shuffled returns the groups in a random order, in the memory of the buffer.
func (s *symmetry) shuffled(stream *rng.Stream, buffer *[81]geom.CellSet) []geom.CellSet {
	groups := buffer[:copy(buffer[:], s.sets)]
	rng.Shuffle(stream, groups)
	return groups
}

// blank empties some cells of a grid.
func blank(g *grid, cells geom.CellSet) {
	for cell := range cells.All() {
		g[cell] = 0
	}
}

// copyCells copies some cells of one grid to another.
func copyCells(to, from *grid, cells geom.CellSet) {
	for cell := range cells.All() {
		to[cell] = from[cell]
	}
}
