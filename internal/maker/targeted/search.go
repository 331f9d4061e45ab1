package targeted

import (
	"sudoku.example/sudoku.git/internal/geom"
	"sudoku.example/sudoku.git/internal/lanes"
)

// Frozen: these steer seeds.
const (
	firstStarts   = 64   // before the search first turns to neighbours
	restartStarts = 256  // at each restart
	luckyStarts   = 2048 // at each restart, where the request is a matter of luck
	// unpaddedStarts are not padded for being too hard, so that common requests
	// get minimal puzzles.
	unpaddedStarts = 32
	// Patience is the number of steps that the search may take without coming
	// nearer to the request, before it restarts.
	shortPatience, longPatience = 2, 64
	// triadPairDistance is added, on the way to the highest ratings, for each pair of
	// clues in one triad: the three cells that a box shares with a line.
	triadPairDistance = 15
)

// advance takes each job one step on. The search is best-first, from the starts that came nearest to
// the request to their neighbours. When it has not come nearer for a while, it restarts from fresh
// grids. Jobs go side by side only to fill the solver's lanes.
func (w *worker) advance(jobs []*job) {
	var stepping, lucky []*job
	for _, j := range jobs {
		if j.waited < j.patience() && len(j.frontier.nodes) > 0 {
			stepping = append(stepping, j)
			continue
		}
		j.frontier, j.waited = frontier{}, 0
		j.minHardness = min(j.minHardness, max(usualHardness(j.targetRating()), deepHardness))
		j.restarts++
		j.pickSymmetry()
		if j.needsLuck() {
			lucky = append(lucky, j)
		} else {
			w.tryStarts([]*job{j}, restartStarts)
		}
	}
	w.tryStarts(lucky, luckyStarts)
	w.step(stepping)
}

// needsLuck reports whether most starts have the right clues, so that only the kind of step is
// missing. New grids bring that faster than neighbours do.
func (j *job) needsLuck() bool {
	return j.minHardness == 0 && j.Ratings.Max >= aboveHiddenSingles && j.ratedStarts > j.starts/2 && j.Ratings.Min > fullHouses
}

func (j *job) patience() int {
	switch patience := longPatience * (1 + j.restarts/2); {
	case j.startsSuffice():
		return j.restarts / 32
	case j.plantsTridagons():
		return patience / 4
	case j.minHardness > 0:
		return 2 * patience // the last gains in hardness come slowly
	case j.needsLuck():
		return min(j.restarts, shortPatience)
	default:
		return patience
	}
}

// parentsPerStep is 1 where the goal is a few steps away, and the best node is likely to lead there.
func (m *maker) parentsPerStep() int {
	if m.wantsOnlyFewClues() {
		return 1
	}
	return 4
}

// step has each job consider the neighbours of its best few nodes. Those that are unique are
// dug again first, unless a mask fixes their clues.
func (w *worker) step(jobs []*job) {
	if len(jobs) == 0 {
		return
	}
	w.bases = w.bases[:0]
	for _, j := range jobs {
		j.waited++
		j.spend(stepWork * int64(w.parentsPerStep()))
		parents := j.frontier.pop(w.parentsPerStep())
		var err error
		switch j.neighbours = j.neighbours[:0]; {
		case len(parents) > 0 && j.needsFullerMinimal(parents[0]):
			j.addFullerNeighbours(parents)
		case j.symmetry.isNone() && !j.hasMask():
			for _, parent := range parents {
				j.addBases(parent)
			}
		default:
			j.neighbours, err = j.groupNeighbours(parents)
		}
		j.fail(err)
	}
	err := w.addClueNeighbours()

	var toDig []attempt
	var owners []*job
	for _, j := range jobs {
		j.fail(err)
		for i := range j.neighbours {
			a := &j.neighbours[i]
			a.stream = j.attemptsKey.Stream(j.stream.Uint64())
			a.clueAim = j.PickClueAim(&a.stream)
			if a.solutions == 1 && !j.hasMask() {
				toDig, owners = append(toDig, *a), append(owners, j)
				j.spend(digWork)
			} else {
				j.consider(a)
			}
		}
	}
	err = w.digMinimal(toDig, func(i int) *job { return owners[i] })
	for i, j := range owners {
		j.fail(err)
		j.consider(&toDig[i])
	}
	for _, j := range jobs {
		j.fail(w.ctx.Err())
	}
}

