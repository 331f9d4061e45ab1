package rule

import (
	"cmp"
	"slices"

	"sudoku.example/sudoku.git/internal/scene"
)

const (
	// WhiteDot makes two adjacent cells differ by its value, which is 1 by default.
	WhiteDot = "white-dot"
	// BlackDot makes one of two adjacent cells a multiple of the other: twice by default.
	BlackDot = "black-dot"
	// NonConsecutive forbids a difference of 1 between adjacent cells that have no dot.
	NonConsecutive = "non-consecutive"
	// NegativeRatio forbids a ratio of 2 between adjacent cells that have no dot.
	NegativeRatio = "negative-ratio"
)

func init() {
	register(Kind{
		Name: WhiteDot, Noun: "white dot", About: "Digits joined by a white dot differ by 1, or by the dot's number.",
		Normalize: func(b Board, r Rule) ([]Rule, error) { return normalizeDot(b, r, "difference", 1, b.Size()-1) },
		Compile:   func(r Rule, b *Builder) { b.Line(r.Cells, func(x, y int) bool { return differBy(x, y, r.Value) }) },
		Draw:      func(r Rule, d *Drawing) { d.dot(r, 1, scene.White, scene.Black) }, Depth: edgeMarks,
	})
	register(Kind{
		Name: BlackDot, Noun: "black dot", About: "Of two digits joined by a black dot, one is twice the other, or the dot's number times it.",
		Normalize: func(b Board, r Rule) ([]Rule, error) { return normalizeDot(b, r, "ratio", 2, b.Size()) },
		Compile:   func(r Rule, b *Builder) { b.Line(r.Cells, func(x, y int) bool { return inRatio(x, y, r.Value) }) },
		Draw:      func(r Rule, d *Drawing) { d.dot(r, 2, scene.Black, scene.White) }, Depth: edgeMarks,
	})
	register(Kind{
		Name: NonConsecutive, Noun: "non-consecutive rule", About: "Digits that share an edge never differ by 1, unless a dot joins them.",
		Normalize: everywhere,
		Compile: func(_ Rule, b *Builder) {
			b.unmarkedPairs(func(x, y int) bool { return !differBy(x, y, 1) }, WhiteDot, BlackDot)
		},
	})
	register(Kind{
		Name: NegativeRatio, Noun: "rule that all black dots are given", About: "Of two digits that share an edge, neither is twice the other, unless a dot joins them.",
		Normalize: everywhere,
		Compile: func(_ Rule, b *Builder) {
			b.unmarkedPairs(func(x, y int) bool { return !inRatio(x, y, 2) }, WhiteDot, BlackDot)
		},
	})
	registerFixed(NonConsecutive)
	registerVariant(Variant{Name: "kropki", Invent: inventDots, Small: true})
}

// normalizeDot gives a dot with no value the least one.
func normalizeDot(b Board, r Rule, valueName string, least, most int) ([]Rule, error) {
	slices.Sort(r.Cells)
	r.Value = cmp.Or(r.Value, least)
	return only(r, checkEdge(b, r), checkValue(r, valueName, least, most))
}

func differBy(x, y, difference int) bool { return max(x, y)-min(x, y) == difference }

func inRatio(x, y, ratio int) bool { return max(x, y) == ratio*min(x, y) }

// unmarkedPairs relates all adjacent cells that have none of some marks between them.
func (b *Builder) unmarkedPairs(allowed func(x, y int) bool, marks ...string) {
	for p, q := range b.Edges() {
		if !b.Has([]int{p, q}, marks...) {
			b.Pair(p, q, allowed)
		}
	}
}

// dot draws a dot, with its number if that is not the usual one.
func (d *Drawing) dot(r Rule, usual int, fill, text scene.Color) {
	dot := scene.Disc{Center: d.edge(r), Radius: 0.12, Fill: fill, Stroke: scene.Ink, Width: 0.025}
	if r.Value == usual {
		d.Above.Add(dot)
		return
	}
	label := number(r.Value, dot.Center, 0.24)
	dot.Radius, label.Color = 0.17, text
	d.Above.Add(dot, label)
}

// inventDots puts a dot wherever one holds. Between 1 and 2, its colour is drawn.
func inventDots(s *Sketch) []Rule {
	return s.markEdges(func(p, q int) Rule {
		switch white, black := differBy(s.digit(p), s.digit(q), 1), inRatio(s.digit(p), s.digit(q), 2); {
		case black && (!white || s.Stream.IntN(2) == 0):
			return Rule{Kind: BlackDot, Cells: []int{p, q}}
		case white:
			return Rule{Kind: WhiteDot, Cells: []int{p, q}}
		}
		return Rule{}
	})
}
