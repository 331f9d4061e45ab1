package solve

// This file is the search for sums and renban lines. Clauses learned from those
// are long and seldom apply again, so it learns only where to branch.

// What a conflict adds to the activity of the cell that was chosen, and shares
// among the cells of the rule that failed, and for how many conflicts that lasts.
const (
	choiceBumps  = 16
	ruleBumps    = 32
	activityLife = 10_000
)

// The first choices are made knowing nothing. So the search starts again if it is less
// than an eighth done after firstRestart conflicts, or four times as many, and so on.
const (
	firstRestart = 200
	wholeSearch  = 1 << 40
)

type backtracking struct {
	saved      []digitSet // a copy of the candidates for each open branch
	scores     []uint64   // scratch, for each cell
	done       uint64     // the share of wholeSearch that is over, as if each digit of a cell took equally long
	restartAt  int        // conflicts, or 0 once a solution has been yielded
	restarting bool
}

func (s *solver) searchByBacktracking() {
	if !s.propagate() {
		return
	}
	for _, a := range s.firstActivity {
		s.activity = append(s.activity, a*firstBump)
	}
	s.saved, s.restartAt = append(s.saved[:0], s.candidates...), firstRestart
	for s.restarting = true; s.restarting; {
		s.saved, s.done, s.restarting = s.saved[:s.cells], 0, false
		copy(s.candidates, s.saved)
		s.explore(wholeSearch)
	}
}

// explore visits every solution below the present candidates, which are a share of
// the whole search. It returns false to stop.
func (s *solver) explore(share uint64) bool {
	for s.mayGoOn() && !s.shouldRestart() {
		if s.lacksWanted() {
			return true
		}
		cell, digits := s.chooseBranch()
		if digits = s.preferWanted(cell, digits); digits == 0 {
			s.restartAt = 0
			return s.yieldSolution()
		}
		first := share * uint64(count(digits)) / uint64(count(s.candidates[cell]))
		depth, done := len(s.saved), s.done
		s.saved = append(s.saved, s.candidates...)
		if s.assume(cell, digits, s.saved[depth:]) && !s.explore(first) {
			return false
		}
		before := s.saved[depth:]
		copy(s.candidates, before)
		s.saved, s.done, share = s.saved[:depth], done+first, share-first
		if !s.assume(cell, ^digits, before) {
			return true
		}
	}
	return false
}

func (s *solver) shouldRestart() bool {
	if s.restartAt > 0 && s.conflicts > s.restartAt {
		s.restartAt *= 4
		s.restarting = s.done < wholeSearch/8
	}
	return s.restarting
}

// assume leaves a cell only some digits, and reports whether the rules can still hold.
func (s *solver) assume(cell uint16, digits digitSet, before []digitSet) bool {
	s.trail, s.propagated = s.trail[:0], 0
	s.shrink(cell, digits)
	if s.propagate() {
		return true
	}
	// A choice is worth more if it fails while many cells are open.
	open := 0
	for _, d := range before {
		open += oneIf(!isSingle(d))
	}
	s.activity[cell] += s.bump * choiceBumps * uint64(2*open*open) / uint64(s.cells*s.cells)

	scope := s.scopes[s.running]
	if c := s.emptied(); c != nil && (c.kind() == byPeer || c.kind() == byArc) {
		scope = append(s.touched[:0], c.cell, c.source())
	}
	culprits := s.touched[:0]
	for _, cell := range scope {
		culprits = append(culprits, cell)[:len(culprits)+oneIf(!isSingle(before[cell]))]
	}
	for _, cell := range culprits {
		s.activity[cell] += s.bump * ruleBumps / uint64(len(culprits))
	}
	s.countConflict(activityLife)
	return false
}

var perBranch = reciprocals(-1)

// chooseBranch picks the cell with the most activity for each branch that it adds, and
// the digits to try first. Those are none if every cell is filled.
func (s *solver) chooseBranch() (cell uint16, digits digitSet) {
	const lastCell = 1<<cellBits - 1
	candidates := s.candidates
	scores, activity := s.scores[:len(candidates)], s.activity[:len(candidates)]
	for cell := range scores {
		scores[cell] = 16
	}
	for _, cells := range s.cages {
		open := 0
		for _, cell := range cells {
			open += oneIf(!isSingle(candidates[cell]))
		}
		for _, cell := range cells {
			scores[cell] += urgency[open&31]
		}
	}
	var best uint64
	for cell, d := range candidates {
		best = max(best, (activity[cell]*scores[cell]>>8+1)*perBranch[count(d)]<<cellBits|uint64(lastCell-cell))
	}
	s.work += 4
	if best <= lastCell {
		return 0, 0
	}
	cell = uint16(lastCell - best&lastCell)
	switch d := candidates[cell]; {
	case s.halves[cell]:
		return cell, d & (1<<((least(d)+greatest(d))/2) - 1)
	case least(d)-1 > s.size-greatest(d): // an extreme digit says most about a sum
		return cell, top(d)
	default:
		return cell, d & -d
	}
}

// urgency favours the cages with few open cells.
var urgency = [32]uint64{2: 64, 3: 28, 4: 16, 5: 10, 6: 7, 7: 5, 8: 4}
