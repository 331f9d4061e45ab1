// Package bookparams is the table of a book's flags, which the command and the
// HTTP API share. It stands apart from package params to keep fonts out of WebAssembly.
package bookparams

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/book"
	"sudoku.example/sudoku.git/internal/params"
)

const defaultCount = "12"

// Request is what a book's flags ask for.
type Request struct {
	Options      book.Options
	Difficulties []sudoku.Difficulty
	// Generating holds the other flags, with a book's defaults, for [params.Parse].
	Generating map[string]string
}

type flag struct {
	params.Param
	set func(r *Request, text string) error
}

// Generating lists the generating flags, as they apply to a book.
func Generating() []params.Param {
	list := params.For(params.Generate)
	for i, p := range list {
		switch p.Name {
		case "n":
			list[i].Usage = "how many puzzles (default " + defaultCount + ", or all that are given)"
		case "difficulty":
			list[i].Value, list[i].Usage = "LEVELS", "levels or ranges of ratings that share the puzzles equally, such as easy,medium,hard"
		case "symmetry":
			list[i].Usage += " (default rotate180)"
		}
	}
	return list
}

// Layout lists the flags that say how a book looks.
func Layout() (list []params.Param) {
	for _, f := range table() {
		list = append(list, f.Param)
	}
	return list
}

func table() []flag {
	text := func(name, usage string, field func(*book.Options) *string) flag {
		return flag{params.Param{Name: name, Value: "TEXT", Usage: usage},
			func(r *Request, text string) error { *field(&r.Options) = text; return nil }}
	}
	toggle := func(name, usage string, field func(*book.Options) *bool) flag {
		return flag{params.Param{Name: name, Usage: usage}, func(r *Request, text string) (err error) {
			if *field(&r.Options), err = strconv.ParseBool(text); err != nil {
				return fmt.Errorf("%q is neither true nor false", text)
			}
			return nil
		}}
	}
	return []flag{
		text("title", "the title, in any script; without one the result is plain sheets", func(o *book.Options) *string { return &o.Title }),
		text("subtitle", "a line under the title", func(o *book.Options) *string { return &o.Subtitle }),
		text("author", "the name at the foot of the title page", func(o *book.Options) *string { return &o.Author }),
		{params.Param{Name: "trim", Value: "SIZE", Choices: []string{"A4", "A5", "A3", "Letter", "5x8", "6x9", "7x10", "8x10"},
			Usage: "the page: A4 (the default), A5, A3, Letter, inches such as 6x9, or 170x240mm"},
			func(r *Request, text string) error { return r.Options.Trim.UnmarshalText([]byte(text)) }},
		{params.Param{Name: "per-page", Value: "N", Choices: perPage(),
			Usage: "1, 2, 4 or 6 puzzles a page (default as many as leave room to write)"}, setPerPage},
		{params.Param{Name: "lang", Value: "LANGUAGE", Choices: []string{"en", "zh"},
			Usage: "the language of the book's own words: en (the default) or zh"},
			func(r *Request, text string) error { return r.Options.Language.UnmarshalText([]byte(text)) }},
		toggle("print", "follow Amazon KDP's published rules for a paperback's interior", func(o *book.Options) *bool { return &o.Print }),
		toggle("large-print", "set all text in 16 pt or more", func(o *book.Options) *bool { return &o.LargePrint }),
		toggle("no-answers", "leave out the answers", func(o *book.Options) *bool { return &o.NoAnswers }),
		toggle("name-line", "head each page of puzzles with lines for a name and a date", func(o *book.Options) *bool { return &o.NameLine }),
		toggle("worksheet", "make plain sheets even with a title, which then heads each one", func(o *book.Options) *bool { return &o.Worksheet }),
	}
}

func perPage() []string { return []string{"1", "2", "4", "6"} }

func setPerPage(r *Request, text string) (err error) {
	if !slices.Contains(perPage(), text) {
		return fmt.Errorf("%q is not 1, 2, 4 or 6", text)
	}
	r.Options.PerPage, err = strconv.Atoi(text)
	return err
}

// Parse reads the flags that were given, by name. Its errors are [*params.Error].
func Parse(values map[string]string) (*Request, error) {
	r := &Request{Generating: map[string]string{}}
	maps.Copy(r.Generating, values)
	for _, f := range append(table(), flag{params.Param{Name: "difficulty"}, setDifficulties}) {
		if text, ok := values[f.Name]; ok {
			if err := f.set(r, text); err != nil {
				return nil, &params.Error{Name: f.Name, Err: err}
			}
			delete(r.Generating, f.Name)
		}
	}
	setDefault := func(name, text, unless string) {
		if _, given := values[name]; !given && values[unless] == "" {
			r.Generating[name] = text
		}
	}
	setDefault("n", defaultCount, "from")
	setDefault("symmetry", sudoku.Rotate180.String(), "mask")
	return r, nil
}

func setDifficulties(r *Request, text string) error {
	const most = 100
	names := strings.FieldsFunc(text, func(r rune) bool { return r == ',' || r == '，' })
	if len(names) > most {
		return fmt.Errorf("the list has more than %d entries", most)
	}
	for _, name := range names {
		if strings.TrimSpace(name) == "" {
			continue
		}
		difficulty, err := sudoku.ParseDifficulty(name)
		if err != nil {
			return err
		}
		r.Difficulties = append(r.Difficulties, difficulty)
	}
	return nil
}

// Check finds the faults in a generating request that are the caller's, before any work is done.
func (r *Request) Check(g *params.Request) error {
	if least := max(1, len(r.Difficulties)); g.N < uint64(least) || g.N > book.MaxPuzzles {
		return &params.Error{Name: "n", Err: fmt.Errorf("this book holds from %d to %d puzzles, not %d", least, book.MaxPuzzles, g.N)}
	}
	o := g.Options
	for _, o.Difficulty = range r.Difficulties {
		if _, err := sudoku.NewGenerator(o); err != nil {
			return err
		}
	}
	_, err := sudoku.NewGenerator(o)
	return err
}

// Generate fills a book, for a request that has passed [Request.Check].
func (r *Request) Generate(ctx context.Context, b *book.Book, g *params.Request) error {
	return b.Generate(ctx, g.Options, g.Start, int(min(g.N, book.MaxPuzzles+1)), r.Difficulties...)
}
