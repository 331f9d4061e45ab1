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
	board   *board  // once there is a move
	removed []uint32
}

// isSimpleSudokuRow matches "53.|.7.|...", with or without bars at the ends.
func isSimpleSudokuRow(text string) bool {
	text = strings.Trim(text, " |!")
	return len(text) == 11 && text[3] == text[7] && (text[3] == '|' || text[3] == '!')
}

// emitGrid emits, holds or merges a grid that was read from rows.
func (r *Reader) emitGrid(record Record, first *row) {
	mayGoOn := record.Err == nil && len(first.cells) == classicSize && isSimpleSudokuRow(first.text)
	game := r.game
	follows := game != nil && game.board == nil && first.preamble == nil && record.Err == nil && len(first.cells) == classicSize
	switch {
	case follows && mayGoOn && game.state == nil && keeps(&record.Grid, &game.record.Grid):
		game.state = &record
	case follows && (record.Marks != nil || record.Grid.Shape().IsVariant()) && game.takeMarks(&record):
		r.releaseGame()
	case mayGoOn:
		r.releaseGame()
		first.preamble.applyTo(&record)
		r.game, r.lastItem = &heldGame{record: record}, r.in.offset()
	default:
		r.emit(record, first.preamble)
	}
}

// takeMarks reports false if a grid of pencil marks is not of this game.
func (g *heldGame) takeMarks(marked *Record) bool {
	shown, err := boardOfSukaku(marked)
	if err != nil {
		return false
	}
	b, state := boardOf(&g.record), cmp.Or(g.state, &g.record).Grid.Digits()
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
	g.board, g.state = b, nil
	return true
}

// isMove matches I545, which enters 5 in cell 54, and E02009, which removes 9 from cell 2.
func isMove(text string) bool {
	return (len(text) == 4 && text[0] == 'I' || len(text) == 6 && text[0] == 'E') && only(text[1:], decimal)
}

func (r *Reader) takeMove(move string, line int) {
	r.endRun()
	if r.game == nil {
		r.game = &heldGame{record: failure("moves such as %s follow no grid in Simple Sudoku's layout", move)}
		r.game.record.Line = line
	}
	g := r.game
	if g.state != nil { // the moves are the second grid's
		state := *g.state
		g.state = nil
		r.releaseGame()
		g = &heldGame{record: state}
		r.game = g
	}
	if g.board == nil {
		g.board, g.removed = boardOf(&g.record), make([]uint32, classicCells)
	}
	cell, _ := strconv.Atoi(move[1:3])
	digit, _ := strconv.Atoi(move[3:])
	switch {
	case g.record.Err != nil:
	case cell >= classicCells || digit > classicSize:
		g.record.Err = fmt.Errorf("the move %s, on line %d, needs a cell from 00 to 80 and a digit up to 9", move, line)
	case move[0] == 'E':
		g.removed[cell] |= setOf(uint8(digit))
	case g.board.clues[cell] == 0:
		g.board.entries[cell] = uint8(digit)
	case g.board.clues[cell] != uint8(digit):
		g.record.Err = fmt.Errorf("the move %s, on line %d, changes the clue in %v", move, line, cellAt(cell, g.board.shape))
	}
}

// releaseGame emits what is held.
func (r *Reader) releaseGame() {
	g := r.game
	if g == nil {
		return
	}
	r.game = nil
	if record := &g.record; g.board != nil && record.Err == nil {
		played := g.board.record()
		if g.removed != nil {
			played = g.board.recordWithout(g.removed)
		}
		record.Grid, record.Entries, record.Marks, record.Err = played.Grid, played.Entries, played.Marks, played.Err
		record.Warnings = slices.Concat(record.Warnings, played.Warnings)
	}
	r.emit(g.record, nil)
	if g.state != nil {
		r.emit(*g.state, nil)
	}
}
