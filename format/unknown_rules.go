package format

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/internal/drawn"
	"sudoku.example/sudoku.git/internal/errcode"
	"sudoku.example/sudoku.git/internal/fpuzzles"
)

// This file decides what becomes of a puzzle whose prose or drawings may hold rules that we do not know.

// ErrUnsupported is in the Err of an item whose rules are not all known, so that nothing can be said of it.
// See [ReadOptions].KnownRules.
var ErrUnsupported = errcode.ErrUnsupported

// unsupported is an [ErrUnsupported] in the words of its cause.
type unsupported struct{ error }

func (e unsupported) Unwrap() []error { return []error{ErrUnsupported, e.error} }

func unsupportedf(format string, args ...any) error { return unsupported{fmt.Errorf(format, args...)} }

// source is what a puzzle of another program had beside the rules that we know.
type source struct {
	grid    sudoku.Grid // as it was read
	puzzle  *fpuzzles.Puzzle
	unknown string
}

// drawings returns the puzzle's figures and colors, or nil. They fit only the grid that they came with.
func (record *Record) drawings() *fpuzzles.Drawings {
	if record.source == nil || record.source.grid != record.Grid {
		return nil
	}
	return record.source.puzzle.Drawings
}

// UnknownRules names the prose and drawings of a puzzle that may hold rules which its Grid lacks, or is empty.
// Only [FPuzzles] and [SudokuPad] can write those.
func (record *Record) UnknownRules() string {
	if record.source == nil {
		return ""
	}
	return record.source.unknown
}

func unknownRulesOf(p *fpuzzles.Puzzle) string {
	var places []string
	if sentence := unknownSentence(p.Prose, p.Set); sentence != "" {
		places = append(places, fmt.Sprintf("prose (%q)", excerpt(sentence)))
	}
	if p.Cosmetics != nil {
		places = append(places, "drawings ("+strings.Join(p.Cosmetics, ", ")+")")
	}
	return strings.Join(places, " and ")
}

// refusal returns the error for an object that could not be decoded. A rule that seems
// broken may only have another meaning, such as a cage whose number is a product.
func refusal(program string, p *fpuzzles.Puzzle, err error) error {
	if errors.As(err, new(fpuzzles.UnknownRule)) {
		return unsupportedf("%s: %w", program, err)
	}
	if unknown := unknownRulesOf(p); unknown != "" {
		return unsupportedf("%s: its %s may hold rules that are not supported, and by the known rules %w", program, unknown, err)
	}
	return fmt.Errorf("%s: %w", program, err)
}

// refuseUnknownRules fails a record that has some, unless the known ones give one solution, and it is
// any that the file states. Any further rule could then only confirm it. Where they give
// several, the rules that its figures show may settle it. The error is the context's.
func (record *Record) refuseUnknownRules(ctx context.Context, budget int) error {
	if record.Err != nil || record.UnknownRules() == "" {
		return nil
	}
	solution, err := sudoku.Solver{Budget: budget}.Solve(ctx, record.Grid)
	var cause string
	switch {
	case ctx.Err() != nil:
		return ctx.Err()
	case errors.Is(err, sudoku.ErrMultipleSolutions):
		cause = "give several solutions"
		if err := record.inferRules(ctx, budget); err == nil || ctx.Err() != nil {
			return ctx.Err()
		} else if !errors.Is(err, drawn.ErrNoReading) {
			cause += ", while " + err.Error()
		}
	case errors.Is(err, sudoku.ErrGaveUp):
		cause = "could not be solved within the work budget"
	case err != nil:
		cause = "give no solution"
	case record.contradicts(&solution):
		cause = "contradict the stated solution"
	default:
		return nil
	}
	cause = fmt.Sprintf("its %s may hold rules that are not supported, and the known rules %s", record.UnknownRules(), cause)
	record.Grid, record.Solution, record.Warnings = sudoku.Grid{}, sudoku.Grid{}, nil
	record.Err = errcode.NeedsKnownRules{Cause: cause}
	return nil
}

// inferRules adds the rules that the puzzle has only as figures and prose, if one reading of those stands out.
func (record *Record) inferRules(ctx context.Context, budget int) error {
	var solution []uint8
	if present(&record.Solution) {
		solution = record.Solution.Digits()
	} else if record.hasDamagedSolution() {
		return drawn.ErrNoReading
	}
	g, said, err := drawn.Infer(ctx, record.Grid, solution, record.source.puzzle, budget)
	if err != nil {
		return err
	}
	record.Grid, record.source.grid = g, g
	for _, other := range []*sudoku.Grid{&record.Solution, &record.Entries} {
		if present(other) {
			*other, _ = sudoku.NewGrid(g.Shape(), other.Digits()) // the board is the same
		}
	}
	record.warn(Warning{Line: record.Line, Text: errcode.Inferred, Detail: said})
	return nil
}

// contradicts reports whether the file states another solution. One that cannot be read may have other digits.
func (record *Record) contradicts(solution *sudoku.Grid) bool {
	if present(&record.Solution) {
		return !keeps(solution, &record.Solution)
	}
	return record.hasDamagedSolution()
}

func (record *Record) hasDamagedSolution() bool {
	return slices.ContainsFunc(record.Warnings, func(w Warning) bool { return w.Text == errcode.DamagedSolution })
}
