package drawn

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"sudoku.example/sudoku.git/internal/fpuzzles"
	"sudoku.example/sudoku.git/internal/rule"
	"sudoku.example/sudoku.git/internal/rule/fjson"
)

// This file sorts a puzzle's figures into groups, each of one look and color, which are taken to show one rule.

type group struct {
	look    rule.Look
	color   string
	hasText bool
	figures []rule.Figure
}

// String names a group as in "green lines".
func (g *group) String() string {
	if names := colorNames(g.color); names != nil {
		return names[0] + " " + string(g.look)
	}
	return string(g.look)
}

// A spot is a place in half cells, so that edges and corners have their own. Cell r1c1 is at 2, 2.
type spot struct{ row, col int }

// mark is all the circles, rectangles and texts at one spot.
type mark struct {
	key, fill, text string
	cells           []fjson.Cell
	isPill          bool // a circle that is stretched over its two cells
}

type picture struct {
	rule.Board
	marks  map[spot]*mark
	groups []*group
}

func groupsOf(b rule.Board, p *fpuzzles.Puzzle) []*group {
	pic := picture{Board: b, marks: map[spot]*mark{}}
	for _, f := range p.Figures {
		if cells, err := fjson.Indexes(b, f.Cells); f.Key == "cage" && err == nil {
			pic.add(rule.DashedCage, "", rule.Figure{Cells: cells, Text: string(f.Value)})
		} else if f.Key != "cage" && len(f.Cells) > 0 {
			pic.addMark(f)
		}
	}
	var ends []spot // whose marks belong to lines
	for _, f := range p.Figures {
		for _, line := range f.Lines {
			ends = append(ends, pic.addLine(line, f)...)
		}
	}
	pic.joinBranches()
	for _, at := range slices.SortedFunc(maps.Keys(pic.marks), func(p, q spot) int { return cmp.Or(p.row-q.row, p.col-q.col) }) {
		if !slices.Contains(ends, at) {
			pic.groupMark(at, pic.marks[at])
		}
	}
	if p.Drawings != nil {
		pic.addShading(p.Drawings.Colors)
	}
	return slices.DeleteFunc(pic.groups, func(g *group) bool { return len(g.figures) == 0 })
}

func (pic *picture) group(look rule.Look, color string, hasText bool) *group {
	color = strings.ToLower(color)
	for _, g := range pic.groups {
		if g.look == look && g.color == color && g.hasText == hasText {
			return g
		}
	}
	pic.groups = append(pic.groups, &group{look: look, color: color, hasText: hasText})
	return pic.groups[len(pic.groups)-1]
}

func (pic *picture) add(look rule.Look, color string, f rule.Figure) {
	g := pic.group(look, color, f.Text != "")
	if names := colorNames(color); names != nil {
		f.Color = names[0]
	}
	g.figures = append(g.figures, f)
}

func spotOf(cells ...fjson.Cell) (at spot) {
	for _, cell := range cells {
		at.row, at.col = at.row+2*cell.Row, at.col+2*cell.Col
	}
	return spot{at.row / len(cells), at.col / len(cells)}
}

func (pic *picture) addMark(f fpuzzles.Figure) {
	at := spotOf(f.Cells...)
	m := cmp.Or(pic.marks[at], &mark{cells: f.Cells})
	if pic.marks[at], m.text = m, m.text+string(f.Value); f.Key != "text" {
		m.key, m.fill, m.isPill = f.Key, f.Fill, len(f.Cells) == 2 && max(f.Width, f.Height) > 1
	}
}

