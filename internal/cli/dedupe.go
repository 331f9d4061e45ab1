package cli

import (
	"context"
	"errors"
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

The default is puzzle. It is exact for 4×4, which has only 36 classes of minimal
puzzle.

A variant must have the same rules too. Its default is puzzle at every size, and its
disguises are the moves that keep its rules: for most, turns and reflections.`,
		Example: `  sudoku dedupe puzzles.txt -o distinct.txt
  sudoku dedupe --against printed.txt new.txt
  sudoku dedupe --by solution --against train.csv test.csv`,
	}
	by := matchFlag(cmd, "by", "match by `WHAT`: puzzle, solution or exact", seen.ByPuzzle, seen.BySolution, seen.Exact)
	against := cmd.Flags().StringArray("against", nil, "also drop what a `FILE` or a folder holds; may be repeated")
	in, out := a.inputFlags(cmd), a.outputFlags(cmd)

	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if slices.Contains(*against, stdinName) && (len(args) == 0 || slices.Contains(args, stdinName)) {
			return usagef("standard input cannot be both the puzzles and --against")
		}
		sources, err := in.find(args) // before a long read of the other files
		if err != nil {
			return err
		}
		out.filters = true
		if *by == seen.BySolution {
			out.alters = "--by solution drops puzzles that differ"
		}
		d := newDeduper(out, sources)
		a.warnings.copying = true
		in.options.KeepText = d.copies
		keyOf := func(ctx context.Context, r *format.Record) (seen.Key, error) { return seen.KeyOf(ctx, r.Grid, *by) }
		// These files are read before anything is written, so >> may add to one what it lacks.
		if _, err := readAgainst(cmd.Context(), in, *against, appending, keyOf, addTo(&d.set)); err != nil {
			return err
		}
		err = answerEach(cmd.Context(), in, args, out, keyOf, d.write)
		if err == nil {
			a.notef("kept %d, dropped %d", d.kept, d.dropped)
		}
		return err
	}
	return cmd
}

type deduper struct {
	out           *output
	set           seen.Set
	kept, dropped uint64
	copies        bool            // the input's own text is written, where a record has any
	table         bool            // the output must be one table of CSV
	header        string          // that was copied
	keptWith      map[string]bool // in place: withExtras of each kept record that has any
}

// newDeduper copies text unless --format or the extension of -o asks for a conversion.
func newDeduper(out *output, sources []source) *deduper {
	d := &deduper{out: out, copies: out.format == "", keptWith: map[string]bool{}}
	switch f := out.chosenFormat(); f {
	case "", format.Line:
	case format.CSV, format.JSONL, format.SDM:
		for _, s := range sources {
			d.copies = d.copies && formatOf(s.name) == f
		}
		d.table = d.copies && f == format.CSV
		if d.table {
			out.format = format.Line // so that a failed record brings no second header
		}
	default:
		d.copies = false
	}
	return d
}

func (d *deduper) write(r *format.Record, key seen.Key) error {
	copies := d.copies && !d.out.draws()
	if copies && r.Header != "" && d.header == "" && (d.kept == 0 || !d.table) {
		d.header = r.Header
		if err := d.out.line(r.Header); err != nil {
			return err
		}
	}
	switch {
	case r.Err != nil:
		return d.out.record(r)
	case !d.set.Add(key):
		d.dropped++
		if d.out.inPlace && extras(r) != nil && !d.keptWith[withExtras(key, r)] {
			d.out.lose(r, "a repeat is dropped with what came with it", extras(r)...)
		}
		return nil
	}
	if copies && r.Header != d.header {
		// Under another file's header, the solution could be read as the puzzle.
		return errors.New("the inputs have different columns, so their rows cannot be copied into one table: " +
			"give --format csv to merge them, or --format line")
	}
	d.kept++
	if d.out.inPlace && extras(r) != nil {
		d.keptWith[withExtras(key, r)] = true
	}
	if copies && r.Text != "" {
		d.out.loseByCopying(r)
		return d.out.line(r.Text)
	}
	return d.out.record(r)
}

// withExtras is equal for repeats that came with the same name, columns and so on.
func withExtras(key seen.Key, r *format.Record) string {
	return fmt.Sprintf("%v %q %q %v %v %v %v", key, r.Name, r.Comment, r.Fields, r.Solution, r.Entries, r.Marks)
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
