// Package deduce solves variants as a person does, to rate them and to explain
// each step. It knows only the houses and constraints of a [rule.Model], and never a
// square. docs/steps.md describes the steps, and docs/contributing/steps.md how to add one.
//
// Every step is monotone: what it concludes in one position, it or an easier step
// concludes in any later one. So the steps up to a rating reach the same end in any
// order, and [Solver.Solves] is a plain answer on which a generator's seeds can rest.
// A faster search must give the same answer.
//
// A set of digits is a bit mask, with bit d-1 for digit d. Ratings are in tenths.
package deduce

import (
	"math/bits"
	"slices"

	"sudoku.example/sudoku.git/internal/geom"
	"sudoku.example/sudoku.git/internal/rule"
)

// A cell whose digit is placed has the bit filled, beside its one candidate.
const (
	filledBit = 31
	filled    = 1 << filledBit
)

const maxSize = geom.MaxSize

// Solver works on one model at a time, on one goroutine.
type Solver struct {
	// Budget limits the work of one call, in units of a few nanoseconds. 0 is no limit.
	Budget int64
	// Stop, if set, is asked now and then whether to give up.
	Stop func() bool
	// Solution, if set, is a solution of the clues. It changes no answer, but saves trying its digits.
	Solution []uint8
	// Possible does the same for a draft, with digits of each cell that are in some solution.
	// They are costly to find, so only a trial asks for them.
	Possible func() []uint32

	ladder *Ladder
	structure
	candidates []uint32
	blanks     int
	// trail lists the cells that changed, in order. Each rung of the ladder has seen some
	// of it, and looks again only at the units with a cell in the rest.
	trail []uint16
	seen  []int
	// era counts the times that the trail was given up. Within one, a place in it names a position.
	era int
	// changed has the cells that the running rung has not seen, or is nil if it must look at all.
	changed []uint16
	// isIdle marks the rungs that are known to have no units in this model.
	isIdle []bool
	// found holds what a rung has concluded, until commit makes it so.
	found  []conclusion
	broken bool // some cell has no candidate

	work, workAtStart int64
	gaveUp            bool

	scratch
	trials
	recorder
}

// A conclusion leaves a cell only the digits of keep, and perhaps places the one that remains.
type conclusion struct {
	cell        int
	keep, place uint32
}

// scratch is memory that the rungs reuse.
type scratch struct {
	common        []uint64
	have, support []uint32 // for each cell
	lineOf        []int    // for each cell
	gathered      []uint32 // for the cells of one constraint
	places        []int
	open          openSum
	fitting       fitting
	tallies       []tally  // for the cells of one sum
	bonds         [][]bond // for each cell
	hasBonds      bool
	twins         []*rule.Pair
	lost          []Marks
	innerMarks    pieceMarks
	shares        []share
	colouring     colouring
	clashing      clashing
	graph         linkGraph
}

// Solver returns a solver that uses the ladder's steps on a model.
func (l *Ladder) Solver(m *rule.Model) *Solver {
	s := &Solver{ladder: l, seen: make([]int, len(l.rungs))}
	s.outerSeen, s.pieceNumbers = make([]int, len(l.rungs)), map[pieceKey]int{}
	s.Load(m)
	return s
}

// Load changes the model, and reuses the old one's memory. Only the model's
// Candidates may change before the next Load.
func (s *Solver) Load(m *rule.Model) {
	s.load(m)
	s.isIdle, s.hasBonds = zeroed(s.isIdle, len(s.seen)), true
	cells := len(m.Candidates)
	s.candidates, s.have, s.support = zeroed(s.candidates, cells), zeroed(s.have, cells), zeroed(s.support, cells)
	s.open.cells, s.open.weights = zeroed(s.open.cells, cells), zeroed(s.open.weights, cells)
	s.gathered, s.places = zeroed(s.gathered, cells), zeroed(s.places, cells)
	s.tallies = slices.Grow(s.tallies[:0], cells)[:cells]
	s.lineOf, s.common = zeroed(s.lineOf, cells), zeroed(s.common, s.words)
	s.bonds, s.graph.position = slices.Grow(s.bonds[:0], cells)[:cells], s.graph.position[:0]
	s.trail = slices.Grow(s.trail[:0], cells*(m.Size+1)+1) // each change takes a candidate, or fills a cell
}

// Solves reports whether the steps up to a rating fill the grid. The clues, which
// may be nil, must have a solution. If the answer is yes, they have only one.
func (s *Solver) Solves(clues []uint8, limit int) bool {
	s.start(clues)
	return s.Resume(limit)
}

