package targeted

import (
	"slices"

	"sudoku.example/sudoku.git/internal/geom"
	"sudoku.example/sudoku.git/internal/maker/spec"
)

// A start is an attempt that builds on no other: a fresh solved grid, dug at
// random or seen through the mask.

// These change only the speed.
const (
	fullBatch        = 512 // enough grids to keep the solver's lanes busy
	fewestSideBySide = 16  // fewer are dug in turn, so digging them ahead gains nothing
)

// tryStarts gives each job up to n starts, and stops for each job that is done.
// The starts of all jobs are dug together, and some before they are known to be
// needed. But each job looks at its own in turn, so it cannot tell.
func (w *worker) tryStarts(jobs []*job, n int) {
	var starts []attempt
	for tried := 0; tried < n && len(jobs) > 0; {
		perJob := 1
		if w.diggingSingles() == 0 {
			// The more starts have failed, the more are likely to be needed.
			perJob = max(1, min(n-tried, int(jobs[0].starts), fullBatch/len(jobs)))
		}
		if w.Near != nil {
			perJob = n - tried
		}
		if perJob*len(jobs) < fewestSideBySide {
			perJob = 1
		}
		starts = slices.Grow(starts[:0], perJob*len(jobs))[:perJob*len(jobs)]
		jobOf := func(start int) *job { return jobs[start/perJob] }
		for i := range starts {
			jobOf(i).pickStart(&starts[i], jobOf(i).starts+uint64(i%perJob))
		}
		err := w.ctx.Err()
		if err == nil {
			err = w.removeClues(starts, jobOf)
		}
		if err == nil {
			err = w.sieve(starts, jobOf)
		}
		for i := range starts {
			jobOf(i).fail(err)
			jobOf(i).considerStart(&starts[i])
		}
		jobs = slices.DeleteFunc(jobs, (*job).done)
		tried += perJob
	}
}

// pickStart sets a to the solved grid of the job's start with that number.
func (j *job) pickStart(a *attempt, number uint64) {
	*a = attempt{stream: j.attemptsKey.Stream(number), solutions: 1}
	if j.near != nil {
		j.pickGiven(a, number)
		return
	}
	j.Grids.FillFrom(&a.stream, j.index, a.solution[:])
	a.clues, a.clueAim = a.solution, j.PickClueAim(&a.stream)
	if j.plantsTridagons() {
		j.plantTridagon(a)
	}
}

// removeClues turns solved grids into starts.
func (w *worker) removeClues(starts []attempt, jobOf func(int) *job) error {
	switch {
	case w.hasMask():
		for i := range starts {
			blank(&starts[i].clues, geom.EveryCell.Without(w.mask))
		}
		if w.keepsSolution() {
			return w.countSolutions(starts, 2) // with more than one, a start is of no use
		}
		return w.countSolutions(starts, manySolutions)
	case w.diggingSingles() != 0:
		for i := range starts {
			jobOf(i).digBySingles(&starts[i])
		}
		return nil
	case w.plantsTridagons():
		if err := w.dig(starts, func(i int) [][]int { return outsideTridagon()[starts[i].farBox] }); err != nil {
			return err
		}
	}
	return w.digMinimal(starts, jobOf)
}

// considerStart pays for a start, counts it, and considers it.
func (j *job) considerStart(a *attempt) {
	if j.hasMask() {
		j.spend(singlesWork + countingWork(a.solutions))
	} else {
		j.spend(2 * digWork)
	}
	if j.done() {
		return
	}
	if j.starts == unpaddedStarts {
		j.considerPostponed()
	}
	j.starts++
	if a.solutions == 1 && geom.Filled(&a.clues).Len() <= j.Clues.Max {
		j.ratedStarts++
	}
	if j.screen(a) {
		return
	}
	j.considerPostponed()
	j.consider(a)
	if j.hasMask() && j.Grids.IsGiven() {
		j.fail(spec.ErrGridFails) // every other start would be the same
	}
}

// digMinimal drops each group of clues in a random order, unless the puzzle
// would stop being unique.
func (w *worker) digMinimal(attempts []attempt, jobOf func(int) *job) error {
	return w.dig(attempts, func(i int) [][]int { return jobOf(i).symmetry.lists })
}

func (w *worker) dig(attempts []attempt, groupsOf func(int) [][]int) error {
	w.batch.Reset(len(attempts))
	for i := range attempts {
		a := &attempts[i]
		w.batch.Add(&a.clues, &a.solution, groupsOf(i), &a.stream)
	}
	digs, err := w.batch.Dig(w.ctx)
	for i := range digs {
		attempts[i].clues, attempts[i].minimal = digs[i].Clues, true
	}
	return err
}

// diggingSingles returns the kind of single that digBySingles is to use. It is 0
// where starts are not dug that way: if their clues are bound in another way, or ratings above the singles fit.
func (m *maker) diggingSingles() int {
	if m.hasMask() || m.Minimal || m.Near != nil || m.Ratings.Max > allSingles+1 { // no step rates 2.4
		return 0
	}
	for _, kind := range [...]int{allSingles, hiddenSingles, boxSingles, fullHouses} {
		if m.Ratings.Contains(kind) {
			return kind
		}
	}
	return 0
}

// digBySingles drops each group of clues in a random order if singles bring it
// back, until the attempt is down to its aim. That also proves the puzzle unique,
// and keeps it from getting too hard.
func (j *job) digBySingles(a *attempt) {
	var b bitboard
	var buffer [81]geom.CellSet
	b.load(&a.solution)
	kind, clues := j.diggingSingles(), 81
	for _, group := range j.symmetry.shuffled(&a.stream, &buffer) {
		if clues <= a.clueAim {
			break
		}
		if clues-group.Len() < j.Clues.Min {
			continue
		}
		for cell := range group.All() {
			b.erase(cell, int(a.solution[cell]-1))
		}
		if b.recovers(kind, group, int(a.solution[group.First()]-1)) {
			clues -= group.Len()
			continue
		}
		for cell := range group.All() {
			b.place(cell, int(a.solution[cell]-1))
		}
	}
	blank(&a.clues, b.blanks)
}

// recovers reports whether singles of a kind fill the cells, of which the first
// holds d. It leaves the bitboard as it is.
func (b *bitboard) recovers(kind int, cells geom.CellSet, d int) bool {
	// Most clues come straight back, as the digit's one place in a box.
	if kind >= boxSingles && b.places(d).And(boxes[boxOf(cells.First())]) == cells && cells.Rest().Empty() {
		return true
	}
	trial := *b
	trial.placeSingles(kind, cells, d)
	return !trial.blanks.Meets(cells)
}
