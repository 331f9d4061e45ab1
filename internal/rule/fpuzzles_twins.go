package rule

import (
	"fmt"
	"slices"

	"sudoku.example/sudoku.git/internal/rule/fjson"
)

// This file shows rules in SudokuPad with its cosmetic figures. A kind for which f-puzzles has no
// key gets one of our own, which other programs pass over, so the figures and the prose must say it all.

// Twin is an item that shows a rule to a program which does not draw the rule's own key.
type Twin struct {
	Key string
	fjson.Item
}

const (
	black       = "#000000"
	white       = "#FFFFFF"
	transparent = "#FFFFFF00"
)

// lineKeys completes the key of a kind of line. Other programs would take any value for
// the usual one, so a line with another goes under a key of our own, and the prose states it.
func lineKeys(k Kind, key Key) []Key {
	key.Form = LineForm
	if k.UsualValue == nil {
		return []Key{key}
	}
	numbered := key
	numbered.Name, numbered.Remark = "numbered"+key.Name, stateValue
	key.Takes = func(b Board, r Rule, _ bool) bool { return r.Value == k.UsualValue(b) }
	key.Form.Write = func(b Board, r Rule) fjson.Item { return writeLine(b, Rule{Cells: r.Cells}) }
	return []Key{key, numbered}
}

// stateValue is the Remark of a line whose value may not be the usual one.
func stateValue(b Board, r Rule) string {
	kind := kinds[r.Kind]
	if r.Value == kind.UsualValue(b) {
		return ""
	}
	return fmt.Sprintf("The %s from %s has the number %d.", kind.Noun, b.Name(r.Cells[0]), r.Value)
}

// ownKey is a key of our own, which holds all the fields of a rule.
func ownKey(name string, twins func(b Board, r Rule) []Twin) []Key {
	return []Key{{Name: name, Form: listForm, Twins: func(b Board, r Rule, _ bool) []Twin { return twins(b, r) }}}
}

func cageTwin(b Board, cells []int, text string) Twin {
	return Twin{"cage", fjson.Item{Cells: fjson.Cells(b, cells), Value: fjson.Scalar(text), Color: black, TextColor: black}}
}

// textTwin is some text in the middle of some places: bare, or in a "circle" or "rectangle".
func textTwin(figure string, places []fjson.Cell, text string, size float64) Twin {
	it := fjson.Item{Cells: places, Value: fjson.Scalar(text), TextColor: black}
	if figure == "text" {
		it.Size = size
	} else {
		it.Fill, it.Color, it.Width, it.Height = white, black, size, size
	}
	return Twin{figure, it}
}

// frameTwins puts an open "circle", "rectangle" or "diamond" in each of some cells.
func frameTwins(b Board, figure, color string, cells ...int) (twins []Twin) {
	it := fjson.Item{Fill: transparent, Color: color, Width: 0.85, Height: 0.85}
	if figure == "diamond" {
		figure, it.Width, it.Height, it.Angle = "rectangle", 0.65, 0.65, 45
	}
	for place := range slices.Chunk(fjson.Cells(b, cells), 1) {
		it.Cells = place
		twins = append(twins, Twin{figure, it})
	}
	return twins
}

// endTwins returns the Twins of a line with a figure at each end.
func endTwins(figure, color string) func(Board, Rule, bool) []Twin {
	return func(b Board, r Rule, _ bool) []Twin {
		return frameTwins(b, figure, color, r.Cells[0], r.Cells[len(r.Cells)-1])
	}
}

// outsidePlace returns the place of a clue beside a row or column. The cells run from that side.
func outsidePlace(b Board, cells []int) []fjson.Cell {
	down, right := b.Offset(cells[1], cells[0])
	toEdge := fjson.Cells(b, b.Ray(cells[0], down, right))
	return []fjson.Cell{*toEdge[len(toEdge)-1].Moved(down, right)}
}
