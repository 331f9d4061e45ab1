package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/pflag"

	"sudoku.example/sudoku.git/book"
	"sudoku.example/sudoku.git/internal/bookplan"
	"sudoku.example/sudoku.git/internal/request"
	"sudoku.example/sudoku.git/internal/request/bookflags"
)

// bookPlan is the file of --plan. Its keys are flags, less their dashes.
type bookPlan struct {
	bookplan.Plan
	name string
}

// fileKeys are those whose values name files, which are found from the plan's own folder.
// Those of gridKeys may also hold the grid itself.
var (
	gridKeys = []string{"against", "files", "mask", "from", "near", "rules"}
	fileKeys = append([]string{"output", "cover", "cover-image", "font", "save"}, gridKeys...)
)

func (p *bookPlan) texts(s bookplan.Setting) []string {
	texts := slices.Clone(s.Texts)
	for i, text := range texts {
		if !slices.Contains(fileKeys, s.Key) || filepath.IsAbs(text) || text == stdinName {
			continue
		}
		path := filepath.Join(filepath.Dir(p.name), text)
		if _, err := os.Stat(path); err == nil || !slices.Contains(gridKeys, s.Key) || !new(input).isLiteral(text) {
			texts[i] = path
		}
	}
	return texts
}

func (p *bookPlan) at(line int, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%s:%d: %w", p.name, line, err)
}

// locate gives an error the line of the flag that it names: in the first of some
// sections that sets it, or else in the book. Any other error gets the section's line.
func (p *bookPlan) locate(err error, section ...bookplan.Table) error {
	if p == nil {
		return err
	}
	if fault, ok := errors.AsType[*request.Error](err); ok {
		for _, table := range append(section, p.Book) {
			if i := slices.IndexFunc(table.Settings, func(s bookplan.Setting) bool { return s.Key == fault.Name }); i >= 0 {
				return p.at(table.Settings[i].Line, usageError{fault})
			}
		}
	}
	if section != nil {
		return p.at(section[0].Line, err)
	}
	return err
}

// blame finds the line behind an error of [book.New], as the one without which it goes away.
func (p *bookPlan) blame(values request.Values, err error) error {
	if p == nil {
		return err
	}
	errorWithout := func(key string) string {
		less := maps.Clone(values)
		delete(less, key)
		r, err := bookflags.Parse(less)
		if err == nil {
			_, err = book.New(r.Options)
		}
		return fmt.Sprint(err)
	}
	if errorWithout("") == err.Error() {
		settings := p.Book.Settings
		i := slices.IndexFunc(settings, func(s bookplan.Setting) bool { return errorWithout(s.Key) == "<nil>" })
		if i < 0 { // there is another mistake too
			i = slices.IndexFunc(settings, func(s bookplan.Setting) bool { return errorWithout(s.Key) != err.Error() })
		}
		if i >= 0 {
			return p.at(settings[i].Line, err)
		}
	}
	return fmt.Errorf("%s: %w", p.name, err)
}

// readPlan sets the flags that a plan has for the whole book, unless the command line has set them.
func (j *bookJob) readPlan(name string, flags *pflag.FlagSet, args []string) error {
	if name == "" {
		return nil
	}
	if len(args) > 0 {
		return usagef("--plan names its own files of puzzles, so it does not go with %s", args[0])
	}
	const mostMegabytes = 1
	text, err := j.readWhole("plan", name, mostMegabytes)
	if err != nil {
		return err
	}
	plan, err := bookplan.Parse(text)
	if err != nil {
		return usagef("%s:%w", name, err)
	}
	j.plan = &bookPlan{plan, name}
	for _, s := range plan.Book.Settings {
		flag, texts := flags.Lookup(s.Key), j.plan.texts(s)
		if s.Key == "n" {
			flag = flags.ShorthandLookup("n")
		}
		switch {
		case flag == nil || slices.Contains([]string{"plan", "help", "count"}, s.Key):
			return j.plan.at(s.Line, usagef("a book has no key %q: its keys are the flags of sudoku book", s.Key))
		case flag.Changed:
			continue
		case s.Key != "against":
			texts = []string{strings.Join(texts, ",")}
		}
		for _, text := range texts {
			if err := flag.Value.Set(text); err != nil {
				return j.plan.at(s.Line, usagef("%s: %q does not suit it", s.Key, text))
			}
		}
	}
	return nil
}

// plannedSections checks every section, and returns the work of filling them in turn.
func (j *bookJob) plannedSections(ctx context.Context, b *book.Book) (func() error, error) {
	if len(j.plan.Sections) == 0 {
		return nil, j.plan.at(1, usagef("the plan has no [[section]]"))
	}
	if _, given := j.values["seed"]; !given {
		j.values["seed"] = request.NewSeed()
		j.notef("seed: %s", j.values["seed"])
	}
	fills := make([]func() error, len(j.plan.Sections))
	for i := range fills {
		var err error
		fills[i], err = j.plannedSection(ctx, b, i)
		if err := cmp.Or(ctx.Err(), err); err != nil {
			return nil, err
		}
	}
	return func() error {
		for i, fill := range fills {
			if err := fill(); err != nil {
				return j.plan.at(j.plan.Sections[i].Line, err)
			}
		}
		return nil
	}, nil
}

func (j *bookJob) plannedSection(ctx context.Context, b *book.Book, i int) (func() error, error) {
	var (
		table, own = j.plan.Sections[i], request.Values{}
		section    book.Section
		files      []string
	)
	for _, s := range table.Settings {
		text := strings.Join(j.plan.texts(s), ",")
		switch {
		case s.Key == "title":
			section.Title = text
		case s.Key == "level-name":
			section.LevelName = text
		case s.Key == "files" && s.Texts == nil:
			return nil, j.plan.at(s.Line, usagef("files: the list is empty"))
		case s.Key == "files":
			files = j.plan.texts(s)
		case s.Key == "per-page" || slices.ContainsFunc(bookflags.Generating(), func(f request.Flag) bool { return f.Name == s.Key }):
			own[s.Key] = text
		default:
			return nil, j.plan.at(s.Line, usagef("a section has no key %q: its keys are title, level-name, per-page, files and the flags of sudoku generate", s.Key))
		}
	}
	// New puzzles take the book's generating flags, and a seed of their own.
	values := request.Values{}
	if files == nil {
		values = maps.Clone(j.values)
		values["seed"] += "/" + strconv.Itoa(i+1)
	}
	maps.Copy(values, own)
	r, err := bookflags.Parse(values)
	if err != nil {
		return nil, j.plan.locate(flagError(err), table)
	}
	if own["per-page"] != "" {
		section.PerPage = r.Options.PerPage
	}
	fill, err := j.filler(ctx, b, r, values, files != nil, files)
	return func() error {
		if err := b.StartSection(section); err != nil {
			return err
		}
		return fill()
	}, j.plan.locate(err, table)
}
