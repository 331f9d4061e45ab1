package cli

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/format"
	"sudoku.example/sudoku.git/internal/api"
	"sudoku.example/sudoku.git/internal/params"
)

func (a *app) gridCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "grid",
		Short: "Make solved grids",
		Long: `Make solved grids.

The uniform method gives every 9×9 grid the same chance. The shift method needs
no search: it puts each digit in every box, shifted from box to box, and then
swaps rows and columns. Any flag for shift chooses that method.`,
		Example: `  sudoku grid
  sudoku grid -n 1000000 --seed a -o grids.txt
  sudoku grid --number 123456789
  sudoku grid --method shift --digits 738145692 --pattern carry --swaps 0
  sudoku grid --method shift --steps
  sudoku grid --method shift --all`,
		Args: noArguments,
	}
	flags := a.generatingFlags(cmd, params.Grid)
	steps := cmd.Flags().Bool("steps", false, "for shift: draw the board after each digit and each swap")
	out := a.outputFlags(cmd)
	out.options.Solved = true
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		if *steps {
			flags.values["method"] = cmp.Or(flags.values["method"], sudoku.Shift.String())
		}
		r, err := flags.request(cmd.Context())
		switch {
		case err != nil:
			return err
		case *steps:
			return writeShiftSteps(cmd.Context(), r, out)
		}
		return writeGrids(cmd.Context(), r, out)
	}
	return cmd
}

func writeGrids(ctx context.Context, r *params.Request, out *output) error {
	hasFields := out.hasFields()
	return out.writeMade(ctx, r.N, func(ctx context.Context, t *trickle) error {
		grids, err := r.Grids(ctx)
		if err != nil {
			return usageError{err}
		}
		var record format.Record
		index := r.Start
		for record.Solution, err = range grids {
			if err != nil {
				return err
			}
			if hasFields {
				record.Fields = api.AppendGridFields(record.Fields[:0], r, index)
			}
			if err := t.put(&record); err != nil {
				return err
			}
			index++
		}
		return nil
	})
}

// writeShiftSteps draws each step, unless a format asks for the boards as records.
func writeShiftSteps(ctx context.Context, r *params.Request, out *output) error {
	if r.Options.Method != sudoku.Shift {
		return usagef("--steps: only the shift method takes it")
	}
	drawn := out.format == "" && !out.hasFields() || out.format == format.Boxes
	out.options.Solved = false
	return out.write(ctx, func() error {
		for i := range r.N {
			n := 0
			for step, err := range r.ShiftSteps(r.Start + i) {
				if n++; err != nil {
					return usageError{err}
				}
				if drawn {
					board := format.Draw(step.Grid, format.DrawOptions{Marked: step.Changed, Color: out.colors()})
					err = out.line(fmt.Sprintf("%d. %s%s\n%s", n, strings.ToUpper(step.Text[:1]), step.Text[1:], board))
				} else {
					err = out.record(&format.Record{Grid: step.Grid, Fields: []format.Field{textField("text", step.Text)}})
				}
				if err = cmp.Or(err, ctx.Err()); err != nil {
					return err
				}
			}
		}
		return nil
	})
}
