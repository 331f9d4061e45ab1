package request

import (
	"errors"
	"fmt"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/internal/errcode"
	"sudoku.example/sudoku.git/internal/variant"
)

// PositionKeys lists the keys of a position in JSON.
func PositionKeys() []string { return []string{"puzzle", "entries", "marks", KnownRules} }

// Position is a puzzle, and how far a player has come.
type Position struct {
	// Puzzle holds the clues. JavaScript reads a grid, with . or 0 for a blank, on one line or in rows.
	// HTTP, Python and C read any format that the command does.
	Puzzle *string `json:"puzzle"`
	// Entries are the player's digits. They may repeat the clues.
	Entries string `json:"entries,omitempty"`
	// Marks are the pencil marks. A cell with none has every digit that its houses allow.
	Marks Marks `json:"marks,omitempty"`
	// KnownRules says to go on with the rules that are known, whatever the puzzle's prose and drawings say.
	KnownRules bool `json:"known-rules,omitempty"`
}

// Marks is a list of digits for each cell, in reading order.
type Marks [][]int

// decodePosition reads a JSON object with a puzzle, and perhaps a player's entries and marks.
func decodePosition(body []byte, front FrontEnd) (sudoku.Position, error) {
	object, err := decode[Position](body)
	if err != nil {
		return sudoku.Position{}, err
	}
	if object.Puzzle == nil {
		return sudoku.Position{}, errors.New(`the puzzle is missing: give {"puzzle": "…"}`)
	}
	if _, found := samuraiIn(body); found {
		return sudoku.Position{}, errors.New("a samurai is five grids, and this call takes only one")
	}
	front.useKnownRules(object.KnownRules)
	position, err := front.ReadPosition(*object.Puzzle, nil)
	if err != nil {
		return sudoku.Position{}, errcode.Unreadable{Err: err}
	}
	if object.Entries != "" {
		entries, err := front.ReadPosition(object.Entries, new(position.Clues.Shape()))
		if err != nil {
			return sudoku.Position{}, errcode.Unreadable{Err: fmt.Errorf("entries: %w", err)}
		}
		position.Entries = entries.Clues
	}
	if object.Marks != nil {
		position.Marks, err = packMarks(object.Marks, position.Clues.Size(), position.Clues.Size())
	}
	if err == nil && variant.IsSukaku(position) {
		return variant.Sukaku(position)
	}
	return position, err
}

// packMarks reads a list for each place of a square board, whose digits go up to size.
func packMarks(lists [][]int, side, size int) ([]uint32, error) {
	if len(lists) != side*side {
		return nil, fmt.Errorf("marks: give a list for each of the %d cells, not %d lists", side*side, len(lists))
	}
	marks := make([]uint32, len(lists))
	for i, digits := range lists {
		for _, digit := range digits {
			if digit < 1 || digit > size {
				return nil, fmt.Errorf("marks: %v: %d is not a digit from 1 to %d", sudoku.Cell{Row: i / side, Col: i % side}, digit, size)
			}
			marks[i] |= 1 << (digit - 1)
		}
	}
	return marks, nil
}

func unpackMarks(marks []uint32) (lists Marks) {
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
