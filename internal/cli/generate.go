package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	"github.com/spf13/cobra"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/format"
	"sudoku.example/sudoku.git/internal/request"
	"sudoku.example/sudoku.git/internal/request/records"
)

func (a *app) generateCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "generate",
		Short: "Make puzzles with one solution",
		Long: `Make puzzles, each proven to have one solution.

With no other wishes, puzzles below 16×16 are minimal: no clue, or with --symmetry
no symmetric group of clues, can go. Larger ones may have clues to spare. The same
seed and flags give the same puzzles on every machine, and other flags give
unrelated ones.`,
		Example: `  sudoku generate
  sudoku generate -n 100000 -o puzzles.txt
  sudoku generate --difficulty hard --symmetry rotate180 --seed 2026-01-01
  sudoku generate --size 6 -n 20 --format jsonl
  sudoku generate --seed job --start 5000 -n 5000`,
		Args: noArguments,
	}
	values := addFlags(cmd, request.FlagsOf(request.Generate), request.Values{})
	out := a.outputFlags(cmd)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		var draft settersDraft
		g, err := a.generationThrough(draft.frontEnd(cmd.Context(), &input{app: a}), request.Generate, values)
		if err != nil {
			return err
		}
		generator, err := sudoku.NewGenerator(g.Options)
		if err != nil {
			return usageError{err}
		}
		var missed error
		err = out.writeMade(cmd.Context(), g, func(ctx context.Context, w records.Writer) error {
			made, err := draft.passOn(w, out).Puzzles(ctx, g, generator)
			if errors.Is(err, sudoku.ErrGaveUp) {
				missed = fmt.Errorf("%w\nMade %d of %d; %d missing. Raise --budget to search for longer.", //nolint:staticcheck // sentences for a person
					err, made, g.N, g.N-made)
				if made > 0 {
					return nil // what was made is kept
				}
				return missed
			}
			return err
		})
		return cmp.Or(err, missed)
	}
	return cmd
}

func noArguments(cmd *cobra.Command, args []string) error {
	if len(args) > 0 {
		return fmt.Errorf("%s takes only flags, not %q", cmd.Name(), args[0])
	}
	return nil
}

// showEvery is the longest that a finished item waits in a buffer.
const showEvery = 50 * time.Millisecond

// writeMade opens the output for body, which writes the items of a generation as it makes them.
// It buffers a fast run, and yet shows each item of a slow one soon, however long the next one takes.
func (o *output) writeMade(ctx context.Context, g *request.Generation, body func(context.Context, records.Writer) error) error {
	o.many, o.number = g.N > few, g.Start
	return o.write(ctx, func() error {
		progress := o.app.startProgress(g.N)
		defer progress.stop()
		ctx, cancel := context.WithCancel(ctx)
		defer cancel()
		var (
			mu       sync.Mutex // guards o and written
			written  uint64
			flushErr error
		)
		stopFlushing := repeat(showEvery, showEvery, func() {
			mu.Lock()
			defer mu.Unlock()
			progress.done.Store(written)
			if flushErr = cmp.Or(flushErr, o.flush()); flushErr != nil {
				cancel()
			}
		})
		err := body(ctx, records.Writer{Fields: o.hasFields(), Put: func(r *format.Record) error {
			mu.Lock()
			defer mu.Unlock()
			written++
			return o.record(r)
		}})
		stopFlushing()
		return cmp.Or(flushErr, err)
	})
}
