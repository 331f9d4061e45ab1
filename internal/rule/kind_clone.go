package rule

import (
	"errors"
	"slices"
	"strconv"

	"sudoku.example/sudoku.git/internal/rule/fjson"
	"sudoku.example/sudoku.git/internal/scene"
)

// clone makes the first half of its cells agree with the second, place by place.
const clone = "clone"

func init() {
	register(Kind{
		Name: clone, Noun: "clone", About: "Shaded shapes with the same letter hold the same digits in the same places.",
		Listed:    "The first half of a figure's cells hold the same digits as the second half, in the same order.",
		Normalize: normalizeClone,
		Compile: func(r Rule, b *Builder) {
			first, second := cloneHalves(r)
			for i := range first {
				b.Relate(first[i], second[i], equalDigits.relation(b, 0))
			}
		},
		Draw: drawClone, Depth: shading,
		Relabel: anyLabels,

		LooseColumns: []string{clone},
		Legend: func(b Board, r Rule) string {
			first, second := cloneHalves(r)
			return pathName(b, first) + "=" + pathName(b, second)
		},
		Wordings: []Wording{
			{Pattern: `NORMALclones?APPLY|cloned (areas|regions) (must be|are) identical`},
			{Pattern: `(the )?(two )?(GREY|shaded|blue) (areas|regions|shapes)( of the same shape)? are( exact)? clones( of each other)?( and ALIKE)?`},
			{Pattern: `(clones|they|the two (GREY|shaded) (areas|regions|shapes)) ALIKE`},
		},
		FPuzzles: []Key{{
			Name: clone, Form: Form{readClone, writeClone}, Shaded: true, Remark: stateClone,
			About: "Clones hold the same digits in the same places.",
		}},

		ISS:         []ISSKey{{Name: "SameValues", Read: issClones}},
		SudokuMaker: []MakerKey{{Type: 302, Read: makerClones}},
		Drawn:       []Drawn{{ShadedArea, `clone|same digits in the same`, drawnClones}},
	})
	registerVariant(Variant{Name: clone, survives: anyRelabelling, Style: &Style{
		kind: clone, place: &place{pick: pickClones, spots: cloneSpots}, cover: 50, Clues: 20,
		suits: func(s *Sketch, cells []int) bool { return s.mayRepeat(cloneHalves(Rule{Cells: cells})) },
	}})
}

// pickClones returns a rectangle of four to eight cells, or two on a small board, and a copy of it elsewhere.
func pickClones(s *Sketch) []int {
	height, width := 1+s.Stream.IntN(4), 1+s.Stream.IntN(4)
	first, second := s.rectangle(s.randomCell(), height, width), s.rectangle(s.randomCell(), height, width)
	if len(first) < min(4, s.Size()/2) || len(first) >= min(9, s.Size()) || second == nil {
		return nil
	}
	return append(first, second...)
}

// cloneSpots returns the cells of each half and their edges, so that no two shapes touch.
func cloneSpots(s *Sketch, cells []int) (spots []spot) {
	down := spot(s.spotsAcross())
	for half := range slices.Chunk(cells, len(cells)/2) {
		var own []spot
		for _, at := range cellSpots(s, half) {
			own = append(own, at, at-1, at+1, at-down, at+down)
		}
		slices.Sort(own)
		spots = append(spots, slices.Compact(own)...)
	}
	return spots
}

func cloneHalves(r Rule) (first, second []int) {
	return r.Cells[:len(r.Cells)/2], r.Cells[len(r.Cells)/2:]
}

