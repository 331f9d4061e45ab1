package cli

import (
	"fmt"
	"strings"

	"sudoku.example/sudoku.git"
)

// A tableCell is some symbols, perhaps in colour, and in brackets if it is marked.
type tableCell struct {
	text   string
	width  int
	marked bool
}

func (c *tableCell) add(symbol, style string, color bool) {
	if c.width += len(symbol); color {
		symbol = "\x1b[" + style + "m" + symbol + "\x1b[0m"
	}
	c.text += symbol
}

// drawTable lays out cells of any width, with box lines and numbered rows and columns.
func drawTable(shape sudoku.Shape, cells []tableCell) string {
	size := shape.Size()
	widths := make([]int, size)
	for i, cell := range cells {
		widths[i%size] = max(widths[i%size], cell.width)
	}
	var b strings.Builder
	line := func(label, left, middle, right string, cell func(col int) string) {
		text := fmt.Sprintf("%3s %s", label, left)
		for col := range size {
			if col > 0 && col%shape.BoxCols() == 0 {
				text += middle
			}
			text += cell(col)
		}
		b.WriteString(strings.TrimRight(text+right, " ") + "\n")
	}
	rule := func(col int) string { return strings.Repeat("─", widths[col]+2) }
	heading := " c%-*d"
	if size > 9 {
		heading = " %-*d " // "c10" would widen its column
	}
	line("", " ", " ", "", func(col int) string { return fmt.Sprintf(heading, widths[col], col+1)[:widths[col]+2] })
	line("", "┌", "┬", "┐", rule)
	for row := range size {
		if row > 0 && row%shape.BoxRows() == 0 {
			line("", "├", "┼", "┤", rule)
		}
		line(fmt.Sprint("r", row+1), "│", "│", "│", func(col int) string {
			cell := cells[row*size+col]
			padding := strings.Repeat(" ", widths[col]-cell.width)
			if cell.marked {
				return "[" + cell.text + "]" + padding
			}
			return " " + cell.text + " " + padding
		})
	}
	line("", "└", "┴", "┘", rule)
	return b.String()
}