// Add places one more clue in the position that the last call reached.
func (s *Solver) Add(cell int, digit uint8) {
	s.put(cell, 1<<(digit-1))
	s.commit()
}

// Resume is [Solver.Solves] from the position that the last call reached.
func (s *Solver) Resume(limit int) bool {
	s.workAtStart, s.gaveUp = s.work, false
	s.advance(s.ladder.quickest[min(max(limit, 0), MaxRating)], 0)
	return s.solved()
}

// Result is a puzzle's rating.
type Result struct {
	// ER is the least rating whose steps solve the puzzle, EP the least that places a
	// digit, and ED the least that makes any step. All are 0 for a full grid.
	ER, EP, ED int
	// Hardest is the technique that ER stands for.
	Hardest string
	// Solved is false if the puzzle needs a guess or more than the limit, or if the
	// solver gave up. But for a guess, ER is then only a lower bound.
	Solved bool
}

// Rate rates clues that have a solution, as far as a limit.
func (s *Solver) Rate(clues []uint8, limit int) (r Result) {
	s.start(clues)
	blanks := s.blanks
	for number := range s.ladder.rungs {
		next := &s.ladder.rungs[number]
		if next.rating > limit || s.blanks == 0 || s.broken || s.gaveUp {
			break
		}
		if s.sweep(number) || s.gaveUp {
			s.advance(s.ladder.through[number], 0)
			r.raise(next.rating, next.technique, s.blanks < blanks)
		}
	}
	if r.Solved = s.solved(); !r.Solved && !s.gaveUp && limit >= MaxRating {
		r.raise(MaxRating, Guess, true)
	}
	return r
}

func (r *Result) raise(rating int, technique string, placed bool) {
	r.ER, r.Hardest = rating, technique
	if r.ED == 0 {
		r.ED = rating
	}
	if r.EP == 0 && placed {
		r.EP = rating
	}
}

// Candidates returns the digits that a cell could still hold when the last call ended.
func (s *Solver) Candidates(cell int) uint32 { return s.candidates[cell] &^ filled }

// GaveUp reports whether Budget or Stop ended the last call.
func (s *Solver) GaveUp() bool { return s.gaveUp }

// Work returns the work of all calls so far. A faster version may count less.
func (s *Solver) Work() int64 { return s.work }

// fewest returns the first blank with the fewest candidates, or -1.
func (s *Solver) fewest() int {
	best, least := -1, maxSize+1
	for cell, digits := range s.candidates {
		if digits < filled && count(digits) < least {
			best, least = cell, count(digits)
		}
	}
	return best
}

func (s *Solver) solved() bool { return s.blanks == 0 && !s.broken }

func (s *Solver) exhausted() bool {
	s.gaveUp = s.gaveUp || s.Budget > 0 && s.work-s.workAtStart > s.Budget || s.Stop != nil && s.Stop()
	return s.gaveUp
}

func (s *Solver) start(clues []uint8) {
	s.workAtStart, s.gaveUp, s.broken, s.blanks = s.work, false, false, len(s.candidates)
	s.nextCell = 0 // or the work of a call would depend on the one before it
	copy(s.candidates, s.model.Candidates)
	candidates := s.candidates
	for cell, clue := range clues {
		if clue == 0 {
			continue
		}
		digit := uint32(1) << (clue - 1)
		s.broken = s.broken || candidates[cell]&digit == 0
		candidates[cell] = digit | filled
		s.blanks--
		for w, word := range s.peersOf(cell) {
			for ; word != 0; word &= word - 1 {
				candidates[w*64+bits.TrailingZeros64(word)] &^= digit
			}
		}
	}
	s.forget()
}

// unseen is the place in the trail of a rung that must look at every unit.
const unseen = -1

func (s *Solver) forget() {
	s.trail, s.era = s.trail[:0], s.era+1
	for i := range s.seen {
		s.seen[i] = unseen
	}
}

// advance makes steps of some rungs, the first that has any each time, until there are none or only some blanks remain.
func (s *Solver) advance(rungs []int, blanks int) {
	for i := 0; i < len(rungs) && s.blanks > blanks && !s.broken && !s.gaveUp; i++ {
		if number := rungs[i]; !s.isIdle[number] && s.seen[number] != len(s.trail) && s.sweep(number) {
			i = -1
		}
	}
}

