package sudoku_test

import (
	"context"
	"errors"
	"runtime"
	"testing"

	"sudoku.example/sudoku.git"
)

// countdown is a context that ends once it has been asked often enough, and notes the memory allocated by then.
type countdown struct {
	context.Context
	left      int
	allocated uint64
}

func (c *countdown) Err() error {
	if c.left--; c.left > 0 {
		return nil
	}
	if c.left == 0 {
		c.allocated = allocatedBytes()
	}
	return context.Canceled
}

func allocatedBytes() uint64 {
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return stats.TotalAlloc
}

// Allocation stands in for time, since each trial of a mark compiles the rules afresh.
func TestACancelledVariantTriesNoMoreMarks(t *testing.T) {
	shape, err := sudoku.ParseShape("16")
	if err != nil {
		t.Fatal(err)
	}
	generator, err := sudoku.NewGenerator(sudoku.Options{Seed: "a", Shape: shape, Variant: "greater-than", Threads: 1})
	if err != nil {
		t.Fatal(err)
	}
	ctx := &countdown{Context: t.Context(), left: 20}
	for _, err = range generator.Puzzles(ctx, 0, 1) {
		break
	}
	if since := allocatedBytes() - ctx.allocated; !errors.Is(err, context.Canceled) || since > 1<<20 {
		t.Errorf("it ended with %v, and allocated %d bytes after it was cancelled", err, since)
	}
}
