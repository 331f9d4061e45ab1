package rule

import (
	"cmp"
	"fmt"
	"slices"

	"sudoku.example/sudoku.git/internal/rule/fjson"
	"sudoku.example/sudoku.git/internal/scene"
)

const (
	// whiteDot makes two adjacent cells differ by its value, which is 1 by default.
	whiteDot = "white-dot"
	// blackDot makes one of two adjacent cells a multiple of the other: twice by default.
	blackDot = "black-dot"
	// nonConsecutive forbids a difference of 1 between adjacent cells that have no dot.
	nonConsecutive = "non-consecutive"
	// negativeRatio forbids a ratio of 2 between adjacent cells that have no dot.
	negativeRatio = "negative-ratio"
)

// These variants have some dots of both colours, all of them, and all the white ones.
const (
	kropki      = "kropki"
	kropkiAll   = "kropki-all"
	consecutive = "consecutive"
)

func init() {
	register(Kind{
		Name: whiteDot, Noun: "white dot", About: "Digits joined by a white dot differ by 1, or by the dot's number.",
		Phrasings: []Phrasing{{"Digits joined by a white dot differ by 1.", everyValueIs(1)}},
		Normalize: func(b Board, r Rule) ([]Rule, error) { return normalizeDot(b, r, "difference", 1, b.Size()-1) },
		Compile:   difference.line,
		Draw:      func(r Rule, d *Drawing) { d.dot(r, 1, scene.White, scene.Black) }, Depth: edgeMarks,

		Family: kropki, AllGivenUnder: nonConsecutive, Columns: []string{"kropki-dot"}, LooseColumns: []string{"dot", "difference"},
		Wordings: []Wording{
			{Pattern: `kropki( pairs| dots)?`},
			{Pattern: `consecutive pairs|DIGITS (JOINED|on either side of) a white dot (are|must be) consecutive|have a difference of 1`, Holds: hasValue(whiteDot, 1)},
		},
		FPuzzles: []Key{{Name: "difference", Form: dotForm(1)}},

		ISS:         []ISSKey{{Name: "WhiteDot", Read: issEdges(0)}},
		SudokuMaker: []MakerKey{{Type: 200, Read: makerEdges(nonConsecutive, 1), Check: checkNegativeDots}},
		Drawn: []Drawn{
			{EdgeMark, `white.*consecutive|consecutive.* white|kropki (sudoku )?rules|differen?ce (given|of [a-z]|between|equal)`, drawnDots("black")},
			{EdgeMark, `white.* differ(ence of| by) #`, drawnDots("black")},
		},
	})
	register(Kind{
		Name: blackDot, Noun: "black dot", About: "Of two digits joined by a black dot, one is twice the other, or the dot's number times it.",
		Phrasings: []Phrasing{{"Of two digits joined by a black dot, one is twice the other.", everyValueIs(2)}},
		Normalize: func(b Board, r Rule) ([]Rule, error) { return normalizeDot(b, r, "ratio", 2, b.Size()) },
		Compile:   ratio.line,
		Draw:      func(r Rule, d *Drawing) { d.dot(r, 2, scene.Black, scene.White) }, Depth: edgeMarks,

		Family: kropki, AllGivenUnder: negativeRatio, LooseColumns: []string{"ratio"},
		Wordings: []Wording{
			{Pattern: `kropki( pairs| dots)?`},
			{Pattern: `DIGITS (JOINED|on either side of) a black dot (are|must be|have|must have)( in)? a (ratio of (1:2|2:1)|(1:2|2:1) ratio)`, Holds: hasValue(blackDot, 2)},
		},
		FPuzzles: []Key{{Name: "ratio", Form: dotForm(2)}},

		ISS:         []ISSKey{{Name: "BlackDot", Read: issEdges(0)}},
		SudokuMaker: []MakerKey{{Type: 201, Read: makerEdges(negativeRatio, 2), Check: checkNegativeDots}},
		Drawn: []Drawn{
			{EdgeMark, `black.*(1 ?: ?2|2 ?: ?1|double|twice)|(double|twice|1:2).* black|kropki (sudoku )?rules|ratio (given|between|of 1:[a-z])`, drawnDots("white")},
			{EdgeMark, `black.* ratio of (1:)?#`, drawnDots("white")},
		},
	})
	register(Kind{
		Name: nonConsecutive, Noun: "non-consecutive rule", About: "Digits that share an edge never differ by 1, unless a dot joins them.",
		Phrasings: []Phrasing{{"Digits that share an edge never differ by 1.", withNo(whiteDot, blackDot)}},
		Normalize: everywhere,
		Compile: func(_ Rule, b *Builder) {
			b.unmarkedPairs(func(x, y int) bool { return !differBy(x, y, 1) }, whiteDot, blackDot)
		},

		Wordings: []Wording{{
			Pattern: `non-?consecutive|orthogonally adjacent (cells|digits) (cannot|may not|must not) (be|contain) consecutive( digits)?`,
			Holds:   func(s Set, _ []string) bool { return s.Uses(nonConsecutive) && !s.Uses(whiteDot, blackDot) }, // which would lift it
		}},
		FPuzzles: []Key{{Name: "nonconsecutive", Flag: noCells, Rank: 5}},

		ISS:         []ISSKey{{Name: "AntiConsecutive", Read: issFlag, Check: withoutDots}},
		SudokuMaker: []MakerKey{{Type: 15, Read: makerFlag, Check: withoutDots}},
		Drawn:       []Drawn{{NoFigure, `non-?consecutive|(adjacent|neighbo|edge).* (not|cannot|never) (be|contain) consecutive`, stated}},
	})
	register(Kind{
		Name: negativeRatio, Noun: "rule that all black dots are given", About: "Of two digits that share an edge, neither is twice the other, unless a dot joins them.",
		Phrasings: []Phrasing{{"Of two digits that share an edge, neither is twice the other.", withNo(whiteDot, blackDot)}},
		Normalize: everywhere,
		Compile: func(_ Rule, b *Builder) {
			b.unmarkedPairs(func(x, y int) bool { return !inRatio(x, y, 2) }, whiteDot, blackDot)
		},

		Family: kropki,
		Wordings: []Wording{
			{Pattern: `ALL dots are GIVEN`, Holds: func(s Set, _ []string) bool { return s.Uses(nonConsecutive) && s.Uses(negativeRatio) }},
			{Pattern: `not ALL dots are (necessarily )?GIVEN`, Holds: lacks(nonConsecutive, negativeRatio)},
			{Pattern: `(there is )?no negative constraint`, Holds: lacks(nonConsecutive, negativeRatio, negativeXV)},
		},
		FPuzzles: []Key{{Name: "ratio", Flag: noCells, Negative: true, Check: checkRatios}},

		ISS: []ISSKey{{Name: "StrictKropki", Read: func(*ISSItem) []Rule { return []Rule{{}, {Kind: nonConsecutive}} }}},
	})
	registerFixed(nonConsecutive, reversing)
	registerVariant(Variant{Name: kropki, Style: &Style{place: &onEdges, read: readDot, shortest: 2, longest: 4, alike: true, cover: 100, Clues: FewClues, IsStrong: true, OftenHasNoClue: true}})
	registerVariant(Variant{
		Name: kropkiAll, title: "Kropki (all dots)", Invent: markEveryEdge(readDot, nonConsecutive, negativeRatio), ShowsAll: true,
		excludes: []string{kropki, consecutive, nonConsecutive},
	})
	registerVariant(Variant{
		Name: consecutive, Invent: markEveryEdge(readWhiteDot, nonConsecutive), ShowsAll: true,
		excludes: []string{kropki, nonConsecutive}, survives: reversing,
	})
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
	relation := b.Relation(allowed)
	for p, q := range b.Edges() {
		if !b.Has([]int{p, q}, marks...) {
			b.Relate(p, q, relation)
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

// readDot returns the dot that two digits have. Between 1 and 2, its colour is random.
func readDot(s *Sketch, edge, digits []int) Rule {
	white := readWhiteDot(s, edge, digits)
	if inRatio(digits[0], digits[1], 2) && (white.Kind == "" || s.Stream.IntN(2) == 0) {
		return Rule{Kind: blackDot, Cells: edge}
	}
	return white
}

func readWhiteDot(_ *Sketch, edge, digits []int) Rule {
	if differBy(digits[0], digits[1], 1) {
		return Rule{Kind: whiteDot, Cells: edge}
	}
	return Rule{}
}

// dotForm leaves out the usual value, which would be drawn on the dot.
func dotForm(usual int) Form {
	return Form{readArea, func(b Board, r Rule) fjson.Item {
		if r.Value == usual {
			r.Value = 0
		}
		return writeArea(b, r)
	}}
}

// checkRatios refuses a dot with another ratio than 2, since other solvers
// take the negative rule to forbid every ratio that some dot has.
func checkRatios(s Set) error {
	for _, dot := range s.Of(blackDot) {
		if dot.Value != 2 {
			return fmt.Errorf(`the negative rule "ratio" is supported only where every ratio is 2, and %s has %d`, s.Describe(dot), dot.Value)
		}
	}
	return nil
}

// checkNegativeDots refuses dots of both colors under a negative rule, where the other color would not lift it.
func checkNegativeDots(s Set) error {
	if s.Uses(nonConsecutive, negativeRatio) && s.Uses(whiteDot) && s.Uses(blackDot) {
		return withoutDots(s)
	}
	return nil
}

// drawnDots reads dots that are not of the other kind's color. A dot's own number comes before the prose's.
func drawnDots(otherColor string) func(Board, []Figure, int) []Rule {
	return eachFigure(func(_ Board, f Figure, number int) (Rule, bool) {
		value, err := fjson.Scalar(f.Text).Positive()
		return Rule{Cells: f.Cells, Value: cmp.Or(value, number)}, err == nil && f.Color != otherColor
	})
}
