package cli

import (
	"time"
)

// pace sizes the chunks. They start at one record, in case records are slow, and
// grow until they take about the given time.
type pace struct {
	time      time.Duration
	largest   int // records in a chunk
	perThread int // chunks
}

// singly is long enough to hide the handovers, and has chunks to spare while a slow puzzle holds up the order.
func singly() pace { return pace{5 * time.Millisecond, 64, 8} }

// inLanes is long enough that lanes rarely idle at the end of a batch, even of hard puzzles.
func inLanes() pace { return pace{200 * time.Millisecond, 2048, 2} }

func (p pace) next(records int, took time.Duration) int64 {
	fitting := int64(records) * int64(p.time) / max(1, int64(took))
	return max(1, min(fitting, 32*int64(records), int64(p.largest)))
}
