package lanes

import (
	"context"
	"math/bits"
	"sync"

	"sudoku.example/sudoku.git/internal/lanes/layout"
)

// workload is a numbered list of jobs, each a series of questions. A job that is
// under way is known by its slot, which is the lane that started it.
type workload interface {
	// start begins a job, and then does as ask does.
	start(slot, job int, stack []candidates) []candidates
	// ask puts the nodes of the job's next question on an empty stack. With none, the job is over.
	ask(slot int, stack []candidates) []candidates
	// found takes a solution to the job's question, and reports whether more are wanted.
	found(slot int, solution *candidates) bool
}

// engine runs a depth-first search in each lane of a block. Lanes take jobs in
// turn. When none is left, an idle lane takes a node from a busy lane's stack.
type engine struct {
	block
	work    workload
	lanes   []lane
	busy    []uint64 // a bit for each lane
	helpers []int    // by slot: the lanes on that job, less one
}

type lane struct {
	slot int
	// stack holds the branches not yet taken. Each split settles a cell of the
	// lane's node, so splits add at most 81 to a question's own nodes.
	stack []candidates
}

var spareEngines [len(kernelNames)]sync.Pool

// runLanes does all the jobs of a workload.
func runLanes(ctx context.Context, k kernel, work workload, jobs int, rules rules) error {
	e, ok := spareEngines[k].Get().(*engine)
	if !ok {
		n := k.lanes()
		e = &engine{block: newBlock(k), lanes: make([]lane, n), busy: make([]uint64, n/64), helpers: make([]int, n)}
	}
	e.work = work
	for next := 0; ; {
		if err := ctx.Err(); err != nil {
			return err // and the engine, with work left in it, is dropped
		}
		if next = e.startJobs(next, jobs); next == jobs && !e.share() {
			break
		}
		e.round(rules)
		e.act()
	}
	e.work = nil
	spareEngines[k].Put(e)
	return nil
}

// startJobs gives idle lanes the jobs from next on, and returns the first that is left.
func (e *engine) startJobs(next, jobs int) int {
	for w := range e.busy {
		for ; ^e.busy[w] != 0 && next < jobs; next++ {
			i := 64*w + bits.TrailingZeros64(^e.busy[w])
			l := &e.lanes[i]
			if l.slot, l.stack = i, e.work.start(i, next, l.stack); len(l.stack) > 0 {
				e.nodes[i].candidates = *l.pop()
				e.busy[w] |= 1 << (i & 63)
			}
		}
	}
	return next
}

// share moves waiting nodes to idle lanes, and reports whether any lane is busy.
func (e *engine) share() (working bool) {
	giver, refusals := 0, 0
	for w, busy := range e.busy {
		working = working || busy != 0
		for idle := ^busy; idle != 0 && refusals < len(e.lanes); giver = (giver + 1) & (len(e.lanes) - 1) {
			from := &e.lanes[giver]
			if refusals++; len(from.stack) == 0 {
				continue
			}
			i := 64*w + bits.TrailingZeros64(idle)
			e.nodes[i].candidates, e.lanes[i].slot = *from.pop(), from.slot
			e.helpers[from.slot]++
			e.busy[w] |= idle & -idle
			idle, refusals = idle&(idle-1), 0
		}
	}
	return working
}

// act carries out the verdicts of a round, one kind at a time so that branches
// are easy to predict. A node that is still moving just stays for another round.
func (e *engine) act() {
	dead, unsolved, moved := e.plane(layout.Dead), e.plane(layout.Unsolved), e.plane(layout.Moved)
	for w := range e.busy {
		busy := e.busy[w]
		for set := busy &^ dead[w] & unsolved[w] &^ moved[w]; set != 0; set &= set - 1 {
			i := 64*w + bits.TrailingZeros64(set)
			l := &e.lanes[i]
			l.stack = append(l.stack, e.nodes[i].candidates)
			e.nodes[i].split(&l.stack[len(l.stack)-1])
		}
		for set := busy & dead[w]; set != 0; set &= set - 1 {
			e.advance(64*w + bits.TrailingZeros64(set))
		}
		// Abandoning a question can idle a lane that is still in the set.
		for set := busy &^ dead[w] &^ unsolved[w]; set != 0; set &= (set - 1) & e.busy[w] {
			i := 64*w + bits.TrailingZeros64(set)
			if !e.work.found(e.lanes[i].slot, &e.nodes[i].candidates) {
				e.abandon(i)
			}
			e.advance(i)
		}
	}
}

// advance gives a lane its next node: from its stack, or else from its job's
// next question once no other lane is at work on this one.
func (e *engine) advance(i int) {
	l := &e.lanes[i]
	if len(l.stack) == 0 {
		if e.helpers[l.slot] > 0 {
			e.helpers[l.slot]--
		} else {
			l.stack = e.work.ask(l.slot, l.stack)
		}
		if len(l.stack) == 0 {
			e.busy[i>>6] &^= 1 << (i & 63)
			return
		}
	}
	e.nodes[i].candidates = *l.pop()
}

// abandon drops what is left of a lane's question, in other lanes too.
func (e *engine) abandon(i int) {
	slot := e.lanes[i].slot
	e.lanes[i].stack = e.lanes[i].stack[:0]
	for j := 0; e.helpers[slot] > 0; j++ {
		if other := &e.lanes[j]; other.slot == slot && j != i && e.busy[j>>6]>>(j&63)&1 != 0 {
			other.stack = other.stack[:0]
			e.advance(j)
		}
	}
}

func (l *lane) pop() *candidates {
	top := &l.stack[len(l.stack)-1]
	l.stack = l.stack[:len(l.stack)-1]
	return top
}
