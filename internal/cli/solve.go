package cli

import (
	"cmp"
	"context"
	"iter"
	"math"
	"strconv"

	"github.com/spf13/cobra"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/format"
	"sudoku.example/sudoku.git/internal/request"
)

func (a *app) solveCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "solve [FILE | PUZZLE]...",
		Short: "Solve puzzles, or count or list their solutions",
		Long: `Solve puzzles, and prove that each solution is the only one.

A puzzle that has no such answer keeps its line, as invalid, none or multiple,
or as gave-up if the budget ran out. Standard error says why, the run goes on,
and the exit code is 1.`,
		Example: `  sudoku solve 53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79
  sudoku solve puzzles.txt -o solutions.csv
  sudoku generate -n 100 | sudoku solve
  sudoku solve --count --limit 1000000 drafts.txt
  sudoku solve --candidates draft.txt -o candidates.svg
  sudoku solve --all .....1..1.43.31.`,
	}
	flags := cmd.Flags()
	count := flags.Bool("count", false, "write the number of solutions, with + where it reached the limit")
	all := flags.Bool("all", false, "write every solution")
	first := flags.Bool("any", false, "write one solution, even if there are more")
	limit := flags.Int("limit", 1000, "with --count, or when given with --all, stop at `N` solutions")
	values := addFlags(cmd, request.FlagsOf(request.Solve), request.Values{})
	in := a.inputFlags(cmd)
	out := a.outputFlags(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		ctx := cmd.Context()
		q, err := in.question(ctx, request.Solve, values)
		if err != nil {
			return err
		}
		s := &solver{Solver: q.Solver(), out: out, limit: *limit, hasFields: out.hasFields()}
		in.options.Budget = s.Budget
		out.options.Solved = !*count && !q.Candidates
		switch {
		case *count && *all || *count && *first || *all && *first:
			return usagef("give only one of --count, --all and --any")
		case q.Candidates && (*count || *all || *first):
			return usagef("--candidates cannot go with --count, --all or --any")
		case flags.Changed("limit") && !*count && !*all:
			return usagef("--limit needs --count or --all")
		case *limit < 1:
			return usagef("--limit: %d is below 1", *limit)
		case *count:
			if err := out.requireText(); err != nil {
				return err
			}
			return answerBatches(ctx, in, args, out, s.count, s.writeCount)
		case *all:
			if !flags.Changed("limit") {
				s.limit = math.MaxInt
			}
			out.alters = "--all replaces each item by its solutions"
			return answerEach(ctx, in, args, out, s.countFew, func(r *format.Record, n int) error { return s.writeAll(ctx, r, n) })
		case q.Candidates:
			if !s.hasFields {
				out.alters = "--candidates replaces each item by its candidates"
			}
			return answerEach(ctx, in, args, out, s.findCandidates, func(r *format.Record, c sudoku.TrueCandidates) error {
				if c.Unsettled != nil && !s.hasFields {
					a.remark(in, r, "the budget ran out, so some of these candidates may be in no solution")
				}
				return s.writeCandidates(r, c)
			})
		case *first:
			return answerEach(ctx, in, args, out, s.solveAny, s.writeAny)
		}
		return answerBatches(ctx, in, args, out, s.solveAll, s.writeUnique)
	}
	return cmd
}

type solver struct {
	sudoku.Solver
	out       *output
	limit     int
	hasFields bool
}

func (s *solver) solveAll(ctx context.Context, records []format.Record, _ []struct{}) {
	inBatch(ctx, records, s.SolveEach, func(i int, solution sudoku.Grid) { setSolution(&records[i], solution) })
}

// setSolution warns if a record that has not failed came with another solution.
func setSolution(r *format.Record, solution sudoku.Grid) {
	if r.Solution != (sudoku.Grid{}) && r.Solution != solution && r.Err == nil {
		warn(r, warnReplaced, "solution")
	}
	r.Solution = solution
}

func (s *solver) count(ctx context.Context, records []format.Record, counts []int) {
	countEach := func(ctx context.Context, grids []sudoku.Grid) iter.Seq2[int, error] {
		return s.CountEach(ctx, grids, s.limit)
	}
	inBatch(ctx, records, countEach, func(i, n int) { counts[i] = n })
}

func (s *solver) solveAny(ctx context.Context, r *format.Record) (none struct{}, err error) {
	var first sudoku.Grid
	r.Err = sudoku.ErrNoSolution
	for first, r.Err = range s.Solutions(ctx, r.Grid) {
		break
	}
	setSolution(r, first)
	return none, r.Err
}

// countFew tells whether a grid's solutions are few enough to draw.
func (s *solver) countFew(ctx context.Context, r *format.Record) (int, error) {
	n, err := s.Count(ctx, r.Grid, few+1)
	r.Solution = (sudoku.Grid{})
	if n == 0 {
		err = cmp.Or(err, sudoku.ErrNoSolution)
	}
	return n, err
}

func (s *solver) writeUnique(r *format.Record, _ struct{}) error {
	if s.hasFields && r.Err == nil {
		setFields(r, textField("status", "unique"))
	}
	return s.out.record(r)
}

func (s *solver) writeAny(r *format.Record, _ struct{}) error {
	dropFields(r, "status")
	return s.out.record(r)
}

func (s *solver) writeCount(r *format.Record, n int) error {
	text := strconv.Itoa(n)
	if n == s.limit {
		text += "+"
	}
	if !s.hasFields {
		return s.out.answer(r, text)
	}
	return s.out.answer(r, text, numberField("count", n), boolField("capped", n == s.limit))
}

// writeAll streams the solutions, since there can be too many to hold.
func (s *solver) writeAll(ctx context.Context, r *format.Record, atLeast int) error {
	if r.Err != nil {
		return s.out.record(r)
	}
	s.out.many = s.out.many || min(atLeast, s.limit) > few
	dropFields(r, "status")
	n := 0
	for r.Solution, r.Err = range s.Solutions(ctx, r.Grid) {
		n++
		if ctx.Err() != nil {
			return ctx.Err()
		}
		if err := s.out.record(r); err != nil || n == s.limit {
			return err
		}
	}
	return nil
}
