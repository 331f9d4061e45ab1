package format

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"sudoku.example/sudoku.git/internal/board"
	"sudoku.example/sudoku.git/internal/rule"
)

// This file holds what Solo's game IDs add for its variants: x for the diagonals,
// j with the walls of a jigsaw, and k with the walls and sums of cages.

// soloEdges lists the inner edges as Solo orders them: between columns row by row,
// and then between rows column by column.
func soloEdges(b board.Board) (edges [][2]int) {
	size := b.Size()
	for _, steps := range [][2]int{{size, 1}, {1, size}} {
		for line := range size {
			for i := range size - 1 {
				cell := line*steps[0] + i*steps[1]
				edges = append(edges, [2]int{cell, cell + steps[1]})
			}
		}
	}
	return edges
}

// longestRun is the most open edges that one letter puts before a wall.
const longestRun = 25

// readSoloWalls labels the areas between walls. An underscore is a wall, and a
// letter is so many open edges and then a wall. One more wall ends the text.
func readSoloWalls(b board.Board, text string) ([]int, error) {
	edges := soloEdges(b)
	if strings.ContainsAny(text, decimal) || len(text) > len(edges)+1 {
		return nil, errors.New("the walls must be letters and underscores, at most one for each edge")
	}
	// A z has no wall after it. Solo writes it for 25 edges and reads it as 26, so the total must tell.
	for _, z := range []int{longestRun, longestRun + 1} {
		var isOpen []bool
		for _, c := range []byte(text) {
			switch c {
			case 'z':
				isOpen = append(isOpen, slices.Repeat([]bool{true}, z)...)
			case '_':
				isOpen = append(isOpen, false)
			default:
				isOpen = append(append(isOpen, slices.Repeat([]bool{true}, int(c-'a')+1)...), false)
			}
		}
		if len(isOpen) != len(edges)+1 {
			continue
		}
		open := map[[2]int]bool{}
		for i, edge := range edges {
			open[edge] = isOpen[i]
		}
		return b.Areas(func(p, q int) bool { return open[[2]int{p, q}] }), nil
	}
	return nil, fmt.Errorf("the walls do not fit the %d edges of a %d×%[2]d grid", len(edges), b.Size())
}

// soloRules reads the parts of a description that follow its clues.
func soloRules(b board.Board, flags string, parts []string) (rules []rule.Rule, err error) {
	isJigsaw, isKiller := strings.Contains(flags, "j"), strings.Contains(flags, "k")
	if want := min(strings.Count(flags, "j"), 1) + 2*min(strings.Count(flags, "k"), 1); len(parts) != want {
		return nil, fmt.Errorf("the game ID has %d parts after the cells, but this type of Solo's has %d", len(parts), want)
	}
	if strings.Contains(flags, "x") {
		rules = append(rules, rule.BothDiagonals())
	}
	if isJigsaw {
		labels, err := readSoloWalls(b, parts[0])
		if err != nil {
			return nil, fmt.Errorf("the jigsaw: %w", err)
		}
		rules, parts = append(rules, rule.RegionsOf(labels)...), parts[1:]
	}
	if !isKiller {
		return rules, nil
	}
	cages, err := soloCages(b, parts[0], parts[1])
	if err != nil {
		return nil, fmt.Errorf("the cages: %w", err)
	}
	return append(rules, cages...), nil
}

func soloCages(b board.Board, walls, sumsText string) ([]rule.Rule, error) {
	labels, err := readSoloWalls(b, walls)
	if err != nil {
		return nil, err
	}
	sums, err := readSoloNumbers(b, sumsText, b.Size()*(b.Size()+1)/2)
	if err != nil {
		return nil, err
	}
	return cagesWithSums(b, labels, sums)
}

// largestSoloKiller is the greatest size at which Solo opens a game with cages.
const largestSoloKiller = 9

// soloVariant returns the type of a board with rules, and the parts that follow its clues.
func soloVariant(s rule.Set) (params string, parts []byte, err error) {
	regions, diagonals, cages := s.IrregularRegions(), s.Diagonals(), s.Cages()
	for _, r := range s.Rules {
		if !r.IsRegion() && (len(diagonals) != 2 || r.Kind != diagonals[0].Kind) && (!r.IsCage() || r.Value == 0) {
			return "", nil, fmt.Errorf("it has no place for %s, only for both diagonals, a jigsaw, and cages with sums", s.Describe(r))
		}
	}
	params = fmt.Sprintf("%dx%d", s.BoxRows, s.BoxCols)
	if len(regions) > 0 {
		params = fmt.Sprintf("%dj", s.Size())
		if parts, err = appendSoloWalls(parts, s.Board, regions); err != nil {
			return "", nil, err
		}
	} else if s.BoxRows == 1 {
		return "", nil, errors.New("its board needs boxes or a jigsaw")
	}
	if len(diagonals) > 0 {
		params += "x"
	}
	if len(cages) == 0 {
		return params, parts, nil
	}
	if s.Size() > largestSoloKiller {
		return "", nil, fmt.Errorf("its killers are at most %d×%[1]d", largestSoloKiller)
	}
	sums := make([]int, s.Cells())
	for _, cage := range cages {
		if len(cage.Cells) == 1 {
			return "", nil, fmt.Errorf("its cages need two cells or more, unlike %s", s.Describe(cage))
		}
		sums[cage.Cells[0]] = cage.Value
	}
	parts, err = appendSoloWalls(parts, s.Board, cages)
	return params + "k", appendSoloNumbers(append(parts, ','), sums), err
}

// appendSoloWalls appends a comma and the walls around areas, if walls can tell them.
func appendSoloWalls(text []byte, b board.Board, areas []rule.Rule) ([]byte, error) {
	labels := make([]int, b.Cells())
	for _, area := range areas {
		for _, cell := range area.Cells {
			labels[cell] = area.Cells[0] + 1
		}
	}
	walled := rule.CagesOf(b.Areas(func(p, q int) bool { return labels[p] == labels[q] }))
	if !slices.EqualFunc(walled, areas, func(p, q rule.Rule) bool { return slices.Equal(p.Cells, q.Cells) }) {
		return nil, errors.New("its cages or regions must each be in one piece, and cover every cell once")
	}
	text = append(text, ',')
	run := 0
	for _, edge := range append(soloEdges(b), [2]int{-1, -1}) {
		switch {
		case edge[0] < 0 || labels[edge[0]] != labels[edge[1]]:
			text, run = append(text, "_abcdefghijklmnopqrstuvwxy"[run]), 0
		case run == longestRun:
			return nil, fmt.Errorf("its reader fails at more than %d edges in a row with no wall", longestRun)
		default:
			run++
		}
	}
	return text, nil
}
