package rule

import (
	"errors"
	"slices"

	"sudoku.example/sudoku.git/internal/rule/fjson"
	"sudoku.example/sudoku.git/internal/scene"
)

// littleKiller gives the sum of a diagonal, from edge to edge. Its first cell is the one by the clue.
const littleKiller = "little-killer"

func init() {
	register(Kind{
		Name: littleKiller, Noun: "little killer clue",
		Listed: "The digits on the diagonal add to its number, and may repeat.",
		About:  "A number outside the grid is the sum of the diagonal that its arrow points along, where digits may repeat.",
		Normalize: func(b Board, r Rule) ([]Rule, error) {
			if _, ok := littleKillerDirection(b, r); !ok {
				return nil, errors.New("its cells must be a diagonal, from edge to edge")
			}
			return only(r, checkValue(r, "sum", len(r.Cells), len(r.Cells)*b.Size()))
		},
		Compile: func(r Rule, b *Builder) { b.Sum(r.Cells, nil, r.Value) },
		Draw:    drawLittleKiller, Outside: true,

		Title:    "Little killer",
		Wordings: []Wording{{Pattern: `little killers?|OUTSIDE the sum of the digits (along|on) the indicated diagonal`}},
		FPuzzles: []Key{{Name: "littlekillersum", Form: Form{readLittleKiller, writeLittleKiller}}},

		ISS:         []ISSKey{{Name: "LittleKiller", Read: issLittleKiller}},
		SudokuMaker: []MakerKey{{Type: 500, Read: makerLittleKillers}},
		Drawn:       []Drawn{{DiagonalClue, `little killer|sum.* diagonal|diagonal.* sum`, drawnValue}},
	})
	registerVariant(Variant{Name: littleKiller, Style: &Style{place: &onDiagonals, cover: 90, Clues: 10, read: func(_ *Sketch, cells, digits []int) Rule {
		return Rule{Kind: littleKiller, Cells: cells, Value: totalOf(digits)}
	}}})
}

type direction struct {
	name        string // in f-puzzles
	down, right int
}

var diagonalWays = []direction{{"DR", 1, 1}, {"DL", 1, -1}, {"UR", -1, 1}, {"UL", -1, -1}}

// littleKillerDirection returns the way that a little killer's arrow points.
func littleKillerDirection(b Board, r Rule) (direction, bool) {
	if len(r.Cells) == 0 {
		return direction{}, false
	}
	for _, way := range diagonalWays {
		_, clueInside := b.Step(r.Cells[0], -way.down, -way.right)
		if !clueInside && slices.Equal(r.Cells, b.Ray(r.Cells[0], way.down, way.right)) {
			return way, true
		}
	}
	return direction{}, false
}

func drawLittleKiller(r Rule, d *Drawing) {
	way, _ := littleKillerDirection(d.Board, r)
	back := func(cells float64) scene.Point {
		return d.center(r.Cells[0]).Add(-cells*float64(way.right), -cells*float64(way.down))
	}
	pointer := scene.Line{Points: []scene.Point{back(0.8), back(0.58)}, Width: 0.03, Color: scene.Ink}
	d.Above.Add(number(r.Value, back(1.04), 0.4), pointer, pointer.Arrowhead(0.1))
}

// onDiagonals has clues whose arrows all turn the same way round the board, as in print, so that no two cross.
var onDiagonals = place{
	pick: func(s *Sketch) []int {
		size, last, side := s.Size(), s.Size()-1, s.Stream.IntN(4)
		i := s.Stream.IntN(last)
		if i == 0 {
			side %= 2 // or a long diagonal could have a clue at both ends
		}
		first := [4]int{i, i*size + last, last*size + last - i, (last - i) * size}[side]
		return s.Ray(first, 1-side/2*2, [4]int{1, -1, -1, 1}[side])
	},
	spots:   func(s *Sketch, ray []int) []spot { return []spot{s.before(ray, 1), s.before(ray, 2)} },
	outside: true,
}

// readLittleKiller finds the cells from the clue's place and direction, unless they are listed.
func readLittleKiller(b Board, it fjson.Item) ([]Rule, error) {
	cells, err := fjson.Indexes(b, it.Cells)
	for _, way := range diagonalWays {
		if way.name == it.Direction && it.Cell != nil && len(it.Cells) == 0 {
			if cells, err = fjson.Indexes(b, []fjson.Cell{*it.Cell.Moved(way.down, way.right)}); err == nil {
				cells = b.Ray(cells[0], way.down, way.right)
			}
		}
	}
	if err != nil {
		return nil, err
	}
	return outsideClue(cells, it.Value)
}

func writeLittleKiller(b Board, r Rule) fjson.Item {
	it := writeArea(b, r)
	way, _ := littleKillerDirection(b, r)
	it.Cell, it.Direction = it.Cells[0].Moved(-way.down, -way.right), way.name
	return it
}

// issLittleKiller reads a sum and the diagonal's first cell, whose edge gives the direction.
func issLittleKiller(it *ISSItem) []Rule {
	sum, first := it.number(), it.Cell(it.next())
	down, right := -1, 1 // from the bottom
	switch row, col := it.RowCol(first); {
	case col == 0 && row < it.Size()-1:
		down, right = 1, 1
	case row == 0:
		down, right = 1, -1
	case col == it.Size()-1:
		down, right = -1, -1
	}
	return []Rule{{Cells: it.Ray(first, down, right), Value: sum}}
}

// makerLittleKillers reads clues on rising diagonals, marked 1, and on falling ones. Each points into the grid.
func makerLittleKillers(it *MakerItem) (rules []Rule) {
	for _, clue := range it.Clues {
		row, col := it.outside(clue)
		down, right := 1, 1
		if clue.Diagonal > 0 {
			right = -1
		}
		if _, isInward := it.Board.CellAt(row+down, col+right); !isInward {
			down, right = -down, -right
		}
		if clue.Value != "" {
			rules = append(rules, Rule{Cells: it.Board.Ray(it.cellAt(row+down, col+right), down, right), Value: it.value(clue)})
		}
	}
	return rules
}
