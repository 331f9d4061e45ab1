// Package records joins requests to package format, which WebAssembly must do without.
// It reads a request's grids in any format, and makes the records of generated items.
package records

import (
	"errors"
	"fmt"
	"strings"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/format"
	"sudoku.example/sudoku.git/internal/errcode"
	"sudoku.example/sudoku.git/internal/request"
)

// TextFrontEnd works on one thread, and takes a file's text where the command takes its name.
func TextFrontEnd() request.FrontEnd {
	return request.FrontEnd{ReadPosition: readPosition, ReadMask: readMask, ReadGrids: readGrids, Threads: 1}
}

// NotingWarnings returns a front end that notes what it leaves out of a puzzle, such
// as rules in prose. The sentences are ours, and hold nothing of the request's.
func NotingWarnings(front request.FrontEnd, warnings *[]string) request.FrontEnd {
	front.ReadPosition = func(text string, shape *sudoku.Shape) (sudoku.Position, error) {
		record, err := parseGrid(text, shape)
		for _, warning := range record.Warnings {
			*warnings = append(*warnings, warning.Text)
		}
		return PositionOf(&record), err
	}
	return front
}

// PositionOf returns a record's clues, entries and marks.
func PositionOf(r *format.Record) sudoku.Position {
	return sudoku.Position{Clues: r.Grid, Entries: r.Entries, Marks: r.Marks}
}

func readPosition(text string, shape *sudoku.Shape) (sudoku.Position, error) {
	record, err := parseGrid(text, shape)
	return PositionOf(&record), err
}

// parseGrid reads one grid. A call that takes a samurai has looked for its own form of one already.
func parseGrid(text string, shape *sudoku.Shape) (format.Record, error) {
	record, err := format.Parse(text, format.ReadOptions{Shape: shape, Samurai: true})
	if record.Samurai != nil {
		err = errors.New("a samurai can only be a call's puzzle, as 21 rows of 21, with 0 for a blank and a dot outside the grids")
	}
	return record, err
}

func readMask(text string, shape *sudoku.Shape) (sudoku.Grid, error) {
	return format.ParseMask(text, format.ReadOptions{Shape: shape})
}

func readGrids(text string, shape *sudoku.Shape, _ uint64) (grids []sudoku.Grid, _ error) {
	records, err := Read(text, format.ReadOptions{Shape: shape})
	for _, record := range records {
		grids = append(grids, record.Grid)
	}
	return grids, err
}

// Read reads the puzzles in the text of a file, and fails at the first bad one.
func Read(text string, options format.ReadOptions) (records []format.Record, _ error) {
	for record, err := range format.NewReader(strings.NewReader(text), options).All() {
		if err == nil && record.Err != nil {
			err = fmt.Errorf("line %d: %w", record.Line, record.Err)
		}
		if err != nil {
			return nil, errcode.Unreadable{Err: err}
		}
		records = append(records, record)
	}
	return records, nil
}