// addLine returns the spots of the marks that are part of the line, as its bulb is.
func (pic *picture) addLine(line []fjson.Cell, f fpuzzles.Figure) (parts []spot) {
	if len(line) < 2 {
		return nil
	}
	first := pic.marks[spotOf(line[0])]
	cells, err := fjson.Indexes(pic.Board, line)
	if err != nil {
		inside, isPointer := pic.CellAt(line[1].Row-1, line[1].Col-1)
		down, right := line[1].Row-line[0].Row, line[1].Col-line[0].Col
		if !f.IsArrow || !isPointer || first == nil || down*right == 0 {
			return nil
		}
		pic.add(rule.DiagonalClue, "", rule.Figure{Cells: pic.Ray(inside, down, right), Text: first.text})
		return []spot{spotOf(line[0])}
	}
	var stops []int // where it passes through a circle or diamond
	for i, cell := range line {
		if m := pic.marks[spotOf(cell)]; m != nil && m.key != "" {
			stops = append(stops, i)
		}
	}
	isBulb := func(i int) bool {
		m := pic.marks[spotOf(line[i])]
		return m.key == "circle" && slices.Equal(colorNames(m.fill), colorNames(f.Outline))
	}
	switch bulbs := slices.DeleteFunc(slices.Clone(stops), func(i int) bool { return !isBulb(i) }); {
	case f.IsArrow && first != nil:
		pic.add(rule.ArrowLine, f.Outline, rule.Figure{Cells: cells})
		return []spot{spotOf(line[0])}
	case f.IsArrow:
		return pic.addPillArrow(line[0], cells, f.Outline)
	case len(bulbs) == 1:
		for _, arm := range [][]int{cells[bulbs[0]:], reversed(cells[:bulbs[0]+1])} {
			if len(arm) > 1 {
				pic.add(rule.BulbLine, f.Outline, rule.Figure{Cells: arm})
			}
		}
		return []spot{spotOf(line[bulbs[0]])}
	case len(stops) > 1 && stops[0] == 0 && stops[len(stops)-1] == len(line)-1:
		for i, end := range stops[1:] {
			pic.add(rule.EndedLine, f.Outline, rule.Figure{Cells: cells[stops[i] : end+1]})
		}
	default:
		pic.add(rule.PlainLine, f.Outline, rule.Figure{Cells: cells})
	}
	return nil
}

// addPillArrow adds an arrow if it starts in a pill, and returns the pill's spot.
func (pic *picture) addPillArrow(start fjson.Cell, cells []int, color string) []spot {
	for _, other := range pic.Neighbours(cells[0]) {
		at := spotOf(start, fjson.Cells(pic.Board, []int{other})[0])
		if m := pic.marks[at]; m != nil && m.isPill {
			pill := []int{min(cells[0], other), max(cells[0], other)}
			shaft := slices.DeleteFunc(cells, func(cell int) bool { return slices.Contains(pill, cell) })
			pic.add(rule.ArrowLine, color, rule.Figure{Cells: slices.Concat(pill, shaft), Head: len(pill)})
			return []spot{at}
		}
	}
	return nil
}

func reversed(cells []int) []int {
	cells = slices.Clone(cells)
	slices.Reverse(cells)
	return cells
}

// joinBranches takes a plain line that starts on a line with a bulb, of its own color, for a branch of that.
func (pic *picture) joinBranches() {
	for _, stems := range pic.groups {
		if stems.look != rule.BulbLine {
			continue
		}
		plain := pic.group(rule.PlainLine, stems.color, false)
		plain.figures = slices.DeleteFunc(plain.figures, func(f rule.Figure) bool {
			for _, cells := range [][]int{f.Cells, reversed(f.Cells)} {
				if slices.ContainsFunc(stems.figures, func(stem rule.Figure) bool { return slices.Contains(stem.Cells, cells[0]) }) {
					stems.figures = append(stems.figures, rule.Figure{Cells: cells})
					return true
				}
			}
			return false
		})
	}
}

func (pic *picture) groupMark(at spot, m *mark) {
	cells, err := fjson.Indexes(pic.Board, m.cells)
	slices.Sort(cells)
	f := rule.Figure{Cells: cells, Text: m.text}
	if m.text != "" && m.key != "circle" {
		m.fill = "" // it is only a backing
	}
	switch {
	case err != nil:
		if f.Cells = rule.RayFromSide(pic.Board, at.row/2-1, at.col/2-1); len(m.cells) == 1 && f.Cells != nil && f.Text != "" {
			pic.add(rule.SideClue, "", f)
		}
	case len(cells) == 2:
		pic.add(rule.EdgeMark, m.fill, f)
	case len(cells) == 4:
		pic.add(rule.CornerMark, m.fill, f)
	case len(cells) == 1 && m.key == "circle":
		pic.add(rule.CellCircle, m.fill, f)
	case len(cells) == 1 && m.key == "rectangle":
		pic.add(rule.CellSquare, m.fill, f)
	}
}

// addShading adds each piece of each color.
func (pic *picture) addShading(colors map[int]fpuzzles.Colors) {
	names := make([]string, pic.Cells())
	for cell, color := range colors {
		names[cell] = color.Name()
	}
	for _, piece := range rule.RegionsOf(pic.Areas(func(p, q int) bool { return names[p] == names[q] })) {
		if name := names[piece.Cells[0]]; name != "" {
			pic.add(rule.ShadedArea, name, rule.Figure{Cells: piece.Cells})
		}
	}
}
