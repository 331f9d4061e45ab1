package lanes

import (
	"context"
	"sync"
)

// counter counts solutions in lanes. Lanes take questions in turn. When none is
// left, an idle lane takes a branch from a busy one.
type counter struct {
	engine
	questions []Question
	limit     int

	asking   [maxLanes]int32 // the question of each lane
	helping  bool            // some question may be in several lanes
	passes   int             // for the next round
	wentBack laneSet         // the lanes that met a dead end in the last round
	waited   int             // the rounds for which lanes have held a solution, in all
}

var spareCounters [len(kernelNames)]sync.Pool

func countInLanes(ctx context.Context, k kernel, questions []Question, limit int) error {
	c, ok := spareCounters[k].Get().(*counter)
	if !ok {
		c = new(counter)
		c.init(k)
	}
	c.questions, c.limit, c.helping, c.passes = questions, limit, false, usualPasses
	for next := 0; ; {
		if err := ctx.Err(); err != nil {
			return err // and the counter, with work left in it, is dropped
		}
		next = c.startQuestions(next)
		busy := c.busy.count()
		if busy == 0 {
			break
		}
		spare := 2*busy <= k.lanes()
		if busy < k.lanes() {
			c.shareBranches(spare)
		}
		c.round(thorough, c.passes)
		c.applyVerdicts(spare)
	}
	c.questions = nil
	spareCounters[k].Put(c)
	return nil
}

// startQuestions gives idle lanes the questions from next on, and returns the first that is left.
func (c *counter) startQuestions(next int) int {
	if next == len(c.questions) {
		return next
	}
	idle := c.idle()
	lanes := c.list(idle)
	for _, lane := range lanes[:min(len(lanes), len(c.questions)-next)] {
		i, q := inBlock(lane), &c.questions[next]
		q.Count, c.asking[i] = 0, int32(next)
		c.nodes[i].pack(&q.Cells)
		c.busy.add(i)
		next++
	}
	c.markFresh(idle)
	return next
}

// shareBranches moves untried branches to idle lanes. That is wasted on a lane that will soon
// end by itself, so unless many lanes are spare it takes only from those that just met a dead end.
func (c *counter) shareBranches(spare bool) {
	idle, givers := c.idle(), c.busy
	if !spare {
		givers = givers.and(c.wentBack)
	}
	c.markFresh(idle)
	var room [maxLanes]uint16
	takers := room[:copy(room[:], c.list(idle))]
	for _, giver := range c.list(givers) {
		if len(takers) == 0 {
			return
		}
		if from, to := inBlock(giver), inBlock(takers[0]); c.giveBranch(from, &c.nodes[to]) {
			c.asking[to], c.helping, takers = c.asking[from], true, takers[1:]
			c.busy.add(to)
		}
	}
}

// applyVerdicts carries out the verdicts of a round, one kind at a time so that branches
// are easy to predict.
func (c *counter) applyVerdicts(spare bool) {
	v := c.verdicts()
	// Puzzles that singles solve keep moving for many passes, and repay longer rounds.
	busy, moving := c.busy.count(), v.open.without(v.stuck).count()
	if c.passes = usualPasses; 3*moving > busy {
		c.passes = longPasses
	}
	if 4*busy <= c.kernel.lanes() {
		v.stuck = v.open // with so many lanes free, waiting would save nothing
	}
	c.split(v.stuck)
	for _, lane := range c.list(v.dead) {
		if i := inBlock(lane); !c.backtrack(i) {
			c.busy.remove(i)
		}
	}
	c.wentBack = v.dead
	c.markFresh(v.dead)

	// Writing solutions costs as much for one lane as for all, so a few wait for more.
	if c.waited += v.solved.count(); c.waited >= c.kernel.lanes()/8 || spare && c.waited > 0 {
		c.waited = 0
		c.writeSolutions()
		c.countSolutions(v.solved)
	}
}

// countSolutions counts the nodes of some lanes as solutions, and moves on from them.
func (c *counter) countSolutions(lanes laneSet) {
	c.markFresh(lanes)
	reachedLimit := false
	for _, lane := range c.list(lanes) {
		i := inBlock(lane)
		q := &c.questions[c.asking[i]]
		if q.Count == 0 {
			c.solutions[i].unpack(&q.Cells)
		}
		if q.Count = min(q.Count, c.limit-1) + 1; q.Count == c.limit {
			reachedLimit = true
			c.stop(i)
		} else if !c.backtrack(i) {
			c.stop(i)
		}
	}
	if reachedLimit && c.helping {
		for _, lane := range c.list(c.busy) {
			if i := inBlock(lane); c.questions[c.asking[i]].Count == c.limit {
				c.stop(i)
			}
		}
	}
}

func (c *counter) stop(i int) {
	c.depths[i] = 0
	c.busy.remove(i)
}
