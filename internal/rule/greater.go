package rule

import "sudoku.example/sudoku.git/internal/scene"

// GreaterThan makes the first of two adjacent cells the greater.
const GreaterThan = "greater-than"

func init() {
	register(Kind{
		Name: GreaterThan, Noun: "greater-than sign", About: "A sign between two cells opens toward the greater digit.",
		Normalize: func(b Board, r Rule) ([]Rule, error) { return only(r, checkEdge(b, r), checkNoValue(r)) },
		Compile:   func(r Rule, b *Builder) { b.Line(r.Cells, greater) },
		Draw:      drawSign, Depth: edgeMarks,
	})
	registerVariant(Variant{Name: GreaterThan, Invent: inventSigns, Small: true})
}

func greater(x, y int) bool { return x > y }

func less(x, y int) bool { return x < y }

func drawSign(r Rule, d *Drawing) {
	edge := d.edge(r)
	d.Above.Add(scene.Disc{Center: edge, Radius: 0.15, Fill: scene.Paper})
	d.chevron(d.center(r.Cells[0]), edge.Toward(d.center(r.Cells[1]), 0.08), 0.16, 0.04, scene.Ink)
}

// inventSigns puts a sign on each edge inside a box or region.
func inventSigns(s *Sketch) []Rule {
	regions := s.Regions()
	return s.markEdges(func(p, q int) Rule {
		if regions != nil && regions[p] != regions[q] {
			return Rule{}
		}
		if s.digit(p) < s.digit(q) {
			p, q = q, p
		}
		return Rule{Kind: GreaterThan, Cells: []int{p, q}}
	})
}
