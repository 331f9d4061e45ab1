package format

import (
	"errors"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/internal/variant"
)

// This file keeps [Record].Samurai and [ReadOptions].Samurai. The rest of the package knows only Grid.

// moveToSamurai moves a samurai from Grid and Solution to Samurai and SamuraiSolution.
func (record *Record) moveToSamurai() {
	shape := record.Grid.Shape()
	if !variant.IsOverlapping(shape) || shape.String() != "samurai" {
		return
	}
	samurai := func(g sudoku.Grid) *sudoku.Samurai {
		if s, err := sudoku.ParseSamurai(g.String()); err == nil {
			return &s
		}
		return nil
	}
	if present(&record.Entries) || record.Marks != nil {
		record.Err = errors.New("a samurai in a file cannot have entries or pencil marks: give the board as it stands, and its clues apart")
	} else {
		record.Samurai, record.SamuraiSolution = samurai(record.Grid), samurai(record.Solution)
	}
	record.Grid, record.Solution, record.Entries, record.Marks = sudoku.Grid{}, sudoku.Grid{}, sudoku.Grid{}, nil
}

// withoutSamurai returns the record, or a copy that has its samurai as Grid and Solution.
func (record *Record) withoutSamurai() *Record {
	if record.Samurai == nil {
		return record
	}
	moved := *record
	moved.Grid, _ = sudoku.Parse(record.Samurai.String())
	if record.SamuraiSolution != nil {
		moved.Solution, _ = sudoku.Parse(record.SamuraiSolution.String())
	}
	return &moved
}
