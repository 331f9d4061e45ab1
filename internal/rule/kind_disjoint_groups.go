package rule

import "errors"

// disjointGroups makes a house of the cells at each place in the boxes.
const disjointGroups = "disjoint-groups"

func init() {
	register(Kind{
		Name: disjointGroups, Noun: "disjoint group", About: "Cells at the same place in their boxes hold different digits.",
		Normalize: everywhere,
		Compile: func(_ Rule, b *Builder) {
			if !b.needBoxes() {
				return
			}
			places := make([]int, b.Cells())
			for cell := range places {
				row, col := b.RowCol(cell)
				places[cell] = row%b.BoxRows*b.BoxCols + col%b.BoxCols
			}
			for _, cells := range groupsOf(places) {
				b.House(cells)
			}
		},
		Relabel: anyLabels,

		Title: "Disjoint groups", Aliases: []string{"disjoint", "disjoint-set"},
		Wordings: []Wording{
			{Pattern: `NORMALdisjoint( groups?| sets?)?APPLY`},
			{Pattern: `DIGITS (in|at|that occupy|occupying) the same (relative )?position ((with)?in|of) (their|different|each|the|a) (3x3 )?box(es)? ` +
				`(DIFFERENT|UNIQUE|must (be different|differ|contain different digits))`},
			{Pattern: `(a digit|digits|the same digit) (cannot|may not|must not|may never) (appear|repeat) in the same (relative )?position ` +
				`(with)?in (different|two|two different|multiple) (3x3 )?(boxes|regions)`},
		},
		FPuzzles: []Key{{Name: "disjointgroups", Flag: noCells, Rank: 6}},

		ISS:         []ISSKey{{Name: "DisjointSets", Read: issFlag}},
		SudokuMaker: []MakerKey{{Type: 14, Read: makerFlag}},
		Drawn:       []Drawn{{NoFigure, `disjoint|same (relative )?position (in|within).* box`, stated}},
	})
	registerFixed(disjointGroups, anyRelabelling)
}

// needBoxes refuses the rule unless the board has boxes, and reports whether it has.
func (b *Builder) needBoxes() bool {
	if min(b.BoxRows, b.BoxCols) == 1 || b.Uses(jigsaw) {
		b.err = errors.New("it needs rectangular boxes")
	}
	return b.err == nil
}
