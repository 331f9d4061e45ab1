package rule

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"

	"sudoku.example/sudoku.git/internal/rule/fjson"
)

// MakerKey reads one type of constraint in SudokuMaker's JSON.
type MakerKey struct {
	Type int
	// Read returns the constraint's rules. One with no kind is of the key's own.
	Read func(it *MakerItem) []Rule
	// Check refuses a set in which the constraint would mean something else.
	Check func(s Set) error
}

// MakerItem is a constraint of SudokuMaker, with the fields that any type has. Its cells are numbered as ours are.
type MakerItem struct {
	Board Board `json:"-"`
	// Err is the first fault. After one, the rules that were read mean nothing.
	Err error `json:"-"`

	Cells               []int
	Lines, Thermometers [][]int
	Cages, Clues        []makerClue
	BulbsWithArrows     []struct {
		BulbCells []int
		Arrows    [][]int
	}
	Groups                   json.RawMessage // lists of cells, or sets of digits with bit d for digit d
	Negative                 []int
	MinDifference            int
	Slow, SingleRegionTotals bool
	// These say that a dot of the other color lifts a negative rule, as ours always does.
	OverrideNegativeRatios, OverrideNegativeDifferences bool
}

type makerClue struct {
	Value                             fjson.Scalar
	Cells, Digits                     []int
	Edge, Corner, OuterCell, Diagonal int
}

func (it *MakerItem) failf(format string, args ...any) {
	it.Err = cmp.Or(it.Err, fmt.Errorf(format, args...))
}

func (it *MakerItem) value(clue makerClue) int {
	n, err := cmp.Or(clue.Value, "0").Number()
	it.Err = cmp.Or(it.Err, err)
	return n
}

func (it *MakerItem) cellAt(row, col int) int {
	cell, ok := it.Board.CellAt(row, col)
	if !ok {
		it.failf("a clue is out of place")
		return 0
	}
	return cell
}

// outside returns the row and column of a clue in the margin, which run from -1.
func (it *MakerItem) outside(clue makerClue) (row, col int) {
	width := it.Board.Size() + 2
	return clue.OuterCell/width - 1, clue.OuterCell%width - 1
}

func (it *MakerItem) cellGroups() (groups [][]int) {
	if json.Unmarshal(it.Groups, &groups) != nil {
		it.failf("its groups are not lists of cells")
	}
	return groups
}

// digitGroups returns the Groups as our sets of digits, in order.
func (it *MakerItem) digitGroups() (sets []int) {
	if json.Unmarshal(it.Groups, &sets) != nil {
		it.failf("its groups are not sets of digits")
	}
	for i := range sets {
		sets[i] = sets[i] >> 1 & int(AllDigits(it.Board.Size()))
	}
	slices.Sort(sets)
	return sets
}

// digitsByClass returns the sets of digits that share a class, in order.
func digitsByClass(size int, classOf func(digit int) int) []int {
	sets := make([]int, size+1)
	for digit := 1; digit <= size; digit++ {
		sets[classOf(digit)] |= 1 << (digit - 1)
	}
	slices.Sort(sets)
	return slices.DeleteFunc(sets, func(set int) bool { return set == 0 })
}

func makerFlag(*MakerItem) []Rule { return []Rule{{}} }

func makerEachCell(it *MakerItem) (rules []Rule) {
	for _, cell := range it.Cells {
		rules = append(rules, Rule{Cells: []int{cell}})
	}
	return rules
}

func makerLines(it *MakerItem) []Rule { return linesOf("", it.Lines, it.MinDifference) }

// linesOf skips a line of one cell, which a click in an editor leaves.
func linesOf(kind string, lines [][]int, value int) (rules []Rule) {
	for _, line := range lines {
		if len(line) > 1 {
			rules = append(rules, Rule{Kind: kind, Cells: line, Value: value})
		}
	}
	return rules
}

// makerEdges reads marks on edges. The list "negative" may be empty, or just the values that a kind forbids elsewhere.
func makerEdges(negative string, forbidden ...int) func(*MakerItem) []Rule {
	return func(it *MakerItem) (rules []Rule) {
		size := it.Board.Size()
		for _, clue := range it.Clues {
			row, col, isBelow := clue.Edge/size/2, clue.Edge%size, clue.Edge/size%2
			rules = append(rules, Rule{Cells: []int{it.cellAt(row, col), it.cellAt(row+isBelow, col-1+isBelow)}, Value: it.value(clue)})
		}
		if slices.Sort(it.Negative); len(it.Negative) == 0 {
			return rules
		}
		if !slices.Equal(it.Negative, forbidden) {
			it.failf("a negative rule is supported only for %v", forbidden)
		}
		return append(rules, Rule{Kind: negative})
	}
}

// makerSides reads the clues beside rows and columns.
func makerSides(it *MakerItem) (rules []Rule) {
	for _, clue := range it.Clues {
		row, col := it.outside(clue)
		line := RayFromSide(it.Board, row, col)
		if line == nil {
			it.failf("a clue is not beside a row or column")
		}
		if clue.Value != "" {
			rules = append(rules, Rule{Cells: line, Value: it.value(clue)})
		}
	}
	return rules
}

// RayFromSide returns the row or column that a place just outside the grid lies beside, from that side, or nil.
func RayFromSide(b Board, row, col int) []int {
	if _, isInside := b.CellAt(row, col); isInside {
		return nil
	}
	for _, step := range [][2]int{{1, 0}, {-1, 0}, {0, 1}, {0, -1}} {
		if first, ok := b.CellAt(row+step[0], col+step[1]); ok {
			return b.Ray(first, step[0], step[1])
		}
	}
	return nil
}
