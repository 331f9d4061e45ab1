package server

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"slices"

	"sudoku.example/sudoku.git/book"
	"sudoku.example/sudoku.git/internal/api"
	"sudoku.example/sudoku.git/internal/bookparams"
	"sudoku.example/sudoku.git/internal/params"
)

// A filler puts puzzles in a book.
type filler func(context.Context, *book.Book) error

func (s *Server) book(_ *http.Request, body []byte) (job, error) {
	flags, err := api.DecodeFlags(body)
	if err != nil {
		return job{}, err
	}
	text, given := flags.Take("puzzles")
	r, err := bookparams.Parse(flags)
	if err != nil {
		return job{}, err
	}
	var fill filler
	if given {
		fill, err = s.givenPuzzles(text, flags)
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
			err = b.WritePDF(ctx, &pdf)
		}
		return reply{"application/pdf", never, pdf.Bytes()}, err
	}}, err
}

func (s *Server) freshPuzzles(r *bookparams.Request) (filler, error) {
	g, err := api.Flags(r.Generating).Parse(params.Generate, textLoader())
	if err != nil {
		return nil, err
	}
	return func(ctx context.Context, b *book.Book) error {
		err := api.SolveFrom(ctx, &g.Options)
		if err == nil {
			err = r.Check(g)
		}
		if err == nil {
			err = r.Generate(ctx, b, g)
		}
		return err
	}, s.checkCount(g.N)
}

func (s *Server) givenPuzzles(text string, flags api.Flags) (filler, error) {
	for _, name := range slices.Sorted(maps.Keys(flags)) {
		if !slices.ContainsFunc(bookparams.Layout(), func(p params.Param) bool { return p.Name == name }) {
			return nil, fmt.Errorf("%s: there is no such option for a book of given puzzles", name)
		}
	}
	records, err := readRecords(text, nil)
	if err != nil {
		return nil, fmt.Errorf("puzzles: %w", err)
	}
	return func(ctx context.Context, b *book.Book) error {
		for _, record := range records {
			if err := b.Add(ctx, record.Grid); err != nil && !errors.Is(err, book.ErrRepeat) {
				return fmt.Errorf("puzzles: line %d: %w", record.Line, err)
			}
		}
		return nil
	}, s.checkCount(uint64(len(records)))
}
