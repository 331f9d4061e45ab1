package server

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"net/http"
	"net/url"
	"unicode/utf8"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/format"
	"sudoku.example/sudoku.git/internal/request"
	"sudoku.example/sudoku.git/internal/request/records"
)

// items is a request for generated puzzles or grids, in a format.
type items struct {
	*request.Generation
	format     format.Format
	checkCount func(uint64) error
}

// itemsOf returns the reader for a route that takes the flags of generate or grid in its query.
func (s *Server) itemsOf(command request.Command) reader {
	flags := request.FlagsOf(command)
	return func(r *http.Request, _ []byte) (job, error) {
		values, err := queryValues(r.URL.RawQuery, flags)
		if err != nil {
			return job{}, err
		}
		it := items{format: format.JSON, checkCount: s.checkCount}
		if name, given := values.Take("format"); given {
			if it.format, err = format.ByName(name); err != nil {
				return job{}, err
			}
		}
		var warnings []string // about the puzzle of the flag rules
		it.Generation, err = request.ParseGeneration(command, values, s.frontEnd(r.Context(), &warnings))
		switch {
		case err != nil:
			return job{}, err
		case command == request.Generate:
			return job{slow: it.isSlow(), warnings: warnings, work: it.writing(format.WriteOptions{}, it.writePuzzles)}, nil
		case it.Steps:
			return job{work: it.writing(format.WriteOptions{}, it.writeShiftSteps)}, nil
		}
		return job{work: it.writing(format.WriteOptions{Solved: true}, it.writeGrids)}, nil
	}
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

func (it items) writeShiftSteps(ctx context.Context, w records.Writer) error {
	var count uint64
	for i := range it.N {
		for step, err := range it.ShiftSteps(it.Start + i) {
			count++
			if err := cmp.Or(err, ctx.Err(), it.checkCount(count)); err != nil {
				return err
			}
			if err := w.Put(records.OfShiftStep(step)); err != nil {
				return err
			}
		}
	}
	return nil
}

func queryValues(query string, flags []request.Flag) (request.Values, error) {
	parsed, err := url.ParseQuery(query)
	if err != nil {
		return nil, fmt.Errorf("the query is broken: %w", err)
	}
	values := request.Values{}
	for name, texts := range parsed {
		switch {
		case len(texts) > 1:
			return nil, fmt.Errorf("%s: it is given %d times", name, len(texts))
		case !utf8.ValidString(texts[0]): // this also keeps gzip from the readers
			return nil, fmt.Errorf("%s: it is not text in UTF-8", name)
		}
		values[name] = texts[0]
	}
	for _, f := range flags {
		if text, given := values[f.Name]; given && f.IsSwitch() {
			values[f.Name] = cmp.Or(text, "true")
		}
	}
	return values, nil
}
