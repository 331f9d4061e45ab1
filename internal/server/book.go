package server

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"net/http"

	"sudoku.example/sudoku.git/book"
	"sudoku.example/sudoku.git/format"
	"sudoku.example/sudoku.git/internal/request"
	"sudoku.example/sudoku.git/internal/request/bookflags"
	"sudoku.example/sudoku.git/internal/request/records"
)

// A filler puts puzzles in a book, and tells what it left out.
type filler func(context.Context, *book.Book) (warnings []string, _ error)

func (s *Server) book(asked *http.Request, body []byte) (job, error) {
	values, err := request.DecodeValues(body)
	if err != nil {
		return job{}, err
	}
	text, given := values.Take("puzzles")
	cover, err := values.TakeSwitch("cover")
	if err != nil {
		return job{}, err
	}
	r, err := bookflags.Parse(values)
	if err != nil {
		return job{}, err
	}
	write := (*book.Book).WritePDF
	if cover {
		write, r.Options.Print = (*book.Book).WriteCover, true
	}
	var fill filler
	if given {
		fill, err = s.givenPuzzles(asked.Context(), text, values)
	} else {
		fill, err = s.freshPuzzles(asked.Context(), r)
	}
	return job{slow: true, work: func(ctx context.Context) (reply, error) {
		b, err := book.New(r.Options)
		if err != nil {
			return reply{}, err
		}
		warnings, err := fill(ctx, b)
		if err != nil {
			return reply{warnings: warnings}, err
		}
		var pdf bytes.Buffer
		err = write(b, ctx, &pdf)
		return reply{"application/pdf", never, pdf.Bytes(), append(warnings, b.Warnings()...)}, err
	}}, err
}

func (s *Server) freshPuzzles(ctx context.Context, r *bookflags.Request) (filler, error) {
	var warnings []string
	kinds, err := r.Kinds(func(values request.Values) (*request.Generation, error) {
		g, err := request.ParseGeneration(request.Generate, values, records.FrontEndWithin(ctx, &warnings))
		if err == nil {
			err = s.checkCount(g.N)
		}
		return g, err
	})
	return func(ctx context.Context, b *book.Book) ([]string, error) {
		for _, g := range kinds {
			if err := g.SolveFrom(ctx); err != nil {
				return warnings, err
			}
		}
		if err := r.Check(kinds); err != nil {
			return warnings, err
		}
		return warnings, r.Generate(ctx, b, kinds)
	}, err
}

func (s *Server) givenPuzzles(ctx context.Context, text string, values request.Values) (filler, error) {
	known, err := values.TakeSwitch(request.KnownRules)
	if err != nil {
		return nil, err
	}
	if name, found := values.Unknown(bookflags.Layout()); found {
		return nil, fmt.Errorf("%s: there is no such option for a book of given puzzles", name)
	}
	given, err := records.Read(text, format.ReadOptions{KnownRules: known, Context: ctx})
	if err != nil {
		return nil, fmt.Errorf("puzzles: %w", err)
	}
	return func(ctx context.Context, b *book.Book) (warnings []string, _ error) {
		var repeats []int // their lines
		for _, record := range given {
			for _, warning := range record.Warnings {
				if !warning.Incidental {
					warnings = append(warnings, warning.Text)
				}
			}
			switch err := b.Add(ctx, record.Grid); {
			case errors.Is(err, book.ErrRepeat):
				repeats = append(repeats, record.Line)
			case err != nil:
				return warnings, fmt.Errorf("puzzles: line %d: %w", record.Line, err)
			}
		}
		if repeats != nil {
			warnings = append(warnings, fmt.Sprintf("repeated puzzles are left out: %d, from line %d on", len(repeats), repeats[0]))
		}
		return warnings, nil
	}, s.checkCount(uint64(len(given)))
}