// needsFullerMinimal reports whether a node is a puzzle with too few clues, which may not be padded.
func (j *job) needsFullerMinimal(n *node) bool {
	return j.Minimal && !j.hasMask() && n.solutions == 1 && geom.Filled(&n.clues).Len() < j.Clues.Min
}

// addFullerNeighbours gives each parent a few more clues, in many ways. Digging those
// again is the one move that can lead to a minimal puzzle with more clues.
func (j *job) addFullerNeighbours(parents []*node) {
	const ways, groups = 64, 4
	for _, parent := range parents {
		if parent.solutions != 1 {
			continue
		}
		for range ways {
			a := attempt{puzzle: puzzle{clues: parent.clues, solution: parent.solution}, solutions: 1}
			j.addGroups(&a.puzzle, groups, &j.stream)
			j.neighbours = append(j.neighbours, a)
		}
	}
}

// spareClues counts the clues of a unique puzzle that could each go.
func (j *job) spareClues(a *attempt) int {
	if a.minimal && j.symmetry.isNone() {
		return 0
	}
	j.spend(2 * digWork)
	dig := []lanes.Dig{{Solution: a.solution, Clues: a.clues}}
	for cell := range geom.Filled(&a.clues).All() {
		dig[0].Order = append(dig[0].Order, uint8(cell))
	}
	j.fail(lanes.FindSpare(j.ctx, dig))
	return len(dig[0].Order) - geom.Filled(&dig[0].Clues).Len()
}

// consider ends the job if the attempt meets the request or can be padded to meet
// it. Otherwise it adds the attempt to the frontier, at a distance that ranks what
// is wrong with it: extra clues count most, then extra solutions, then the rating.
func (j *job) consider(a *attempt) {
	if j.done() {
		return
	}
	if a.solutions > 1 && j.keepsSolution() && j.hasMask() {
		return // neither its digits nor its pattern may change
	}
	const tieBreaks = 1000
	n := node{clues: a.clues, solution: a.solution, solutions: a.solutions}
	clues := geom.Filled(&a.clues)
	extraClues := max(clues.Len()-j.Clues.Max, 0)
	if extraClues > 0 || a.solutions > 1 {
		n.distance = maxRatingDistance * (extraClues + 1)
		if a.solutions > 1 {
			n.distance += maxRatingDistance/2 + a.solutions
		}
		// The fewer candidates the clues leave, the likelier one of them can go.
		var b bitboard
		b.load(&a.clues)
		n.tieBreak = b.countCandidates()
	} else {
		n.distance = j.tryToFinish(a, clues.Len())
		if j.done() {
			return
		}
		if j.minHardness > 0 && !j.hasMask() && !j.plantsTridagons() {
			n.distance += triadPairDistance * pairsInTriads(clues)
		}
		n.tieBreak = a.stream.IntN(tieBreaks)
	}
	if j.near != nil && n.distance == 0 {
		n.tieBreak += j.near.steps * tieBreaks // so that the search spreads outward evenly
	}
	if j.frontier.pushed == 0 || n.distance < j.frontier.bestDistance {
		j.waited = 0
	}
	j.frontier.push(n)
}

// tryToFinish judges a puzzle that has few enough clues, and pads it if that may
// help. Unless that ends the job, it returns the puzzle's distance from the request.
func (j *job) tryToFinish(a *attempt, clues int) (distance int) {
	if j.Minimal {
		if faults := j.spareClues(a) + max(j.Clues.Min-clues, 0); faults > 0 {
			return maxRatingDistance + faults
		}
		a.minimal = true
	}
	v := j.judge(&a.clues, &a.solution)
	distance = v.distance
	tooSparse := clues < a.clueAim && (v.fits() || v.paddable)
	worthEasing := v.paddable && j.starts > unpaddedStarts
	if !j.hasMask() && !j.Minimal && (tooSparse || worthEasing) {
		v, clues = j.pad(a, v, clues)
		distance += max(j.Clues.Min-clues, 0)
	}
	if v.fits() && clues >= j.Clues.Min && !j.done() {
		j.accept(a)
	}
	return distance
}
