package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/format"
	"sudoku.example/sudoku.git/internal/request"
	"sudoku.example/sudoku.git/internal/request/records"
)

// frontEnd reads the files that flags name, with the input's options.
func (in *input) frontEnd(ctx context.Context) request.FrontEnd {
	return request.FrontEnd{
		ReadPosition: func(arg string, shape *sudoku.Shape) (sudoku.Position, error) {
			r, err := fromFile(in.withShape(shape).readOne(ctx, arg))
			return records.PositionOf(&r), err
		},
		ReadMask: func(arg string, shape *sudoku.Shape) (sudoku.Grid, error) {
			return fromFile(in.withShape(shape).readMask(arg))
		},
		ReadGrids: func(arg string, shape *sudoku.Shape, needed uint64) ([]sudoku.Grid, error) {
			return fromFile(in.withShape(shape).readSolved(ctx, arg, needed))
		},
		UseKnownRules: func() { in.options.KnownRules = true },
		Threads:       in.app.threads,
	}
}

// withShape returns a like input for grids of a shape, unless that is nil.
func (in *input) withShape(shape *sudoku.Shape) *input {
	options := in.options
	options.Shape = cmp.Or(shape, options.Shape)
	return &input{app: in.app, options: options}
}

// fileError is a fault in a file that a flag names, as opposed to one in the flag.
type fileError struct{ error }

func (e fileError) Unwrap() error { return e.error }

func fromFile[T any](value T, err error) (T, error) {
	if err != nil {
		err = fileError{err}
	}
	return value, err
}

// readOne returns the only puzzle that an argument holds.
func (in *input) readOne(ctx context.Context, arg string) (record format.Record, err error) {
	found := false
	err = readEach(ctx, in, []string{arg}, noWork, func(r *format.Record, _ struct{}) error {
		if found {
			return errors.New("there is more than one puzzle")
		}
		record, found = *r, true
		return nil
	})
	if err == nil && !found {
		err = errors.New("there is no puzzle")
	}
	return record, err
}

// mostGridsToDigFrom bounds the memory of --from, whose grids are all held at once.
const mostGridsToDigFrom = 1_000_000

// readSolved returns the solutions of the first grids that an argument holds, or for
// [request.KeepClues] all the grids themselves, once each is known to have one solution.
func (in *input) readSolved(ctx context.Context, arg string, needed uint64) (grids []sudoku.Grid, err error) {
	err = readEach(ctx, in, []string{arg},
		func(ctx context.Context, r *format.Record) (sudoku.Grid, error) { return sudoku.Solve(ctx, r.Grid) },
		func(r *format.Record, solution sudoku.Grid) error {
			if needed == request.KeepClues {
				solution = r.Grid
			}
			if len(grids) == mostGridsToDigFrom {
				return fmt.Errorf("one run digs from at most %d grids: split the file", mostGridsToDigFrom)
			}
			grids = append(grids, solution)
			if solution.Shape() != grids[0].Shape() {
				return fmt.Errorf("its boxes are %v, but the first grid's are %v", solution.Shape(), grids[0].Shape())
			}
			if uint64(len(grids)) == needed {
				return errEnough
			}
			return nil
		})
	return grids, err
}

func (in *input) readMask(arg string) (sudoku.Grid, error) {
	sources, err := in.sources([]string{arg})
	if err != nil {
		if mask, literalErr := format.ParseMask(arg, in.options); literalErr == nil {
			return mask, nil
		}
		return sudoku.Grid{}, err
	}
	const mostMegabytes = 1
	text, err := in.readWhole(sources[0], mostMegabytes)
	if err != nil {
		return sudoku.Grid{}, err
	}
	mask, err := format.ParseMask(string(text), in.options)
	if err != nil {
		return mask, sources[0].fault(err)
	}
	return mask, nil
}

// readWhole returns all that a source holds, up to a limit.
func (in *input) readWhole(s source, mostMegabytes int) ([]byte, error) {
	most, tooLarge := int64(mostMegabytes)<<20, fmt.Errorf("it is over the limit of %d MB", mostMegabytes)
	if s.file != nil && s.file.Size() > most {
		return nil, s.fault(tooLarge)
	}
	file, err := in.open(s)
	if err != nil {
		return nil, s.fault(err)
	}
	defer func() { _ = file.Close() }()
	content, err := io.ReadAll(io.LimitReader(file, most+1))
	if int64(len(content)) > most {
		err = tooLarge
	}
	if err != nil {
		return nil, s.fault(err)
	}
	return content, nil
}
