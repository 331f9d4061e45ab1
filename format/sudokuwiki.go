package format

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/internal/rule"
	"sudoku.example/sudoku.git/internal/variant"
)

func init() {
	registerLine(containing("bd="), linkDecoder((*decoder).fromWikiLink))
	registerLine(mayBeWikiString, (*decoder).fromWikiString)
	registerLine(containing("bd="), linkDecoder((*decoder).fromWikiVariant))
}

// wikiLength is the length of either packed form, without its prefix.
const wikiLength = 2 * classicCells

// otherWikiPage matches the site's pages whose puzzles have rules that fromWikiLink does not know.
var otherWikiPage = pattern(`(?i)sudokuwiki\.org/[^?]*?(killer|jigsaw|windoku|colou?r|kenken|kendoku|str8ts|kakuro)[^?]*\?`)

func (d *decoder) fromWikiLink(address string) (Record, bool) {
	page, _, _ := strings.Cut(strings.ToLower(address), "?")
	cells := queryValue(address, "bd")
	isDiagonal := strings.Contains(page, "sudokux") || strings.HasPrefix(cells, "X9B")
	switch {
	case otherWikiPage().MatchString(address) || len(cells) < 20:
		return Record{}, false
	case strings.HasPrefix(cells[1:], "9B") && cells[0] != 'S' && cells[0] != 'X':
		return failure("SudokuWiki's %s form has other rules, and cannot be read", cells[:3]), true
	case !strings.Contains(page, "sudokuwiki") && !isDiagonal && !strings.HasPrefix(cells, "S9B"):
		return Record{}, false
	}
	return d.fromWikiCells(cells, isDiagonal), true
}

func mayBeWikiString(line string) bool {
	return strings.HasPrefix(line, "S9B") || strings.HasPrefix(line, "X9B") || len(line) == wikiLength
}

// fromWikiString reads a packed form without its link, as the site imports it.
func (d *decoder) fromWikiString(line string) (Record, bool) {
	if len(line) < classicCells || strings.ContainsAny(line, separators) {
		return Record{}, false
	}
	record := d.fromWikiCells(line, line[0] == 'X')
	return record, strings.HasPrefix(line[1:], "9B") || record.Err == nil && !only(line, decimal)
}

func (d *decoder) fromWikiCells(cells string, isDiagonal bool) Record {
	if _, err := d.shapeFor(classicCells, nil); err != nil {
		return Record{Err: err}
	}
	b, err := wikiGame(cells)
	if err == nil && isDiagonal {
		b.shape, err = b.shape.With(sudoku.Rule{Kind: rule.BothDiagonals().Kind})
	}
	if err != nil {
		return Record{Err: err}
	}
	return b.record()
}

// wikiGame reads 81 plain cells, or two characters for each in one of two forms:
//
//	after S9B or the like, base 36: 1–9 a clue, 10–18 an entry, or else 18 plus the set of marks
//	with no prefix, base 32: bit 0 for a clue, and bit d for digit d
func wikiGame(cells string) (*game, error) {
	base := 32
	if len(cells) >= 3 && cells[1:3] == "9B" {
		base, cells = 36, cells[3:]
	} else if len(cells) < wikiLength*3/4 {
		plain := new(decoder).fromText(cells, &sudoku.Shape{})
		return gameOf(&plain), plain.Err
	}
	if len(cells) != wikiLength {
		return nil, fmt.Errorf("SudokuWiki's packed form has %d characters, but 81 cells need %d", len(cells), wikiLength)
	}
	b := newGame(sudoku.Shape{})
	for cell := range classicCells {
		pair := cells[2*cell:][:2]
		number, err := strconv.ParseUint(pair, base, 16)
		switch n := uint32(number); {
		case err != nil, base == 36 && n > 18+b.allDigits(), base == 32 && n&1 != 0 && loneDigit(n>>1) == 0:
			return nil, fmt.Errorf("%v: %q is not a cell in SudokuWiki's packed form", cellAt(cell, b.shape), pair)
		case base == 32 && n&1 != 0:
			b.clues[cell] = loneDigit(n >> 1)
		case base == 32:
			b.marks[cell] = n >> 1
		case n <= 9:
			b.clues[cell] = uint8(n)
		case n <= 18:
			b.entries[cell] = uint8(n - 9)
		default:
			b.marks[cell] = n - 18
		}
	}
	for cell, set := range b.marks {
		// The older form writes an entry as a last candidate.
		if digit := loneDigit(set); base == 32 && digit != 0 && !b.peerLists(b.marks, cell, set) {
			b.entries[cell], b.marks[cell] = digit, 0
		}
	}
	return b, nil
}

var wikiVariantPage = pattern(`(?i)/(killer|jigsaw|windoku)\w*\.\w+\?`)

// fromWikiVariant reads a link to SudokuWiki's solver for killers, jigsaws or windoku.
func (d *decoder) fromWikiVariant(address string) (Record, bool) {
	match, cells := wikiVariantPage().FindStringSubmatch(address), queryValue(address, "bd")
	if match == nil || cells == "" {
		return Record{}, false
	}
	page := strings.ToLower(match[1])
	if page == "killer" {
		return d.fromWikiKiller(cells), true
	}
	shape, err := wikiShape(page, queryValue(address, "jigmap"))
	if err != nil {
		return Record{Err: err}, true
	}
	return d.fromWikiBoard(cells, shape), true
}

// fromWikiKiller reads a color for each cell, and after a comma two digits for each, which are 00 or a sum.
func (d *decoder) fromWikiKiller(text string) Record {
	colors, sumsText, _ := strings.Cut(text, ",")
	if len(colors) != classicCells || len(sumsText) != 2*classicCells || !only(colors+sumsText, decimal) {
		return failure("SudokuWiki's killer needs 81 colors, a comma and 81 sums of two digits; its packed form cannot be read")
	}
	sums := make([]int, classicCells)
	for cell := range sums {
		sums[cell], _ = strconv.Atoi(sumsText[2*cell:][:2]) // they are digits
	}
	cages, err := cagesWithSums(classicBoard, classicBoard.Areas(func(p, q int) bool { return colors[p] == colors[q] }), sums)
	if err != nil {
		return Record{Err: err}
	}
	return d.withRules(cages)
}

func wikiShape(page, layout string) (sudoku.Shape, error) {
	if page == "windoku" {
		return variant.ShapeOf(rule.Set{Board: classicBoard, Rules: []rule.Rule{rule.Windows()}})
	}
	if layout == "" {
		return sudoku.Shape{}, errors.New("the link has no jigmap, and SudokuWiki's numbered layouts are not known here")
	}
	return jigsawShape(layout)
}

func (d *decoder) fromWikiBoard(cells string, shape sudoku.Shape) Record {
	if len(cells) > 2*classicCells {
		return failure("SudokuWiki's packed form of a variant cannot be read")
	}
	b, err := wikiGame(cells)
	if err == nil {
		b.shape, err = d.shapeFor(classicCells, &shape)
	}
	if err != nil {
		return Record{Err: fmt.Errorf("the link's cells: %w", err)}
	}
	return b.record()
}
