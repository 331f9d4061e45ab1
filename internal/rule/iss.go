package rule

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// ISSKey reads the items of one name in the text of the Interactive Sudoku Solver.
type ISSKey struct {
	Name string
	// Read takes the item's fields. A rule that it returns with no kind is of the key's own.
	Read func(it *ISSItem) []Rule
	// Check refuses a set in which the item would mean something else.
	Check func(s Set) error
}

// ISSItem is an item such as ".Cage~10~R1C1~R1C2", while its fields are taken from the front.
type ISSItem struct {
	Board
	Fields []string
	// HasBoxes is false under ".NoBoxes", and at a prime size.
	HasBoxes bool
	// Constants holds the variables that the text gives one value.
	Constants map[string]int
	// Lacks names what the item holds that no kind can, if it is otherwise well formed.
	Lacks string
	// Err is the first fault. After one, the rules that were read mean nothing.
	Err error
}

func (it *ISSItem) failf(format string, args ...any) {
	it.Err = cmp.Or(it.Err, fmt.Errorf(format, args...))
}

func (it *ISSItem) next() (field string) {
	if len(it.Fields) > 0 {
		field, it.Fields = it.Fields[0], it.Fields[1:]
	}
	return field
}

func (it *ISSItem) numberOf(field string) int {
	n, err := strconv.ParseInt(field, 10, 32)
	if err != nil {
		it.failf("%.20q is not a whole number", field)
	}
	return int(n)
}

func (it *ISSItem) number() int { return it.numberOf(it.next()) }

// numberOr takes a number, unless the cells come next.
func (it *ISSItem) numberOr(usual int) int {
	if len(it.Fields) > 0 && strings.HasPrefix(strings.ToUpper(it.Fields[0]), "R") {
		return usual
	}
	return it.number()
}

// Numbers reads a list such as "1_2_2".
func (it *ISSItem) Numbers(field string) (numbers []int) {
	for number := range strings.SplitSeq(field, "_") {
		numbers = append(numbers, it.numberOf(number))
	}
	return numbers
}

// Cell reads a name such as "R1Ca", in which a row and a column take one character each.
func (it *ISSItem) Cell(name string) int {
	if upper := strings.ToUpper(name); len(upper) == len("R1C1") && upper[0] == 'R' && upper[2] == 'C' {
		row, _ := strconv.ParseInt(upper[1:2], 36, 0) // or 0, which is off the board
		col, _ := strconv.ParseInt(upper[3:], 36, 0)
		if cell, ok := it.CellAt(int(row)-1, int(col)-1); ok {
			return cell
		}
	}
	it.failf("%.20q is not a cell of the %d×%[2]d grid", name, it.Size())
	return 0
}

// cellsUntil takes cells up to a separator or the end, and then the separator.
func (it *ISSItem) cellsUntil(separator string) (cells []int) {
	for len(it.Fields) > 0 {
		field := it.next()
		if field == separator {
			break
		}
		cells = append(cells, it.Cell(field))
	}
	return cells
}

func (it *ISSItem) cells() []int {
	const none = "~" // which no field can be
	return it.cellsUntil(none)
}

// line takes a name such as "R2" or "C2", and returns its cells from the left or the top.
func (it *ISSItem) line() []int {
	name := it.next()
	if strings.HasPrefix(strings.ToUpper(name), "C") {
		return it.Ray(it.Cell("R1"+name), 1, 0)
	}
	return it.Ray(it.Cell(name+"C1"), 0, 1)
}

func issFlag(*ISSItem) []Rule { return []Rule{{}} }

func issCells(it *ISSItem) []Rule { return []Rule{{Cells: it.cells()}} }

func issValueAndCells(it *ISSItem) []Rule { return []Rule{{Value: it.number(), Cells: it.cells()}} }

// issEdges reads a mark between two cells, or between each two of more that share an edge.
func issEdges(value int) func(*ISSItem) []Rule {
	return func(it *ISSItem) (rules []Rule) {
		cells := it.cells()
		if len(cells) <= 2 || len(cells) > it.Cells() {
			return []Rule{{Cells: cells, Value: value}}
		}
		for i, p := range cells {
			for _, q := range cells[i+1:] {
				if it.Adjacent(p, q) {
					rules = append(rules, Rule{Cells: []int{p, q}, Value: value})
				}
			}
		}
		return rules
	}
}

// issSides reads a row or column, and then the clue at each of its ends, which may be empty.
func issSides(it *ISSItem) (rules []Rule) {
	line := it.line()
	for _, cells := range [][]int{line, reversed(line)} {
		if field := it.next(); field != "" {
			rules = append(rules, Rule{Cells: cells, Value: it.numberOf(field)})
		}
	}
	return rules
}

func reversed(cells []int) []int {
	cells = slices.Clone(cells)
	slices.Reverse(cells)
	return cells
}

// lineThrough returns a line that visits a set of cells, and turns back where they branch.
// If they are a line already, or do not all touch, it returns them as they are.
func lineThrough(b Board, cells []int) []int {
	if len(cells) == 0 || len(cells) > b.Size() || checkLine(b, Rule{Cells: cells}, len(cells)) == nil {
		return cells
	}
	var line []int
	var end int // of the line, once it has reached its last new cell
	var visit func(cell int)
	visit = func(cell int) {
		line = append(line, cell)
		end = len(line)
		for _, next := range cells {
			if b.Touching(cell, next) && !slices.Contains(line, next) {
				visit(next)
				line = append(line, cell)
			}
		}
	}
	if visit(cells[0]); len(eachOnce(line)) < len(eachOnce(cells)) {
		return cells
	}
	return line[:end]
}

// withoutDots is the Check of a rule that ours would lift at a dot.
func withoutDots(s Set) error {
	if s.Uses(whiteDot, blackDot) {
		return errors.New("beside dots it is not supported")
	}
	return nil
}