// sweep makes a rung's steps in each unit that has changed, and reports whether there were any.
func (s *Solver) sweep(number int) bool {
	r, before := &s.ladder.rungs[number], len(s.trail)
	if r.units == eachCell {
		s.placeNakedSingles(s.seen[number])
		s.seen[number] = len(s.trail)
		return len(s.trail) > before
	}
	s.changed = s.changedSince(s.seen[number])
	pending := s.changedUnits(r.unitsToSweep())
	s.seen[number], s.isIdle[number] = before, len(pending) == 0 || r.needsRules && len(s.pairs)+len(s.wide) == 0
	for w, word := range pending {
		for ; word != 0 && !s.broken; word &= word - 1 {
			s.work += unitWork
			if r.find(s, w*64+bits.TrailingZeros64(word), r.limit); len(s.found) > 0 {
				s.commit()
			}
		}
	}
	return len(s.trail) > before
}

// unitWork is the work of one look at a unit.
const unitWork = 8

// changedSince returns the cells in the trail from some place on. It returns nil if it is quicker to look at all.
func (s *Solver) changedSince(from int) []uint16 {
	if from == unseen || 2*(len(s.trail)-from) > len(s.candidates) {
		return nil
	}
	return s.trail[from:]
}

// changedUnits returns the units of a class that have a changed cell.
func (s *Solver) changedUnits(c class) []uint64 {
	index, changed := s.index(c), s.changed
	if len(index.units) <= 1 || changed == nil {
		return index.every
	}
	ofCell, pending := index.ofCell, index.pending
	for w := range pending {
		var units uint64
		for _, cell := range changed {
			units |= ofCell[int(cell)*len(pending)+w]
		}
		pending[w] = units
	}
	return pending
}

// restrict concludes that a cell holds one of some digits.
func (s *Solver) restrict(cell int, keep uint32) {
	if s.candidates[cell]&s.all&^keep != 0 {
		s.found = append(s.found, conclusion{cell, keep & s.all, 0})
	}
}

// put concludes that a cell holds a digit.
func (s *Solver) put(cell int, digit uint32) {
	s.found = append(s.found, conclusion{cell, digit, digit})
}

// refute concludes that the position is impossible, which only a wrong assumption brings about.
func (s *Solver) refute(cell int) { s.found = append(s.found, conclusion{cell: cell}) }

// allow is restrict for the digits that a rule allows. If they are few, a person tries
// each, and so places one that is left alone without the search of a naked single.
func (s *Solver) allow(cell int, keep uint32) {
	if left := s.candidates[cell] & (keep | filled); left != 0 && left < filled && isSingle(left) && 2*count(keep) <= s.size {
		s.found = append(s.found, conclusion{cell, keep, left})
		return
	}
	s.restrict(cell, keep)
}

func (s *Solver) commit() {
	for _, c := range s.found {
		s.apply(c)
	}
	s.found = s.found[:0]
}

// apply makes a conclusion so. A placement clears its digit from the cell's peers.
func (s *Solver) apply(c conclusion) {
	candidates := s.candidates
	old := candidates[c.cell]
	now := old & (c.keep | filled)
	if c.place != 0 {
		now = old&c.place | filled
	}
	if now == old {
		return
	}
	candidates[c.cell] = now
	s.trail = append(s.trail, uint16(c.cell))
	if now&^filled == 0 {
		s.broken = true
		return
	}
	if now&^old&filled == 0 {
		return
	}
	s.blanks--
	s.clearFromPeers(c.cell, c.place)
}

// clearFromPeers rules a digit out of a cell's peers. Whether a peer has it is a
// toss-up, so each goes on the trail, and stays there only if it had.
func (s *Solver) clearFromPeers(cell int, digit uint32) {
	candidates, trail, n := s.candidates, s.trail[:cap(s.trail)], len(s.trail)
	for w, word := range s.peersOf(cell) {
		for ; word != 0; word &= word - 1 {
			peer := w*64 + bits.TrailingZeros64(word)
			digits := candidates[peer]
			candidates[peer], trail[n] = digits&^digit, uint16(peer)
			if n += int(-(digits & digit) >> 31); digits&^filled == digit {
				s.broken = true
			}
		}
	}
	s.trail = s.trail[:n]
}

func isSingle(digits uint32) bool { return digits&(digits-1) == 0 }
func count(digits uint32) int     { return bits.OnesCount32(digits) }

// least and greatest return the value of a set's digit, from 1.
func least(digits uint32) int    { return bits.TrailingZeros32(digits) + 1 }
func greatest(digits uint32) int { return bits.Len32(digits) }

// zeroed returns n zero items, in the memory of an old slice if that has room.
func zeroed[T any](old []T, n int) []T {
	if cap(old) < n {
		return make([]T, n)
	}
	clear(old[:n])
	return old[:n]
}
