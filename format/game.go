package format

import (
	"cmp"
	"fmt"
	"slices"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/internal/geom"
	"sudoku.example/sudoku.git/internal/variant"
)

// game is a single grid in play, cell by cell, on its way to or from a Record.
type game struct {
	shape          sudoku.Shape
	clues, entries []uint8
	marks          []uint32 // with bit d-1 for digit d
}

func newGame(shape sudoku.Shape) *game {
	cells := shape.Size() * shape.Size()
	return &game{shape, make([]uint8, cells), make([]uint8, cells), make([]uint32, cells)}
}

// gameOf needs a record whose parts are all of one size, as a Reader's are.
func gameOf(record *Record) *game {
	b := newGame(record.Grid.Shape())
	b.clues = record.Grid.Digits()
	if present(&record.Entries) {
		b.entries = record.Entries.Digits()
	}
	copy(b.marks, record.Marks)
	for cell, clue := range b.clues {
		if clue != 0 {
			b.entries[cell] = 0 // entries may repeat the clues
		}
		if b.digit(cell) != 0 {
			b.marks[cell] = 0
		}
	}
	return b
}

// gameOfSukaku is gameOf with a sukaku's rules as marks. It fails on any other rule.
func gameOfSukaku(record *Record) (*game, error) {
	b := gameOf(record)
	for _, r := range variant.SetOf(b.shape).Rules {
		if !r.IsGivenMarks() {
			return nil, fmt.Errorf("the rule %s", r.Kind)
		}
		if cell := r.Cells[0]; b.digit(cell) == 0 {
			b.marks[cell] = cmp.Or(b.marks[cell]&uint32(r.Value), uint32(r.Value))
		}
	}
	if b.shape.BoxRows() == 1 {
		return nil, fmt.Errorf("a %d×%[1]d board without boxes", b.shape.Size())
	}
	return b, nil
}

// gameToWrite returns the record's position, or g alone if that is its solution.
func (w *Writer) gameToWrite(record *Record, g *sudoku.Grid) (*game, error) {
	if g != &record.Grid {
		record = &Record{Grid: *g}
	}
	if _, err := record.position().Candidates(); err != nil {
		return nil, err
	}
	b, err := gameOfSukaku(record)
	if err != nil {
		return nil, fmt.Errorf("the %s format cannot hold %w", w.output.name, err)
	}
	return b, nil
}

// digit returns a cell's clue or entry, or 0.
func (b *game) digit(cell int) uint8 { return cmp.Or(b.clues[cell], b.entries[cell]) }

func (b *game) allDigits() uint32 { return 1<<b.shape.Size() - 1 }

func (b *game) peers(cell int) []uint16 {
	return geom.Of(b.shape.BoxRows(), b.shape.BoxCols()).Peers[cell]
}

// allowed returns, for each blank, the digits that none of its peers holds.
func (b *game) allowed() []uint32 {
	sets := make([]uint32, len(b.clues))
	for cell := range sets {
		if b.digit(cell) == 0 {
			sets[cell] = b.allDigits()
			for _, peer := range b.peers(cell) {
				sets[cell] &^= setOf(b.digit(int(peer)))
			}
		}
	}
	return sets
}

// setOf returns the set of one digit, which is empty for a blank.
func setOf(digit uint8) uint32 { return 1 << digit >> 1 }

func anySet[T uint8 | uint32](cells []T) bool {
	return slices.ContainsFunc(cells, func(value T) bool { return value != 0 })
}

// record leaves out entries and marks where there are none. Marks without clues are a sukaku.
func (b *game) record() Record {
	record := result(sudoku.NewGrid(b.shape, b.clues))
	if anySet(b.marks) {
		record.Marks = b.marks
	}
	if anySet(b.entries) && record.Err == nil {
		record.Entries, record.Err = sudoku.NewGrid(b.shape, b.entries)
	}
	record.detectSukaku()
	return record
}

// recordWithout gives each blank that has lost candidates marks for the rest.
func (b *game) recordWithout(removed []uint32) Record {
	for cell, allowed := range b.allowed() {
		if allowed&removed[cell] == 0 {
			continue
		}
		// No marks would mean every digit, so a cell with nothing left keeps those that its peers rule out.
		b.marks[cell] = cmp.Or(allowed&^removed[cell], b.allDigits()&^removed[cell])
		if b.marks[cell] == 0 {
			return failure("%v: every candidate has been removed", cellAt(cell, b.shape))
		}
	}
	if anySet(b.marks) && anySet(b.clues) && !anySet(b.entries) && b.needsMoreClues() {
		return b.sukakuWithClues()
	}
	return b.record()
}
