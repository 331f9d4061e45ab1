package main

// #include <stddef.h>
// #include <stdint.h>
import "C"

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"strings"
	"unsafe"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/internal/request"
	"sudoku.example/sudoku.git/internal/request/records"
)

// This file turns C's values into Go's. sudoku.c calls its functions.

//export sudokuGoTokenNew
func sudokuGoTokenNew() C.uint64_t { return C.uint64_t(newToken()) }

//export sudokuGoCancel
func sudokuGoCancel(token C.uint64_t) { cancelToken(uint64(token)) }

//export sudokuGoCall
func sudokuGoCall(token C.uint64_t, name, body *C.char, warnings, answer **C.char) C.int {
	var noted []string
	defer func() { hand(warnings, strings.Join(noted, "\n")) }()
	return reply(token, answer, func(ctx context.Context) ([]byte, error) {
		return request.Answer(ctx, C.GoString(name), []byte(C.GoString(body)), records.FrontEndWithin(ctx, &noted))
	})
}

//export sudokuGoGenerate
func sudokuGoGenerate(token C.uint64_t, options *C.char, start C.uint64_t, n C.size_t, puzzles, solutions *C.uint8_t, threads C.int, reason **C.char) C.int {
	return reply(token, reason, func(ctx context.Context) ([]byte, error) {
		generator, isClassic, err := generatorOf(ctx, C.GoString(options), uint64(start), uint64(n), int(threads))
		if err != nil || !isClassic {
			return nil, cmp.Or(err, errNotClassic)
		}
		return nil, fill(ctx, generator, start, n, cellCount, puzzles, solutions)
	})
}

//export sudokuGoGenerateCells
func sudokuGoGenerateCells(token C.uint64_t, options *C.char, start C.uint64_t, n, cells C.size_t, puzzles, solutions *C.uint8_t, threads C.int, answer **C.char) C.int {
	return reply(token, answer, func(ctx context.Context) ([]byte, error) {
		generator, _, err := generatorOf(ctx, C.GoString(options), uint64(start), uint64(n), int(threads))
		if err != nil {
			return nil, err
		}
		return fmt.Appendf(nil, `{"rows":%d,"cols":%d}`, generator.Shape().Rows(), generator.Shape().Cols()),
			fill(ctx, generator, start, n, cells, puzzles, solutions)
	})
}

// fill generates into buffers that have room for n items of some number of cells.
func fill(ctx context.Context, generator *sudoku.Generator, start C.uint64_t, n, cells C.size_t, puzzles, solutions *C.uint8_t) error {
	switch places := generator.Shape().Rows() * generator.Shape().Cols(); {
	case n == 0:
		return nil
	case cells != C.size_t(places):
		return fmt.Errorf("cells is %d, but these puzzles have %d", cells, places)
	case n > math.MaxInt/cells:
		return errTooMany
	}
	return batch{bytesAt(puzzles, n*cells), bytesAt(solutions, n*cells)}.generate(ctx, generator, uint64(start), uint64(n))
}

//export sudokuGoSolve
func sudokuGoSolve(token C.uint64_t, puzzles *C.uint8_t, n C.size_t, solutions, statuses *C.uint8_t, reason **C.char) C.int {
	return reply(token, reason, func(ctx context.Context) ([]byte, error) {
		switch {
		case n > math.MaxInt/cellCount:
			return nil, errTooMany
		case n > 0 && (puzzles == nil || solutions == nil || statuses == nil):
			return nil, errors.New("puzzles, solutions and statuses must not be NULL")
		}
		batch := batch{bytesAt(puzzles, n*cellCount), bytesAt(solutions, n*cellCount)}
		return nil, batch.solve(ctx, bytesAt(statuses, n))
	})
}

var errTooMany = errors.New("n is more than any buffer can hold")

// reply runs some work, and hands its answer or the reason for its failure to C.
func reply(token C.uint64_t, to **C.char, work request.Work) C.int {
	status, text := run(uint64(token), work)
	hand(to, text)
	return C.int(status)
}

// hand gives C a copy of a text, or NULL for none, if it has a place for it.
func hand(to **C.char, text string) {
	if to != nil {
		*to = nil
		if text != "" {
			*to = C.CString(text)
		}
	}
}

func bytesAt(first *C.uint8_t, n C.size_t) []byte {
	if first == nil {
		return nil
	}
	return unsafe.Slice((*byte)(first), n)
}
