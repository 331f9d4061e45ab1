package rule

import (
	"slices"

	"sudoku.example/sudoku.git/internal/scene"
)

// Thermo is a line whose digits rise from its first cell, the bulb. Each branch is a rule of its own.
const Thermo = "thermo"

func init() {
	register(Kind{
		Name: Thermo, Noun: "thermometer", About: "Digits rise along a thermometer, from its bulb.",
		Normalize: func(b Board, r Rule) ([]Rule, error) {
			return only(r, checkLine(b, r, b.Size()), checkNoRepeat(b, r), checkNoValue(r))
		},
		Compile: func(r Rule, b *Builder) {
			b.Line(r.Cells, less)
			b.Distinct(r.Cells...) // implied, but it lets the cells see each other
		},
		Draw: drawThermo, Depth: wideLines,
	})
	registerVariant(Variant{Name: Thermo, Invent: func(s *Sketch) []Rule {
		return s.inventLines(lineStyle{Thermo, 3, 6, eachStep(less)})
	}})
}

func drawThermo(r Rule, d *Drawing) {
	thermos, cover := d.Of(Thermo), d.cover(Thermo)
	isShort := func(t Rule) bool { return len(t.Cells) == 2 && d.Adjacent(t.Cells[0], t.Cells[1]) }
	// Where short thermometers meet, nobody can tell whose bulb is whose, so all are drawn as signs.
	asSigns := slices.ContainsFunc(thermos, func(t Rule) bool { return isShort(t) && cover[t.Cells[0]]+cover[t.Cells[1]] > 2 })
	if asSigns && isShort(r) {
		drawSign(Rule{Cells: []int{r.Cells[1], r.Cells[0]}}, d)
		d.note(kinds[GreaterThan].About)
		return
	}
	d.line(r.Cells, 0.3, scene.Grey)
	// A branch may be written from the cell where it leaves its stem.
	onStem := func(stem Rule) bool { return slices.Index(stem.Cells, r.Cells[0]) > 0 && (!asSigns || !isShort(stem)) }
	if !slices.ContainsFunc(thermos, onStem) {
		d.Below.Add(scene.Disc{Center: d.center(r.Cells[0]), Radius: 0.39, Fill: scene.Grey})
	}
}
