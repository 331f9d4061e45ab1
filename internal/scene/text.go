package scene

import (
	"iter"
	"unicode/utf8"
)

// Charset holds a character for each way that walls can leave a point. Its index
// is the sum of the arms.
type Charset [16]rune

const (
	armLeft = 1 << iota
	armRight
	armUp
	armDown
)

// The characters for walls.
var (
	Unicode = (*Charset)([]rune(" ───│┘└┴│┐┌┬│┤├┼"))
	ASCII   = (*Charset)([]rune(" ---|+++|+++|+++"))
)

// NoRow stands for the row of a line of text that holds only walls.
const NoRow = -1

// Text yields the board for a terminal, a line at a time, with the row that the
// line shows. It draws the thick borders, as walls, and nothing else. The caller
// gives the width of each column, and appends that many visible characters for a cell.
// A line is valid only until the next.
func (s *Scene) Text(charset *Charset, widths []int, appendCell func([]byte, Cell) []byte) iter.Seq2[int, []byte] {
	return func(yield func(int, []byte) bool) {
		t := textWriter{s, charset, widths, s.Gutters()}
		var line []byte
		for row := range s.Rows + 1 {
			if s.hasWallAbove(row) {
				line = t.appendWallsAbove(line[:0], row)
				if !yield(NoRow, line) {
					return
				}
			}
			if row < s.Rows {
				line = t.appendRow(line[:0], row, appendCell)
				if !yield(row, line) {
					return
				}
			}
		}
	}
}

type textWriter struct {
	*Scene
	charset *Charset
	widths  []int
	gutters []bool
}

func (t *textWriter) appendWallsAbove(line []byte, row int) []byte {
	for col, hasGutter := range t.gutters {
		if hasGutter {
			line = t.appendWall(line, t.armsAt(row, col), 1)
		}
		if col < t.Cols {
			line = t.appendWall(line, t.above(row, col).arms(armLeft|armRight), t.widths[col])
		}
	}
	return line
}

func (t *textWriter) appendRow(line []byte, row int, appendCell func([]byte, Cell) []byte) []byte {
	for col, hasGutter := range t.gutters {
		if hasGutter {
			line = t.appendWall(line, t.leftOf(row, col).arms(armUp|armDown), 1)
		}
		if t.Region(Cell{row, col}) != Hole {
			line = appendCell(line, Cell{row, col})
		} else if col < t.Cols {
			line = t.appendWall(line, 0, t.widths[col])
		}
	}
	return line
}

func (t *textWriter) appendWall(line []byte, arms, count int) []byte {
	for range count {
		line = utf8.AppendRune(line, t.charset[arms])
	}
	return line
}

// Gutters reports, for each column and for one past the last, whether [Scene.Text]
// keeps a character before it for walls.
func (s *Scene) Gutters() []bool {
	gutters := make([]bool, s.Cols+1)
	for col := range gutters {
		for row := 0; row < s.Rows && !gutters[col]; row++ {
			gutters[col] = s.leftOf(row, col) == thick
		}
	}
	return gutters
}

func (s *Scene) hasWallAbove(row int) bool {
	for col := range s.Cols {
		if s.above(row, col) == thick {
			return true
		}
	}
	return false
}

// armsAt returns the walls that leave a cell's top left corner.
func (s *Scene) armsAt(row, col int) int {
	return s.above(row, col-1).arms(armLeft) | s.above(row, col).arms(armRight) |
		s.leftOf(row-1, col).arms(armUp) | s.leftOf(row, col).arms(armDown)
}

// arms returns the given arms for a wall, and none for a lighter border.
func (w weight) arms(arms int) int {
	if w == thick {
		return arms
	}
	return 0
}
