package server

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"net/http"

	"sudoku.example/sudoku.git/book"
	"sudoku.example/sudoku.git/internal/request"
	"sudoku.example/sudoku.git/internal/request/bookflags"
	"sudoku.example/sudoku.git/internal/request/records"
)

// A filler puts puzzles in a book.
type filler func(context.Context, *book.Book) error

func (s *Server) book(_ *http.Request, body []byte) (job, error) {
	values, err := request.DecodeValues(body)
	if err != nil {
		return job{}, err
	}
	text, given := values.Take("puzzles")
	cover, _ := values.Take("cover")
	r, err := bookflags.Parse(values)
	if err != nil {
		return job{}, err
	}
	write := (*book.Book).WritePDF
	switch cover {
	case "true":
		write, r.Options.Print = (*book.Book).WriteCover, true
	case "", "false":
	default:
		return job{}, fmt.Errorf("cover: %q is neither true nor false", cover)
	}
	var fill filler
	if given {
		fill, err = s.givenPuzzles(text, values)
	} else {
		fill, err = s.freshPuzzles(r)
	}
	return job{slow: true, work: func(ctx context.Context) (reply, error) {
		var pdf bytes.Buffer
		b, err := book.New(r.Options)
		if err == nil {
			err = fill(ctx, b)
		}
		if err == nil {
			err = write(b, ctx, &pdf)
		}
		return reply{"application/pdf", never, pdf.Bytes()}, err
	}}, err
}

func (s *Server) freshPuzzles(r *bookflags.Request) (filler, error) {
	kinds, err := r.Kinds(func(values request.Values) (*request.Generation, error) {
		g, err := request.ParseGeneration(request.Generate, values, records.TextFrontEnd())
		if err == nil {
			err = s.checkCount(g.N)
		}
		return g, err
	})
	return func(ctx context.Context, b *book.Book) error {
		for _, g := range kinds {
			if err := g.SolveFrom(ctx); err != nil {
				return err
			}
		}
		if err := r.Check(kinds); err != nil {
			return err
		}
		return r.Generate(ctx, b, kinds)
	}, err
}

func (s *Server) givenPuzzles(text string, values request.Values) (filler, error) {
	if name, found := values.Unknown(bookflags.Layout()); found {
		return nil, fmt.Errorf("%s: there is no such option for a book of given puzzles", name)
	}
	given, err := records.Read(text, nil)
	if err != nil {
		return nil, fmt.Errorf("puzzles: %w", err)
	}
	return func(ctx context.Context, b *book.Book) error {
		for _, record := range given {
			if err := b.Add(ctx, record.Grid); err != nil && !errors.Is(err, book.ErrRepeat) {
				return fmt.Errorf("puzzles: line %d: %w", record.Line, err)
			}
		}
		return nil
	}, s.checkCount(uint64(len(given)))
}
