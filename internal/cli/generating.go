package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/spf13/cobra"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/format"
	"sudoku.example/sudoku.git/internal/params"
)

// generating holds the flags that say what to make.
type generating struct {
	app    *app
	use    params.Use
	values map[string]string // the flags that were given, by their names in package params
}

// generatingFlags gives a command the flags of a use, but for those named.
func (a *app) generatingFlags(cmd *cobra.Command, use params.Use, except ...string) *generating {
	g := &generating{app: a, use: use, values: map[string]string{}}
	addParams(cmd, slices.DeleteFunc(params.For(use), func(p params.Param) bool { return slices.Contains(except, p.Name) }), g.values)
	return g
}

// addParams gives a command flags whose text goes into values.
func addParams(cmd *cobra.Command, list []params.Param, values map[string]string) {
	for _, p := range list {
		name, short := p.Name, ""
		if name == "n" {
			name, short = "count", "n"
		}
		flag := cmd.Flags().VarPF(paramValue{p, values}, name, short, p.Usage)
		if p.Value == "" {
			flag.NoOptDefVal = "true"
		}
		if p.Choices != nil {
			_ = cmd.RegisterFlagCompletionFunc(name, cobra.FixedCompletions(p.Choices, cobra.ShellCompDirectiveNoFileComp))
		}
	}
}

// paramValue keeps a flag's text, for package params to read once all are known.
type paramValue struct {
	param  params.Param
	values map[string]string
}

func (v paramValue) String() string { return v.values[v.param.Name] }

func (v paramValue) Set(text string) error {
	v.values[v.param.Name] = text
	return nil
}

func (v paramValue) Type() string {
	if v.param.Value == "" {
		return "bool"
	}
	return v.param.Value
}

// request reads the flags and the files that they name, and shows a fresh seed.
func (g *generating) request(ctx context.Context) (*params.Request, error) {
	var unreadable error // a fault in a file, which is not wrong usage
	r, err := params.Parse(g.use, g.values, params.Loader{
		Mask: func(arg string, shape *sudoku.Shape) (mask sudoku.Grid, _ error) {
			mask, unreadable = (&input{app: g.app, options: format.ReadOptions{Shape: shape}}).readMask(arg)
			return mask, unreadable
		},
		From: func(arg string, shape *sudoku.Shape, needed uint64) (grids []sudoku.Grid, _ error) {
			grids, unreadable = (&input{app: g.app, options: format.ReadOptions{Shape: shape}}).readSolved(ctx, arg, needed)
			return grids, unreadable
		},
	})
	if fault, ok := errors.AsType[*params.Error](err); ok {
		switch {
		case unreadable != nil:
			return nil, fmt.Errorf("--%w", fault)
		case fault.Name == "n":
			return nil, usagef("-%w", fault)
		}
		return nil, usagef("--%w", fault)
	}
	if err != nil {
		return nil, err
	}
	r.Options.Threads = g.app.threads
	if shift := r.Options.Shift; r.FreshSeed && (g.use != params.Grid || shift.Digits == nil || shift.Swaps != sudoku.NoSwaps) {
		g.app.notef("seed: %s", r.Options.Seed)
	}
	return r, nil
}

// mostGridsToDigFrom bounds the memory of --from, whose grids are all held at once.
const mostGridsToDigFrom = 1_000_000

// readSolved returns the solutions of the first grids that an argument holds.
func (in *input) readSolved(ctx context.Context, arg string, needed uint64) (grids []sudoku.Grid, err error) {
	enough := errors.New("enough")
	err = readEach(ctx, in, []string{arg},
		func(ctx context.Context, r *format.Record) (sudoku.Grid, error) { return sudoku.Solve(ctx, r.Grid) },
		func(_ *format.Record, solution sudoku.Grid) error {
			if len(grids) == mostGridsToDigFrom {
				return fmt.Errorf("one run digs from at most %d grids: split the file", mostGridsToDigFrom)
			}
			if grids = append(grids, solution); solution.Shape() != grids[0].Shape() {
				return fmt.Errorf("its boxes are %v, but the first grid's are %v", solution.Shape(), grids[0].Shape())
			}
			if uint64(len(grids)) == needed {
				return enough
			}
			return nil
		})
	if errors.Is(err, enough) {
		err = nil
	}
	return grids, err
}

func (in *input) readMask(arg string) (sudoku.Grid, error) {
	const largest = 1 << 20
	sources, err := in.sources([]string{arg})
	if err != nil {
		if mask, literalErr := format.ParseMask(arg, in.options); literalErr == nil {
			return mask, nil
		}
		return sudoku.Grid{}, err
	}
	file, err := in.open(sources[0])
	if err != nil {
		return sudoku.Grid{}, sources[0].fault(err)
	}
	defer func() { _ = file.Close() }()
	text, err := io.ReadAll(io.LimitReader(file, largest+1))
	if len(text) > largest {
		err = errors.New("it is over 1 MB, which is too large for a mask")
	}
	var mask sudoku.Grid
	if err == nil {
		mask, err = format.ParseMask(string(text), in.options)
	}
	if err != nil {
		return mask, sources[0].fault(err)
	}
	return mask, nil
}
