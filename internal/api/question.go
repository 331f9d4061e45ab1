package api

import (
	"context"
	"errors"
	"fmt"

	"sudoku.example/sudoku.git"
)

// A Parser reads the text of one puzzle, with any entries and marks that it holds.
// The shape is nil unless it is known.
type Parser func(text string, shape *sudoku.Shape) (sudoku.Position, error)

// ReadPosition reads a JSON object with a puzzle, and perhaps a player's entries and marks.
func ReadPosition(body []byte, parse Parser) (sudoku.Position, error) {
	question, err := decode[struct {
		Puzzle  *string `json:"puzzle"`
		Entries string  `json:"entries"`
		Marks   [][]int `json:"marks"`
	}](body)
	if err != nil {
		return sudoku.Position{}, err
	}
	if question.Puzzle == nil {
		return sudoku.Position{}, errors.New(`the puzzle is missing: give {"puzzle": "…"}`)
	}
	position, err := parse(*question.Puzzle, nil)
	if err != nil {
		return sudoku.Position{}, Unreadable{err}
	}
	if question.Entries != "" {
		entries, err := parse(question.Entries, new(position.Clues.Shape()))
		if err != nil {
			return sudoku.Position{}, Unreadable{fmt.Errorf("entries: %w", err)}
		}
		position.Entries = entries.Clues
	}
	if question.Marks != nil {
		position.Marks, err = packMarks(question.Marks, position.Clues.Size())
	}
	return position, err
}

func packMarks(lists [][]int, size int) ([]uint32, error) {
	if len(lists) != size*size {
		return nil, fmt.Errorf("marks: give a list for each of the %d cells, not %d lists", size*size, len(lists))
	}
	marks := make([]uint32, len(lists))
	for i, digits := range lists {
		for _, digit := range digits {
			if digit < 1 || digit > size {
				return nil, fmt.Errorf("marks: %v: %d is not a digit from 1 to %d", sudoku.Cell{Row: i / size, Col: i % size}, digit, size)
			}
			marks[i] |= 1 << (digit - 1)
		}
	}
	return marks, nil
}

func unpackMarks(marks []uint32) (lists [][]int) {
	for _, set := range marks {
		digits := []int{}
		for digit := 1; set != 0; digit, set = digit+1, set>>1 {
			if set&1 != 0 {
				digits = append(digits, digit)
			}
		}
		lists = append(lists, digits)
	}
	return lists
}

// Solution is a puzzle as it was read, and its one solution.
type Solution struct {
	Puzzle   sudoku.Grid `json:"puzzle"`
	Solution sudoku.Grid `json:"solution"`
	Entries  sudoku.Grid `json:"entries,omitzero"`
	Marks    [][]int     `json:"marks,omitempty"`
}

// Solve solves a position's clues.
func Solve(ctx context.Context, p sudoku.Position) (Solution, error) {
	solution, err := sudoku.Solve(ctx, p.Clues)
	return Solution{p.Clues, solution, p.Entries, unpackMarks(p.Marks)}, err
}

// Grade is a puzzle as it was read, and its difficulty.
type Grade struct {
	Puzzle sudoku.Grid `json:"puzzle"`
	sudoku.Grade
}

// Rate rates a position's clues.
func Rate(ctx context.Context, p sudoku.Position) (Grade, error) {
	grade, err := sudoku.Rate(ctx, p.Clues)
	return Grade{p.Clues, grade}, err
}
