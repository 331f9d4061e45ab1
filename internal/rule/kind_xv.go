package rule

import (
	"fmt"
	"slices"

	"sudoku.example/sudoku.git/internal/rule/fjson"
	"sudoku.example/sudoku.git/internal/scene"
)

const (
	// xv makes two adjacent cells add to its value: 10 for an X, or 5 for a V.
	xv = "xv"
	// negativeXV forbids both sums between adjacent cells that have no letter.
	negativeXV = "negative-xv"
)

// xvAll is the variant that shows every X and V.
const xvAll = "xv-all"

func init() {
	register(Kind{
		Name: xv, Noun: "X or V", About: "Digits joined by an X add to 10, and by a V to 5.",
		Listed:    "The two cells are joined by a letter, X or V. Their digits add to its number.",
		Phrasings: []Phrasing{{"Digits joined by an X add to 10.", everyValueIs(10)}, {"Digits joined by a V add to 5.", everyValueIs(5)}},
		Normalize: func(b Board, r Rule) ([]Rule, error) {
			if r.Value != 10 && r.Value != 5 {
				return nil, fmt.Errorf("its sum must be 10 or 5, not %d", r.Value)
			}
			slices.Sort(r.Cells)
			return only(r, checkEdge(b, r))
		},
		Compile: func(r Rule, b *Builder) { b.Sum(r.Cells, nil, r.Value) },
		Draw:    drawXV, Depth: edgeMarks,

		Title: "XV", AllGivenUnder: negativeXV,
		Wordings: []Wording{{Pattern: `xv( pairs)?|DIGITS JOINED (an x SUM 10|a v SUM 5)`}},
		FPuzzles: []Key{{Name: "xv", Form: Form{readXV, func(b Board, r Rule) fjson.Item {
			return fjson.Item{Cells: fjson.Cells(b, r.Cells), Value: fjson.Scalar(numeral(r))}
		}}}},

		ISS:         []ISSKey{{Name: "X", Read: issEdges(10)}, {Name: "V", Read: issEdges(5)}},
		SudokuMaker: []MakerKey{{Type: 202, Read: makerEdges(negativeXV, 5, 10)}},
		Drawn:       []Drawn{{EdgeMark, `\b(x|v)\b.*(sum|add).*\b(10|5|ten|five)\b|\bxv (sudoku )?rules`, eachFigure(drawnXV)}},
	})
	register(Kind{
		Name: negativeXV, Noun: "rule that every X and V is given", About: "Digits that share an edge add to neither 10 nor 5, unless a letter joins them.",
		Phrasings: []Phrasing{{"Digits that share an edge add to neither 10 nor 5.", withNo(xv)}},
		Normalize: everywhere,
		Compile: func(_ Rule, b *Builder) {
			b.unmarkedPairs(func(x, y int) bool { return x+y != 10 && x+y != 5 }, xv)
		},

		Family: xv,
		Wordings: []Wording{
			{Pattern: `ALL xs and vs are GIVEN`},
			{Pattern: `not ALL xs (and|or) vs are (necessarily )?GIVEN`, Holds: lacks(negativeXV)},
		},
		FPuzzles: []Key{{Name: "xv", Flag: noCells, Negative: true}},

		ISS:   []ISSKey{{Name: "StrictXV", Read: issFlag}},
		Drawn: []Drawn{{NoFigure, `^\W*all (possible )?(x|v)\S* and (x|v)\S* are`, stated}},
	})
	registerVariant(Variant{Name: xv, survives: swappingPartners, Style: &Style{place: &onEdges, read: readLetter, shortest: 2, longest: 4, alike: true, cover: 100, Clues: FewClues}})
	registerVariant(Variant{
		Name: xvAll, title: "XV (all marks)", Invent: markEveryEdge(readLetter, negativeXV), ShowsAll: true,
		excludes: []string{xv}, survives: swappingPartners,
	})
}

func numeral(r Rule) string {
	if r.Value == 5 {
		return "V"
	}
	return "X"
}

func readXV(b Board, it fjson.Item) ([]Rule, error) {
	switch it.Value {
	case "":
		return nil, nil
	case "X", "x":
		return readArea(b, fjson.Item{Cells: it.Cells, Value: "10"})
	case "V", "v":
		return readArea(b, fjson.Item{Cells: it.Cells, Value: "5"})
	}
	return nil, fmt.Errorf("its value %.20q is neither X nor V", it.Value)
}

func drawXV(r Rule, d *Drawing) {
	d.Above.Add(scene.Label{Text: numeral(r), At: d.edge(r), Size: 0.34, Bold: true, Color: scene.Ink, Backing: scene.Paper})
}

func readLetter(_ *Sketch, edge, digits []int) Rule {
	if sum := totalOf(digits); sum == 10 || sum == 5 {
		return Rule{Kind: xv, Cells: edge, Value: sum}
	}
	return Rule{}
}

func drawnXV(_ Board, f Figure, _ int) (Rule, bool) {
	sum := map[string]int{"X": 10, "x": 10, "V": 5, "v": 5}[f.Text]
	return Rule{Cells: f.Cells, Value: sum}, sum != 0
}
