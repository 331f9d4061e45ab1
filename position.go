package sudoku

import (
	"cmp"
	"fmt"
)

// Position is a game in progress. Only Clues is needed.
type Position struct {
	Clues Grid
	// Entries holds the player's digits. It may repeat the clues, and the zero
	// Grid stands for none at any size.
	Entries Grid
	// Marks is empty, or holds the pencil marks of each cell in reading order,
	// with bit d-1 for digit d. A cell with none has every digit that its houses allow.
	Marks []uint32
	// Symbols is empty, or has the character by which [Step.Text] names each
	// digit, such as "0123456789ABCDEF". The default is 1 to 9 and then A to P.
	Symbols string
}

// digitNames returns the symbol of each digit, starting with that of 1.
func (p *Position) digitNames() []rune {
	return []rune(cmp.Or(p.Symbols, symbols[1:1+p.Clues.Size()]))
}

// filled returns a new slice of the clues and entries, and checks that the parts fit.
func (p *Position) filled() ([]uint8, error) {
	shape, cells := p.Clues.shape, p.Clues.Digits()
	names := p.digitNames()
	if len(names) != shape.Size() {
		return nil, fmt.Errorf("there are %d symbols, but the puzzle has %d digits", len(names), shape.Size())
	}
	if len(p.Marks) != 0 && len(p.Marks) != len(cells) {
		return nil, fmt.Errorf("there are pencil marks for %d cells, but the puzzle has %d", len(p.Marks), len(cells))
	}
	for cell, marks := range p.Marks {
		if marks>>shape.Size() != 0 {
			return nil, fmt.Errorf("%v has a pencil mark above %d", shape.cell(cell), shape.Size())
		}
	}
	if p.Entries == (Grid{}) {
		return cells, nil
	}
	if p.Entries.shape != shape {
		return nil, fmt.Errorf("the entries are for boxes of %v, but the clues for boxes of %v", p.Entries.shape, shape)
	}
	for cell, entry := range p.Entries.cells() {
		switch clue := cells[cell]; {
		case clue == 0:
			cells[cell] = entry
		case entry != 0 && entry != clue:
			return nil, fmt.Errorf("%v holds %c, but the clue there is %c", shape.cell(cell), names[entry-1], names[clue-1])
		}
	}
	return cells, nil
}

// Candidates returns the digits that each blank can still hold, in the layout of
// Marks: its pencil marks or else every digit, less those that its houses have.
// In a variant it also lacks those of any cell that it must differ from, and those
// that its own mark, such as odd, rules out.
func (p Position) Candidates() ([]uint32, error) {
	g, err := p.game()
	if err != nil {
		return nil, err
	}
	return g.candidates(), nil
}

// After returns the position once a step has been made, with the clues repeated
// in Entries. A cell that loses a candidate gets pencil marks for the rest. The
// old position is unchanged.
func (p Position) After(step Step) (Position, error) {
	g, err := p.game()
	if err == nil {
		err = g.play(step)
	}
	if err != nil {
		return p, err
	}
	return Position{p.Clues, gridOf(p.Clues.shape, g.cells), g.marks, p.Symbols}, nil
}

func (p *Position) game() (*game, error) {
	cells, err := p.filled()
	if err != nil {
		return nil, err
	}
	size := p.Clues.Size()
	g := &game{size: size, clues: p.Clues.cells(), cells: cells, marks: make([]uint32, len(cells))}
	copy(g.marks, p.Marks)
	g.allowed, g.peers = p.Clues.shape.allowedAndPeers()
	g.index = func(at Cell) (int, error) { return cellIndex(at.Row, at.Col, size, size, "grid") }
	return g, nil
}
