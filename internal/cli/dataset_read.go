package cli

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/format"
	"sudoku.example/sudoku.git/internal/dataset"
	"sudoku.example/sudoku.git/internal/request"
	"sudoku.example/sudoku.git/internal/seen"
)

// read feeds a set with the user's puzzles.
func (d *datasetRun) read(args []string) (feed, error) {
	r, err := request.ParseGeneration(request.Generate, d.generating, request.FrontEnd{})
	if err != nil {
		return nil, flagError(err)
	}
	if d.options.Augment > 0 || !r.FreshSeed {
		d.options.Seed = r.Options.Seed
		if r.FreshSeed {
			d.app.notef("seed: %s", d.options.Seed)
		}
	}
	in := &input{app: d.app, options: format.ReadOptions{Symbols: d.symbols}}
	if d.generating["size"] != "" {
		in.options.Shape = &r.Options.Shape
	}
	return func(ctx context.Context, w *dataset.Writer) error { return d.addRead(ctx, w, in, args) }, d.noteInputs(in, args)
}

func (d *datasetRun) addRead(ctx context.Context, w *dataset.Writer, in *input, args []string) error {
	stdinSum := sha256.New()
	d.app.stdin = io.TeeReader(d.app.stdin, stdinSum)
	out := &output{app: d.app, format: format.Line} // a failed record is reported, but has no row
	var shapes setShape
	p := pipeline[seen.Key]{in: in, out: out, pace: inLanes(), work: d.solveAndKey}
	p.emit = func(r *format.Record, key seen.Key) error {
		e := dataset.Example{Source: rowSource(in.current, r.Line), Puzzle: r.Grid, Solution: r.Solution}
		if r.Err == nil {
			r.Err = cmp.Or(shapes.check(r.Grid.Shape()), d.takeOwnColumns(r, &e))
		}
		if r.Err != nil {
			d.manifest.Counts.Skipped++
			return nil
		}
		return d.add(w, e, key)
	}
	if err := out.writeTo(io.Discard, func() error { return p.run(ctx, args) }); err != nil {
		return err
	}
	if shapes.size == 0 {
		return errors.New("the input has no usable puzzles, so nothing was written; -n makes new ones")
	}
	if i := slices.Index(d.manifest.Inputs, dataset.Input{Name: stdinName}); i >= 0 {
		d.manifest.Inputs[i].SHA256 = hex.EncodeToString(stdinSum.Sum(nil))
	}
	return nil
}

// setShape keeps a set to one size, and its classic puzzles to one shape of box.
type setShape struct {
	size    int
	classic *sudoku.Shape
}

func (s *setShape) check(shape sudoku.Shape) error {
	s.size = cmp.Or(s.size, shape.Size())
	switch {
	case !shape.IsVariant() && s.classic != nil && shape != *s.classic:
		return fmt.Errorf("its boxes are %v, but the set's are %v", shape, *s.classic)
	case shape.Size() != s.size:
		return fmt.Errorf("its size is %d, but the set's is %d", shape.Size(), s.size)
	case !shape.IsVariant() && s.classic == nil:
		s.classic = new(shape)
	}
	return nil
}

// solveAndKey solves the records' puzzles, whatever solutions their file gives, and finds their keys.
func (d *datasetRun) solveAndKey(ctx context.Context, records []format.Record, keys []seen.Key) {
	inBatch(ctx, records, sudoku.SolveEach, func(i int, solution sudoku.Grid) { records[i].Solution = solution })
	eachRecord(func(ctx context.Context, r *format.Record) (seen.Key, error) {
		if r.Solution == r.Grid {
			return seen.Key{}, errors.New("the grid is already solved; --from digs puzzles out of solved grids")
		}
		return d.split.Key(ctx, r.Grid, r.Solution)
	})(ctx, records, keys)
}

// takeOwnColumns keeps a record's source and rating if that was asked for, and otherwise says that they go.
func (d *datasetRun) takeOwnColumns(r *format.Record, e *dataset.Example) error {
	for _, f := range r.Fields {
		switch key := strings.ToLower(f.Key); {
		case f.Value == "":
		case key != "source" && key != "rating":
			warn(r, "left out, as a data set has no such column", f.Key)
		case d.rating != keepRating:
			warn(r, warnReplaced+", which --rating keep prevents", f.Key)
		case key == "source":
			e.Source = strings.Clone(f.Value)
		case json.Unmarshal([]byte(f.Value), &e.Rating) != nil:
			return fmt.Errorf("its rating %.40q is not a number", f.Value)
		}
	}
	if d.rating == keepRating && e.Rating == "" {
		warn(r, "there is no rating to keep, so it is 0", "")
		e.Rating = "0"
	}
	return nil
}

// rowSource leaves out the folder, which differs from machine to machine. Its
// prefix keeps a spreadsheet from taking a file's name for a formula.
func rowSource(s source, line int) string {
	if s.file == nil {
		return s.place(line)
	}
	return "file:" + filepath.Base(s.name) + ":" + strconv.Itoa(line)
}
