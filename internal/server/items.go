package server

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"strconv"
	"unicode/utf8"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/format"
	"sudoku.example/sudoku.git/internal/api"
	"sudoku.example/sudoku.git/internal/params"
)

// order is a request for generated items.
type order struct {
	*params.Request
	format format.Format
}

func (s *Server) puzzles(flags api.Flags) (job, error) {
	o, err := s.readOrder(flags, params.Generate)
	if err != nil {
		return job{}, err
	}
	return job{slow: o.isSlow(), work: o.writing(format.WriteOptions{}, o.writePuzzles)}, nil
}

func (s *Server) grids(flags api.Flags) (job, error) {
	text, _ := flags.Take("steps")
	steps, err := strconv.ParseBool(cmp.Or(text, "false"))
	if err != nil {
		return job{}, fmt.Errorf("steps: %q is neither true nor false", text)
	}
	if steps {
		flags["method"] = cmp.Or(flags["method"], sudoku.Shift.String())
	}
	o, err := s.readOrder(flags, params.Grid)
	if err != nil {
		return job{}, err
	}
	write := o.writeGrids
	if steps {
		write = func(ctx context.Context, w *format.Writer) error { return s.writeSteps(ctx, o, w) }
	}
	return job{work: o.writing(format.WriteOptions{Solved: !steps}, write)}, nil
}

func (s *Server) readOrder(flags api.Flags, use params.Use) (o order, err error) {
	o.format = format.JSON
	if name, given := flags.Take("format"); given {
		if o.format, err = format.ByName(name); err != nil {
			return o, err
		}
	}
	if o.Request, err = flags.Parse(use, textLoader()); err != nil {
		return o, err
	}
	if len(o.Options.Seed) > maxSeed {
		return o, problemf(http.StatusBadRequest, tooLarge, "seed: it is over this server's limit of %d bytes", maxSeed)
	}
	return o, s.checkCount(o.N)
}

// byQuery returns the reader for a route whose flags are in the query.
func byQuery(read func(api.Flags) (job, error)) reader {
	return func(r *http.Request, _ []byte) (job, error) {
		flags, err := queryFlags(r.URL.RawQuery)
		if err != nil {
			return job{}, err
		}
		return read(flags)
	}
}

func queryFlags(query string) (api.Flags, error) {
	values, err := url.ParseQuery(query)
	if err != nil {
		return nil, fmt.Errorf("the query is broken: %w", err)
	}
	flags := api.Flags{}
	for name, texts := range values {
		switch {
		case len(texts) > 1:
			return nil, fmt.Errorf("%s: it is given %d times", name, len(texts))
		case !utf8.ValidString(texts[0]): // this also keeps gzip from the readers
			return nil, fmt.Errorf("%s: it is not text in UTF-8", name)
		}
		flags[name] = texts[0]
	}
	for _, name := range []string{"all", "steps"} {
		if text, given := flags[name]; given {
			flags[name] = cmp.Or(text, "true")
		}
	}
	return flags, nil
}

func (s *Server) checkCount(n uint64) error {
	if n > uint64(s.config.MaxCount) {
		return problemf(http.StatusBadRequest, tooLarge,
			"%d items are over this server's limit of %d in one answer", n, s.config.MaxCount)
	}
	return nil
}

// isSlow spares the quick lane the orders for puzzles that seldom finish there.
func (o order) isSlow() bool {
	options := o.Options
	return o.N > 100 || options.Shape.Size() > 16 || options.Shape == (sudoku.Shape{}) &&
		(options.Difficulty.Min > 80 || 0 < options.Clues.Max && options.Clues.Max < 21)
}

// writing returns the work of writing some records in the order's format.
func (o order) writing(options format.WriteOptions, write func(context.Context, *format.Writer) error) work {
	answer := reply{cmp.Or(formatTypes[o.format], "text/plain; charset=utf-8"), forADay, nil}
	if o.FreshSeed {
		answer.cacheControl = never
	}
	return func(ctx context.Context) (reply, error) {
		var body bytes.Buffer
		w, err := format.NewWriter(&body, o.format, options)
		if err == nil {
			err = write(ctx, w)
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

func (o order) writePuzzles(ctx context.Context, w *format.Writer) error {
	if err := api.SolveFrom(ctx, &o.Options); err != nil {
		return err
	}
	generator, err := sudoku.NewGenerator(o.Options)
	if err != nil {
		return err
	}
	for p, err := range generator.Puzzles(ctx, o.Start, o.N) {
		record := format.Record{Grid: p.Grid, Solution: p.Solution}
		if err == nil {
			record.Fields, err = api.PuzzleFields[format.Field](ctx, p, &o.Options)
		}
		if err == nil {
			err = w.Write(&record)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (o order) writeGrids(ctx context.Context, w *format.Writer) error {
	grids, err := o.Grids(ctx)
	if err != nil {
		return err
	}
	index := o.Start
	for grid, err := range grids {
		if err != nil {
			return err
		}
		if err := w.Write(&format.Record{Solution: grid, Fields: api.AppendGridFields[format.Field](nil, o.Request, index)}); err != nil {
			return err
		}
		index++
	}
	return nil
}

func (s *Server) writeSteps(ctx context.Context, o order, w *format.Writer) error {
	if o.Options.Method != sudoku.Shift {
		return errors.New("steps: only the shift method takes it")
	}
	var count uint64
	for i := range o.N {
		for step, err := range o.ShiftSteps(o.Start + i) {
			if count++; err == nil {
				err = cmp.Or(ctx.Err(), s.checkCount(count))
			}
			if err == nil {
				err = w.Write(&format.Record{Grid: step.Grid, Fields: []format.Field{{Key: "text", Value: step.Text}}})
			}
			if err != nil {
				return err
			}
		}
	}
	return nil
}
