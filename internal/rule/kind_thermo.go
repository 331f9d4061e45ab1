package rule

import (
	"slices"

	"sudoku.example/sudoku.git/internal/scene"
)

// thermo is a line whose digits rise from its first cell, the bulb. Each branch is a rule of its own.
const thermo = "thermo"

const thermoKey = "thermometer"

func init() {
	const (
		along    = `ON (GREY )?thermo(meter)?s?( shapes?)?`
		increase = `(must )?(strictly )?increase`
		fromBulb = `(starting (from|at)|from|as they move away from) (the |its )?(round )?bulb( end)?( to (the )?(tip|end))?`
	)
	register(Kind{
		Name: thermo, Noun: "thermometer", About: "Digits rise along a thermometer, from its bulb.",
		Listed: "Digits strictly rise along a thermometer, from its first cell.",
		Normalize: func(b Board, r Rule) ([]Rule, error) {
			return only(r, checkLine(b, r, b.Size()), checkNoRepeat(b, r), checkNoValue(r))
		},
		Compile: func(r Rule, b *Builder) {
			lesserDigit.line(r, b)
			b.Distinct(r.Cells...) // implied, but it lets the cells see each other
		},
		Draw: drawThermo, Depth: wideLines,
		SameAs: asSign,

		Colors:  []string{"grey"},
		Aliases: []string{"thermometer", greaterThan}, // f-puzzles spells a sign as a thermometer
		Wordings: []Wording{
			{Pattern: `thermo(meter)?s?|(normal |standard )?thermo(meter)?( sudoku)? rules( apply)?`},
			{Pattern: `DIGITS (placed )?` + along + ` ` + increase + ` ` + fromBulb},
			{Pattern: `(` + along + ` DIGITS ` + increase + `|DIGITS ` + increase + ` ` + along + `) ` + fromBulb},
		},
		FPuzzles: []Key{{Name: thermoKey, Form: LineForm}},

		ISS:         []ISSKey{{Name: "Thermo", Read: issCells}},
		SudokuMaker: []MakerKey{{Type: 300, Read: makerThermometers}},
		Drawn:       []Drawn{{BulbLine, `thermo|increase.* bulb|bulb.* increase`, drawnBare}},
	})
	registerLines(thermo, 0, Style{shortest: 3, longest: 7, directed: true, cover: 56, Clues: FewClues, IsStrong: true})
}

// asSign returns the greater-than sign that a thermometer of two adjacent cells is.
func asSign(b Board, r Rule) (Rule, bool) {
	return Rule{Kind: greaterThan, Cells: []int{r.Cells[1], r.Cells[0]}}, len(r.Cells) == 2 && b.Adjacent(r.Cells[0], r.Cells[1])
}

// shortThermosMeet reports whether nobody could tell whose bulb is whose, so that all short thermometers are drawn as signs.
func (s Set) shortThermosMeet() bool {
	cover := coverOf(s.Board, s.Of(thermo))
	return slices.ContainsFunc(s.Of(thermo), func(t Rule) bool {
		_, isShort := asSign(s.Board, t)
		return isShort && cover[t.Cells[0]]+cover[t.Cells[1]] > 2
	})
}

// AsDrawn returns the set with each rule as the kind that a player sees.
func (s Set) AsDrawn() Set {
	if !s.shortThermosMeet() {
		return s
	}
	for _, r := range s.Of(thermo) {
		if sign, ok := asSign(s.Board, r); ok {
			s = s.Without(r).With(sign)
		}
	}
	return s
}

func drawThermo(r Rule, d *Drawing) {
	thermos, asSigns := d.Of(thermo), d.shortThermosMeet()
	isShort := func(t Rule) bool {
		_, ok := asSign(d.Board, t)
		return ok
	}
	if sign, ok := asSign(d.Board, r); ok && asSigns {
		drawSign(sign, d)
		d.note(kinds[greaterThan].About)
		return
	}
	d.line(r.Cells, 0.3, scene.Grey)
	// A branch may be written from the cell where it leaves its stem.
	onStem := func(stem Rule) bool { return slices.Index(stem.Cells, r.Cells[0]) > 0 && (!asSigns || !isShort(stem)) }
	if !slices.ContainsFunc(thermos, onStem) {
		d.Below.Add(scene.Disc{Center: d.center(r.Cells[0]), Radius: 0.39, Fill: scene.Grey})
	}
}

func makerThermometers(it *MakerItem) []Rule {
	if it.Slow {
		return linesOf(slowThermo, it.Thermometers, 0)
	}
	return linesOf(thermo, it.Thermometers, 0)
}
