package cli

import (
	"fmt"
	"strings"

	"sudoku.example/sudoku.git/internal/scene"
)

// A tableCell is some symbols, perhaps in colour, and in brackets if it is marked.
type tableCell struct {
	text   string
	width  int
	marked bool
}

func (c *tableCell) add(symbol, style string, color bool) {
	c.width += len(symbol)
	if color {
		symbol = "\x1b[" + style + "m" + symbol + "\x1b[0m"
	}
	c.text += symbol
}

// drawTable lays out cells of any width, with box lines and numbered rows and columns.
func drawTable(board *scene.Scene, cells []tableCell) string {
	const brackets = len("[]")
	widths := make([]int, board.Cols)
	for i, cell := range cells {
		widths[i%board.Cols] = max(widths[i%board.Cols], cell.width+brackets)
	}
	appendCell := func(line []byte, at scene.Cell) []byte {
		cell, layout := cells[at.Row*board.Cols+at.Col], " %s %s"
		if cell.marked {
			layout = "[%s]%s"
		}
		return fmt.Appendf(line, layout, cell.text, strings.Repeat(" ", widths[at.Col]-cell.width-brackets))
	}
	var table strings.Builder
	fmt.Fprintf(&table, "%3s %s\n", "", columnHeadings(board, widths))
	for row, line := range board.Text(scene.Unicode, widths, appendCell) {
		heading := ""
		if row != scene.NoRow {
			heading = fmt.Sprint("r", row+1)
		}
		fmt.Fprintf(&table, "%3s %s\n", heading, line)
	}
	return table.String()
}

func columnHeadings(board *scene.Scene, widths []int) string {
	prefix := " c"
	if board.Cols > 9 {
		prefix = " " // "c10" would widen its column
	}
	var line strings.Builder
	gutters := board.Gutters()
	for col, width := range widths {
		if gutters[col] {
			line.WriteByte(' ')
		}
		fmt.Fprintf(&line, "%-*.*s", width, width, fmt.Sprint(prefix, col+1))
	}
	return strings.TrimRight(line.String(), " ")
}
