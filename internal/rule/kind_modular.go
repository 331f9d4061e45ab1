package rule

import "cmp"

const (
	// modular is a line on which successive cells, as many as its value, differ modulo that: 3 by default.
	modular = "modular"
	// parityLine is a line on which odd and even digits alternate.
	parityLine = "parity-line"
	// sameParityLine is a line whose digits are all odd or all even.
	sameParityLine = "same-parity-line"
)

func init() {
	registerLine(Kind{
		Name: modular, Title: "Modular lines", Noun: "modular line",
		About: "Any N successive digits on a modular line leave different remainders when divided by N, which is 3 or the line's number.",
		Phrasings: []Phrasing{
			{"Any three successive cells of a modular line hold, in any order, one digit from each of these groups: %s.", nameRemainders},
			{"Any %[1]s successive digits on a modular line leave different remainders when divided by %[1]s.", oneValue},
		},
		UsualValue: func(Board) int { return 3 },
		Normalize: func(b Board, r Rule) ([]Rule, error) {
			r.Value = cmp.Or(r.Value, 3)
			if err := checkValue(r, "modulus", 2, b.Size()); err != nil {
				return nil, err
			}
			err := checkCycle(b, r, r.Value)
			if r.Value == 2 {
				r.Kind, r.Value = parityLine, 0
			}
			return only(twoWay(r), err)
		},
		Compile: func(r Rule, b *Builder) { b.cycle(r.Cells, r.Value, func(digit int) int { return digit % r.Value }) },
		Tag:     "M",

		Colors: []string{"teal", "turquoise", "blue"},
		Wordings: []Wording{{
			Pattern: `modular( lines?)?|THREE ON (teal|modular) lines? must (have different remainders when divided by 3|contain a complete set of residuals modulo 3)`,
			Holds:   hasValue(modular, 3),
		}},

		ISS:   []ISSKey{{Name: "Modular", Read: func(it *ISSItem) []Rule { return []Rule{{Value: it.numberOr(0), Cells: it.cells()}} }}},
		Drawn: []Drawn{{PlainLine, `modular|modulo 3|1,? ?4,? ?7.*2,? ?5,? ?8`, drawnBare}},
	}, "modularline", "#33bbbb")

	registerLine(Kind{
		Name: parityLine, Noun: "parity line", About: "Odd and even digits alternate along a parity line.",
		Normalize: func(b Board, r Rule) ([]Rule, error) { return only(twoWay(r), checkCycle(b, r, 2), checkNoValue(r)) },
		Compile:   func(r Rule, b *Builder) { b.cycle(r.Cells, 2, func(digit int) int { return digit % 2 }) },
		Tag:       "OE",

		Title: "Parity lines", Colors: []string{"red"}, Aliases: []string{"alternating parity"},
		Wordings: []Wording{{Pattern: `(alternating )?parity lines?|(adjacent )?DIGITS ON (red|parity) lines? (must )?alternate( between)? (odd and even|even and odd|(in )?parity)( digits)?`}},

		Drawn: []Drawn{{PlainLine, `parity lines?|alternat.*(odd|even|parity)|(odd|even|parity).* alternat|(different|opposite) parity|one (odd|even) and one`, drawnBare}},
	}, "parityline", "#f48a8a")

	registerLine(Kind{
		Name: sameParityLine, Noun: "same-parity line", About: "The digits on a same-parity line are all odd or all even.",
		Normalize: anyLine,
		Compile:   func(r Rule, b *Builder) { b.Line(r.Cells, func(x, y int) bool { return x%2 == y%2 }) },
		Tag:       "SP",

		Title: "Same-parity lines", Colors: []string{"grey"}, Aliases: []string{"same parity", parityLine},
		Wordings: []Wording{{Pattern: `same[ -]parity lines?|(all )?DIGITS ON (GREY )?lines? (must )?((be|are) (either )?all (odd or all even|even or all odd)|have the same parity)`}},

		Drawn: []Drawn{{PlainLine, `same parity|\ball\b.* odd.* or all.* even|\ball\b.* even.* or all.* odd`, drawnBare}},
	}, "sameparityline", "#b8b8b8")
	registerLines(modular, reversing, Style{shortest: 5, longest: 9, cover: 68, takesClues: true, Clues: 14})
	registerLines(parityLine, reversing|swappingOdds, Style{shortest: 5, longest: 9, cover: 68, takesClues: true, Clues: 14})
}

// nameRemainders fits modular lines that all have the value 3, and groups the digits by remainder, as in "147, 258, 369".
func nameRemainders(s Set, rules []Rule) (string, bool) {
	_, ok := everyValueIs(3)(s, rules)
	return nameThreeClasses(s.Size(), func(digit int) int { return (digit - 1) % 3 }), ok
}
