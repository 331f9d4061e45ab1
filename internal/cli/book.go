package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strconv"

	"github.com/spf13/cobra"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/book"
	"sudoku.example/sudoku.git/format"
	"sudoku.example/sudoku.git/internal/request"
	"sudoku.example/sudoku.git/internal/request/bookflags"
)

// bookJob is one run of the book command.
type bookJob struct {
	*app
	values             request.Values // the flags that package bookflags reads
	against            []string
	font, output, save string
	cover, coverImage  string
	noCoverTitle       bool
	symbols            string
	shared             sharedSolutions // among the user's own puzzles
	plan               *bookPlan
	made               *progress // of the puzzles that are being made, and then of the pages
}

func (a *app) bookCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "book [FILE|PUZZLE]...",
		Short: "Make a puzzle book or a worksheet as a PDF",
		Long: `Make a puzzle book or a worksheet as a PDF, from new puzzles or from your own.

With a title it is a book: a title page, contents, the rules, a section for each
level, and the answers. Without one it is just the sheets and the answers. No
puzzle repeats, even in disguise, and new puzzles avoid each other's solutions.`,
		Example: `  sudoku book --size 6 -n 12 --name-line -o sheet.pdf
  sudoku book -n 200 --difficulty easy,medium,hard --title "Winter Sudoku" --trim 6x9 --cover cover.pdf -o book.pdf
  sudoku book -n 100 --title Sudoku --volume 2 --against volume1.txt --save volume2.txt -o volume2.pdf
  sudoku book -n 120 --variant classic,killer,jigsaw --difficulty easy,hard --title Variety -o book.pdf
  sudoku book --plan book.toml
  sudoku book puzzles.txt --title 数独练习 --lang zh -o book.pdf`,
	}
	j := &bookJob{app: a, values: request.Values{}, made: &progress{stop: func() {}}}
	flags := cmd.Flags()
	flags.StringVarP(&j.output, "output", "o", "", "write the PDF to `FILE` (default standard output)")
	addFlags(cmd, bookflags.Layout(), j.values)
	flags.StringVar(&j.cover, "cover", "", "also write the wraparound cover to `FILE`, a PDF; implies --print")
	flags.StringVar(&j.coverImage, "cover-image", "", "put this JPEG or PNG `FILE` on the front, at 300 DPI or more")
	flags.BoolVar(&j.noCoverTitle, "no-cover-title", false, "put no words over the cover's image")
	flags.StringVar(&j.font, "font", "", "set the words in this font `FILE`: .ttf, .otf or .ttc")
	flags.StringArrayVar(&j.against, "against", nil, "keep out the puzzles in a `FILE` or a folder, such as an earlier volume's list; may be repeated")
	flags.StringVar(&j.save, "save", "", "add this book's puzzles to the list in `FILE`, for a later --against")
	addFlags(cmd, bookflags.Generating(), j.values)
	flags.StringVar(&j.symbols, "symbols", "", "the input's `CHARACTERS` for the digits, such as 0-9A-F (default worked out from each grid)")
	plan := flags.String("plan", "", "make the book that this TOML `FILE` describes, section by section")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if len(args) == 1 && filepath.Ext(args[0]) == ".toml" {
			return usagef("to make a book from a plan, write --plan %s", args[0])
		}
		if err := j.readPlan(*plan, flags, args); err != nil {
			return err
		}
		return j.run(cmd.Context(), args)
	}
	return cmd
}

func (j *bookJob) run(ctx context.Context, args []string) error {
	r, err := bookflags.Parse(j.values)
	if err != nil {
		return j.plan.locate(flagError(err))
	}
	if err := cmp.Or(j.checkFiles(), j.checkVolumes()); err != nil {
		return err
	}
	if err := j.readFiles(&r.Options); err != nil {
		return err
	}
	r.Options.Progress = func() { j.made.add(1) }
	r.Options.PageProgress = func(page, pages int) {
		if page == 0 {
			j.made = j.startStage("pages: ", uint64(pages))
		}
		j.made.done.Store(uint64(page))
	}
	b, err := book.New(r.Options)
	if err != nil {
		return j.plan.blame(j.values, err)
	}
	own := len(args) > 0
	if !own {
		if own, err = j.readsStdin(ctx); err != nil {
			return err
		}
	}
	var fill func() error
	if j.plan != nil {
		fill, err = j.plannedSections(ctx, b)
	} else {
		fill, err = j.filler(ctx, b, r, j.values, own, args)
	}
	if err != nil {
		return err
	}
	err = j.write(ctx, b, func() error {
		if err := j.exclude(ctx, b, own || j.plan != nil); err != nil {
			return err
		}
		return fill()
	})
	j.made.stop()
	if err == nil {
		for _, warning := range b.Warnings() {
			j.warnf("warning: %s", warning)
		}
	}
	return err
}

