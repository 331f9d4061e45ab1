package sudoku

import (
	"cmp"
	"fmt"
	"slices"

	"sudoku.example/sudoku.git/internal/board"
)

// Position is a game in progress. Only Clues is needed.
type Position struct {
	Clues Grid
	// Entries holds the player's digits. It may repeat the clues, and the zero
	// Grid stands for none at any size.
	Entries Grid
	// Marks is empty, or holds the pencil marks of each cell in the order of [Grid.Digits],
	// with bit d-1 for digit d. A cell with none has every digit that its houses allow.
	Marks []uint32
	// Symbols is empty, or has the character by which [Step.Text] names each
	// digit, such as "0123456789ABCDEF". The default is 1 to 9 and then A to P.
	Symbols string
}

// Candidates returns the digits that each blank can still hold, in the order of
// Marks: its pencil marks or else every digit, less those that its houses have.
// In a variant it also lacks those of any cell that it must differ from, and those
// that its own mark, such as odd, rules out.
func (p Position) Candidates() ([]uint32, error) {
	g, err := p.game()
	if err != nil {
		return nil, err
	}
	return board.Spread(g.shape.board(), g.candidates()), nil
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
	return Position{p.Clues, gridOf(g.shape, g.cells), board.Spread(g.shape.board(), g.marks), p.Symbols}, nil
}

// A game is a checked copy of a position. Its slices have an item for each cell, and none for holes.
type game struct {
	shape        Shape
	clues, cells []uint8  // cells has the entries too
	marks        []uint32 // nil for none
	symbols      []rune   // of each digit, from 1 up
}

func (p *Position) game() (g game, _ error) {
	shape, b := p.Clues.shape, p.Clues.shape.board()
	g = game{
		shape: shape, clues: p.Clues.cells(), cells: slices.Clone(p.Clues.cells()),
		symbols: []rune(cmp.Or(p.Symbols, symbols[1:1+b.Size()])),
	}
	if len(g.symbols) != b.Size() {
		return g, fmt.Errorf("there are %d symbols, but the puzzle has %d digits", len(g.symbols), b.Size())
	}
	if len(p.Marks) != 0 {
		if err := g.mark(p.Marks); err != nil {
			return g, err
		}
	}
	if p.Entries == (Grid{}) {
		return g, nil
	}
	return g, g.enter(&p.Entries)
}

func (g *game) mark(ofPlaces []uint32) error {
	if places := g.shape.board().Places(); len(ofPlaces) != places {
		return fmt.Errorf("there are pencil marks for %d cells, but the puzzle has %d", len(ofPlaces), places)
	}
	marks, err := gather(g.shape, ofPlaces, "pencil marks")
	for cell, digits := range marks {
		if digits>>len(g.symbols) != 0 {
			return fmt.Errorf("%v has a pencil mark above %d", g.shape.cell(cell), len(g.symbols))
		}
	}
	g.marks = slices.Clone(marks)
	return err
}

func (g *game) enter(entries *Grid) error {
	if entries.shape != g.shape {
		return fmt.Errorf("the entries are for boxes of %v, but the clues for boxes of %v", entries.shape, g.shape)
	}
	for cell, entry := range entries.cells() {
		switch clue := g.clues[cell]; {
		case clue == 0:
			g.cells[cell] = entry
		case entry != 0 && entry != clue:
			return fmt.Errorf("%v holds %c, but the clue there is %c", g.shape.cell(cell), g.symbols[entry-1], g.symbols[clue-1])
		}
	}
	return nil
}

func (g *game) candidates() []uint32 {
	candidates := g.shape.model().PencilMarks(g.cells)
	for cell, digits := range g.marks {
		if digits != 0 {
			candidates[cell] &= digits
		}
	}
	return candidates
}

func (g *game) play(step Step) error {
	candidates := g.candidates()
	if g.marks == nil {
		g.marks = make([]uint32, len(g.cells))
	}
	var restore []Candidate
	if step.Technique == MissingMark {
		restore = step.Because.Candidates
	}
	for i, c := range slices.Concat(step.Place, step.Remove, restore) {
		at := Cell{c.Row, c.Col}
		cell, err := g.shape.index(at)
		switch {
		case err != nil:
			return err
		case c.Digit < 1 || c.Digit > len(g.symbols) || g.clues[cell] != 0:
			return fmt.Errorf("the step does not fit the puzzle: %v cannot take or lose the digit %d", at, c.Digit)
		case i < len(step.Place):
			g.cells[cell], g.marks[cell] = uint8(c.Digit), 0
		case step.Technique == WrongEntry:
			g.cells[cell] = 0
		case step.Technique == MissingMark:
			g.marks[cell] |= 1 << (c.Digit - 1)
		default:
			candidates[cell] &^= 1 << (c.Digit - 1)
			g.marks[cell] = candidates[cell]
		}
	}
	return nil
}
