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
	parts, err := partsOf(d.generating)
	if err != nil {
		return nil, err
	}
	var r *request.Generation
	shapes := setShapes{classic: map[int]sudoku.Shape{}}
	for _, p := range parts {
		if r, err = request.ParseGeneration(request.Generate, p.values, request.FrontEnd{}); err != nil {
			return nil, flagError(err)
		}
		if d.mixesSizes() {
			shapes.sizes = append(shapes.sizes, r.Options.Shape.Size())
		}
	}
	if d.options.Augment > 0 || !r.FreshSeed {
		d.options.Seed = r.Options.Seed
		if r.FreshSeed {
			d.app.notef("seed: %s", d.options.Seed)
		}
	}
	in := &input{app: d.app, options: format.ReadOptions{Symbols: d.symbols}}
	if d.generating["size"] != "" && !d.mixesSizes() {
		in.options.Shape = &r.Options.Shape
	}
	return func(ctx context.Context, w *dataset.Writer) error { return d.addRead(ctx, w, in, &shapes, args) }, d.noteInputs(in, args)
}

func (d *datasetRun) addRead(ctx context.Context, w *dataset.Writer, in *input, shapes *setShapes, args []string) error {
	stdinSum := sha256.New()
	d.app.stdin = io.TeeReader(d.app.stdin, stdinSum)
	out := &output{app: d.app, ctx: ctx, format: format.Line} // a failed record is reported, but has no row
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
	if !shapes.isUsed {
		return errors.New("the input has no usable puzzles, so nothing was written; -n makes new ones")
	}
	if i := slices.Index(d.manifest.Inputs, dataset.Input{Name: stdinName}); i >= 0 {
		d.manifest.Inputs[i].SHA256 = hex.EncodeToString(stdinSum.Sum(nil))
	}
	return nil
}

// setShapes keeps a set to its sizes, and the classic puzzles of each size to one shape of box.
type setShapes struct {
	sizes   []int // those of --size's list, or else that of the first puzzle
	classic map[int]sudoku.Shape
	isUsed  bool
}

func (s *setShapes) check(shape sudoku.Shape) error {
	if s.sizes == nil {
		s.sizes = []int{shape.Size()}
	}
	boxes, isSet := s.classic[shape.Size()]
	if len(s.sizes) == 1 {
		boxes, isSet = s.classic[s.sizes[0]]
	}
	switch {
	case !shape.IsVariant() && isSet && shape != boxes:
		return fmt.Errorf("its boxes are %v, but the set's are %v", shape, boxes)
	case !slices.Contains(s.sizes, shape.Size()):
		return fmt.Errorf("its size is %d, but the set's is %s", shape.Size(), strings.ReplaceAll(strings.Trim(fmt.Sprint(s.sizes), "[]"), " ", " or "))
	case !shape.IsVariant():
		s.classic[shape.Size()] = shape
	}
	s.isUsed = true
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
		case d.options.Rating != dataset.KeptRating:
			warn(r, warnReplaced+", which --rating keep prevents", f.Key)
		case key == "source":
			e.Source = strings.Clone(f.Value)
		case json.Unmarshal([]byte(f.Value), &e.Rating) != nil:
			return fmt.Errorf("its rating %.40q is not a number", f.Value)
		}
	}
	if d.options.Rating == dataset.KeptRating && e.Rating == "" {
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