// filler checks a request, and returns the work of filling the book: from the user's own files, or with new puzzles.
func (j *bookJob) filler(ctx context.Context, b *book.Book, r *bookflags.Request, values request.Values, own bool, files []string) (func() error, error) {
	if own {
		in, wanted, err := j.reading(values)
		return func() error { return j.read(ctx, b, in, files, wanted) }, err
	}
	kinds, err := r.Kinds(func(values request.Values) (*request.Generation, error) {
		return request.ParseGeneration(request.Generate, values, (&input{app: j.app}).frontEnd(ctx))
	})
	if err == nil {
		err = r.Check(kinds)
	}
	if err != nil {
		return nil, flagError(err)
	}
	if kinds[0].FreshSeed {
		j.notef("seed: %s", kinds[0].Options.Seed)
	}
	return func() error {
		j.made = j.startProgress(kinds.Count())
		defer j.made.stop()
		err := r.Generate(ctx, b, kinds)
		if errors.Is(err, sudoku.ErrGaveUp) {
			return fmt.Errorf("%w; raise --budget to search for longer", err)
		}
		return err
	}, nil
}

// readsStdin reports whether, with no arguments, the puzzles come from standard input and are not made.
func (j *bookJob) readsStdin(ctx context.Context) (bool, error) {
	given := givenGeneratingFlags(j.values)
	if j.plan == nil && given == nil {
		return j.stdinIsRedirected(), nil
	}
	if j.flagNamesStdin() || !j.hasPipedPuzzles(ctx, j.symbols) {
		return false, nil
	}
	if j.plan != nil {
		return false, usagef(`the plan does not use the puzzles on standard input: give a section files = ["-"], or add </dev/null`)
	}
	for _, name := range given {
		if name != "n" && name != "size" {
			return false, pipedPuzzlesError(name)
		}
	}
	return true, nil
}

// flagNamesStdin reports whether a flag or the plan already has a use for standard input.
func (j *bookJob) flagNamesStdin() bool {
	texts := slices.Concat(slices.Collect(maps.Values(j.values)), j.against, []string{j.font, j.coverImage})
	if j.plan != nil {
		texts = append(texts, j.plan.name)
		for _, section := range j.plan.Sections {
			for _, s := range section.Settings {
				texts = append(texts, s.Texts...)
			}
		}
	}
	return slices.ContainsFunc(texts, namesStdin)
}

func givenGeneratingFlags(values request.Values) (names []string) {
	for _, f := range bookflags.Generating() {
		if _, ok := values[f.Name]; ok {
			names = append(names, f.Name)
		}
	}
	return names
}

// read adds the user's puzzles, all of them or the first -n, and reports the repeats that it leaves out.
func (j *bookJob) read(ctx context.Context, b *book.Book, in *input, args []string, wanted int) error {
	added := 0
	err := readEach(ctx, in, args, noWork, func(r *format.Record, _ struct{}) error {
		err := b.Add(ctx, r.Grid)
		if errors.Is(err, book.ErrRepeat) {
			j.warnf("%s: left out: %v", in.current.place(r.Line), err)
			return nil
		}
		if err == nil {
			j.shared.check(ctx, r.Grid, in.current.place(r.Line))
		}
		added++
		if err == nil && added == wanted {
			return errEnough
		}
		return err
	})
	j.shared.report(j.app)
	switch {
	case err == nil && added == 0:
		return errors.New("the input has no puzzles for the book; to make some, give -n and no input")
	case err == nil && added < wanted:
		return fmt.Errorf("-n asks for %d puzzles, but the input has only %d", wanted, added)
	}
	return err
}

// reading returns the input and how many of its puzzles are wanted, or 0 for all.
func (j *bookJob) reading(values request.Values) (in *input, wanted int, err error) {
	in = &input{app: j.app, options: format.ReadOptions{Symbols: j.symbols}}
	for _, name := range givenGeneratingFlags(values) {
		switch text := values[name]; name {
		case "n":
			wanted, err = strconv.Atoi(text)
			if err != nil || wanted < 1 {
				return nil, 0, usagef("-n: %q is not a whole number from 1 up", text)
			}
		case "size":
			shape, err := sudoku.ParseShape(text)
			if err != nil {
				return nil, 0, usagef("--size: %w", err)
			}
			in.options.Shape = &shape
		default:
			return nil, 0, usagef("--%s is for making puzzles, so it does not go with your own", name)
		}
	}
	return in, wanted, nil
}
