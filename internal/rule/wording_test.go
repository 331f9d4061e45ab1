package rule_test

import (
	"fmt"
	"strconv"
	"strings"
	"testing"

	"sudoku.example/sudoku.git/format"
	"sudoku.example/sudoku.git/internal/board"
	"sudoku.example/sudoku.git/internal/deduce"
	"sudoku.example/sudoku.git/internal/fpuzzles"
	"sudoku.example/sudoku.git/internal/logic"
	"sudoku.example/sudoku.git/internal/rule"
)

const (
	aLine   = "@r1c3r2c4r3c5"
	aRow    = "@r1c1r1c2r1c3r1c4r1c5r1c6r1c7r1c8r1c9"
	aCorner = "@r4c4r4c5r5c4r5c5"
)

// settersProse has some rules, and prose that only restates them.
var settersProse = map[string]string{
	"~anti-diagonal":                                     "Each main diagonal contains exactly three different digits.",
	"~arrow" + aLine:                                     "Normal arrow rules: Numbers placed on an arrow add up to the total in the adjoining circle.",
	"~average-arrow" + aLine:                             "The digit in a circle is the average of the digits along its arrow.",
	"~between" + aLine:                                   "Between lines: Digits on a line must have values strictly between the digits in its two circles.",
	"~clone@r1c1r1c2r5c5r5c6":                            "The grey shapes are clones, and must have the same digits in the same places.",
	"~count-distinct" + aLine:                            "The digit in a circle counts the number of different digits on its line.",
	"~counting-circles" + aLine:                          "A digit in a circle shows how many times that digit appears in circles.",
	"~disjoint-groups":                                   "Disjoint rules apply. Cells in the same position of their boxes must contain different digits.",
	"~double-arrow" + aLine:                              "The sum of the digits on a red line equals the sum of the digits in the two circles at its ends.",
	"~entropic" + aLine:                                  "Any three adjacent cells on a peach line contain a low digit (1,2,3), a middle digit (4,5,6) and a high digit (7,8,9).",
	"~equal-sum_2_2" + aCorner:                           "All cages have the same sum.",
	"~global-entropy":                                    "Every 2×2 block must have one low (1-3), one medium (4-6) and one high (7-9) digit.",
	"~lockout" + aLine:                                   "Connected diamonds differ by at least 4. Digits on a line must lie outside the range of its diamonds.",
	"~look-and-say_1_2" + aLine:                          "Standard look-and-say rules apply.",
	"~mathrax" + aCorner:                                 "Cross sums.",
	"~modular" + aLine:                                   "Any three successive digits on a teal line must have different remainders when divided by 3.",
	"~nabner" + aLine:                                    "No two digits anywhere on a yellow line can be equal or consecutive.",
	"~numbered-room=3" + aRow:                            "A clue outside the grid gives the digit in the Nth cell, where N is the first digit.",
	"~outside_1_2@r1c1r1c2r1c3":                          "Digits outside the grid must appear in the first three cells of that row or column.",
	"~parity-line" + aLine:                               "Digits along a red line alternate between odd and even.",
	"~product=12" + aLine:                                "Digits in a cage multiply to the given total.",
	"~quadruple_1_2" + aCorner:                           "Numbers in a white circle must appear somewhere in the surrounding four cells, in any order.",
	"~region-sum" + aLine:                                "On each blue line, the digits in every box it passes through have the same sum. Different lines may have different sums.",
	"~same-difference" + aLine:                           "Adjacent digits on a turquoise line have the same difference.",
	"~same-parity-line" + aLine:                          "Digits on a grey line are either all odd or all even. Digits may repeat on a line if allowed by other rules.",
	"~sequence" + aLine:                                  "Digits along a grey line form an arithmetic sequence.",
	"~skyscraper=3" + aRow:                               "Digits represent buildings of that height. Clues outside the grid show how many buildings can be seen from that side.",
	"~slow-thermo" + aLine:                               "Digits on a slow thermometer increase or stay the same from the bulb.",
	"~sum=12" + aLine:                                    "Digits in a cage sum to the given total, and may repeat.",
	"~ten-line" + aLine:                                  "Each grey line can be split into segments that each sum to 10.",
	"~thermo" + aLine:                                    "Along a thermometer, digits increase from its bulb. Digits must increase along thermos, starting at the bulb.",
	"~x-sum=12" + aRow:                                   "A clue outside the grid gives the sum of the first X digits, where X is the digit next to the clue.",
	"~zipper" + aLine:                                    "Digits the same distance from the middle of a lilac line add up to the middle digit.",
	"~zone_1_2" + aLine:                                  "Digits in the corner of a cage must appear in that cage.",
	"~magic-square@r4c4r4c5r4c6r5c4r5c5r5c6r6c4r6c5r6c6": "The grey cells form a magic square.",
	rulesOf159():                                         "Digits in columns 1, 5 and 9 give the positions of the 1, 5 and 9 in their row.",
}

