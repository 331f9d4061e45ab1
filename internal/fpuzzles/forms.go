package fpuzzles

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"sudoku.example/sudoku.git/internal/rule"
)

// form is the way in which an item spells rules. Those that read returns lack their kind.
type form struct {
	read  func(b rule.Board, it item) ([]rule.Rule, error)
	write func(b rule.Board, r rule.Rule) item
}

var oneCell = form{
	read: func(b rule.Board, it item) ([]rule.Rule, error) {
		if it.Cell != nil {
			it.Cells = append(it.Cells, *it.Cell)
		}
		return area.read(b, it)
	},
	write: func(b rule.Board, r rule.Rule) item { return item{Cell: &places(b, r.Cells)[0]} },
}

var area = form{
	read: func(b rule.Board, it item) ([]rule.Rule, error) {
		cells, cellsErr := indexes(b, it.Cells)
		value, valueErr := it.Value.positive()
		return []rule.Rule{{Cells: cells, Value: value}}, cmp.Or(cellsErr, valueErr)
	},
	write: func(b rule.Board, r rule.Rule) item { return item{Cells: places(b, r.Cells), Value: optional(r.Value)} },
}

var cage = form{
	read: func(b rule.Board, it item) ([]rule.Rule, error) {
		if it.Value == "0" {
			it.Value = ""
		}
		return area.read(b, it)
	},
	write: area.write,
}

// dot leaves out the usual value, which would be drawn on the dot.
func dot(usual int) form {
	return form{area.read, func(b rule.Board, r rule.Rule) item {
		if r.Value == usual {
			r.Value = 0
		}
		return area.write(b, r)
	}}
}

var letter = form{
	read: func(b rule.Board, it item) ([]rule.Rule, error) {
		sum, ok := map[scalar]scalar{"X": "10", "x": "10", "V": "5", "v": "5", "": ""}[it.Value]
		switch {
		case !ok:
			return nil, fmt.Errorf("its value %.20q is neither X nor V", it.Value)
		case sum == "":
			return nil, nil
		}
		return area.read(b, item{Cells: it.Cells, Value: sum})
	},
	write: func(b rule.Board, r rule.Rule) item {
		return item{Cells: places(b, r.Cells), Value: map[int]scalar{10: "X", 5: "V"}[r.Value]}
	},
}

var lines = form{
	read: func(b rule.Board, it item) (rules []rule.Rule, err error) {
		if it.Lines == nil {
			return nil, errors.New(`it has no "lines"`)
		}
		for _, line := range it.Lines {
			read, err := area.read(b, item{Cells: line, Value: it.Value})
			if err != nil {
				return nil, err
			}
			if len(line) > 1 { // a click in the editor leaves a line of one cell, which asks nothing
				rules = append(rules, read...)
			}
		}
		return rules, nil
	},
	write: func(b rule.Board, r rule.Rule) item {
		return item{Lines: [][]place{places(b, r.Cells)}, Value: optional(r.Value)}
	},
}

var arrow = form{
	read: func(b rule.Board, it item) ([]rule.Rule, error) {
		if len(it.Cells) > rule.LongestPill { // before each shaft gets a copy
			return nil, fmt.Errorf("its circle has %d cells, and the most is %d", len(it.Cells), rule.LongestPill)
		}
		circle, circleErr := indexes(b, it.Cells)
		shafts, err := lines.read(b, item{Lines: it.Lines})
		slices.Sort(circle)
		for i, shaft := range shafts {
			if !slices.Contains(circle, shaft.Cells[0]) {
				return nil, cmp.Or(circleErr, fmt.Errorf("its line starts at %s, outside its circle", b.Name(shaft.Cells[0])))
			}
			// A line may run along its pill before it leaves.
			for len(shaft.Cells) > 0 && slices.Contains(circle, shaft.Cells[0]) {
				shaft.Cells = shaft.Cells[1:]
			}
			shafts[i] = rule.Rule{Cells: slices.Concat(circle, shaft.Cells), Value: len(circle)}
		}
		return shafts, cmp.Or(circleErr, err)
	},
	write: func(b rule.Board, r rule.Rule) item {
		circle, _ := rule.ArrowParts(r)
		return item{Cells: places(b, circle), Lines: [][]place{places(b, rule.ArrowLine(b, r))}}
	},
}

var sandwich = form{
	read: func(b rule.Board, it item) ([]rule.Rule, error) {
		inside := func(n int) bool { return 1 <= n && n <= b.Size() }
		switch at := it.Cell; {
		case at == nil || inside(at.row) == inside(at.col):
			return nil, errors.New(`its "cell" must lie beside a row or column`)
		case inside(at.col):
			return outsideClue(b.Ray(at.col-1, 1, 0), it.Value)
		default:
			return outsideClue(b.Ray((at.row-1)*b.Size(), 0, 1), it.Value)
		}
	},
	write: func(b rule.Board, r rule.Rule) item {
		down, right := b.Offset(r.Cells[0], r.Cells[1])
		return item{Cell: before(b, r, down, right), Value: scalar(strconv.Itoa(r.Value))}
	},
}

var directions = map[string][2]int{"UL": {-1, -1}, "UR": {-1, 1}, "DL": {1, -1}, "DR": {1, 1}}

var littleKiller = form{
	read: func(b rule.Board, it item) ([]rule.Rule, error) {
		cells, err := indexes(b, it.Cells)
		if move, ok := directions[it.Direction]; ok && it.Cell != nil && len(it.Cells) == 0 {
			if cells, err = indexes(b, []place{{it.Cell.row + move[0], it.Cell.col + move[1]}}); err == nil {
				cells = b.Ray(cells[0], move[0], move[1])
			}
		}
		if err != nil {
			return nil, err
		}
		return outsideClue(cells, it.Value)
	},
	write: func(b rule.Board, r rule.Rule) item {
		it := area.write(b, r)
		down, right, _ := rule.LittleKillerDirection(b, r)
		for name, move := range directions {
			if move == [2]int{down, right} {
				it.Cell, it.Direction = before(b, r, down, right), name
			}
		}
		return it
	},
}

// outsideClue returns no rule for a clue that was left blank.
func outsideClue(cells []int, value scalar) ([]rule.Rule, error) {
	if value == "" {
		return nil, nil
	}
	sum, err := value.number()
	return []rule.Rule{{Cells: cells, Value: sum}}, err
}

// before returns the place outside the grid from which a rule's cells run in a direction.
func before(b rule.Board, r rule.Rule, down, right int) *place {
	first := places(b, r.Cells)[0]
	return &place{first.row - down, first.col - right}
}
