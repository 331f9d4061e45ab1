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
