package request

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/internal/errcode"
	"sudoku.example/sudoku.git/internal/variant"
)

// PositionKeys lists the keys of a position in JSON.
func PositionKeys() []string { return []string{"puzzle", "entries", "marks", KnownRules} }

// Position is a puzzle, and how far a player has come.
type Position struct {
	// Puzzle holds the clues, in any format that the command reads.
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

// decodePosition sorts the keys of a JSON object into those of a position and some flags.
// Where both have a key, as with marks, a list is the position's.
func decodePosition(body []byte, flags []Flag) (given Position, values Values, err error) {
	values = Values{}
	err = eachKey(body, func(key string, value json.RawMessage) error {
		isFlag := slices.ContainsFunc(flags, func(f Flag) bool { return f.Name == key })
		switch name := strings.ToLower(key); {
		case name == "marks" && (!isFlag || value[0] == '['):
			return decodeAs(&given.Marks, value, "a list of digits for each cell")
		case isFlag:
			return values.setJSON(key, value)
		case name == "puzzle":
			return decodeAs(&given.Puzzle, value, "a string")
		case name == "entries":
			return decodeAs(&given.Entries, value, "a string")
		case name == KnownRules:
			return decodeAs(&given.KnownRules, value, "true or false")
		}
		return errNoSuchFlag
	})
	if err == nil && given.Puzzle == nil {
		err = errors.New(`the puzzle is missing: give {"puzzle": "…"}`)
	}
	return given, values, err
}

// readPosition turns the texts of a call's position into grids.
func readPosition(q *Question) (sudoku.Position, error) {
	q.front.useKnownRules(q.given.KnownRules)
	position, err := q.front.ReadPosition(*q.given.Puzzle, nil)
	if err != nil {
		return sudoku.Position{}, errcode.Unreadable{Err: err}
	}
	if err := readEntries(q, q.given.Entries, &position); err != nil {
		return sudoku.Position{}, err
	}
	if q.given.Marks != nil {
		position.Marks, err = packMarks(q.given.Marks, position.Clues.Shape())
	}
	if err == nil && variant.IsSukaku(position) {
		return variant.Sukaku(position)
	}
	return position, err
}

// readEntries gives a position the entries of a text, unless that is empty.
func readEntries(q *Question, text string, p *sudoku.Position) error {
	if text == "" {
		return nil
	}
	entries, err := q.front.ReadPosition(text, new(p.Clues.Shape()))
	if err != nil {
		return errcode.Unreadable{Err: fmt.Errorf("entries: %w", err)}
	}
	p.Entries = entries.Clues
	return nil
}

func packMarks(lists Marks, shape sudoku.Shape) ([]uint32, error) {
	cols, size := shape.Cols(), shape.Size()
	if places := shape.Rows() * cols; len(lists) != places {
		return nil, fmt.Errorf("marks: give a list for each of the %d cells, not %d lists", places, len(lists))
	}
	marks := make([]uint32, len(lists))
	for i, digits := range lists {
		for _, digit := range digits {
			if digit < 1 || digit > size {
				return nil, fmt.Errorf("marks: %v: %d is not a digit from 1 to %d", sudoku.Cell{Row: i / cols, Col: i % cols}, digit, size)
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
