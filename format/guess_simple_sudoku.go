package format

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// Simple Sudoku saves a game as a grid and then the moves, and copies one as three
// grids: clues, state and marks. Nothing in the first grid says that more will come,
// so a grid in that program's layout is held back until the next item shows.

// heldGame is such a grid, and what has followed it.
type heldGame struct {
	record  Record
	state   *Record // a second grid with the same clues, which is an item itself if no marks follow
	game    *game   // once there is a move
	removed []uint32
}

// isSimpleSudokuRow matches "53.|.7.|...", with or without bars at the ends.
func isSimpleSudokuRow(text string) bool {
	text = strings.Trim(text, " |!")
	return len(text) == 11 && text[3] == text[7] && (text[3] == '|' || text[3] == '!')
}

// emitGrid emits, holds or merges a grid that was read from rows.
func (g *guesser) emitGrid(record Record, first *row) {
	record.Line = first.line
	mayGoOn := record.Err == nil && len(first.cells) == classicSize && isSimpleSudokuRow(first.text)
	held := g.held
	follows := held != nil && held.game == nil && first.preamble == nil && record.Err == nil && len(first.cells) == classicSize
	switch {
	case follows && mayGoOn && held.state == nil && keeps(&record.Grid, &held.record.Grid):
		held.state = &record
	case follows && (record.Marks != nil || record.Grid.Shape().IsVariant()) && held.takeMarks(&record):
		g.releaseGame()
	case mayGoOn:
		g.releaseGame()
		first.preamble.applyTo(&record)
		g.held, g.items = &heldGame{record: record}, g.items+1
	default:
		g.emit(record, first.preamble)
	}
}

// takeMarks reports false if a grid of pencil marks is not of this game.
func (held *heldGame) takeMarks(marked *Record) bool {
	shown, err := gameOfSukaku(marked)
	if err != nil {
		return false
	}
	b, state := gameOf(&held.record), cmp.Or(held.state, &held.record).Grid.Digits()
	for cell, digit := range state {
		set := cmp.Or(setOf(shown.digit(cell)), shown.marks[cell])
		switch {
		case digit == 0:
			b.marks[cell] = set
		case set != setOf(digit):
			return false
		case b.clues[cell] == 0:
			b.entries[cell] = digit
		}
	}
	held.game, held.state = b, nil
	return true
}

// isMove matches I545, which enters 5 in cell 54, and E02009, which removes 9 from cell 2.
func isMove(text string) bool {
	return (len(text) == 4 && text[0] == 'I' || len(text) == 6 && text[0] == 'E') && only(text[1:], decimal)
}

func (g *guesser) takeMove(move string, line int) {
	g.endRun()
	if g.held == nil {
		g.held = &heldGame{record: failure("moves such as %s follow no grid in Simple Sudoku's layout", move)}
		g.held.record.Line = line
	}
	held := g.held
	if held.state != nil { // the moves are the second grid's
		state := *held.state
		held.state = nil
		g.releaseGame()
		held = &heldGame{record: state}
		g.held = held
	}
	if held.game == nil {
		held.game, held.removed = gameOf(&held.record), make([]uint32, classicCells)
	}
	cell, _ := strconv.Atoi(move[1:3])
	digit, _ := strconv.Atoi(move[3:])
	switch {
	case held.record.Err != nil:
	case cell >= classicCells || digit > classicSize:
		held.record.Err = fmt.Errorf("the move %s, on line %d, needs a cell from 00 to 80 and a digit up to 9", move, line)
	case move[0] == 'E':
		held.removed[cell] |= setOf(uint8(digit))
	case held.game.clues[cell] == 0:
		held.game.entries[cell] = uint8(digit)
	case held.game.clues[cell] != uint8(digit):
		held.record.Err = fmt.Errorf("the move %s, on line %d, changes the clue in %v", move, line, cellAt(cell, held.game.shape))
	}
}

// releaseGame emits what is held.
func (g *guesser) releaseGame() {
	held := g.held
	if held == nil {
		return
	}
	g.held = nil
	if record := &held.record; held.game != nil && record.Err == nil {
		played := held.game.record()
		if held.removed != nil {
			played = held.game.recordWithout(held.removed)
		}
		record.Grid, record.Entries, record.Marks, record.Err = played.Grid, played.Entries, played.Marks, played.Err
		record.Warnings = slices.Concat(record.Warnings, played.Warnings)
	}
	g.emit(held.record, nil)
	if held.state != nil {
		g.emit(*held.state, nil)
	}
}
