package cli

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strconv"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/format"
	"sudoku.example/sudoku.git/internal/dataset"
	"sudoku.example/sudoku.git/internal/minlex"
	"sudoku.example/sudoku.git/internal/request"
	"sudoku.example/sudoku.git/internal/seen"
)

// generated feeds a set with new puzzles.
func (d *datasetRun) generated(ctx context.Context) (feed, error) {
	values := d.generating.values
	if values["n"] == "" && values["from"] == "" {
		return nil, usagef("give -n, the number of puzzles to make")
	}
	r, err := d.generating.generation(ctx)
	if err != nil {
		return nil, err
	}
	generator, err := sudoku.NewGenerator(r.Options)
	if err == nil {
		err = d.checkSize(r.Options.Shape)
	}
	if err != nil {
		return nil, usageError{err}
	}
	d.options.Seed = generator.Seed()
	d.noteSharedSolutions(r)
	if r.Options.Mask.Clues() > 0 {
		values["mask"], values["size"] = r.Options.Mask.String(), r.Options.Shape.String() // so that no file is needed
	}
	if from := values["from"]; from != "" {
		sources, err := (&input{app: d.app}).sources([]string{from})
		if err == nil {
			err = d.noteInputs(sources)
		}
		if err != nil {
			return nil, err
		}
	}
	return func(ctx context.Context, w *dataset.Writer) error { return d.addGenerated(ctx, w, generator, r) }, nil
}

func (d *datasetRun) addGenerated(ctx context.Context, w *dataset.Writer, generator *sudoku.Generator, r *request.Generation) error {
	progress := d.app.startProgress(r.N)
	defer progress.stop()
	made := uint64(0)
	for p, err := range generator.Puzzles(ctx, r.Start, r.N) {
		if errors.Is(err, sudoku.ErrGaveUp) && made > 0 {
			d.manifest.Counts.Skipped = r.N - made
			d.missed = fmt.Errorf("%w; the set has %d of %d puzzles, and a higher --budget searches for longer", err, made, r.N)
			return nil
		}
		e := dataset.Example{Source: "generated:" + strconv.FormatUint(p.Index, 10), Puzzle: p.Grid, Solution: p.Solution}
		if err == nil {
			e.Side, err = d.split.Side(ctx, p.Grid, p.Solution)
		}
		if err == nil {
			err = w.Add(e)
		}
		if err != nil {
			return err
		}
		made++
		progress.add(1)
	}
	return nil
}

func (d *datasetRun) checkSize(shape sudoku.Shape) error {
	if err := minlex.CheckSize(shape.Size()); err != nil && d.split.By != seen.Exact {
		return fmt.Errorf("%w; --split-by exact needs none", err)
	}
	return nil
}

// read feeds a set with the user's puzzles.
func (d *datasetRun) read(args []string) (feed, error) {
	r, err := request.ParseGeneration(request.Generate, d.generating.values, request.FrontEnd{})
	if err != nil {
		return nil, usagef("--%w", err)
	}
	if d.options.Augment > 0 || !r.FreshSeed {
		d.options.Seed = r.Options.Seed
		if r.FreshSeed {
			d.app.notef("seed: %s", d.options.Seed)
		}
	}
	in := &input{app: d.app, options: format.ReadOptions{Symbols: d.symbols}}
	if d.generating.values["size"] != "" {
		in.options.Shape = &r.Options.Shape
	}
	sources, err := in.sources(args)
	if err == nil {
		err = d.noteInputs(sources)
	}
	return func(ctx context.Context, w *dataset.Writer) error { return d.addRead(ctx, w, in, args) }, err
}

func (d *datasetRun) addRead(ctx context.Context, w *dataset.Writer, in *input, args []string) error {
	stdinSum := sha256.New()
	d.app.stdin = io.TeeReader(d.app.stdin, stdinSum)
	out := &output{app: d.app, format: format.Line} // a failed record is reported, but has no row
	var shape sudoku.Shape
	added := false
	p := pipeline[dataset.Side]{in: in, out: out, pace: singly(), work: eachRecord(d.place)}
	p.emit = func(r *format.Record, side dataset.Side) error {
		if r.Err == nil && added && r.Grid.Shape() != shape {
			r.Err = fmt.Errorf("its boxes are %v, but the set's are %v", r.Grid.Shape(), shape)
		}
		if r.Err != nil {
			d.manifest.Counts.Skipped++
			return nil
		}
		shape, added = r.Grid.Shape(), true
		return w.Add(dataset.Example{Source: rowSource(in.current, r.Line), Puzzle: r.Grid, Solution: r.Solution, Side: side})
	}
	if err := out.writeTo(io.Discard, func() error { return p.run(ctx, args) }); err != nil {
		return err
	}
	if !added {
		return errors.New("the input has no usable puzzles, so nothing was written; -n makes new ones")
	}
	if i := slices.Index(d.manifest.Inputs, dataset.Input{Name: stdinName}); i >= 0 {
		d.manifest.Inputs[i].SHA256 = hex.EncodeToString(stdinSum.Sum(nil))
	}
	return nil
}

// place solves a record's puzzle, whatever solution its file gives, and finds its side.
func (d *datasetRun) place(ctx context.Context, r *format.Record) (side dataset.Side, err error) {
	err = d.checkSize(r.Grid.Shape())
	if err == nil {
		r.Solution, err = sudoku.Solve(ctx, r.Grid)
	}
	switch {
	case err != nil:
		return side, err
	case r.Solution == r.Grid:
		return side, errors.New("the grid is already solved; --from digs puzzles out of solved grids")
	}
	return d.split.Side(ctx, r.Grid, r.Solution)
}

// rowSource leaves out the folder, which differs from machine to machine. Its
// prefix keeps a spreadsheet from taking a file's name for a formula.
func rowSource(s source, line int) string {
	if s.file == nil {
		return s.place(line)
	}
	return "file:" + filepath.Base(s.name) + ":" + strconv.Itoa(line)
}

// noteInputs puts the files in the manifest.
func (d *datasetRun) noteInputs(sources []source) error {
	for _, s := range sources {
		if s.argument > 0 {
			continue
		}
		noted := dataset.Input{Name: s.name}
		if s.file != nil && s.file.Mode().IsRegular() {
			var err error
			noted.SHA256, err = checksum(s.name)
			if err != nil {
				return s.fault(err)
			}
		}
		d.manifest.Inputs = append(d.manifest.Inputs, noted)
	}
	return nil
}

func checksum(path string) (string, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer func() { _ = file.Close() }()
	sum := sha256.New()
	_, err = io.Copy(sum, file)
	return hex.EncodeToString(sum.Sum(nil)), err
}
