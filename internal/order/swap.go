package order

import (
	"cmp"
	"slices"

	"sudoku.example/sudoku.git/internal/lanes"
)

// base is a puzzle less one clue, while we look for the other clues that would
// make it unique: the candidates that only one of its solutions has.
//
// Each solution that the solver meets has some sixty candidates, and one that
// two solutions share is out. That spares most of the questions. The solutions
// met depend on the kernel, but the clues found do not.
type base struct {
	clues Cells
	live  [9]set // the candidates still in question
	once  [9]set // those of the solutions met
	met   []uint64
	digit int // to ask about next
}

// swap is a clue to add to a base.
type swap struct{ base, cell, d int }

// scanner holds the memory that swapClues uses again.
type scanner struct {
	bases     []base
	asked     []swap
	questions []lanes.Question
}

// swapClues returns the new puzzles that differ from a parent by one clue out and
// one in. Digging those finds the ones with two out and one in.
func (j *job) swapClues(parents []*node) ([]draft, error) {
	j.bases = j.bases[:0]
	for _, p := range parents {
		j.addBases(p)
	}
	type hit struct {
		swap
		solution Cells
	}
	var hits []hit
	for j.askSome(); len(j.asked) > 0; j.askSome() {
		if err := lanes.CountAll(j.ctx, j.questions, 2); err != nil {
			return nil, err
		}
		for i, s := range j.asked {
			q := &j.questions[i]
			if q.Count == 1 {
				hits = append(hits, hit{s, q.Cells})
			}
			if q.Count > 0 {
				j.bases[s.base].meet(&q.Cells)
			}
		}
	}
	slices.SortFunc(hits, func(a, b hit) int { return cmp.Or(a.base-b.base, a.cell-b.cell, a.d-b.d) })
	var found []draft
	for _, h := range hits {
		clues := j.bases[h.base].clues
		if clues[h.cell] = uint8(h.d + 1); j.pool.isNew(&clues) {
			found = append(found, draft{Puzzle: Puzzle{Clues: clues, Solution: h.solution}, solutions: 1})
		}
	}
	return found, nil
}

func (j *job) addBases(parent *node) {
	var whole board
	whole.read(&parent.clues)
	j.pool.isNew(&parent.clues)
	for cell := range everyCell.without(whole.open).all {
		next, b := base{clues: parent.clues}, whole
		if next.clues[cell] = 0; !j.pool.isNew(&next.clues) {
			continue
		}
		b.lift(cell, int(parent.clues[cell]-1))
		b.settle()
		j.spend(b.candidates() * swapWork)
		next.meet(&parent.solution)
		for d := range next.live {
			if next.live[d] = b.places(d).without(next.once[d].and(only(cell))); j.KeepGrid {
				next.live[d] = next.live[d].and(next.once[d])
			}
		}
		j.bases = append(j.bases, next)
	}
}

const questionsAtOnce = 6 // for each base

// askSome picks the next few questions of each base. Those that no solution met
// so far answers come first, as they are sure to bring a new one.
func (s *scanner) askSome() {
	s.asked, s.questions = s.asked[:0], s.questions[:0]
	for i := range s.bases {
		b := &s.bases[i]
		for left, quiet := questionsAtOnce, 0; left > 0 && quiet < 9; b.digit = (b.digit + 1) % 9 {
			d := b.digit
			if quiet++; b.live[d].empty() {
				continue
			}
			cell := cmp.Or(b.live[d].without(b.once[d]), b.live[d]).first()
			b.live[d] = b.live[d].without(only(cell))
			s.asked = append(s.asked, swap{i, cell, d})
			s.questions = append(s.questions, lanes.Question{Cells: b.clues})
			s.questions[len(s.questions)-1].Cells[cell] = uint8(d + 1)
			left, quiet = left-1, 0
		}
	}
}

// meet takes note of one of the base's solutions.
func (b *base) meet(solution *Cells) {
	key := hash(solution)
	if slices.Contains(b.met, key) {
		return
	}
	b.met = append(b.met, key)
	var places [16]set
	for cell := range 27 {
		places[solution[cell]&15].lo |= 1 << cell
		places[solution[cell+27]&15].lo |= 1 << (cell + 27)
		places[solution[cell+54]&15].hi |= 1 << cell
	}
	for d := range b.live {
		b.live[d] = b.live[d].without(b.once[d].and(places[d+1]))
		b.once[d] = b.once[d].or(places[d+1])
	}
}
