package server

import (
	"fmt"
	"strings"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/format"
	"sudoku.example/sudoku.git/internal/api"
	"sudoku.example/sudoku.git/internal/params"
)

// parsePuzzle is the [api.Parser] for every format.
func parsePuzzle(text string, shape *sudoku.Shape) (sudoku.Position, error) {
	record, err := format.Parse(text, format.ReadOptions{Shape: shape})
	return sudoku.Position{Clues: record.Grid, Entries: record.Entries, Marks: record.Marks}, err
}

// textLoader takes a file's text where the command takes its name.
func textLoader() params.Loader {
	return params.Loader{
		Mask: func(text string, shape *sudoku.Shape) (sudoku.Grid, error) {
			return format.ParseMask(text, format.ReadOptions{Shape: shape})
		},
		From: func(text string, shape *sudoku.Shape, _ uint64) (grids []sudoku.Grid, _ error) {
			records, err := readRecords(text, shape)
			for _, record := range records {
				grids = append(grids, record.Grid)
			}
			return grids, err
		},
	}
}

// readRecords reads the puzzles in the text of a file, and fails at the first bad one.
func readRecords(text string, shape *sudoku.Shape) (records []format.Record, _ error) {
	for record, err := range format.NewReader(strings.NewReader(text), format.ReadOptions{Shape: shape}).All() {
		if err == nil && record.Err != nil {
			err = fmt.Errorf("line %d: %w", record.Line, record.Err)
		}
		if err != nil {
			return nil, api.Unreadable{Err: err}
		}
		records = append(records, record)
	}
	return records, nil
}
