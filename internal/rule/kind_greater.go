package rule

import (
	"sudoku.example/sudoku.git/internal/rule/fjson"
	"sudoku.example/sudoku.git/internal/scene"
)

// greaterThan makes the first of two adjacent cells the greater.
const greaterThan = "greater-than"

func init() {
	register(Kind{
		Name: greaterThan, Noun: "greater-than sign", About: "A sign between two cells opens toward the greater digit.",
		Listed:    "The digit in the first cell is greater than the digit in the second.",
		Normalize: func(b Board, r Rule) ([]Rule, error) { return only(r, checkEdge(b, r), checkNoValue(r)) },
		Compile:   greaterDigit.line,
		Draw:      drawSign, Depth: edgeMarks,

		Columns: []string{"inequality", "inequalities"},
		Legend:  func(b Board, r Rule) string { return b.Name(r.Cells[0]) + ">" + b.Name(r.Cells[1]) },
		// The key is our own, so other programs see only the twin.
		FPuzzles: []Key{{Name: "greaterthan", Form: areaForm, Twins: signTwin}},

		ISS:   []ISSKey{{Name: "GreaterThan", Read: issEdges(0)}},
		Drawn: []Drawn{{EdgeMark, `inequalit|greater|larger|smaller`, eachFigure(drawnSign)}},
	})
	registerVariant(Variant{Name: greaterThan, Style: &Style{place: &onEdges, read: readSign, suits: isInOneRegion, cover: 270}})
}

func greater(x, y int) bool { return x > y }

func less(x, y int) bool { return x < y }

func drawSign(r Rule, d *Drawing) {
	edge := d.edge(r)
	d.Above.Add(scene.Disc{Center: edge, Radius: 0.15, Fill: scene.Paper})
	d.chevron(d.center(r.Cells[0]), edge.Toward(d.center(r.Cells[1]), 0.08), 0.16, 0.04, scene.Ink)
}

func readSign(_ *Sketch, edge, digits []int) Rule {
	if digits[0] < digits[1] {
		edge = reversed(edge)
	}
	return Rule{Kind: greaterThan, Cells: edge}
}

func isInOneRegion(s *Sketch, edge []int) bool { return s.regionOf(edge[0]) == s.regionOf(edge[1]) }

// signTwin is a thermometer for a solver, and for a player some text that opens toward the greater cell.
func signTwin(b Board, r Rule, inLink bool) []Twin {
	cells := fjson.Cells(b, r.Cells)
	if !inLink {
		return []Twin{{thermoKey, fjson.Item{Lines: [][]fjson.Cell{{cells[1], cells[0]}}}}}
	}
	it := fjson.Item{Cells: cells, Value: ">", TextColor: "#000000", Size: 0.9}
	if r.Cells[0] > r.Cells[1] {
		it.Value = "<"
	}
	if cells[0].Row != cells[1].Row {
		it.Angle = 90
	}
	return []Twin{{"text", it}}
}

func drawnSign(_ Board, f Figure, _ int) (Rule, bool) {
	switch f.Text {
	case "<", "^", "∧":
		return Rule{Cells: reversed(f.Cells)}, true
	case ">", "v", "∨":
		return Rule{Cells: f.Cells}, true
	}
	return Rule{}, false
}
