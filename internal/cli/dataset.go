package cli

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/spf13/cobra"

	"sudoku.example/sudoku.git/format"
	"sudoku.example/sudoku.git/internal/dataset"
	"sudoku.example/sudoku.git/internal/request"
	"sudoku.example/sudoku.git/internal/seen"
)

// datasetRun is one run of the dataset command.
type datasetRun struct {
	app        *app
	generating request.Values
	dir        string
	format     string
	test       string
	validation string
	columns    string
	against    []string
	by         *seen.Match
	symbols    string

	options  dataset.Options
	split    dataset.Split
	balance  dataset.Balance
	bySize   map[int]*dataset.Balance
	manifest dataset.Manifest
	keptOut  seen.Set
	missed   error // why puzzles are missing from a set that is written all the same
}

// feed hands a set its examples.
type feed func(context.Context, *dataset.Writer) error

const mostDisguises = 1_000_000

func (a *app) datasetCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "dataset -o DIR [-n N | FILE...]",
		Short: "Make training and test sets that don't leak",
		Long: `Write train.csv, test.csv and manifest.json, from new puzzles or from your files.

The columns are source, question, answer and rating, in tenths. A puzzle's
solution alone decides its side. So no disguise of a test puzzle, or of its answer,
is in the training set of any run that has the same --test and --split-by.`,
		Example: `  sudoku dataset -n 100000 --seed paper -o data
  sudoku dataset -n 1000 --difficulty extreme --augment 100 --test 0.2 -o data
  sudoku dataset -n 90000 --difficulty easy,medium,hard --validation 0.1 --against old-data -o data
  sudoku dataset -n 6000 --size 6,9 --variant killer,thermo --format parquet --columns prompt,variant,level -o data
  sudoku dataset --format jsonl --steps -o data puzzles.txt
  sudoku dataset --seed paper --start 100000 -n 100000 -o shard-1`,
	}
	d := &datasetRun{app: a, bySize: map[int]*dataset.Balance{}}
	flags := cmd.Flags()
	flags.StringVarP(&d.dir, "output", "o", "", "write the files in the folder `DIR`")
	flags.StringVar(&d.test, "test", "0.1", "the `FRACTION` of puzzles that go to the test set, on average")
	flags.StringVar(&d.validation, "validation", "", "also write a validation set, with this `FRACTION` of the puzzles")
	flags.StringArrayVar(&d.against, "against", nil, "keep out what shares a solution with a puzzle of a `FILE` or a folder, or matches it by --split-by; may be repeated")
	flags.StringVar(&d.options.Rating, "rating", dataset.FreshRating, "`HOW` to rate: explainer, keep (your file's own source and rating) or none (0)")
	d.by = matchFlag(cmd, "split-by", "keep on one side all that match by `WHAT`: solution (the default), puzzle or exact",
		seen.BySolution, seen.ByPuzzle, seen.Exact)
	flags.Uint64Var(&d.options.Augment, "augment", 0, "add `N` disguises of each training puzzle")
	flags.StringVar(&d.format, "format", "csv", "write in this `FORMAT`: csv, jsonl, or parquet, which comes with a card for Hugging Face")
	flags.StringVar(&d.columns, "columns", "", "add these `COLUMNS`, with commas: "+strings.Join(dataset.ExtraColumns(), ", "))
	switches := map[string]*bool{
		"prompt": flags.Bool("prompts", false, "add the column prompt: the puzzle and its rules in plain words"),
		"steps":  flags.Bool("steps", false, "add the solving steps; needs --format jsonl or parquet"),
		"trace":  flags.Bool("trace", false, "add the placements in order, each with its technique"),
	}
	d.generating = addFlags(cmd, request.FlagsOf(request.Generate), request.Values{})
	for _, name := range mixedFlags {
		if f := flags.Lookup(name); f != nil {
			f.Usage += "; a list, with commas, makes a mix"
		}
	}
	flags.Lookup("count").Usage = "how many puzzles to make, on all sides together"
	flags.StringVar(&d.symbols, "symbols", "", "your files' `CHARACTERS` for the digits, such as 0-9A-F")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		d.options.Extra = strings.Fields(strings.ReplaceAll(strings.ToLower(d.columns), ",", " "))
		for name, isOn := range switches {
			if *isOn {
				d.options.Extra = append(d.options.Extra, name)
			}
		}
		return d.run(cmd.Context(), args)
	}
	return cmd
}

func (d *datasetRun) run(ctx context.Context, args []string) error {
	if err := d.checkFlags(); err != nil {
		return err
	}
	// Only the seed and the size mean anything for the user's own puzzles.
	var examples feed
	var err error
	given := slices.DeleteFunc(slices.Sorted(maps.Keys(d.generating)), func(name string) bool {
		return name == "seed" || name == "size"
	})
	switch {
	case len(given) > 0 && len(args) > 0:
		return usagef("%s is for making puzzles, so it does not go with files of your own", flagName(given[0]))
	case len(given) > 0 && d.symbols != "":
		return usagef("--symbols is for files of your own, so it does not go with %s", flagName(given[0]))
	case len(given) > 0 && d.options.Rating == dataset.KeptRating:
		return usagef("--rating keep is for files of your own, so it does not go with %s", flagName(given[0]))
	case len(given) > 0 && !d.flagNamesStdin() && d.app.hasPipedPuzzles(ctx, ""):
		return pipedPuzzlesError(given[0])
	case len(given) > 0:
		examples, err = d.generated(ctx)
	case len(args) == 0 && d.app.inTerminal:
		return usagef("give -n to make puzzles, or files of your own")
	default:
		examples, err = d.read(args)
	}
	if err == nil {
		err = d.keepOut(ctx)
	}
	if err != nil {
		return err
	}
	d.describe(args)
	if err := inFolders([]string{d.dir}, func() error { return d.write(ctx, examples) }); err != nil {
		return err
	}
	counts, third := d.manifest.Counts, ""
	if d.validation != "" {
		third = fmt.Sprintf(", %d to validate on", counts.Validation)
	}
	d.app.notef("%d puzzles to train on%s and %d to test on, in %s", counts.Train, third, counts.Test, d.dir)
	if counts.Excluded > 0 {
		d.app.warnf("left out %d %s", counts.Excluded, d.whyExcluded())
	}
	return d.missed
}

