package cli

import (
	"context"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/internal/request"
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
	flags := a.tableFlags(cmd, request.Generate)
	out := a.outputFlags(cmd)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		g, err := flags.generation(cmd.Context())
		if err != nil {
			return err
		}
		generator, err := sudoku.NewGenerator(g.Options)
		if err != nil {
			return usageError{err}
		}
		var missed error
		out.skipped = g.Start
		err = out.writeMade(cmd.Context(), g.N, func(ctx context.Context, live *liveOutput) error {
			made, err := live.writer().Puzzles(ctx, g, generator)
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
		if err != nil {
			return err
		}
		return missed
	}
	return cmd
}

func noArguments(cmd *cobra.Command, args []string) error {
	if len(args) > 0 {
		return fmt.Errorf("%s takes only flags, not %q", cmd.Name(), args[0])
	}
	return nil
}
