package targeted

import "sudoku.example/sudoku.git/internal/geom"

// Frozen: these steer seeds.
const (
	firstStarts   = 64  // before the search first turns to neighbours
	restartStarts = 256 // at each restart
	// unpaddedStarts are not padded for being too hard, so that common requests
	// get minimal puzzles.
	unpaddedStarts = 32
	parentsPerStep = 4
	// Patience is the number of steps that the search may take without coming
	// nearer to the request, before it restarts.
	shortPatience, longPatience = 2, 64
	// triadPairDistance is added, on the way to the highest ratings, for each pair of
	// clues in one triad: the three cells that a box shares with a line.
	triadPairDistance = 15
)

// search goes on until the job is done. It is a best-first search, from the starts
// that came nearest to the request to their neighbours. When it has not come
// nearer for a while, it restarts from fresh grids.
func (j *job) search() {
	for restarts := 0; !j.done(); restarts++ {
		patience := j.patience(restarts)
		for waited := 0; waited < patience && !j.done() && len(j.frontier.nodes) > 0; waited++ {
			before := j.frontier.bestDistance
			j.step()
			if j.frontier.bestDistance < before {
				waited = 0
			}
		}
		if !j.done() {
			j.frontier = frontier{}
			j.pickSymmetry()
			j.tryStarts([]*job{j}, restartStarts)
		}
	}
}

func (j *job) patience(restarts int) int {
	patience := longPatience * (1 + restarts/2)
	switch {
	case j.minHardness > 0:
		return 2 * patience // the last gains in hardness come slowly
	case j.Ratings.Max >= aboveHiddenSingles && j.ratedStarts > j.starts/2:
		// Most starts have the right clues, so only the kind of step is missing. That
		// is much a matter of luck, which new grids bring faster than neighbours do.
		return shortPatience
	}
	return patience
}

// step considers the neighbours of the best few nodes. Those that are unique are
// dug again first, unless a mask fixes their clues.
func (j *job) step() {
	parents := j.frontier.pop(parentsPerStep)
	findNeighbours := j.groupNeighbours
	if j.symmetry.isNone() && !j.hasMask() {
		findNeighbours = j.clueNeighbours
	}
	neighbours, err := findNeighbours(parents)
	j.fail(err)

	var toDig []attempt
	for i := range neighbours {
		a := &neighbours[i]
		a.stream = j.attemptsKey.Stream(j.stream.Uint64())
		a.clueAim = j.PickClueAim(&a.stream)
		if a.solutions == 1 && !j.hasMask() {
			toDig = append(toDig, *a)
		} else {
			j.consider(a)
		}
	}
	j.spend(stepWork + digWork*len(toDig))
	j.fail(j.digMinimal(toDig, func(int) *job { return j }))
	for i := range toDig {
		j.consider(&toDig[i])
	}
	j.fail(j.ctx.Err())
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
		if j.minHardness > 0 && !j.hasMask() {
			n.distance += triadPairDistance * pairsInTriads(clues)
		}
		const tieBreaks = 1000
		n.tieBreak = a.stream.IntN(tieBreaks)
	}
	j.frontier.push(n)
}

// tryToFinish judges a puzzle that has few enough clues, and pads it if that may
// help. Unless that ends the job, it returns the puzzle's distance from the request.
func (j *job) tryToFinish(a *attempt, clues int) (distance int) {
	v := j.judge(&a.clues)
	distance = v.distance
	tooSparse := clues < a.clueAim && (v.fits() || v.paddable)
	worthEasing := v.paddable && j.starts > unpaddedStarts
	if !j.hasMask() && (tooSparse || worthEasing) {
		v, clues = j.pad(a, v, clues)
		distance += max(j.Clues.Min-clues, 0)
	}
	if v.fits() && clues >= j.Clues.Min && !j.done() {
		j.accept(a)
	}
	return distance
}
