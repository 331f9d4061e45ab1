package rule

import "sudoku.example/sudoku.git/internal/scene"

// slowThermo is a line whose digits never fall from its first cell, the bulb.
const slowThermo = "slow-thermo"

func init() {
	const blue = "#6495ed"
	k := Kind{
		Name: slowThermo, Noun: "slow thermometer", About: "Digits rise or stay the same along a slow thermometer, from its hollow bulb.",
		Listed: "Digits rise or stay the same along a slow thermometer, from its first cell.",
		Normalize: func(b Board, r Rule) ([]Rule, error) {
			return only(r, checkLine(b, r, b.Cells()), checkNoRepeat(b, r), checkNoValue(r))
		},
		Compile: func(r Rule, b *Builder) {
			b.Line(r.Cells, func(x, y int) bool { return x <= y })
			for _, places := range b.sharingHouses(r.Cells) { // implied: what cannot be equal rises
				for _, i := range places {
					for _, j := range places {
						if j > i+1 {
							b.Relate(r.Cells[j], r.Cells[i], greaterDigit.relation(b, 0))
						}
					}
				}
			}
		},
		Draw: func(r Rule, d *Drawing) {
			thermos := d.Of(slowThermo)
			if compare(r, thermos[0]) != 0 {
				return // the first draws them all, so that branches open into each other
			}
			for i, color := range []scene.Color{blue, scene.Paper} {
				wall := 0.05 * float64(i)
				for _, t := range thermos {
					d.line(t.Cells, 0.36-2*wall, color)
					d.Below.Add(scene.Disc{Center: d.center(t.Cells[0]), Radius: 0.42 - wall, Fill: color})
				}
			}
		},
		Depth: wideLines,

		Title: "Slow thermo", Colors: []string{"blue", "grey"}, Aliases: []string{"slow thermometer"},
		Wordings: []Wording{{Pattern: `slow thermo(meter)?s?|DIGITS ON (slow )?thermo(meter)?s? (must )?(either )?(increase or (stay|remain) the same|(stay|remain) the same or increase|not decrease)` +
			`( (starting )?from (the )?bulb( end)?( to (the )?(tip|end))?)?`}},

		Drawn: []Drawn{{BulbLine, `slow thermo|stay the same|(not|never) decrease`, drawnBare}},
	}
	k.FPuzzles = lineKeys(k, Key{Name: "slowthermometer", Line: Stroke{"mid blue", blue, 0.25}, Twins: func(b Board, r Rule, _ bool) []Twin {
		return frameTwins(b, "circle", blue, r.Cells[0])
	}})
	register(k)
}
