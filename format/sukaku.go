package format

import (
	"context"
	"math/bits"
	"slices"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/internal/variant"
)

// A grid of pencil marks does not say what is the puzzle. A lone digit may be a
// clue or a last candidate, and the marks may be a player's or, in a sukaku, the
// setter's. This file decides.

// recordFromMarks reads a board that has every lone digit as a clue. One that a peer
// still lists is a candidate, since placing it would have removed it there.
func (b *game) recordFromMarks(listed []uint32) Record {
	strict := &game{b.shape, slices.Clone(b.clues), b.entries, slices.Clone(b.marks)}
	for cell, clue := range b.clues {
		if b.peerLists(listed, cell, setOf(clue)) {
			strict.clues[cell], strict.marks[cell] = 0, setOf(clue)
		}
	}
	switch {
	case !anySet(strict.marks) || !anySet(strict.clues) || !strict.needsMoreClues():
		return strict.record()
	case strict.isComplete() && strict.marksRuleOut() && b.needsMoreClues():
		return strict.sukakuWithClues()
	}
	// The puzzle needs those digits, so the player has left stale marks.
	record := b.record()
	if !slices.Equal(b.clues, strict.clues) {
		record.warn(Warning{Text: "a lone digit is taken for a clue, although a peer has it among its marks"})
	}
	return record
}

// peerLists reports whether a peer of the cell has a digit of the set among its marks.
func (b *game) peerLists(marks []uint32, cell int, set uint32) bool {
	return set != 0 && slices.ContainsFunc(b.peers(cell), func(peer uint16) bool { return marks[peer]&set != 0 })
}

// needsMoreClues reports whether the clues alone have several solutions. Above 9×9,
// where finding out may take long, it asks whether they are fewer than in any known puzzle.
func (b *game) needsMoreClues() bool {
	g, _ := sudoku.NewGrid(b.shape, b.clues)
	if g.Size() > classicSize {
		return g.Clues() < len(b.clues)/5
	}
	solutions, _ := sudoku.Count(context.Background(), g, 2)
	return solutions > 1
}

// isSmallAndProper reports whether a puzzle has one solution, up to 9×9, where that is quick to find out.
func isSmallAndProper(record *Record) bool {
	if record.Err != nil || record.Grid.Size() > classicSize {
		return false
	}
	solutions, _ := sudoku.Count(context.Background(), record.Grid, 2)
	return solutions == 1
}

// isComplete reports whether every cell has a clue or marks.
func (b *game) isComplete() bool {
	for cell, clue := range b.clues {
		if clue == 0 && b.marks[cell] == 0 {
			return false
		}
	}
	return true
}

// marksRuleOut reports whether the marks say more than the filled cells do.
func (b *game) marksRuleOut() bool {
	for cell, allowed := range b.allowed() {
		if b.marks[cell] != 0 && allowed&^b.marks[cell] != 0 {
			return true
		}
	}
	return false
}

func (b *game) sukakuWithClues() Record {
	record := b.record()
	record.makeSukaku()
	record.warn(Warning{Text: "the clues alone are no puzzle, so the pencil marks are taken as part of it"})
	return record
}

func (record *Record) position() sudoku.Position {
	return sudoku.Position{Clues: record.Grid, Entries: record.Entries, Marks: record.Marks}
}

// detectSukaku makes the marks the puzzle if the record has no other.
func (record *Record) detectSukaku() {
	if record.Marks != nil && record.Err == nil && variant.IsSukaku(record.position()) {
		record.makeSukaku()
	}
}

func (record *Record) makeSukaku() {
	p, err := variant.Sukaku(record.position())
	record.Grid, record.Entries, record.Marks, record.Err = p.Clues, p.Entries, nil, err
}

// withoutCandidates returns a sukaku's solution as a classic grid, since a full grid
// has no use for marks. It returns any other variant as it is.
func withoutCandidates(g *sudoku.Grid) *sudoku.Grid {
	set := variant.SetOf(g.Shape())
	if !set.IsSingle() || len(set.GivenMarks()) < len(set.Rules) {
		return g
	}
	shape, err := sudoku.NewShape(set.BoxRows, set.BoxCols)
	if err != nil {
		return g
	}
	classic, _ := sudoku.NewGrid(shape, g.Digits())
	return &classic
}

// loneDigit returns the digit of a set of one, or else 0.
func loneDigit(set uint32) uint8 {
	if bits.OnesCount32(set) != 1 {
		return 0
	}
	return uint8(bits.Len32(set))
}
