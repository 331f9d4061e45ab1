package rule

import "strconv"

// skyscraper counts the digits of a row or column that are greater than all before them. Its cells run from the clue.
const skyscraper = "skyscraper"

func init() {
	register(Kind{
		Name: skyscraper, Noun: "skyscraper clue", Inscription: sideNumber,
		Listed:    "The number counts the digits that are greater than all before them, in the order listed. The first always counts.",
		About:     "A boxed number counts the buildings seen from there along its row or column, where each digit is a height and taller buildings hide shorter ones.",
		Normalize: func(b Board, r Rule) ([]Rule, error) { return normalizeSideClue(b, r, b.Size()) },
		Compile:   func(r Rule, b *Builder) { AddAutomaton(b, r.Cells, skyline{r.Value}) },
		Draw:      func(r Rule, d *Drawing) { d.boxedText(strconv.Itoa(r.Value), d.outsideSpot(r.Cells), 0.56) },
		Depth:     edgeMarks, Outside: true,

		Title: "Skyscrapers", LooseColumns: []string{skyscraper}, // which is a technique too
		Wordings: []Wording{
			{Pattern: `NORMALskyscrapers?APPLY`},
			{Pattern: `(each digit|digits)( in the grid)? represents? (the heights? of (a )?(skyscraper|building)s?|(a )?(skyscraper|building)s? of that height)`},
			{Pattern: `OUTSIDE (the number of|how many) (visible )?(skyscrapers|buildings)( that)?( are| can be)?( visible| seen)?( in that row or column)? from that (direction|side|position)`},
			{Pattern: `(taller|higher) (skyscrapers|buildings) (hide|block|obscure)( the view of)? (shorter|smaller|lower) ones( behind them)?`},
		},
		FPuzzles: sideClueKey(skyscraper, "rectangle", ""),

		ISS:         []ISSKey{{Name: "Skyscraper", Read: issSides}},
		SudokuMaker: []MakerKey{{Type: 503, Read: makerSides}},
		Drawn:       []Drawn{{SideClue, `skyscraper|buildings`, drawnValue}},
	})
	registerVariant(Variant{Name: skyscraper, Style: &Style{place: &onEverySide, read: readSkyline, cover: 270, Clues: 12}})
}

// skyline reads a house, in which n different digits include one of n or more.
type skyline struct{ seen int }

type skylineState struct{ cells, tallest, seen int }

func (skyline) Start() skylineState           { return skylineState{} }
func (m skyline) Accepts(s skylineState) bool { return s.seen == m.seen }
func (m skyline) Next(s skylineState, digit int) (skylineState, bool) {
	if s.cells++; digit > s.tallest {
		return skylineState{s.cells, digit, s.seen + 1}, s.seen < m.seen
	}
	return s, digit < s.tallest && s.cells <= s.tallest
}

func readSkyline(_ *Sketch, cells, digits []int) Rule {
	var state skylineState
	for _, digit := range digits {
		state, _ = skyline{}.Next(state, digit)
	}
	return Rule{Kind: skyscraper, Cells: cells, Value: state.seen}
}
