package rule

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// lookAndSay is a cage whose Values are pairs of a count and a digit, which it holds exactly that often.
const lookAndSay = "look-and-say"

func init() {
	register(Kind{
		Name: lookAndSay, Noun: "look-and-say cage",
		Listed:    "Read the list in twos, as a count and a digit: the cells hold that digit exactly that many times.",
		About:     "A cage's clue in quotes counts digits when read aloud: “1223” means exactly one 2 and two 3s.",
		Normalize: normalizeLookAndSay, TakesValues: true, ValuesInTwos: true,
		Compile: func(r Rule, b *Builder) {
			c := &Contains{Group: b.group(r.Cells...)}
			for pair := range slices.Chunk(r.Values, 2) {
				c.Needs = append(c.Needs, Need{1 << (pair[1] - 1), pair[0], pair[0]})
			}
			b.Add(c)
		},
		Draw: func(r Rule, d *Drawing) { d.cage(r.Cells, saidAloud(r)) }, Depth: thinLines, InCage: true,
		Relabel: func(r Rule, digits []int) Rule {
			r.Values = slices.Clone(r.Values)
			for pair := range slices.Chunk(r.Values, 2) {
				pair[1] = digits[pair[1]-1]
			}
			return r
		},

		Legend:   func(b Board, r Rule) string { return pathName(b, r.Cells) + ":" + saidAloud(r) },
		Wordings: []Wording{{Pattern: `NORMALlook[ -]and[ -]say( cages?)?APPLY`}},
		FPuzzles: ownKey("lookandsaycage", func(b Board, r Rule) []Twin { return []Twin{cageTwin(b, r.Cells, saidAloud(r))} }),

		ISS:         []ISSKey{{Name: "LookAndSay", Read: func(it *ISSItem) []Rule { return []Rule{{Values: digitsIn(it.next()), Cells: it.cells()}} }}},
		SudokuMaker: []MakerKey{{Type: 304, Read: makerLookAndSay}},
		Drawn:       []Drawn{{DashedCage, `look.and.say`, drawnDigits}},
	})
}

// normalizeLookAndSay puts the pairs in the order of their digits.
func normalizeLookAndSay(b Board, r Rule) ([]Rule, error) {
	if len(r.Values) == 0 || len(r.Values)%2 != 0 {
		return nil, errors.New("it must list pairs of a count and a digit, as in look-and-say_1_2_2_3")
	}
	pairs := slices.SortedFunc(slices.Chunk(r.Values, 2), func(p, q []int) int { return cmp.Compare(p[1], q[1]) })
	left := len(r.Cells)
	for i, pair := range pairs {
		if err := checkDigits(b, pair[1]); err != nil {
			return nil, err
		}
		if i > 0 && pair[1] == pairs[i-1][1] {
			return nil, fmt.Errorf("it counts the digit %d twice", pair[1])
		}
		if left -= pair[0]; pair[0] < 0 || left < 0 {
			return nil, fmt.Errorf("its counts must be 0 or more, and add to at most its %d cells", len(r.Cells))
		}
	}
	r.Values = slices.Concat(pairs...)
	return only(r, checkArea(b, r, 1, b.Cells()), checkNoValue(r))
}

func saidAloud(r Rule) string {
	var pairs []string
	gap := ""
	for pair := range slices.Chunk(r.Values, 2) {
		if pairs = append(pairs, strconv.Itoa(pair[0])+symbolOf(pair[1])); pair[0] > 9 {
			gap = " "
		}
	}
	return "“" + strings.Join(pairs, gap) + "”"
}

func makerLookAndSay(it *MakerItem) (rules []Rule) {
	for _, cage := range it.Cages {
		rules = append(rules, Rule{Cells: cage.Cells, Values: digitsIn(string(cage.Value))})
	}
	return rules
}
