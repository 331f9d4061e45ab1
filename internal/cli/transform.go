package cli

import (
	"context"
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/format"
	"sudoku.example/sudoku.git/internal/request"
)

// change is one transformation from the command line.
type change func(sudoku.Grid) (sudoku.Grid, error)

// transformer applies the changes in order, and then writes the result or shuffled copies of it.
type transformer struct {
	out     *output
	changes []change
	shuffle bool
	seed    string
	copies  uint64
	next    uint64 // the index of the next shuffle
}

func (a *app) transformCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "transform [FILE | PUZZLE]...",
		Short: "Swap, transpose, relabel or shuffle grids",
		Long: `Disguise grids without changing their number of solutions.

The changes apply in the order given, and --shuffle comes last. Rows swap only
inside a band and columns only inside a stack, since anything else breaks the boxes.
A variant's rules move with it. A change that would break one is refused, and
--shuffle uses only those that keep them: for most, turns and reflections.`,
		Example: `  sudoku transform --swap-rows 1,3 --transpose puzzles.txt
  sudoku transform --digits 987654321 puzzles.txt
  sudoku generate | sudoku transform --shuffle -n 5 --seed class-3b`,
	}
	t := &transformer{}
	flags := cmd.Flags()
	swapFlag := func(name, usage string, swap func(sudoku.Grid, int, int) (sudoku.Grid, error)) {
		flags.Func(name, usage, func(text string) error {
			first, second, err := parsePair(text)
			t.changes = append(t.changes, func(g sudoku.Grid) (sudoku.Grid, error) { return swap(g, first-1, second-1) })
			return err
		})
	}
	swapFlag("swap-rows", "swap the rows `A,B` of one band, counted from 1", sudoku.Grid.SwapRows)
	swapFlag("swap-cols", "swap the columns `A,B` of one stack", sudoku.Grid.SwapCols)
	swapFlag("swap-bands", "swap the bands `A,B`", sudoku.Grid.SwapBands)
	swapFlag("swap-stacks", "swap the stacks `A,B`", sudoku.Grid.SwapStacks)
	flags.BoolFunc("transpose", "turn rows into columns", func(text string) error {
		on, err := strconv.ParseBool(text)
		if on {
			t.changes = append(t.changes, func(g sudoku.Grid) (sudoku.Grid, error) { return g.Transpose(), nil })
		}
		return err
	})
	flags.Func("digits", "relabel: 1 becomes the first digit of `ORDER`, 2 the second, and so on", func(text string) error {
		digits, err := request.ParseDigits(text)
		t.changes = append(t.changes, func(g sudoku.Grid) (sudoku.Grid, error) { return g.Relabel(digits) })
		return err
	})
	flags.BoolVar(&t.shuffle, "shuffle", false, "apply a random transformation")
	flags.StringVar(&t.seed, "seed", "", "any `TEXT`; the same seed gives the same shuffles (default a fresh one)")
	flags.Uint64VarP(&t.copies, "count", "n", 1, "write `N` shuffles of each grid")
	in := a.inputFlags(cmd)
	t.out = a.outputFlags(cmd)

	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		switch {
		case !t.shuffle && (flags.Changed("seed") || flags.Changed("count")):
			return usagef("--seed and -n need --shuffle")
		case !t.shuffle && len(t.changes) == 0:
			return usagef("nothing to do: give a change, such as --shuffle or --swap-rows 1,3")
		case t.shuffle && t.seed == "":
			t.seed = request.NewSeed()
			a.notef("seed: %s", t.seed)
		}
		t.out.many = t.copies > few
		if t.shuffle { // the other changes can be undone
			t.out.alters = "a shuffle cannot be undone"
		}
		ctx := cmd.Context()
		return answerEach(ctx, in, args, t.out, t.apply, func(r *format.Record, misfit error) error {
			if misfit != nil && !t.out.answered {
				return usageError{misfit} // it fits no grid so far, so the flag is at fault
			}
			if misfit != nil {
				r.Err = misfit
			}
			return t.write(ctx, r)
		})
	}
	return cmd
}

func parsePair(text string) (first, second int, err error) {
	before, after, _ := strings.Cut(text, ",")
	first, firstErr := strconv.Atoi(strings.TrimSpace(before))
	second, secondErr := strconv.Atoi(strings.TrimSpace(after))
	if firstErr != nil || secondErr != nil {
		return 0, 0, errors.New("give two numbers, as in 1,3")
	}
	return first, second, nil
}

// apply tells a change that does not fit the grid's shape from a fault in the grid.
func (t *transformer) apply(_ context.Context, r *format.Record) (misfit, err error) {
	if err := r.Grid.Validate(); err != nil {
		return nil, err
	}
	dropDrawings(r)
	for _, c := range t.changes {
		if misfit := c.applyTo(r); misfit != nil {
			return misfit, nil
		}
	}
	return nil, nil
}

// dropDrawings leaves out the drawings that may be rules. They cannot be moved, and a
// writer would keep them where they were if the clues happen to look the same afterwards.
func dropDrawings(r *format.Record) {
	if r.UnknownRules() == "" || !slices.Contains(extras(r), "drawings") {
		return
	}
	warn(r, warnDrawings, "")
	*r = format.Record{
		Grid: r.Grid, Solution: r.Solution, Entries: r.Entries, Marks: r.Marks, Symbols: r.Symbols,
		Name: r.Name, Comment: r.Comment, Fields: r.Fields, Line: r.Line, Header: r.Header, Warnings: r.Warnings,
	}
}

// applyTo changes the clues, the solution and the entries alike, and drops the pencil marks.
func (c change) applyTo(r *format.Record) (err error) {
	for _, g := range []*sudoku.Grid{&r.Solution, &r.Entries} {
		if *g != (sudoku.Grid{}) {
			*g, err = c(*g)
			if err != nil {
				return err
			}
		}
	}
	if slices.ContainsFunc(r.Marks, func(set uint32) bool { return set != 0 }) {
		warn(r, warnStale, "marks")
	}
	r.Marks, r.Text = nil, ""
	r.Grid, err = c(r.Grid)
	return err
}

func (t *transformer) write(ctx context.Context, r *format.Record) error {
	dropFields(r, "seed", "index", "number")
	if !t.shuffle {
		return t.out.record(r)
	}
	for range t.copies {
		shuffled := *r
		err := change(func(g sudoku.Grid) (sudoku.Grid, error) { return g.Shuffle(t.seed, t.next), ctx.Err() }).applyTo(&shuffled)
		if err != nil {
			return err
		}
		if err := t.out.record(&shuffled); err != nil {
			return err
		}
		t.next++
	}
	return nil
}
