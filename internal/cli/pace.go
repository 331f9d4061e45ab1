package cli

import "time"

// pace sizes the chunks. They start at one record, in case records are slow, and
// grow until they take about the given time.
type pace struct {
	time      time.Duration
	largest   int // records in a chunk
	perThread int // chunks
}

// singly suits work on one record at a time. Its chunks are long enough that passing them between
// goroutines costs little, and many enough that threads go on while a slow puzzle delays the output.
func singly() pace { return pace{5 * time.Millisecond, 64, 8} }

// inLanes suits the batch solver, which works on a puzzle in each SIMD lane. Lanes sit idle at the
// end of a batch, so its chunks are long.
func inLanes() pace { return pace{200 * time.Millisecond, 2048, 2} }

func (p pace) next(records int, took time.Duration) int64 {
	fitting := int64(records) * int64(p.time) / max(1, int64(took))
	return max(1, min(fitting, 32*int64(records), int64(p.largest)))
}
