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
	registerLine(lineFormat{
		magic:  func(line string) bool { return strings.Contains(line, "bd=") },
		decode: linkDecoder((*decoder).fromWikiVariant),
	})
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
