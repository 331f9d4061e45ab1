package format

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/internal/geom"
)

// Marks is a grid of pencil marks, as forums use: each blank shows its candidates.
// A player's entry is written as u5, and a last candidate as 5? where it would pass for a clue.
const Marks Format = "marks"

func init() {
	registerRows(outputFormat{name: Marks, holdsRules: true, holds: []role{roleEntries, roleMarks}}, writeMarks)
}

func writeMarks(w *Writer, record *Record, g *sudoku.Grid) error {
	b, err := w.gameToWrite(record, g)
	if err != nil {
		return err
	}
	groups, size, across := b.groups(), g.Size(), g.Shape().BoxCols()
	widths := make([]int, size)
	for cell, group := range groups {
		widths[cell%size] = max(widths[cell%size], len(group))
	}
	frame := "+"
	for box := range slices.Chunk(widths, across) {
		for _, width := range box {
			frame += strings.Repeat("-", 1+width)
		}
		frame += "-+"
	}
	for cell, group := range groups {
		if cell%(size*g.Shape().BoxRows()) == 0 {
			w.add(frame, "\n")
		}
		if cell%across == 0 {
			w.add("| ")
		}
		w.text = fmt.Appendf(w.text, "%-*s ", widths[cell%size], group)
		if cell%size == size-1 {
			w.add("|\n")
		}
	}
	w.add(frame, "\n")
	return nil
}

// groups returns the text of each cell.
func (b *game) groups() []string {
	candidates, listed := b.allowed(), make([]uint32, len(b.marks))
	for cell, marks := range b.marks {
		candidates[cell] &= cmp.Or(marks, b.allDigits())
		if set := candidates[cell]; loneDigit(set) == 0 && !isNumberUpTo(geom.SymbolsOf(set), b.shape.Size()) {
			listed[cell] = set
		}
	}
	// A reader takes the lone digits of a draft for the clues that it lacks, whatever their peers list.
	isDraft := b.needsMoreClues()
	groups := make([]string, len(candidates))
	for cell, set := range candidates {
		switch {
		case b.clues[cell] != 0:
			groups[cell] = geom.SymbolsOf(setOf(b.clues[cell]))
		case b.entries[cell] != 0:
			groups[cell] = entrySign + geom.SymbolsOf(setOf(b.entries[cell]))
		case set == 0 && b.marks[cell] == 0:
			groups[cell] = "."
		case set == 0: // only marks that the peers rule out
			groups[cell] = geom.SymbolsOf(b.marks[cell]) + candidateSign
		case listed[cell] != 0 || loneDigit(set) != 0 && !isDraft && b.peerLists(listed, cell, set):
			groups[cell] = geom.SymbolsOf(set)
		default:
			groups[cell] = geom.SymbolsOf(set) + candidateSign
		}
	}
	return groups
}
