package sudoku

import (
	"fmt"
	"sync"

	"sudoku.example/sudoku.git/internal/rule/samurai"
)

// SamuraiPosition is [Position] for a samurai. Only Clues is needed.
type SamuraiPosition struct {
	Clues Samurai
	// Entries holds the player's digits. It may repeat the clues.
	Entries Samurai
	// Marks is empty, or holds the pencil marks of each of the 21×21 places in reading
	// order, with bit d-1 for digit d. A cell with none has every digit that its houses allow.
	Marks []uint32
}

// Candidates is [Position.Candidates] for a samurai. A place outside the grids has none.
func (p SamuraiPosition) Candidates() ([]uint32, error) {
	g, err := p.game()
	if err != nil {
		return nil, err
	}
	return samurai.Spread(g.candidates()), nil
}

// After is [Position.After] for a samurai.
func (p SamuraiPosition) After(step Step) (SamuraiPosition, error) {
	g, err := p.game()
	if err == nil {
		err = g.play(step)
	}
	if err != nil {
		return p, err
	}
	return SamuraiPosition{p.Clues, Samurai{samurai.Board(g.cells)}, samurai.Spread(g.marks)}, nil
}

var samuraiPeers = sync.OnceValue(func() [][]uint16 { return samurai.Model().Peers() })

func (p *SamuraiPosition) game() (*game, error) {
	cells := p.Clues.cells
	for cell, entry := range &p.Entries.cells {
		switch clue := cells[cell]; {
		case clue == 0:
			cells[cell] = entry
		case entry != 0 && entry != clue:
			return nil, fmt.Errorf("%v holds %d, but the clue there is %d", samuraiCell(cell), entry, clue)
		}
	}
	marks, err := p.marksOfCells()
	return &game{size: samurai.Size, clues: p.Clues.cells[:], cells: cells[:], marks: marks, peers: samuraiPeers(), index: samuraiIndex}, err
}

func (p *SamuraiPosition) marksOfCells() ([]uint32, error) {
	if len(p.Marks) != 0 && len(p.Marks) != samurai.Places {
		return nil, fmt.Errorf("there are pencil marks for %d places, but a samurai has %d", len(p.Marks), samurai.Places)
	}
	marks := make([]uint32, samurai.Cells)
	for place, digits := range p.Marks {
		at := Cell{place / samurai.Side, place % samurai.Side}
		switch cell, err := samuraiIndex(at); {
		case digits == 0:
		case err != nil:
			return nil, fmt.Errorf("%w, but has pencil marks", err)
		case digits>>samurai.Size != 0:
			return nil, fmt.Errorf("%v has a pencil mark above %d", at, samurai.Size)
		default:
			marks[cell] = digits
		}
	}
	return marks, nil
}

func samuraiIndex(at Cell) (int, error) {
	if min(at.Row, at.Col) < 0 || max(at.Row, at.Col) >= samurai.Side || samurai.CellAt(at.Row, at.Col) == samurai.Hole {
		return 0, fmt.Errorf("%v lies outside a samurai's grids", at)
	}
	return samurai.CellAt(at.Row, at.Col), nil
}
