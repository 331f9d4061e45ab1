package rule

import (
	"fmt"
	"slices"

	"sudoku.example/sudoku.git/internal/scene"
)

const (
	// XV makes two adjacent cells add to its value: 10 for an X, or 5 for a V.
	XV = "xv"
	// NegativeXV forbids both sums between adjacent cells that have no letter.
	NegativeXV = "negative-xv"
)

func init() {
	register(Kind{
		Name: XV, Noun: "X or V", About: "Digits joined by an X add to 10, and by a V to 5.",
		Normalize: func(b Board, r Rule) ([]Rule, error) {
			if r.Value != 10 && r.Value != 5 {
				return nil, fmt.Errorf("its sum must be 10 or 5, not %d", r.Value)
			}
			slices.Sort(r.Cells)
			return only(r, checkEdge(b, r))
		},
		Compile: func(r Rule, b *Builder) { b.Sum(r.Cells, nil, r.Value) },
		Draw:    drawXV, Depth: edgeMarks,
	})
	register(Kind{
		Name: NegativeXV, Noun: "rule that every X and V is given", About: "Digits that share an edge add to neither 10 nor 5, unless a letter joins them.",
		Normalize: everywhere,
		Compile: func(_ Rule, b *Builder) {
			b.unmarkedPairs(func(x, y int) bool { return x+y != 10 && x+y != 5 }, XV)
		},
	})
	registerVariant(Variant{Name: XV, Invent: inventXV, Small: true})
}

func drawXV(r Rule, d *Drawing) {
	letter := "X"
	if r.Value == 5 {
		letter = "V"
	}
	d.Above.Add(scene.Label{Text: letter, At: d.edge(r), Size: 0.34, Bold: true, Color: scene.Ink, Backing: scene.Paper})
}

// inventXV puts a letter wherever one holds.
func inventXV(s *Sketch) []Rule {
	return s.markEdges(func(p, q int) Rule {
		if sum := s.digit(p) + s.digit(q); sum == 10 || sum == 5 {
			return Rule{XV, []int{p, q}, sum}
		}
		return Rule{}
	})
}
