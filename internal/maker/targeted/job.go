package targeted

import (
	"context"

	"sudoku.example/sudoku.git/internal/geom"
	"sudoku.example/sudoku.git/internal/lanes"
	"sudoku.example/sudoku.git/internal/logic"
	"sudoku.example/sudoku.git/internal/maker/minimal"
	"sudoku.example/sudoku.git/internal/maker/spec"
	"sudoku.example/sudoku.git/internal/rng"
)

// A worker serves one call of Make. It holds what that call's jobs share.
type worker struct {
	*maker
	ctx   context.Context
	rater *logic.Rater // made when it is first needed

	// Memory that is used again.
	batch     minimal.Batch
	questions []lanes.Question
	sieving   []*attempt
	bases     []base
	asked     []addition
}

// A job is the search for one puzzle.
type job struct {
	*worker
	index       uint64
	stream      rng.Stream
	attemptsKey rng.Key // gives each attempt a stream of its own, so that any may be dug ahead
	symmetry    *symmetry
	work        int64

	starts      uint64 // how many have been looked at
	ratedStarts uint64 // those of them that were unique and had few enough clues
	postponed   *postponed

	frontier   frontier
	neighbours []attempt // of the step under way
	restarts   int
	waited     int                // the steps since the search last came nearer to the request
	near       *nearSearch        // nil unless the job finds all the puzzles of a request with Near
	verdicts   map[uint64]verdict // by the hash or the class of a position
	// minHardness is the hardness from which a puzzle is worth rating. It is 0 where
	// rating is cheap, and every puzzle is rated.
	minHardness int

	// The job is done once one of these is set.
	found *puzzle
	err   error
}

// A puzzle is clues with a solution.
type puzzle struct {
	clues, solution grid
	minimal         bool // it is proven that no group of clues can go
}

// An attempt is clues that may meet the request: a start, or a neighbour of an
// earlier attempt. Unless they have one solution, the solution may be empty.
type attempt struct {
	puzzle
	solutions int // how many; see countSolutions
	stream    rng.Stream
	clueAim   int // the number of clues to dig down to, or to pad up to
	farBox    int // of the tridagon in a start that has one
	// sieved says that it is known whether the clues rate above logic.MonotoneRating.
	sieved, aboveMonotone bool
}

func (j *job) init(w *worker, index uint64) {
	*j = job{worker: w, index: index, stream: w.key.Stream(index), minHardness: usualHardness(w.targetRating())}
	for i := range j.attemptsKey {
		j.attemptsKey[i] = j.stream.Uint64()
	}
	j.pickSymmetry()
}

func (j *job) pickSymmetry() { j.symmetry = j.symmetries[j.PickSymmetry(&j.stream)] }

func (j *job) done() bool { return j.found != nil || j.err != nil }

// accept ends the job with a puzzle. It frees the search's memory, since the job may
// long wait for the others of its batch.
func (j *job) accept(a *attempt) {
	if j.near != nil {
		j.near.keep(a)
		return
	}
	j.found, j.frontier, j.verdicts, j.postponed = new(a.puzzle), frontier{}, nil, nil
}

// fail ends the job, unless err is nil or the job is done already.
func (j *job) fail(err error) {
	if !j.done() {
		j.err = err
	}
}

// The work that each kind of question counts for, however it is answered. Frozen:
// what a budget was once enough for, it must stay enough for.
const (
	stepWork     = 1250 // going on from one node
	digWork      = 1200 // digging a puzzle until it is minimal
	singlesWork  = 100  // placing a puzzle's singles
	questionWork = 60   // counting solutions,
	solutionWork = 20   // and each that is counted
	swapWork     = 35   // trying a candidate as a new clue
	probeWork    = 1200 // probing every candidate of a position
)

func countingWork(solutions int) int64 {
	return questionWork + int64(min(solutions, manySolutions))*solutionWork
}

// spend counts work, and ends the job if that is over its budget. A job that is done pays
// nothing more, since how many starts were dug ahead for it depends on its batch.
func (j *job) spend(work int64) {
	if j.done() {
		return
	}
	j.work += work
	if j.work > j.MaxWork {
		j.fail(spec.ErrGaveUp)
	}
}

func (w *worker) getRater() *logic.Rater {
	if w.rater == nil {
		w.rater = logic.NewRater(geom.Of(3, 3))
		w.rater.Stop = func() bool { return w.ctx.Err() != nil }
	}
	return w.rater
}

// rate asks the rater, on the job's budget.
func (j *job) rate(clues *grid, ceiling int) logic.Result {
	before := j.getRater().Work()
	j.rater.Budget = max(j.MaxWork-j.work, 1)
	result := j.rater.Rate(clues[:], ceiling)
	j.work += j.rater.Work() - before
	if j.rater.GaveUp() {
		j.fail(j.ctx.Err()) // if that is nil, the budget was the cause
		j.fail(spec.ErrGaveUp)
	}
	return result
}
