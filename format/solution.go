package format

import (
	"cmp"
	"slices"
	"strings"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/internal/variant"
)

// This file reads a second grid on a line: a solution, or a puzzle that must not be lost.

// takeSolution reads the solution, or the puzzle of a solved grid, if text starts
// with it. It returns the text that is left.
func (d *decoder) takeSolution(record *Record, length int, text string) string {
	next, rest := firstWord(text)
	if next == "1" { // tdoku puts the number of solutions between
		next, rest = firstWord(rest)
	}
	switch second, ok := d.secondGrid(&record.Grid, length, next); {
	case ok && solves(&second, &record.Grid):
		record.Solution = second
	case ok && solves(&record.Grid, &second):
		record.Grid, record.Solution = second, record.Grid
	default:
		isPartial := ok && !isNearlyFull(&second) // a stage on the way, or another puzzle
		if !isPartial && !strings.Contains(text[:len(text)-len(rest)], "#") {
			d.warnOfSolution(record, length, next)
		}
		return text
	}
	return rest
}

const roundedSolution = "a spreadsheet took it for a number and rounded it"

// warnOfSolution warns if a word that does not solve a puzzle is meant to: it is
// about as long, and nearly all digits. It stays in the comment.
func (d *decoder) warnOfSolution(record *Record, length int, word string) {
	if isRounded(word) {
		record.warnOfDamage(roundedSolution)
		return
	}
	size := record.Grid.Size()
	if max(len(word)-length, length-len(word)) > size {
		return
	}
	alphabet := strings.ToUpper(cmp.Or(record.Symbols, fromOne[:size]))
	if countFunc([]rune(strings.ToUpper(word)), func(c rune) bool { return strings.ContainsRune(alphabet, c) }) < len(word)*9/10 {
		return
	}
	cause := "it does not keep the puzzle's clues"
	read := d.fromText(word, new(record.Grid.Shape()))
	if blank := slices.Index(read.Grid.Digits(), 0); read.Err != nil {
		cause = read.Err.Error()
	} else if blank >= 0 {
		cause = cellAt(blank, read.Grid.Shape()).String() + " is blank"
	}
	record.warnOfDamage(cause)
}

// secondGrid reads a word as another grid of g's shape, if it has the same length as g's word.
func (d *decoder) secondGrid(g *sudoku.Grid, length int, word string) (sudoku.Grid, bool) {
	if len(word) != length {
		return sudoku.Grid{}, false
	}
	second := d.fromText(word, new(g.Shape()))
	return second.Grid, second.Err == nil
}

// solves reports whether solution is full and keeps every clue of puzzle.
func solves(solution, puzzle *sudoku.Grid) bool { return isFull(solution) && keeps(solution, puzzle) }

// isAnother reports whether g is a puzzle in its own right, and not a solution
// of puzzle, right or wrong, or a stage on the way to one.
func isAnother(g, puzzle *sudoku.Grid) bool {
	return !isNearlyFull(g) && !keeps(g, puzzle) && !keeps(puzzle, g) && g.Validate() == nil
}

func isFull(g *sudoku.Grid) bool { return variant.Blanks(g) == 0 }

// isNearlyFull reports whether g is full but for a cell, as a damaged solution may be.
func isNearlyFull(g *sudoku.Grid) bool { return variant.Blanks(g) <= 1 }

// keeps reports whether g has every clue of a puzzle of its shape.
func keeps(g, puzzle *sudoku.Grid) bool {
	digits := g.Digits()
	for i, clue := range puzzle.Digits() {
		if clue != 0 && clue != digits[i] {
			return false
		}
	}
	return true
}
