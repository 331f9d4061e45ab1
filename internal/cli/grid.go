package cli

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"sudoku.example/sudoku.git/format"
	"sudoku.example/sudoku.git/internal/request"
	"sudoku.example/sudoku.git/internal/request/records"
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
	values := addFlags(cmd, request.FlagsOf(request.Grid), request.Values{})
	out := a.outputFlags(cmd)
	out.options.Solved = true
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		g, err := a.generation(cmd.Context(), request.Grid, values)
		switch {
		case err != nil:
			return err
		case g.Steps:
			return writeShiftSteps(cmd.Context(), g, out)
		}
		return out.writeMade(cmd.Context(), g, func(ctx context.Context, w records.Writer) error {
			grids, err := g.Grids(ctx)
			if err != nil {
				return usageError{err}
			}
			return w.Grids(g, grids)
		})
	}
	return cmd
}

// writeShiftSteps draws each step, unless a format asks for the boards as records.
func writeShiftSteps(ctx context.Context, g *request.Generation, out *output) error {
	isGiven := out.format != "" // by --format, and not by an extension such as .txt
	f := out.chosenFormat()
	drawn := f == "" || f == format.Boxes || f == format.Line && !isGiven
	out.options.Solved = false
	return out.write(ctx, func() error {
		for i := range g.N {
			n := 0
			for step, err := range g.ShiftSteps(g.Start + i) {
				if err != nil {
					return usageError{err}
				}
				n++
				if drawn {
					board := format.Draw(step.Grid, format.DrawOptions{Marked: step.Changed, Color: out.colors()})
					err = out.line(fmt.Sprintf("%d. %s%s\n%s", n, strings.ToUpper(step.Text[:1]), step.Text[1:], board))
				} else {
					err = out.record(records.OfShiftStep(step))
				}
				if err := cmp.Or(err, ctx.Err()); err != nil {
					return err
				}
			}
		}
		return nil
	})
}
