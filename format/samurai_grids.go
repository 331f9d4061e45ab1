package format

import (
	"cmp"
	"strings"

	"sudoku.example/sudoku.git/internal/board"
)

// This file reads the form in which some collections keep a samurai: five grids, under the letters A, B, C, D and S.

func init() {
	registerFile(fileFormat{asLine: true, asList: true, magic: startsSamuraiGrids,
		open: func(in *input, d *decoder) document {
			samurai, _ := board.Named("samurai")
			parse := func(lines []string) Record { return d.fromLetteredGrids(lines, samurai) }
			return &boardLines{in: in, start: in.line, board: samurai, wanted: len(gridLetters) * gridLines, band: 1, parse: parse}
		}})
}

const (
	gridLetters = "ABCDS" // in the order of the board's grids
	gridLines   = 1 + classicSize
)

// startsSamuraiGrids looks for all five letters, since A, B and C may be the names of plain puzzles.
func startsSamuraiGrids(start string) (matches, sure bool) {
	if start[0] != gridLetters[0] {
		return false, true
	}
	letters := ""
	for _, line := range wholeLines(start) {
		if line = strings.TrimSpace(line); len(line) == 1 {
			letters += line
		}
		if letters == gridLetters {
			return true, true
		}
		if letters == "" || !strings.HasPrefix(gridLetters, letters) || len(line) > 3*classicSize {
			return false, true
		}
	}
	return false, len(start) >= lookAhead
}

func (d *decoder) fromLetteredGrids(lines []string, b board.Board) Record {
	cells := []rune(strings.Repeat("0", b.Cells()))
	for number, grid := range b.Grids() {
		letter := gridLetters[number : number+1]
		if strings.TrimSpace(lines[number*gridLines]) != letter {
			return failure("the samurai's grid before %s does not have 9 rows", letter)
		}
		for row, line := range lines[number*gridLines+1:][:classicSize] {
			marks := []rune(strings.NewReplacer(" ", "", "\t", "", "|", "", ".", "0").Replace(line))
			if len(marks) != classicSize {
				return failure("row %d of the samurai's grid %s has %d cells, not 9", row+1, letter, len(marks))
			}
			for col, c := range marks {
				cell := grid.Cells[row*classicSize+col]
				if cells[cell] != '0' && c != '0' && c != cells[cell] {
					return failure("%s lies in two of the samurai's grids, which give it %c and %c", b.Name(cell), cells[cell], c)
				}
				cells[cell] = '0' + cmp.Or(c-'0', cells[cell]-'0')
			}
		}
	}
	return d.fromPlaces(strings.ReplaceAll(string(board.Spread(b, cells)), "\x00", "."), shapeOfBoard(b))
}