// normalizeClone sorts the pairs, drops any cell that is paired with itself, and starts with the earlier half.
func normalizeClone(b Board, r Rule) ([]Rule, error) {
	if len(r.Cells)%2 != 0 {
		return nil, errors.New("its cells must be two lists of one length")
	}
	spell := func(first, second []int) []int {
		var pairs [][]int
		for i := range first {
			if first[i] != second[i] {
				pairs = append(pairs, []int{first[i], second[i]})
			}
		}
		slices.SortFunc(pairs, slices.Compare)
		pairs = slices.CompactFunc(pairs, slices.Equal)
		cells := make([]int, 2*len(pairs))
		for i, pair := range pairs {
			cells[i], cells[len(pairs)+i] = pair[0], pair[1]
		}
		return cells
	}
	first, second := cloneHalves(r)
	rules, err := only(r, checkCount(r, 2, 2*b.Cells()), checkNoValue(r))
	cells := slices.MinFunc([][]int{spell(first, second), spell(second, first)}, slices.Compare)
	if err != nil || len(cells) == 0 {
		return nil, err
	}
	rules[0].Cells = cells
	return rules, nil
}

// isShifted reports whether a clone's halves are one piece each, and the same way up, so that the eye can pair their cells.
func isShifted(b Board, r Rule) bool {
	first, second := cloneHalves(r)
	for i := range first {
		down, right := b.Offset(first[0], first[i])
		if cell, ok := b.Step(second[0], down, right); !ok || cell != second[i] {
			return false
		}
	}
	return b.IsOnePiece(first)
}

func drawClone(r Rule, d *Drawing) {
	first, second := cloneHalves(r)
	letter, shifted := d.letterOf(r), isShifted(d.Board, r)
	for _, half := range [][]int{first, second} {
		for i, cell := range half {
			d.Below = slices.Insert(d.Below, 0, scene.Figure(scene.Square(d.center(cell), 1, scene.Shade))) // under every outline
			if !shifted {
				d.footnote(cell, letter+strconv.Itoa(i+1))
			} else if i == 0 {
				d.footnote(cell, letter)
			}
		}
		for _, path := range scene.Outline(d.places(half), 0.04) {
			d.Below.Add(scene.Line{Points: path, Width: 0.06, Color: scene.Grey})
		}
	}
}

// stateClone pairs the cells, since SudokuPad shades all clones alike.
func stateClone(b Board, r Rule) string {
	first, second := cloneHalves(r)
	return "The clone of " + b.Name(first...) + " is " + b.Name(second...) + "."
}

func readClone(b Board, it fjson.Item) ([]Rule, error) {
	if len(it.Cells) != len(it.CloneCells) {
		return nil, errors.New(`its "cells" and "cloneCells" must be equally many`)
	}
	return readArea(b, fjson.Item{Cells: slices.Concat(it.Cells, it.CloneCells)})
}

func writeClone(b Board, r Rule) fjson.Item {
	first, second := cloneHalves(r)
	return fjson.Item{Cells: fjson.Cells(b, first), CloneCells: fjson.Cells(b, second)}
}

// issClones reads sets with the same digits in any order, which are clones only where each is one cell.
func issClones(it *ISSItem) []Rule {
	sets, cells := it.number(), it.cells()
	if sets != len(cells) {
		it.Lacks = "sets of several cells"
	}
	return equalCells(cells)
}

func makerClones(it *MakerItem) (rules []Rule) {
	for _, cells := range it.cellGroups() {
		rules = append(rules, equalCells(cells)...)
	}
	return rules
}

func equalCells(cells []int) (rules []Rule) {
	for i := 1; i < len(cells); i++ {
		rules = append(rules, Rule{Cells: []int{cells[0], cells[i]}})
	}
	return rules
}

// drawnClones needs each shape to be a shifted copy of the first.
func drawnClones(_ Board, shapes []Figure, _ int) (rules []Rule) {
	first := shapes[0].Cells
	for _, shape := range shapes[1:] {
		if !slices.EqualFunc(first, shape.Cells, func(p, q int) bool { return q-p == shape.Cells[0]-first[0] }) {
			return nil
		}
		rules = append(rules, Rule{Cells: slices.Concat(first, shape.Cells)})
	}
	return rules
}
