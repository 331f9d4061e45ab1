package format

import (
	"fmt"
	"slices"
	"strings"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/internal/rule"
	"sudoku.example/sudoku.git/internal/variant"
)

// This file reads a 9×9 jigsaw's line: its layout, a label for each cell, after any clues.

func init() {
	registerLine(func(line string) bool { return findLayout(line) >= 0 }, (*decoder).fromJigsaw)
}

// mayBeLayout is a quick test of 81 characters: the first and the last differ, and each
// is like a neighbour. No puzzle passes that has one kind of blank and no clash.
func mayBeLayout(text string) bool {
	const last = classicCells - 1
	return len(text) >= classicCells && text[0] != text[last] &&
		(text[0] == text[1] || text[0] == text[classicSize]) && (text[last] == text[last-1] || text[last] == text[last-classicSize])
}

// findLayout returns where a layout starts, or -1. It may follow the clues, or those and a separator.
func findLayout(line string) int {
	for _, start := range [...]int{0, classicCells, classicCells + 1} {
		end := start + classicCells
		if end > len(line) || !mayBeLayout(line[start:]) || end < len(line) && !isSeparator[line[end]] ||
			start > classicCells && !isSeparator[line[classicCells]] || strings.ContainsAny(line[start:end], separators) {
			continue
		}
		if layout := line[start:end]; start == 0 && layout[classicSize:] == layout[:classicCells-classicSize] {
			continue // one row again and again is a bad grid
		}
		if _, err := jigsawRegions(line[start:end]); err == nil || start == classicCells && !strings.ContainsAny(line[start:end], ".*") {
			return start
		}
	}
	return -1
}

func (d *decoder) fromJigsaw(line string) (Record, bool) {
	start := findLayout(line)
	shape, err := jigsawShape(line[start : start+classicCells])
	if err != nil {
		return failure("as a jigsaw's 81 clues and 81 labels: %w", err), true
	}
	clues := strings.Repeat(".", classicCells)
	if start > 0 {
		clues = line[:classicCells]
	}
	return d.withTail(d.fromText(clues, &shape), classicCells, "", line[start+classicCells:]), true
}

func jigsawShape(layout string) (sudoku.Shape, error) {
	regions, err := jigsawRegions(layout)
	if err != nil {
		return sudoku.Shape{}, err
	}
	return variant.ShapeOf(rule.Set{Board: classicBoard, Rules: regions})
}

func jigsawRegions(layout string) ([]rule.Rule, error) {
	if len(layout) != classicCells {
		return nil, fmt.Errorf("the layout has %d labels, not %d", len(layout), classicCells)
	}
	regions := rule.RegionsOf(classicBoard.Areas(func(p, q int) bool { return layout[p] == layout[q] }))
	if i := slices.IndexFunc(regions, func(r rule.Rule) bool { return len(r.Cells) != classicSize }); i >= 0 {
		return nil, fmt.Errorf("%s has %d cells, not %d", rule.Set{Board: classicBoard}.Describe(regions[i]), len(regions[i].Cells), classicSize)
	}
	return regions, nil
}
