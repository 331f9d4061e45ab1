package targeted

import (
	"cmp"
	"slices"

	"sudoku.example/sudoku.git/internal/geom"
	"sudoku.example/sudoku.git/internal/lanes"
)

// A base is a puzzle less one clue, while we look for the other clues that would
// make it unique: the candidates that only one of its solutions has.
//
// Each solution that the solver meets has some sixty candidates, and one that
// two solutions share is out. That spares most of the questions. The solutions
// met depend on the kernel, but the clues found do not.
type base struct {
	job        *job
	clues      grid
	untried    [9]geom.CellSet // for each digit, the cells where it may yet be such a clue
	inSolution [9]geom.CellSet // for each digit, its cells in the solutions met
	solutions  []uint64        // the hashes of those
	nextDigit  int             // to ask about
}

// An addition is a clue to add to the base with that index.
// Its digit d counts from 0, as indexes of digits do. A grid holds d+1.
type addition struct{ base, cell, d int }

// addClueNeighbours gives each base's job the new puzzles that have one clue more than the base.
// They differ from a parent by one clue out and one in. Digging them finds those with two out and one in.
func (w *worker) addClueNeighbours() error {
	type hit struct {
		addition
		solution grid
	}
	var hits []hit
	for w.nextQuestions() {
		if err := lanes.CountAll(w.ctx, w.questions, 2); err != nil {
			return err
		}
		for i, added := range w.asked {
			answer := &w.questions[i] // its Cells now hold a solution, if there is one
			if answer.Count == 1 {
				hits = append(hits, hit{added, answer.Cells})
			}
			if answer.Count > 0 {
				w.bases[added.base].noteSolution(&answer.Cells)
			}
		}
	}

	// The order in which they were found depends on the kernel, so it must not show.
	slices.SortFunc(hits, func(a, b hit) int { return cmp.Or(a.base-b.base, a.cell-b.cell, a.d-b.d) })
	for _, h := range hits {
		j, clues := w.bases[h.base].job, w.bases[h.base].clues
		clues[h.cell] = uint8(h.d + 1)
		if j.frontier.visit(&clues) {
			j.neighbours = append(j.neighbours, attempt{puzzle: puzzle{clues: clues, solution: h.solution}, solutions: 1})
		}
	}
	return nil
}

// addBases adds a base for each clue of the parent, unless the search has met it.
func (j *job) addBases(parent *node) {
	var whole bitboard
	whole.load(&parent.clues)
	j.frontier.visit(&parent.clues)
	for cell := range geom.EveryCell.Without(whole.blanks).All() {
		next := base{job: j, clues: parent.clues}
		next.clues[cell] = 0
		if !j.frontier.visit(&next.clues) {
			continue
		}
		b := whole
		b.erase(cell, int(parent.clues[cell]-1))
		b.placeAllSingles()
		j.spend(int64(b.countCandidates()) * swapWork)
		next.noteSolution(&parent.solution)
		for d := range next.untried {
			removedClue := next.inSolution[d].And(geom.Only(cell)) // empty for every other digit
			next.untried[d] = b.places(d).Without(removedClue)
			if j.keepsSolution() { // the only solution met so far is the parent's
				next.untried[d] = next.untried[d].And(next.inSolution[d])
			}
		}
		j.bases = append(j.bases, next)
	}
}

// questionsPerBase is how many go in one batch. It changes only the speed.
const questionsPerBase = 6

// nextQuestions picks the next few additions to ask about for each base, a digit
// at a time, and reports whether there are any. Those that are in no solution met so
// far come first, as any solution that they have is a new one.
func (w *worker) nextQuestions() bool {
	w.asked, w.questions = w.asked[:0], w.questions[:0]
	for i := range w.bases {
		b := &w.bases[i]
		asked, emptyDigits := 0, 0 // the second counts digits in a row with nothing to ask
		for asked < questionsPerBase && emptyDigits < 9 {
			d := b.nextDigit
			b.nextDigit = (d + 1) % 9
			if b.untried[d].Empty() {
				emptyDigits++
				continue
			}
			cell := cmp.Or(b.untried[d].Without(b.inSolution[d]), b.untried[d]).First()
			b.untried[d] = b.untried[d].Without(geom.Only(cell))
			w.asked = append(w.asked, addition{i, cell, d})
			w.questions = append(w.questions, lanes.Question{Cells: b.clues})
			w.questions[len(w.questions)-1].Cells[cell] = uint8(d + 1)
			asked, emptyDigits = asked+1, 0
		}
	}
	return len(w.asked) > 0
}

// noteSolution rules out the candidates that a new solution shares with an earlier one.
func (b *base) noteSolution(solution *grid) {
	key := hash(solution)
	if slices.Contains(b.solutions, key) {
		return
	}
	b.solutions = append(b.solutions, key)
	// Sort the cells by digit, one from each band at a time. With 16 sets, an index
	// that is masked with 15 needs no bounds check.
	var cellsOf [16]geom.CellSet
	for cell := range 27 {
		cellsOf[solution[cell]&15].Top |= 1 << cell
		cellsOf[solution[cell+27]&15].Top |= 1 << (cell + 27)
		cellsOf[solution[cell+54]&15].Bottom |= 1 << cell
	}
	for d := range b.untried {
		b.untried[d] = b.untried[d].Without(b.inSolution[d].And(cellsOf[d+1]))
		b.inSolution[d] = b.inSolution[d].Or(cellsOf[d+1])
	}
}
