package rule

import (
	"errors"
	"strconv"

	"sudoku.example/sudoku.git/internal/scene"
)

// xSum gives the sum of the first X digits of a row or column, where X is the first. Its cells run from the clue.
const xSum = "x-sum"

func init() {
	register(Kind{
		Name: xSum, Noun: "X-sum", Inscription: sideNumber,
		About:     "A ringed number outside a row or column is the sum of the first X digits from that side, where X is the first of them.",
		Listed:    "If the first cell holds X, then the first X cells add to the number.",
		Normalize: func(b Board, r Rule) ([]Rule, error) { return normalizeSideClue(b, r, b.Size()*(b.Size()+1)/2) },
		Compile:   func(r Rule, b *Builder) { b.Add(&PrefixSum{Group{b.rule, r.Cells}, r.Value}) },
		Draw: func(r Rule, d *Drawing) {
			at := d.outsideSpot(r.Cells)
			d.Above.Add(scene.Disc{Center: at, Radius: 0.33, Stroke: scene.Ink, Width: 0.025}, number(r.Value, at, 0.38))
		},
		Depth: edgeMarks, Outside: true,

		Title: "X-sums",
		Wordings: []Wording{
			{Pattern: `NORMALx-?sums?APPLY`},
			{Pattern: `OUTSIDE the sum of the (first|nearest) x (digits|cells)( (in|of) (the|that)( corresponding)? row or column)?` +
				`( (counting )?from (that (side|direction)|the direction of the clue))? where x is the ` +
				`(first digit|(digit|value) in the first (cell|of those cells)|digit (closest|adjacent|next) to the clue)( (seen )?from that (side|direction))?`},
		},
		FPuzzles: sideClueKey("xsum", "circle", ""),

		ISS:         []ISSKey{{Name: "XSum", Read: issSides}},
		SudokuMaker: []MakerKey{{Type: 502, Read: makerSides}},
		Drawn:       []Drawn{{SideClue, `x.sums?|sum of the first (x|n) |how many cells.* summed`, drawnValue}},
	})
	registerVariant(Variant{Name: xSum, Style: &Style{place: &onEverySide, cover: 180, Clues: FewClues, IsStrong: true, read: func(_ *Sketch, cells, digits []int) Rule {
		return Rule{Kind: xSum, Cells: cells, Value: totalOf(digits[:digits[0]])}
	}}})
}

func sideNumber(r Rule) string { return strconv.Itoa(r.Value) }

// normalizeSideClue checks a number from 1 up, beside a row or column on any side.
func normalizeSideClue(b Board, r Rule, most int) ([]Rule, error) {
	if len(r.Cells) != b.Size() || !isStraight(b, r.Cells) {
		return nil, errors.New("its cells must be a whole row or column, in order from the clue")
	}
	return only(r, checkValue(r, "number", 1, most))
}

// sideClueKey is the key of such a number, which SudokuPad is given in a figure and after a prefix.
func sideClueKey(name, figure, prefix string) []Key {
	return []Key{{Name: name, Form: Form{readRowClue, writeRowClue}, Twins: func(b Board, r Rule, _ bool) []Twin {
		return []Twin{textTwin(figure, outsidePlace(b, r.Cells), prefix+strconv.Itoa(r.Value), 0.75)}
	}}}
}
