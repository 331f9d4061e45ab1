package cli

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"sudoku.example/sudoku.git/format"
	"sudoku.example/sudoku.git/internal/seen"
)

func (a *app) dedupeCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "dedupe [FILE | PUZZLE]...",
		Short: "Drop repeated puzzles, even in disguise",
		Long: `Keep the first occurrence of each puzzle, unchanged.

  puzzle    a repeat is any disguise: swapped, transposed or relabelled
  solution  a repeat is any puzzle whose solution is a disguise of an earlier one
  exact     a repeat has the same digits in the same cells

The default is puzzle from 6×6 to 9×9. It is exact for 4×4, which has only 36
classes of minimal puzzle, and above 9×9, where nothing else is possible.`,
		Example: `  sudoku dedupe puzzles.txt -o distinct.txt
  sudoku dedupe --against printed.txt new.txt
  sudoku dedupe --by solution --against train.csv test.csv`,
	}
	by := matchFlag(cmd, "by", "match by `WHAT`: puzzle, solution or exact", seen.ByPuzzle, seen.BySolution, seen.Exact)
	against := cmd.Flags().StringArray("against", nil, "also drop what `FILE` holds; may be repeated")
	in, out := a.inputFlags(cmd), a.outputFlags(cmd)

	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if slices.Contains(*against, stdinName) && (len(args) == 0 || slices.Contains(args, stdinName)) {
			return usagef("standard input cannot be both the puzzles and --against")
		}
		if _, err := in.sources(args); err != nil { // before a long read of the other files
			return err
		}
		var set seen.Set
		keyOf := func(ctx context.Context, r *format.Record) (seen.Key, error) { return seen.KeyOf(ctx, r.Grid, *by) }
		if len(*against) > 0 {
			if err := readEach(cmd.Context(), in, *against, keyOf, func(_ *format.Record, key seen.Key) error {
				set.Add(key)
				return nil
			}); err != nil {
				return err
			}
		}
		kept, dropped := uint64(0), uint64(0)
		err := answerEach(cmd.Context(), in, args, out, keyOf, func(r *format.Record, key seen.Key) error {
			if r.Err != nil {
				return out.record(r)
			}
			if !set.Add(key) {
				dropped++
				return nil
			}
			kept++
			if r.Text != "" && out.chosenFormat() == "" && !out.draws() {
				return out.line(r.Text)
			}
			return out.record(r)
		})
		if err == nil {
			a.notef("kept %d, dropped %d", kept, dropped)
		}
		return err
	}
	return cmd
}

// matchFlag gives a command a flag that picks one of some matches. It is seen.Auto until set.
func matchFlag(cmd *cobra.Command, name, usage string, allowed ...seen.Match) *seen.Match {
	var match seen.Match
	var names []string
	for _, m := range allowed {
		names = append(names, m.String())
	}
	cmd.Flags().Func(name, usage, func(text string) error {
		i := slices.Index(names, strings.ToLower(text))
		if i < 0 {
			return fmt.Errorf("use %s or %s", strings.Join(names[:len(names)-1], ", "), names[len(names)-1])
		}
		match = allowed[i]
		return nil
	})
	_ = cmd.RegisterFlagCompletionFunc(name, cobra.FixedCompletions(names, cobra.ShellCompDirectiveNoFileComp))
	return &match
}