// whyExcluded names only the causes that this run can have.
func (d *datasetRun) whyExcluded() string {
	var causes []string
	if len(d.against) > 0 {
		causes = append(causes, "that match --against")
	}
	if slices.ContainsFunc(mixedFlags, func(flag string) bool { return strings.Contains(d.generating[flag], ",") }) {
		causes = append(causes, "whose solution the mix already had")
	}
	return strings.Join(causes, ", or ")
}

// keepOut remembers the puzzles of --against, by the keys that decide sides.
func (d *datasetRun) keepOut(ctx context.Context) error {
	if slices.Contains(d.against, stdinName) {
		return usagef("--against: give a file or a folder, which the manifest can name")
	}
	in := &input{app: d.app}
	keyOf := func(ctx context.Context, r *format.Record) (seen.Key, error) {
		return seen.KeyOf(ctx, r.Grid, d.split.By)
	}
	files, err := readAgainst(ctx, in, d.against, noAccess, keyOf, addTo(&d.keptOut))
	if err != nil || files == nil {
		return err
	}
	return d.noteInputs(in, files)
}

// flagNamesStdin reports whether a flag already has a use for standard input.
func (d *datasetRun) flagNamesStdin() bool {
	return slices.ContainsFunc(slices.AppendSeq(slices.Clone(d.against), maps.Values(d.generating)), namesStdin)
}

func (d *datasetRun) checkFlags() (err error) {
	known := slices.Index(dataset.FormatNames, d.format)
	d.options.Format, d.options.Threads = dataset.Format(known), d.app.threads
	switch {
	case d.dir == "" || d.dir == stdinName:
		return usagef("give -o DIR, the folder for the files")
	case namesNewFile(d.dir):
		return usagef("-o: a data set is a folder of files, but %s is named like one file: give a folder, as in -o data --format %s",
			d.dir, cmp.Or(datasetFormatOf(d.dir), d.format))
	case known < 0:
		return usagef("--format: a data set is csv, jsonl or parquet, not %q", d.format)
	case d.options.Rating != dataset.FreshRating && d.options.Rating != dataset.KeptRating && d.options.Rating != dataset.NoRating:
		return usagef("--rating: use explainer, keep or none, not %q", d.options.Rating)
	case d.options.Augment > mostDisguises:
		return usagef("--augment: %d is too large: the most is %d", d.options.Augment, mostDisguises)
	case !utf8.ValidString(d.generating["seed"]):
		return usagef("--seed: it is not UTF-8, so the manifest could not record it")
	}
	if err := d.options.CheckColumns(); err != nil {
		return usageError{err}
	}
	if err := d.checkOlderFiles(); err != nil {
		return err
	}
	d.split, err = dataset.NewSplit(cmp.Or(*d.by, seen.BySolution), d.test)
	if err != nil {
		return usagef("--test: %w", err)
	}
	d.split, err = d.split.WithValidation(cmp.Or(d.validation, "0"))
	if err != nil {
		return usagef("--validation: %w", err)
	}
	return nil
}

// add gives an example its side by its key, unless it is to be kept out.
func (d *datasetRun) add(w *dataset.Writer, e dataset.Example, key seen.Key) error {
	if d.keptOut.Has(key) {
		d.manifest.Counts.Excluded++
		return nil
	}
	e.Side = d.split.Side(key)
	d.balance.Add(key, e.Side)
	if size := e.Puzzle.Size(); d.mixesSizes() {
		if d.bySize[size] == nil {
			d.bySize[size] = new(dataset.Balance)
		}
		d.bySize[size].Add(key, e.Side)
	}
	if d.options.Rating == dataset.NoRating {
		e.Rating = "0"
	}
	return w.Add(e)
}

// checkBalance refuses a lopsided set, unless the user chose its split, as a manifest's arguments do.
func (d *datasetRun) checkBalance() error {
	err := d.balance.Check(d.split)
	for _, size := range slices.Sorted(maps.Keys(d.bySize)) {
		if lopsided := d.bySize[size].Check(d.split); err == nil && lopsided != nil {
			err = fmt.Errorf("at size %d, %w", size, lopsided)
		}
	}
	switch {
	case err == nil || d.split.By != seen.BySolution:
	case *d.by == seen.Auto:
		return usagef("%w: give --split-by puzzle, which lets the sides share answers, or --split-by solution to keep these sizes", err)
	default:
		d.app.warnf("warning: %v", err)
	}
	return nil
}
