package dig

import (
	"context"

	"sudoku.example/sudoku.git/internal/maker/spec"
)

// Budget counts the work on one puzzle, and remembers why the search for it ended.
// A unit is very roughly 10 ns. It decides whether a puzzle is found, never which.
type Budget struct {
	ctx    context.Context
	limit  int64
	spent  int64 // what Spend was told, less what the meters showed at the start
	meters []func() int64
	err    error
}

// Watch counts the work of an engine, whose meter gives all that it has ever done.
func (b *Budget) Watch(meter func() int64) { b.meters = append(b.meters, meter) }

// Start begins the search for a puzzle.
func (b *Budget) Start(ctx context.Context, limit int64) {
	b.ctx, b.limit, b.err = ctx, limit, nil
	b.spent -= b.Work()
}

// Context returns the context of the search.
func (b *Budget) Context() context.Context { return b.ctx }

// Spend counts work that no meter shows.
func (b *Budget) Spend(work int64) { b.spent += work }

// Work returns the work done since Start.
func (b *Budget) Work() int64 {
	work := b.spent
	for _, meter := range b.meters {
		work += meter()
	}
	return work
}

// left returns the limit to give an engine. It is never 0, which some take as no limit.
func (b *Budget) left() int64 { return max(b.limit-b.Work(), 1) }

// MayContinue reports whether the search goes on. It ends it if the context is done or the work is used up.
func (b *Budget) MayContinue() bool {
	if b.Fail(b.ctx.Err()); b.Work() >= b.limit {
		b.Fail(spec.ErrGaveUp)
	}
	return b.err == nil
}

// Fail ends the search, unless err is nil or it has ended already.
func (b *Budget) Fail(err error) {
	if b.err == nil {
		b.err = err
	}
}

// Err returns why the search ended, or nil. Once there is an error, no answer can be trusted.
func (b *Budget) Err() error { return b.err }
