package cli

import (
	"context"

	"github.com/spf13/cobra"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/format"
	"sudoku.example/sudoku.git/internal/minlex"
	"sudoku.example/sudoku.git/internal/seen"
)

func (a *app) canonCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "canon [FILE | PUZZLE]...",
		Short: "Give canonical forms, or the numbers of solved grids",
		Long: `Give each grid's canonical form, which all its disguises share.

By puzzle, it is the minlex form: the smallest line that swaps, transposition and
relabelling can make, with a blank lowest. By solution, the solution is made
smallest and the puzzle moves with it. Grids must be classic, and up to 9×9.

--number gives a solved 9×9 grid's number instead, for 'sudoku grid --number'.`,
		Example: `  sudoku canon puzzles.txt
  sudoku canon --by solution puzzles.txt
  sudoku grid | sudoku canon --number`,
	}
	by := matchFlag(cmd, "by", "minimise `WHAT`: puzzle or solution (default puzzle)", seen.ByPuzzle, seen.BySolution)
	number := cmd.Flags().Bool("number", false, "give each solved grid's number")
	in, out := a.inputFlags(cmd), a.outputFlags(cmd)

	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		write := func(r *format.Record, _ struct{}) error {
			dropFields(r, "seed", "index", "number") // they name the grid as it was
			return out.record(r)
		}
		if !*number {
			out.alters = "a canonical form does not tell how the clues were laid out"
		}
		switch {
		case *number && *by != seen.Auto:
			return usagef("--number gives the number of the grid as it is, so it takes no --by")
		case *by == seen.BySolution:
			return answerBatches(cmd.Context(), in, args, out, canonBySolution, func(r *format.Record, hadSolution bool) error {
				if !hadSolution && !out.hasFields() {
					r.Solution = sudoku.Grid{} // the input had none, so none is lost
				}
				return write(r, struct{}{})
			})
		case !*number:
			return answerBatches(cmd.Context(), in, args, out, eachRecord(canonByPuzzle), write)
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

func canonByPuzzle(_ context.Context, r *format.Record) (none struct{}, _ error) {
	if r.Solution == (sudoku.Grid{}) && r.Entries == (sudoku.Grid{}) && r.Marks == nil { // nothing else to move
		form, _, err := sudoku.Canonical(r.Grid)
		if err == nil {
			r.Grid, r.Text = form, ""
		}
		return none, err
	}
	_, t, err := sudoku.Canonical(r.Grid)
	if err != nil {
		return none, err
	}
	return none, change(t.Apply).applyTo(r)
}

// canonBySolution is sudoku.CanonicalBySolution on top of the batch solver, which is faster.
func canonBySolution(ctx context.Context, records []format.Record, hadSolution []bool) {
	for i := range records {
		if r := &records[i]; r.Err == nil {
			hadSolution[i], r.Err = r.Solution != sudoku.Grid{}, minlex.CheckSize(r.Grid.Size())
			if r.Grid.Shape().IsVariant() {
				_, _, r.Err = sudoku.Canonical(r.Grid) // for its refusal
			}
		}
	}
	new(solver).solveAll(ctx, records, nil)
	for i := range records {
		r := &records[i]
		if r.Err != nil || ctx.Err() != nil {
			continue
		}
		shape, size := r.Grid.Shape(), r.Grid.Size()
		a := minlex.BySolution(shape.BoxRows(), shape.BoxCols(), r.Solution.Digits(), r.Grid.Digits())
		r.Err = change(func(g sudoku.Grid) (sudoku.Grid, error) {
			cells := a.Apply(size, g.Digits())
			return sudoku.NewGrid(shape, cells[:size*size])
		}).applyTo(r)
	}
}

func gridNumber(_ context.Context, r *format.Record) (string, error) {
	number, err := sudoku.GridNumber(r.Grid)
	return number.String(), err
}
