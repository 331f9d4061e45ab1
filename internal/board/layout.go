package board

import (
	"slices"
	"strings"
)

// overlapping has a row for each board of several grids.
// Frozen: the order of a board's corners numbers its houses and steers seeds.
var overlapping = []Board{
	Overlap("samurai", Corner{0, 0}, Corner{0, 12}, Corner{12, 0}, Corner{12, 12}, Corner{6, 6}),
	Overlap("twin", Corner{0, 0}, Corner{6, 6}),
	Overlap("butterfly", Corner{0, 0}, Corner{0, 3}, Corner{3, 0}, Corner{3, 3}),
	Overlap("sohei", Corner{0, 6}, Corner{6, 0}, Corner{6, 12}, Corner{12, 6}),
	Overlap("windmill", Corner{0, 3}, Corner{3, 12}, Corner{6, 6}, Corner{9, 0}, Corner{12, 9}),
	Overlap("gattai-8", Corner{0, 0}, Corner{0, 12}, Corner{0, 24}, Corner{6, 6}, Corner{6, 18}, Corner{12, 0}, Corner{12, 12}, Corner{12, 24}),
}

// Overlapping lists the boards of several grids. Callers must not change the list.
func Overlapping() []Board { return overlapping }

// Named returns the board of several grids that has a name, as a user may type it.
func Named(name string) (Board, bool) {
	for _, b := range overlapping {
		if strings.EqualFold(strings.TrimSpace(name), b.Layout.name) {
			return b, true
		}
	}
	return Board{}, false
}

// Corner is the row and column of a grid's top left cell.
type Corner struct{ Top, Left int }

// Layout says how the grids of a board overlap.
type Layout struct {
	name       string
	corners    []Corner
	rows, cols int
	cellOf     []int // of each place, or hole
	placeOf    []int // of each cell
	tables     tables
}

const hole = -1

// Overlap returns a new board of 9×9 grids, whose boxes must line up.
func Overlap(name string, corners ...Corner) Board {
	l := &Layout{name: name, corners: corners}
	b := Board{BoxRows: 3, BoxCols: 3, Layout: l}
	for _, c := range corners {
		l.rows, l.cols = max(l.rows, c.Top+b.Size()), max(l.cols, c.Left+b.Size())
	}
	l.cellOf, l.placeOf = make([]int, 0, b.Places()), make([]int, 0, b.Places())
	for place := range b.Places() {
		covers := func(c Corner) bool {
			row, col := place/l.cols-c.Top, place%l.cols-c.Left
			return min(row, col) >= 0 && max(row, col) < b.Size()
		}
		cell := hole
		if slices.ContainsFunc(corners, covers) {
			cell, l.placeOf = len(l.placeOf), append(l.placeOf, place)
		}
		l.cellOf = append(l.cellOf, cell)
	}
	return b
}

func (b Board) corners() []Corner {
	if b.IsSingle() {
		return []Corner{{}}
	}
	return b.Layout.corners
}

// GridEdges lists the rows, and the columns, that come just after an edge of one of the board's grids.
// Bands or stacks with no such edge between them lie in the same grids, and so can trade places.
func (b Board) GridEdges() (edges [2][]int) {
	for _, c := range b.corners() {
		edges[0], edges[1] = append(edges[0], c.Top, c.Top+b.Size()), append(edges[1], c.Left, c.Left+b.Size())
	}
	return edges
}
