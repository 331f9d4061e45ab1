package drawing

import (
	"slices"
	"strconv"
	"unicode/utf8"

	"sudoku.example/sudoku.git/internal/rule"
	"sudoku.example/sudoku.git/internal/scene"
)

// Cages is a killer for a terminal. Cages have thin borders, with the sum on the
// top one. Walls are heavy, and dashed where a cage runs through them.
type Cages struct {
	*scene.Scene
	cages []*rule.Rule // of each cell, or nil
}

// CageWidth is the number of characters in a cell of [Cages.AppendText].
const CageWidth = 3

// CagesOf takes the cages that borders can show: each is in one piece, and overlaps no earlier one.
func CagesOf(set rule.Set) *Cages {
	c := &Cages{set.Scene(), make([]*rule.Rule, set.Cells())}
	for _, cage := range set.Cages() {
		if set.IsOnePiece(cage.Cells) && !slices.ContainsFunc(cage.Cells, func(cell int) bool { return c.cages[cell] != nil }) {
			for _, cell := range cage.Cells {
				c.cages[cell] = &cage
			}
		}
	}
	return c
}

// Shows reports whether a rule is one of the cages that are drawn.
func (c *Cages) Shows(r rule.Rule) bool {
	drawn := c.cages[r.Cells[0]]
	return r.IsCage() && drawn != nil && drawn.Value == r.Value && slices.Equal(drawn.Cells, r.Cells)
}

func (c *Cages) cageAt(cell scene.Cell) *rule.Rule {
	if c.Region(cell) == scene.Hole {
		return nil
	}
	return c.cages[cell.Row*c.Cols+cell.Col]
}

// border is what parts two cells. It indexes the characters for edges.
type border int

const (
	open border = iota
	cageBorder
	wallInCage
	wall
)

var (
	acrossEdges = []rune(" ─╍━")
	downEdges   = []rune(" │╏┃")
	heavyJoints = (*scene.Charset)([]rune(" ━━━┃┛┗┻┃┓┏┳┃┫┣╋"))
)

// before returns the border between a cell and the one some rows up and columns left.
func (c *Cages) before(row, col, up, left int) border {
	p, q := scene.Cell{Row: row, Col: col}, scene.Cell{Row: row - up, Col: col - left}
	switch isWall, sameCage := c.Region(p) != c.Region(q), c.cageAt(p) == c.cageAt(q); {
	case isWall && sameCage && c.cageAt(p) != nil:
		return wallInCage
	case isWall:
		return wall
	case sameCage:
		return open
	}
	return cageBorder
}

// joint returns the character at a cell's top left corner.
func (c *Cages) joint(row, col int) rune {
	var thin, heavy int
	for i, arm := range []border{c.before(row, col-1, 1, 0), c.before(row, col, 1, 0), c.before(row-1, col, 0, 1), c.before(row, col, 0, 1)} {
		if arm >= wallInCage {
			heavy |= 1 << i
		} else if arm == cageBorder {
			thin |= 1 << i
		}
	}
	if heavy != 0 {
		return heavyJoints[heavy]
	}
	return scene.Unicode[thin]
}

// AppendText appends the board's lines. The caller appends the characters of a cell.
func (c *Cages) AppendText(text []byte, appendCell func([]byte, scene.Cell) []byte) []byte {
	for row := range c.Rows + 1 {
		for col := range c.Cols {
			sum := c.sumAt(row, col)
			text = append(utf8.AppendRune(text, c.joint(row, col)), sum...)
			for range CageWidth - len(sum) {
				text = utf8.AppendRune(text, acrossEdges[c.before(row, col, 1, 0)])
			}
		}
		text = append(utf8.AppendRune(text, c.joint(row, c.Cols)), '\n')
		if row == c.Rows {
			break
		}
		for col := range c.Cols {
			text = appendCell(utf8.AppendRune(text, downEdges[c.before(row, col, 0, 1)]), scene.Cell{Row: row, Col: col})
		}
		text = append(utf8.AppendRune(text, downEdges[wall]), '\n')
	}
	return text
}

// sumAt returns the label of the cage that starts at a cell, if one does.
func (c *Cages) sumAt(row, col int) string {
	switch cage := c.cageAt(scene.Cell{Row: row, Col: col}); {
	case cage == nil || cage.Cells[0] != row*c.Cols+col:
		return ""
	case cage.Value == 0:
		return "?"
	default:
		return strconv.Itoa(cage.Value)
	}
}
