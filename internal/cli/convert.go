package cli

import (
	"cmp"
	"context"
	"io"

	"github.com/spf13/cobra"

	"sudoku.example/sudoku.git/format"
)

func (a *app) convertCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "convert [FILE | PUZZLE]...",
		Short: "Write puzzles in another format",
		Long: `Write puzzles in another format. The input's format is worked out from its content.

Names and comments go along where the format has a place for them, and standard
error says what is left out. An item that cannot be read, or whose clues clash,
keeps its place as invalid. A puzzle that needs rules which are only drawn or in
prose can be written as fpuzzles or sudokupad, and is otherwise unsupported.`,
		Example: `  sudoku convert puzzles.sdk
  sudoku convert puzzles.csv -o puzzles.opensudoku
  sudoku convert --format url 53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79
  sudoku generate | sudoku convert -o puzzle.svg
  sudoku solve hex.txt | sudoku convert --write-symbols 0-9A-F`,
	}
	in := a.inputFlags(cmd)
	out := a.outputFlags(cmd)
	flags := cmd.Flags()
	flags.BoolVar(&out.options.Names, "names", false, "add names and comments as # lines where the format has no place for them")
	flags.StringVar(&out.options.Symbols, "write-symbols", "", "the output's `CHARACTERS` for the digits, such as 0-9A-F (default 1-9A-P)")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		chosen := cmp.Or(out.chosenFormat(), format.Line)
		if _, err := newRecordWriter(cmd.Context(), io.Discard, chosen, out.options); err != nil {
			return usagef("--write-symbols: %v", err)
		}
		// These keep prose and drawings, so a rule that we do not know is not lost.
		keepsUnknown := chosen == format.FPuzzles || chosen == format.SudokuPad
		in.options.KnownRules = keepsUnknown
		validate := func(_ context.Context, records []format.Record, _ []struct{}) {
			for i := range records {
				if r := &records[i]; r.Err == nil && (!keepsUnknown || r.UnknownRules() == "") {
					r.Err = r.Grid.Validate()
				}
			}
		}
		return answerBatches(cmd.Context(), in, args, out, validate, func(r *format.Record, _ struct{}) error { return out.record(r) })
	}
	return cmd
}