func rulesOf159() (rules string) {
	for mark := range 27 {
		rules += fmt.Sprintf("~indexing=%d%s", mark%3*4+1, strings.ReplaceAll(aRow, "r1", fmt.Sprint("r", mark/3+1)))
	}
	return rules
}

// unknownIn writes a draft with no clues, and returns what may be other rules when it is read again.
func unknownIn(t *testing.T, rules, prose string, asLink bool) string {
	t.Helper()
	set, err := rule.Parse(board.Classic, rules)
	if err != nil {
		t.Fatal(err)
	}
	text, err := fpuzzles.Encode(fpuzzles.Puzzle{Set: set, Clues: make([]uint8, 81), Prose: prose}, asLink)
	if err != nil {
		t.Fatal(err)
	}
	record, err := format.Parse(text, format.ReadOptions{KnownRules: true})
	if err != nil || !strings.HasSuffix(record.Grid.String(), set.String()) {
		t.Errorf("%s reads back as %v: %v", rules, record.Grid, err)
	}
	return record.UnknownRules()
}

func TestProseThatRestatesARuleIsKnown(t *testing.T) {
	for rules, prose := range settersProse {
		set, _ := rule.Parse(board.Classic, rules)
		kind := set.Kinds()[0]
		if unknown := unknownIn(t, rules, prose+" "+kind.About+" "+set.Sentence(kind).String(), false); unknown != "" {
			t.Errorf("%s: %s", kind.Name, unknown)
		}
		if unknownIn(t, "~anti-king", prose, false) == "" || unknownIn(t, rules, strings.TrimSuffix(prose, ".")+" or not.", false) == "" {
			t.Errorf("%q is taken without its rule, or with more words", prose)
		}
	}
}

func TestProseThatTheRulesDoNotBearOutIsUnknown(t *testing.T) {
	for rules, prose := range map[string]string{
		"~anti-diagonal@r1c1":                    settersProse["~anti-diagonal"],
		"~count-distinct=2" + aLine:              settersProse["~count-distinct"+aLine],
		"~entropic" + aLine:                      "Any three adjacent cells on a line contain a low (1,2), a middle (3,4,5,6) and a high (7,8,9) digit.",
		"~indexing=1" + aRow:                     "159 rules apply.",
		"~lockout=3" + aLine:                     settersProse["~lockout"+aLine],
		"~sum=12" + aLine + "~killer=3@r9c1r9c2": "Digits may repeat in cages.",
		"~zipper" + aLine + "r4c6":               settersProse["~zipper"+aLine],
	} {
		if unknownIn(t, rules, prose, false) == "" {
			t.Errorf("%q is taken for %s", prose, rules)
		}
	}
}

func TestDraftsOfAnyTwoKindsOpen(t *testing.T) {
	for first := range settersProse {
		for second := range settersProse {
			if first == second {
				continue
			}
			if unknown := unknownIn(t, first+second, "", first < second); unknown != "" {
				t.Errorf("%s%s: %s", first, second, unknown)
			}
		}
	}
}

func TestHintsNameThePartOfARuleThatTheyUse(t *testing.T) {
	for rules, want := range map[string]string{
		"~magic-square@r1c1r1c2r1c3r2c1r2c2r2c3r3c1r3c2r3c3": "For the magic square at r1c1, 15 must equal r1c1 (2) + r1c2 (7) + r1c3. So r1c3 is 6.",
		"~indexing=5" + aRow:    "the indexing cell at r1c5",
		"~global-entropy":       "the entropy rule at r1c1",
		"~lockout@r1c1r2c1r3c1": "The diamonds of a lockout line differ by at least 4.",
	} {
		set, _ := rule.Parse(board.Classic, rules)
		clues, texts := make([]uint8, 81), ""
		clues[0], clues[1] = 2, 7
		if rules == "~global-entropy" {
			clues[9] = 1
		}
		for _, step := range deduce.Standard().Solver(set.Compile()).List(clues, nil, deduce.Names{
			Words: logic.Words{Symbols: []rune("123456789")}, Rules: set.Rules, House: strconv.Itoa,
			Cell:  func(cell int) string { return set.Name(cell) },
			About: func(kind *rule.Kind) string { return set.Sentence(kind).String() },
		}) {
			texts += step.Text + "\n"
		}
		if !strings.Contains(texts, want) {
			t.Errorf("no step says %q:\n%.1000s", want, texts)
		}
	}
}
