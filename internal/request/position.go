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
	shape := position.Clues.Shape()
	if q.given.Entries != "" {
		entries, err := q.front.ReadPosition(q.given.Entries, &shape)
		if err != nil {
			return sudoku.Position{}, errcode.Unreadable{Err: fmt.Errorf("entries: %w", err)}
		}
		position.Entries = entries.Clues
	}
	if q.given.Marks != nil {
		position.Marks, err = packMarks(q.given.Marks, shape)
	}
	if err == nil && variant.IsSukaku(position) {
		return variant.Sukaku(position)
	}
	return position, err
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

// answerIn returns the part of a reply that is marked as its last answer, or else the whole.
// It needs no closing tag, which is often cut off as the stop word.
func answerIn(reply string) string {
	reply, _ = afterLastTag(reply, "/think", "/thinking")
	if answer, found := afterLastTag(reply, "answer", "final_answer", "solution"); found {
		reply, _, _ = strings.Cut(answer, "</")
	}
	if i := strings.LastIndex(reply, `\boxed{`); i >= 0 {
		reply, _, _ = strings.Cut(reply[i+len(`\boxed{`):], "}")
	}
	return reply
}

// afterLastTag returns what follows the last tag with one of some names, or else the whole text.
func afterLastTag(text string, names ...string) (after string, found bool) {
	for end := len(text); ; {
		start := strings.LastIndexByte(text[:end], '<')
		if start < 0 {
			return text, false
		}
		tag, _, closed := strings.Cut(text[start+1:end], ">")
		if name, _, _ := strings.Cut(tag, " "); closed && slices.Contains(names, strings.ToLower(name)) {
			return text[start+len(tag)+2:], true
		}
		end = start
	}
}

// readReply is readPosition for entries that may be a model's whole reply, with the grid inside it.
func readReply(q *Question) (sudoku.Position, error) {
	q.given.Entries = answerIn(q.given.Entries)
	position, err := readPosition(q)
	// Stars and full stops are blanks too, so they count as Markdown only around a grid that is unreadable with them.
	if q.given.Entries = strings.Trim(q.given.Entries, "*`. \t\r\n"); err != nil && q.given.Entries != "" {
		if bare, bareErr := readPosition(q); bareErr == nil {
			return bare, nil
		}
	}
	return position, err
}
