package lanes

import (
	"context"
	"math/bits"
	"sync"

	"sudoku.example/sudoku.git/internal/lanes/layout"
)

// workload is a numbered list of jobs. Each is a series of questions, of the form
// "how many solutions has this node, up to a limit?". A job that is under way is
// known by its slot, which is the lane that started it.
type workload interface {
	// start begins a job. It writes the first question and returns its limit, or 0 for none.
	start(slot, job int, question *node) (limit int)
	// answer takes the number of solutions, and then does as start does.
	answer(slot, solutions int, question *node) (limit int)
}

// plan is how a workload wants its search done.
type plan struct {
	tactics tactics
	// keep, if set, is given the first solution of each question.
	keep func(slot int, solution *node)
}

// engine runs a depth-first search in each lane of a block. Lanes take jobs in
// turn. When none is left, an idle lane takes a branch from a busy one.
//
// Each round pushes the engine's own data out of the nearest cache, so that data
// is small, and the lanes' values of one kind lie together.
type engine struct {
	block
	plan
	work workload

	busy, fresh []uint64 // a bit for each lane
	slots       [maxLanes]uint16
	depths      [maxLanes]uint8
	// guesses holds each lane's path, a level at a time. A guess settles a cell, so 81 levels do.
	guesses [81][maxLanes]guess

	tallies [maxLanes]tally // by slot
	waited  int             // the rounds for which lanes have held a solution, in all
}

// tally is how far a job has come with its question.
type tally struct {
	found, limit int
	helpers      int // the lanes at work on it, less one
}

var spareEngines [len(kernelNames)]sync.Pool

func newEngine(k kernel) *engine {
	n := k.lanes()
	e := &engine{block: newBlock(k), busy: make([]uint64, n/64)}
	e.fresh = e.plane(layout.Fresh)
	return e
}

// runLanes does all the jobs of a workload.
func runLanes(ctx context.Context, k kernel, work workload, jobs int, plan plan) error {
	e, ok := spareEngines[k].Get().(*engine)
	if !ok {
		e = newEngine(k)
	}
	e.work, e.plan = work, plan
	for next := 0; ; {
		if err := ctx.Err(); err != nil {
			return err // and the engine, with work left in it, is dropped
		}
		idle := 0
		if next = e.startJobs(next, jobs); next == jobs {
			if idle = e.share(); idle == k.lanes() {
				break
			}
		}
		e.round(e.tactics)
		e.splitStuck(idle > 0)
		e.leaveDead()
		e.countSolved(idle > 0)
	}
	e.work, e.keep = nil, nil
	spareEngines[k].Put(e)
	return nil
}

// lowestLane returns the first lane of a set within word w of a plane.
func lowestLane(w int, set uint64) int { return (64*w + bits.TrailingZeros64(set)) & (maxLanes - 1) }

// startJobs gives idle lanes the jobs from next on, and returns the first that is left.
func (e *engine) startJobs(next, jobs int) int {
	for w, busy := range e.busy {
		for ; ^busy != 0 && next < jobs; next++ {
			i := lowestLane(w, ^busy)
			e.slots[i], e.tallies[i] = uint16(i), tally{limit: e.work.start(i, next, &e.nodes[i])}
			if e.tallies[i].limit > 0 {
				busy |= busy + 1
			}
		}
		e.fresh[w] |= busy &^ e.busy[w]
		e.busy[w] = busy
	}
	return next
}

// share moves untried branches to idle lanes, and returns how many are still idle.
func (e *engine) share() (idle int) {
	var room [maxLanes]uint16
	givers := 0
	for w, busy := range e.busy {
		if e.tactics == hasty {
			busy &= e.fresh[w] // a lane that has met no dead end is unlikely to need help
		}
		for ; busy != 0; busy &= busy - 1 {
			i := lowestLane(w, busy)
			room[givers&(maxLanes-1)] = uint16(i)
			givers += int(min(e.depths[i], 1))
		}
	}
	for w, busy := range e.busy {
		for ^busy != 0 && givers > 0 {
			givers--
			if i, from := lowestLane(w, ^busy), int(room[givers]); e.giveBranch(from, &e.nodes[i]) {
				e.slots[i] = e.slots[from]
				e.tallies[e.slots[i]].helpers++
				busy |= busy + 1
			}
		}
		e.fresh[w] |= busy &^ e.busy[w]
		e.busy[w] = busy
		idle += bits.OnesCount64(^busy)
	}
	return idle
}

// splitStuck makes a guess in each lane where the last pass settled nothing.
// A hasty search does not wait for that, and nor does one with lanes to spare.
func (e *engine) splitStuck(spare bool) {
	dead, moved, canSplit := e.plane(layout.Dead), e.plane(layout.Moved), e.plane(layout.CanSplit)
	for w, busy := range e.busy {
		if e.tactics == thorough && !spare {
			busy &^= moved[w]
		}
		e.split(w, busy&^dead[w]&canSplit[w])
	}
}

// leaveDead moves on from every node that has no solution.
func (e *engine) leaveDead() {
	for w, dead := range e.plane(layout.Dead) {
		dead &= e.busy[w]
		e.fresh[w] |= dead
		for ; dead != 0; dead &= dead - 1 {
			if i := lowestLane(w, dead); !e.backtrack(i) {
				e.finish(i)
			}
		}
	}
}

// countSolved counts every node that is a solution, and moves on from it.
func (e *engine) countSolved(spare bool) {
	dead, unsolved := e.plane(layout.Dead), e.plane(layout.Unsolved)
	if e.keep != nil {
		for w, busy := range e.busy {
			e.waited += bits.OnesCount64(busy &^ dead[w] &^ unsolved[w])
		}
		// Spelling costs as much for one lane as for all, so a few wait for more.
		if e.waited == 0 || e.waited < len(e.nodes)/8 && !spare {
			return
		}
		e.waited = 0
		e.spell()
	}
	for w := range e.busy {
		solved := e.busy[w] &^ dead[w] &^ unsolved[w]
		e.fresh[w] |= solved
		// Stopping helpers can idle a lane that is still in the set.
		for ; solved != 0; solved &= (solved - 1) & e.busy[w] {
			i := lowestLane(w, solved)
			slot := int(e.slots[i])
			t := &e.tallies[slot]
			if t.found++; e.keep != nil && t.found == 1 {
				e.keep(slot, &e.solutions[i])
			}
			if t.found == t.limit {
				if e.depths[i] = 0; t.helpers > 0 {
					e.stopHelpers(i)
				}
			} else if e.backtrack(i) {
				continue
			}
			e.finish(i)
		}
	}
}

// finish ends a lane's share of a question. The last lane to do so hands in the
// answer, and takes the job's next question.
func (e *engine) finish(i int) {
	slot := int(e.slots[i])
	t := &e.tallies[slot]
	if t.helpers > 0 {
		t.helpers--
	} else if t.found, t.limit = 0, e.work.answer(slot, t.found, &e.nodes[i]); t.limit > 0 {
		return
	}
	e.busy[i>>6] &^= 1 << (i & 63)
}

// stopHelpers idles the other lanes that are at work on a lane's question.
func (e *engine) stopHelpers(i int) {
	slot := e.slots[i]
	for j := 0; e.tallies[slot].helpers > 0; j++ {
		if e.slots[j] == slot && j != i && e.busy[j>>6]>>(j&63)&1 != 0 {
			e.depths[j] = 0
			e.finish(j)
		}
	}
}
