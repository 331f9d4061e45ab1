package server

import (
	"bytes"
	"cmp"
	"context"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/format"
	"sudoku.example/sudoku.git/internal/request"
	"sudoku.example/sudoku.git/internal/request/records"
)

// items is a request for generated puzzles or grids, in a format.
type items struct {
	*request.Generation
	format   format.Format
	warnings []string // about the puzzle of the flag rules
}

func (s *Server) puzzles(ctx context.Context, values request.Values) (job, error) {
	it, err := s.readItems(ctx, request.Generate, values)
	if err != nil {
		return job{}, err
	}
	return job{slow: it.isSlow(), warnings: it.warnings, work: it.writing(format.WriteOptions{}, it.writePuzzles)}, nil
}

func (s *Server) grids(ctx context.Context, values request.Values) (job, error) {
	it, err := s.readItems(ctx, request.Grid, values)
	if err != nil {
		return job{}, err
	}
	write := it.writeGrids
	if it.Steps {
		write = func(ctx context.Context, w records.Writer) error { return s.writeShiftSteps(ctx, it.Generation, w) }
	}
	return job{work: it.writing(format.WriteOptions{Solved: !it.Steps}, write)}, nil
}

func (s *Server) readItems(ctx context.Context, command request.Command, values request.Values) (it items, err error) {
	it.format = format.JSON
	if name, given := values.Take("format"); given {
		it.format, err = format.ByName(name)
		if err != nil {
			return it, err
		}
	}
	it.Generation, err = request.ParseGeneration(command, values, s.frontEnd(ctx, &it.warnings))
	return it, err
}

// isSlow spares the quick lane the requests for puzzles that seldom finish there.
func (it items) isSlow() bool {
	options := it.Options
	return it.N > 100 || options.Shape.Size() > 16 || options.Shape == (sudoku.Shape{}) &&
		(options.Difficulty.Min > 80 || 0 < options.Clues.Max && options.Clues.Max < 21)
}

// writing returns the work of writing some records in the format that was asked for.
func (it items) writing(options format.WriteOptions, write func(context.Context, records.Writer) error) work {
	answer := reply{contentType: cmp.Or(formatTypes[it.format], "text/plain; charset=utf-8"), cacheControl: forADay}
	if it.FreshSeed {
		answer.cacheControl = never
	}
	return func(ctx context.Context) (reply, error) {
		var body bytes.Buffer
		w, err := format.NewWriter(&body, it.format, options)
		if err == nil {
			err = write(ctx, records.Writer{Put: w.Write, Fields: true})
		}
		if err == nil {
			err = w.Close()
		}
		answer.body = body.Bytes()
		return answer, err
	}
}

var formatTypes = map[format.Format]string{
	format.JSON:       "application/json",
	format.JSONL:      "application/jsonl",
	format.CSV:        "text/csv; charset=utf-8",
	format.OpenSudoku: "application/xml",
	format.SVG:        "image/svg+xml",
	format.PNG:        "image/png",
}

func (it items) writePuzzles(ctx context.Context, w records.Writer) error {
	if err := it.SolveFrom(ctx); err != nil {
		return err
	}
	generator, err := sudoku.NewGenerator(it.Options)
	if err != nil {
		return err
	}
	_, err = w.Puzzles(ctx, it.Generation, generator)
	return err
}

func (it items) writeGrids(ctx context.Context, w records.Writer) error {
	grids, err := it.Grids(ctx)
	if err != nil {
		return err
	}
	return w.Grids(it.Generation, grids)
}

func (s *Server) writeShiftSteps(ctx context.Context, g *request.Generation, w records.Writer) error {
	var count uint64
	for i := range g.N {
		for step, err := range g.ShiftSteps(g.Start + i) {
			count++
			if err := cmp.Or(err, ctx.Err(), s.checkCount(count)); err != nil {
				return err
			}
			if err := w.Put(records.OfShiftStep(step)); err != nil {
				return err
			}
		}
	}
	return nil
}
