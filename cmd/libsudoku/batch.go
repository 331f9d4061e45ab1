package main

import (
	"context"
	"errors"
	"slices"
	"strconv"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/internal/errcode"
	"sudoku.example/sudoku.git/internal/request"
	"sudoku.example/sudoku.git/internal/request/records"
)

const cellCount = 81

// batch is the caller's two buffers of cells.
type batch struct{ puzzles, solutions []byte }

var errNotClassic = errors.New("sudoku_generate makes only classic 9×9 puzzles: use sudoku_generate_cells, or the call puzzles")

// generatorOf reads the options of a batch.
func generatorOf(ctx context.Context, options string, start, n uint64, threads int) (_ *sudoku.Generator, isClassic bool, _ error) {
	values, err := request.DecodeValues([]byte(options))
	if err != nil {
		return nil, false, err
	}
	if values["start"] != "" || values["n"] != "" {
		return nil, false, errors.New("start and n are arguments here, and not options")
	}
	values["start"], values["n"] = strconv.FormatUint(start, 10), strconv.FormatUint(n, 10)
	front := records.FrontEndWithin(ctx, new([]string))
	front.Threads = threads
	g, err := request.ParseGeneration(request.Generate, values, front)
	if err != nil {
		return nil, false, err
	}
	generator, err := sudoku.NewGenerator(g.Options)
	return generator, err == nil && generator.Shape() == sudoku.Shape{} && g.Options.Variant == "", err
}

// generate fills those of the buffers that are not nil.
func (b batch) generate(ctx context.Context, generator *sudoku.Generator, start, n uint64) error {
	for p, err := range generator.Puzzles(ctx, start, n) {
		if err != nil {
			return err
		}
		b.puzzles = b.puzzles[copy(b.puzzles, p.Grid.Digits()):]
		b.solutions = b.solutions[copy(b.solutions, p.Solution.Digits()):]
	}
	return nil
}

// solve reads a chunk before it writes any of it, so the buffers may be one.
func (b batch) solve(ctx context.Context, statuses []byte) error {
	const chunkSize = 4096 // enough to fill the lanes
	var (
		grids  []sudoku.Grid
		places []int
	)
	for chunk := range slices.Chunk(statuses, chunkSize) {
		grids, places = grids[:0], places[:0]
		for i := range chunk {
			g, err := sudoku.NewGrid(sudoku.Shape{}, b.puzzles[i*cellCount:][:cellCount])
			if err != nil {
				chunk[i] = byte(statusOfCode[errcode.Invalid])
				continue
			}
			grids, places = append(grids, g), append(places, i)
		}
		size, next := len(chunk)*cellCount, 0
		clear(b.solutions[:size])
		for solution, err := range sudoku.SolveEach(ctx, grids) {
			s := statusOf(err)
			if s == statusCancelled || s == statusOfCode[errcode.BadRequest] { // the latter for a kernel that cannot run
				return err
			}
			chunk[places[next]] = byte(s)
			copy(b.solutions[places[next]*cellCount:], solution.Digits())
			next++
		}
		b.puzzles, b.solutions = b.puzzles[size:], b.solutions[size:]
	}
	return nil
}
