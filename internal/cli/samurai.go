package cli

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/format"
	"sudoku.example/sudoku.git/internal/rule/samurai"
)

// This file has what solve, check, rate and hint do with a samurai.

// samuraiFlags is inputFlags for a command that takes a samurai too.
func (a *app) samuraiFlags(cmd *cobra.Command) *input {
	in := a.inputFlags(cmd)
	in.options.Samurai = true
	return in
}

// eachSamurai answers the readable records that inBatch passes over.
func eachSamurai[T any](ctx context.Context, records []format.Record, results []T, work func(context.Context, *format.Record) (T, error)) {
	for i := range records {
		if r := &records[i]; r.Samurai != nil && r.Err == nil {
			results[i], r.Err = work(ctx, r)
		}
	}
}

// puzzleText returns a record's puzzle on one line.
func puzzleText(r *format.Record) string {
	if r.Samurai != nil {
		return r.Samurai.String()
	}
	return r.Grid.String()
}

func (s *solver) solveSamurai(ctx context.Context, r *format.Record) (none struct{}, _ error) {
	solution, err := s.SolveSamurai(ctx, *r.Samurai)
	if err == nil && r.SamuraiSolution != nil && *r.SamuraiSolution != solution {
		warn(r, warnReplaced, "solution")
	}
	r.SamuraiSolution = &solution
	return none, err
}

// countSamurai counts solutions up to a limit, and leaves the last in the record.
func (s *solver) countSamurai(ctx context.Context, r *format.Record, limit int) (n int, _ error) {
	var last sudoku.Samurai
	for solution, err := range s.SamuraiSolutions(ctx, *r.Samurai) {
		if err != nil {
			return n, err
		}
		if last, n = solution, n+1; n == limit {
			break
		}
	}
	r.SamuraiSolution = &last
	return n, nil
}

// solveSome is countSamurai for a command that needs a solution.
func (s *solver) solveSome(ctx context.Context, r *format.Record, limit int) (int, error) {
	n, err := s.countSamurai(ctx, r, limit)
	if n == 0 {
		err = cmp.Or(err, sudoku.ErrNoSolution)
	}
	return n, err
}

func (s *solver) countOnly(ctx context.Context, r *format.Record) (int, error) {
	return s.countSamurai(ctx, new(*r), s.limit)
}

func (s *solver) writeEverySamurai(ctx context.Context, r *format.Record) error {
	n := 0
	for solution, err := range s.SamuraiSolutions(ctx, *r.Samurai) {
		r.SamuraiSolution, r.Err, n = &solution, err, n+1
		if err := cmp.Or(ctx.Err(), s.out.record(r)); err != nil || n == s.limit {
			return err
		}
	}
	return nil
}

func checkSamurai(ctx context.Context, r *format.Record) (verdict, error) {
	findings, err := r.Samurai.Check(ctx)
	if err != nil {
		return verdict{}, err
	}
	v := judge(r, &findings)
	if v.fault == nil && r.SamuraiSolution != nil {
		solution, err := r.Samurai.Solve(ctx)
		if err == nil && solution != *r.SamuraiSolution {
			v.fault, v.remark = errWrongSolution, ""
		}
		return v, err
	}
	return v, nil
}

// isSolution reports whether a record's puzzle is its own solution.
func isSolution(r *format.Record, f *sudoku.Findings) bool {
	if r.Samurai != nil {
		return r.Samurai.Clues() == samurai.Cells
	}
	return f.Solution == r.Grid
}

// drawSamurai draws the board once, and lists the steps under it, since it fills a screen.
// The cells of a lone step are marked.
func (h *hinter) drawSamurai(p sudoku.SamuraiPosition, steps []sudoku.Step) error {
	p, err := p.After(sudoku.Step{}) // gathers every digit in Entries
	if err != nil {
		return err
	}
	var marked []sudoku.Cell
	if len(steps) == 1 {
		marked = slices.Clone(steps[0].Because.Cells)
		for _, c := range slices.Concat(steps[0].Place, steps[0].Remove) {
			marked = append(marked, sudoku.Cell{Row: c.Row, Col: c.Col})
		}
	}
	text := drawSamurai(&p.Clues, &p.Entries, marked, h.out.colors())
	for i, step := range steps {
		if len(steps) > 1 {
			step.Text = fmt.Sprintf("%d. %s", i+1, step.Text)
		}
		text += wrap(step.Text) + "\n"
	}
	return h.out.line(text[:len(text)-1])
}

func drawSamurai(clues, filled *sudoku.Samurai, marked []sudoku.Cell, color bool) string {
	cells, given := make([]tableCell, samurai.Places), clues.Digits()
	for i, digit := range filled.Digits() {
		cell, style := &cells[i], bold
		if digit != given[i] {
			style = cyan
		}
		if cell.marked = slices.Contains(marked, sudoku.Cell{Row: i / samurai.Side, Col: i % samurai.Side}); cell.marked {
			style = boldYellow
		}
		cell.add(("." + usualSymbols)[digit:digit+1], style, color)
	}
	return drawTable(samurai.Scene(), cells)
}
