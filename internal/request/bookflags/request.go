package bookflags

import (
	"context"
	"fmt"
	"maps"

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
	table := append(layoutFlags(), listFlags()...)
	if err := table.Read(r, values); err != nil {
		return nil, err
	}
	if values["from"] == "" {
		r.Generating["n"] = defaultCount
	}
	if values["mask"] == "" {
		r.Generating["symmetry"] = sudoku.Rotate180.String()
	}
	maps.Copy(r.Generating, values)
	for _, entry := range table {
		delete(r.Generating, entry.Name)
	}
	return r, nil
}

// Check finds the faults in a generating request that are the caller's, before any work is done.
func (r *Request) Check(g *request.Generation) error {
	least := max(1, len(r.Difficulties))
	if g.N < uint64(least) || g.N > book.MaxPuzzles {
		return &request.Error{Name: "n", Err: fmt.Errorf("this book holds from %d to %d puzzles, not %d", least, book.MaxPuzzles, g.N)}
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
func (r *Request) Generate(ctx context.Context, b *book.Book, g *request.Generation) error {
	return b.Generate(ctx, g.Options, g.Start, int(min(g.N, book.MaxPuzzles+1)), r.Difficulties...)
}
