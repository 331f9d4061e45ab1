package rule

import (
	"errors"
	"fmt"
	"slices"

	"sudoku.example/sudoku.git/internal/scene"
)

// The cells of these kinds hold each digit of the Values, at least as often as it is listed.
const (
	// quadruple is the four cells round a corner.
	quadruple = "quadruple"
	// zone is a cage of any cells.
	zone = "zone"
	// outside is some cells of a row or column, in order from the clue's side.
	outside = "outside"
)

func init() {
	registerDigitList(Kind{
		Name: quadruple, Noun: "quadruple", About: "The four cells round a circle hold all the digits in it.",
		Listed:    "The four cells hold each digit of the list, at least as often as it is listed.",
		Normalize: func(b Board, r Rule) ([]Rule, error) { return only(r, checkCorner(b, r), checkDigitList(b, r)) },

		Inscription: func(r Rule) string { return symbols(r.Values, ",") },
		Draw: func(r Rule, d *Drawing) {
			var rows []string
			for row := range slices.Chunk(r.Values, 2) {
				rows = append(rows, symbols(row, " "))
			}
			d.cornerCircle(r.Cells, rows...)
		},
		Depth: edgeMarks,

		LooseColumns: []string{quadruple},
		Wordings: []Wording{
			{Pattern: `NORMAL(quadruples?|quads?)APPLY`},
			{Pattern: `DIGITS (appearing )?ON (large |small )?(white |corner |quadruple )?circles? must (appear|be placed)( at least once| somewhere)? in (one of )?the ` +
				`((four |4 )?surrounding (four |4 )?cells|(four |4 )?cells (immediately )?(surrounding|touching|around) (it|the circle|that circle))( in (some|any) order)?`},
			{Pattern: `(note that )?(if|when) a (digit|number) appears twice in a (white )?circle it must appear at least twice in the (four )?surrounding cells`},
		},
		FPuzzles: []Key{{Name: quadruple, Form: Form{skipEmptyLists, writeList}}},

		ISS:         []ISSKey{{Name: "Quad", Read: issQuadruple}},
		SudokuMaker: []MakerKey{{Type: 303, Read: makerQuadruples}},
		Drawn:       []Drawn{{CornerMark, `quadruple|(must|have to) (appear|be placed|be present|occur).*(four|4|surround|around|touch)`, drawnDigits}},
	})
	registerDigitList(Kind{
		Name: zone, Noun: "zone", About: "A cage with digits in brackets holds all of them, and may repeat a digit.",
		Listed: "The cells hold each digit of the list, at least as often as it is listed, and may repeat a digit.",
		Normalize: func(b Board, r Rule) ([]Rule, error) {
			return only(r, checkArea(b, r, 1, b.Cells()), checkDigitList(b, r))
		},
		Draw:  func(r Rule, d *Drawing) { d.cage(r.Cells, zoneText(r)) },
		Depth: thinLines, InCage: true,

		Wordings: []Wording{{Pattern: `zones?|DIGITS in the (top left |top-left )?corner of a cage must appear in (the|that) cage`}},
		FPuzzles: ownKey("zonecage", func(b Board, r Rule) []Twin { return []Twin{cageTwin(b, r.Cells, zoneText(r))} }),

		ISS:   []ISSKey{{Name: "ContainAtLeast", Read: func(it *ISSItem) []Rule { return []Rule{{Values: it.Numbers(it.next()), Cells: it.cells()}} }}},
		Drawn: []Drawn{{DashedCage, `cage.* appear|appear.* cage`, drawnDigits}},
	})
	registerDigitList(Kind{
		Name: outside, Noun: "outside clue",
		Listed:    "The cells hold each digit of the list, in any order.",
		About:     "Small digits outside a row or column are among its first three cells, or the cells that are named for them.",
		Phrasings: []Phrasing{{"Small digits outside a row or column are among its first %s cells, in any order.", oneWindow}},
		Normalize: func(b Board, r Rule) ([]Rule, error) {
			if !isStraight(b, r.Cells) {
				return nil, errors.New("its cells must be two or more of a row or column, in order from the clue")
			}
			return only(r, checkDigitList(b, r))
		},
		Draw: drawOutside, Depth: edgeMarks,

		Wordings: []Wording{{
			Pattern: `DIGITS outside the grid must appear in the first (three|3) cells( of| in)( the| that)( corresponding)? row or column( from that direction)?`,
			Holds: func(s Set, _ []string) bool {
				return s.Uses(outside) && !slices.ContainsFunc(s.Of(outside), func(r Rule) bool { return stateWindow(s.Board, r) != "" })
			},
		}},
		FPuzzles: []Key{{Name: "outsidedigits", Form: listForm, Remark: stateWindow, Twins: func(b Board, r Rule, _ bool) []Twin {
			return []Twin{textTwin("text", outsidePlace(b, r.Cells), symbols(r.Values, " "), 0.45)}
		}}},

		Drawn: []Drawn{{SideClue, `appear.* (first|nearest|closest) (three|3) cells`, eachFigure(drawnOutside)}},
	})
	registerVariant(Variant{Name: quadruple, Style: &Style{place: &onCorners, shortest: 1, longest: 3, counts: true, cover: 62, Clues: FewClues, IsStrong: true, OftenHasNoClue: true, read: func(_ *Sketch, cells, digits []int) Rule {
		return Rule{Kind: quadruple, Cells: cells, Values: slices.Clone(digits)}
	}}})
}

