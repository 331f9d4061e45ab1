package cli

import (
	"context"

	"github.com/spf13/cobra"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/format"
	"sudoku.example/sudoku.git/internal/seen"
)

func (a *app) canonCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "canon [FILE | PUZZLE]...",
		Short: "Give canonical forms, or the numbers of solved grids",
		Long: `Give each grid's canonical form, which all its disguises share.

By puzzle, it is the minlex form: the smallest line that swaps, transposition and
relabelling can make, with a blank lowest. By solution, the solution is made
smallest and the puzzle moves with it. Grids may be up to 9×9.

--number gives a solved 9×9 grid's number instead, for 'sudoku grid --number'.`,
		Example: `  sudoku canon puzzles.txt
  sudoku canon --by solution puzzles.txt
  sudoku grid | sudoku canon --number`,
	}
	by := matchFlag(cmd, "by", "minimise `WHAT`: puzzle or solution (default puzzle)", seen.ByPuzzle, seen.BySolution)
	number := cmd.Flags().Bool("number", false, "give each solved grid's number")
	in, out := a.inputFlags(cmd), a.outputFlags(cmd)

	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if !*number {
			work := func(ctx context.Context, r *format.Record) (struct{}, error) {
				return struct{}{}, canonicalize(ctx, r, *by)
			}
			return answerEach(cmd.Context(), in, args, out, work, func(r *format.Record, _ struct{}) error { return out.record(r) })
		}
		if *by != seen.Auto {
			return usagef("--number gives the number of the grid as it is, so it takes no --by")
		}
		if err := out.requireText(); err != nil {
			return err
		}
		return answerEach(cmd.Context(), in, args, out, gridNumber, func(r *format.Record, number string) error {
			return out.answer(r, number, textField("number", number)) // text, as it is too long for a JSON number
		})
	}
	return cmd
}

func canonicalize(ctx context.Context, r *format.Record, by seen.Match) (err error) {
	var form sudoku.Grid
	var t sudoku.Transformation
	if by == seen.BySolution {
		form, t, err = sudoku.CanonicalBySolution(ctx, r.Grid)
	} else {
		form, t, err = sudoku.Canonical(r.Grid)
	}
	switch {
	case err != nil:
		return err
	case r.Solution != sudoku.Grid{} || r.Entries != sudoku.Grid{}:
		return change(t.Apply).applyTo(r)
	}
	r.Grid, r.Marks, r.Text = form, nil, ""
	return nil
}

func gridNumber(_ context.Context, r *format.Record) (string, error) {
	number, err := sudoku.GridNumber(r.Grid)
	return number.String(), err
}
