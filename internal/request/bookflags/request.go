package bookflags

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/book"
	"sudoku.example/sudoku.git/internal/request"
)

// Request is what a book's flags ask for.
type Request struct {
	Options      book.Options
	Difficulties []sudoku.Difficulty
	// Generating holds the other flags, with a book's defaults, for [request.ParseGeneration].
	Generating request.Values
}

// Parse reads the flags that were given. Its errors are [*request.Error].
func Parse(values request.Values) (*Request, error) {
	r := &Request{Generating: request.Values{}}
	table := append(r.layoutFlags(), request.Flag{Name: "difficulty", Set: r.setDifficulties})
	if err := values.Read(table); err != nil {
		return nil, err
	}
	if values["from"] == "" {
		r.Generating["n"] = defaultCount
	}
	if values["mask"] == "" {
		r.Generating["symmetry"] = sudoku.Rotate180.String()
	}
	maps.Copy(r.Generating, values)
	for _, f := range table {
		delete(r.Generating, f.Name)
	}
	return r, nil
}

// Kinds is what to generate: one generation for each pair of a listed variant and size.
type Kinds []*request.Generation

// Count returns the number of puzzles in all.
func (kinds Kinds) Count() (n uint64) {
	for _, g := range kinds {
		n += g.N
	}
	return n
}

// mix spells out a list of several kinds. It joins the seed, or the book would repeat
// a book of one of those kinds.
func (kinds Kinds) mix() string {
	if len(kinds) == 1 {
		return ""
	}
	var names []string
	for _, g := range kinds {
		variants := strings.Split(cmp.Or(g.Options.Variant, "classic"), "+")
		names = append(names, fmt.Sprint(slices.Sorted(slices.Values(variants)), g.Options.Shape.BoxRows(), g.Options.Shape.BoxCols()))
	}
	return fmt.Sprint("\x00", slices.Sorted(slices.Values(names)))
}

// Kinds spreads the lists of variants and sizes, and shares the puzzles among them.
// The caller's parse reads one kind's flags, in the way of [request.ParseGeneration].
func (r *Request) Kinds(parse func(request.Values) (*request.Generation, error)) (kinds Kinds, _ error) {
	const mostKinds = 100
	all := []request.Values{r.Generating}
	for _, flag := range []string{"variant", "size"} {
		entries, err := splitList(r.Generating[flag])
		if len(all)*len(entries) > mostKinds {
			err = fmt.Errorf("a book has at most %d kinds of puzzle", mostKinds)
		}
		if err != nil {
			return nil, &request.Error{Name: flag, Err: err}
		}
		if len(entries) == 0 {
			continue
		}
		var spread []request.Values
		for _, values := range all {
			for _, entry := range entries {
				values = maps.Clone(values)
				values[flag] = entry
				spread = append(spread, values)
			}
		}
		all = spread
	}
	for i, values := range all {
		if i > 0 {
			values["seed"] = kinds[0].Options.Seed // even if it is a fresh one
		}
		g, err := parse(values)
		if err != nil {
			return nil, err
		}
		least := len(all) * max(1, len(r.Difficulties))
		if g.N < uint64(least) || g.N > book.MaxPuzzles {
			return nil, &request.Error{Name: "n", Err: fmt.Errorf("this book holds from %d to %d puzzles, not %d", least, book.MaxPuzzles, g.N)}
		}
		g.N = (g.N + uint64(len(all)-1-i)) / uint64(len(all))
		kinds = append(kinds, g)
	}
	return kinds, nil
}

// Check finds the faults in a generating request that are the caller's, before any work is done.
func (r *Request) Check(kinds Kinds) error {
	for _, g := range kinds {
		o := g.Options
		for _, o.Difficulty = range r.Difficulties {
			if _, err := sudoku.NewGenerator(o); err != nil {
				return err
			}
		}
		if _, err := sudoku.NewGenerator(o); err != nil {
			return err
		}
	}
	return nil
}

// Generate fills a book, for a request that has passed [Request.Check].
func (r *Request) Generate(ctx context.Context, b *book.Book, kinds Kinds) error {
	for _, g := range kinds {
		o := g.Options
		o.Seed += kinds.mix()
		if err := b.Generate(ctx, o, g.Start, int(g.N), r.Difficulties...); err != nil {
			return err
		}
	}
	return nil
}