func registerDigitList(k Kind) {
	k.TakesValues = true
	k.Compile = func(r Rule, b *Builder) { b.Contain(r.Cells, r.Values) }
	k.Relabel = relabelValues
	k.Legend = func(b Board, r Rule) string { return pathName(b, r.Cells) + ":" + symbols(r.Values, ",") }
	register(k)
}

// relabelValues is the Relabel of a rule whose Values are all digits.
func relabelValues(r Rule, digits []int) Rule {
	r.Values = slices.Clone(r.Values)
	for i, old := range r.Values {
		r.Values[i] = digits[old-1]
	}
	return r
}

// checkDigitList sorts the Values, which must be digits, and no more than the cells.
func checkDigitList(b Board, r Rule) error {
	if slices.Sort(r.Values); len(r.Values) == 0 || len(r.Values) > len(r.Cells) {
		return fmt.Errorf("it must list from 1 to %d digits, as in %s_1_2, not %d", len(r.Cells), r.Kind, len(r.Values))
	}
	_, err := only(r, checkNoValue(r), checkDigits(b, r.Values...))
	return err
}

func zoneText(r Rule) string { return "(" + symbols(r.Values, "") + ")" }

func startsAtEdge(b Board, cells []int) bool {
	down, right := b.Offset(cells[1], cells[0])
	_, inside := b.Step(cells[0], down, right)
	return !inside
}

// oneWindow fits outside clues that all take equally many cells from the edge.
func oneWindow(s Set, rules []Rule) (string, bool) {
	n := len(rules[0].Cells)
	_, ok := every(func(b Board, r Rule) bool { return len(r.Cells) == n && startsAtEdge(b, r.Cells) })(s, rules)
	return fmt.Sprint(n), ok
}

// stateWindow names the cells of an outside clue, unless they are the usual three.
func stateWindow(b Board, r Rule) string {
	if len(r.Cells) == 3 && startsAtEdge(b, r.Cells) {
		return ""
	}
	return fmt.Sprintf("The outside clue %s is for %s to %s.", symbols(r.Values, " "), b.Name(r.Cells[0]), b.Name(r.Cells[len(r.Cells)-1]))
}

// drawOutside stacks the digits of a column's clue, as print does.
func drawOutside(r Rule, d *Drawing) {
	const size = 0.32
	down, right := d.Offset(r.Cells[1], r.Cells[0])
	at, first := d.outsideSpot(r.Cells), -0.15
	if down+right < 0 { // so that they read left to right, or downward
		first = 0.15 - size*float64(len(r.Values)-1)
	}
	for i, digit := range r.Values {
		along := first + size*float64(i)
		d.Above.Add(scene.Label{Text: symbolOf(digit), At: at.Add(along*float64(right*right), along*float64(down*down)), Size: size, Color: scene.Ink})
	}
	if window := stateWindow(d.Board, r); window != "" {
		if _, shared := oneWindow(d.Set, d.Of(outside)); shared {
			window = d.Sentence(kinds[outside]).String()
		}
		d.note(window)
	}
}

// issQuadruple reads the top left cell, and then the digits.
func issQuadruple(it *ISSItem) []Rule {
	first := it.Cell(it.next())
	r := Rule{Cells: []int{first, first + 1, first + it.Size(), first + it.Size() + 1}}
	for len(it.Fields) > 0 {
		r.Values = append(r.Values, it.number())
	}
	return []Rule{r}
}

func makerQuadruples(it *MakerItem) (rules []Rule) {
	for _, clue := range it.Clues {
		row, col := clue.Corner/(it.Board.Size()+1), clue.Corner%(it.Board.Size()+1)
		if len(clue.Digits) > 0 {
			cells := []int{it.cellAt(row-1, col-1), it.cellAt(row-1, col), it.cellAt(row, col-1), it.cellAt(row, col)}
			rules = append(rules, Rule{Cells: cells, Values: clue.Digits})
		}
	}
	return rules
}

// drawnOutside reads digits that lie among the first three cells.
func drawnOutside(_ Board, f Figure, _ int) (Rule, bool) {
	return Rule{Cells: f.Cells[:3], Values: digitsIn(f.Text)}, digitsIn(f.Text) != nil
}
