package lanes

import "context"

// Question asks how many solutions a grid has.
type Question struct {
	Cells Cells // replaced by a solution if there is one; which one depends on the kernel
	Count int
}

// CountAll answers the questions, counting up to limit. It is several times
// faster than Count for each when there are hundreds of them.
func CountAll(ctx context.Context, questions []Question, limit int) error {
	k, err := chosenKernel()
	if err != nil {
		return err
	}
	if len(questions) < k.lanes()/8 {
		return countInTurn(ctx, questions, limit)
	}
	return countInLanes(ctx, k, questions, limit)
}

func countInTurn(ctx context.Context, questions []Question, limit int) (err error) {
	for i := range questions {
		if questions[i].Count, err = Count(ctx, &questions[i].Cells, limit); err != nil {
			return err
		}
	}
	return ctx.Err()
}

func countInLanes(ctx context.Context, k kernel, questions []Question, limit int) error {
	work := &counting{questions: questions, limit: limit}
	return runLanes(ctx, k, work, len(questions), plan{thorough, work.keep})
}

// counting is the workload of CountAll.
type counting struct {
	questions []Question
	limit     int
	asking    [maxLanes]int32 // the question in each slot
}

func (c *counting) start(slot, job int, question *node) int {
	c.asking[slot] = int32(job)
	question.pack(&c.questions[job].Cells)
	return c.limit
}

func (c *counting) answer(slot, solutions int, _ *node) int {
	c.questions[c.asking[slot]].Count = solutions
	return 0
}

func (c *counting) keep(slot int, solution *node) {
	solution.unpack(&c.questions[c.asking[slot]].Cells)
}
