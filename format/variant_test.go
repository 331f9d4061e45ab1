package format_test

import (
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/format"
	"sudoku.example/sudoku.git/internal/lzstring"
)

const (
	blank4 = "................"
	// A 6×6 killer, and its solution.
	soloKiller  = "2x3k:zj,_aa__aa_aa__aa___b_ba__aa___a____a___b_a_,3_9a8a9a7_7c9a8a7b13_7_7a7c8_11a6e"
	soloSolved  = "154623263451516234432165645312321546"
	stairs      = "AAABBBCCCAAABBBCCCAAABBBCCCDDDDEEFFFDDDEEEFFFDDEEEEFFFGGGHHHIIIGGGHHHIIIGGGHHHIII"
	byRows      = "AAAAAAAAABBBBBBBBBCCCCCCCCCDDDDDDDDDEEEEEEEEEFFFFFFFFFGGGGGGGGGHHHHHHHHHIIIIIIIII"
	cage        = "~killer=8@r1c1r1c2"
	everyKeySet = `"diagonal+":true,"diagonal-":false,"antiknight":true,"antiking":true,"nonconsecutive":true,"negative":["ratio","xv"],
		"extraregion":[{"cells":["R2C2","R1C1"]}],"odd":[{"cell":"R1C2"}],"even":[{"cell":"r1c3"}],
		"minimum":[{"cell":"R2C1"}],"maximum":[{"cell":"R4C4"}],
		"killercage":[{"cells":["R3C1","R3C2"],"value":"5"},{"cells":["R4C1","R4C2"],"value":""}],
		"difference":[{"cells":["R1C2","R1C1"]},{"cells":["R2C1","R2C2"],"value":2}],"ratio":[{"cells":["R1C3","R1C4"]}],
		"xv":[{"cells":["R2C3","R2C4"],"value":"V"},{"cells":["R3C3","R3C4"]}],
		"thermometer":[{"lines":[["R4C1","R3C2"],["R4C1","R4C2","R4C3"]]}],
		"arrow":[{"cells":["R1C1"],"lines":[["R1C1","R2C2"]]},{"cells":["R3C2","R3C1"],"lines":[["R3C2","R3C3","R3C4"]]}],
		"sandwichsum":[{"cell":"R0C3","value":"0"},{"cell":"R2C5","value":"5"},{"cell":"R3C0"}],
		"littlekillersum":[{"cell":"R0C4","direction":"DL","value":"6"}],
		"whispers":[{"lines":[["R1C4","R2C4"]],"value":"3"}],"renban":[{"lines":[["R4C4","R3C3"]]}],"clone":[]`
	everyKeyLine = "2...............~candidates=5@r1c2~diagonal@r1c4~anti-knight~anti-king~non-consecutive~negative-ratio~negative-xv" +
		"~extra-region@r1c1r2c2~odd@r1c2~even@r1c3~minimum@r2c1~maximum@r4c4~killer=5@r3c1r3c2~killer@r4c1r4c2" +
		"~white-dot@r1c1r1c2~white-dot=2@r2c1r2c2~black-dot@r1c3r1c4~xv=5@r2c3r2c4~thermo@r4c1r3c2~thermo@r4c1r4c2r4c3" +
		"~arrow@r1c1r2c2~arrow=2@r3c1r3c2r3c3r3c4~sandwich@r1c3r2c3r3c3r4c3~sandwich=5@r2c1r2c2r2c3r2c4" +
		"~little-killer=6@r1c3r2c2r3c1~whispers=3@r1c4r2c4~renban@r3c3r4c4"
)

// object4 returns a 4×4 object of f-puzzles, with its first cells and some more keys.
func object4(firstTwo, keys string) string {
	return `{"size":4,"grid":[[` + firstTwo + `,{},{}]` + strings.Repeat(",[{},{},{},{}]", 3) + "]," + strings.Join(strings.Fields(keys), " ") + "}"
}

func everyKey() string {
	return object4(`{"value":2,"given":true},{"givenPencilMarks":[1,3]}`, everyKeySet)
}

func jigsawRules(layout string) (rules string) {
	for label := 'A'; label <= 'I'; label++ {
		rules += "~jigsaw@"
		for cell, c := range layout {
			if c == label {
				rules += fmt.Sprintf("r%dc%d", cell/9+1, cell%9+1)
			}
		}
	}
	return rules
}

func variantTexts() map[string][2]string {
	var pretty any
	_ = json.Unmarshal([]byte(everyKey()), &pretty)
	indented, _ := json.MarshalIndent(pretty, "", "  ")
	data, empty := lzstring.Compress(everyKey()), strings.Repeat(".", 81)
	return map[string][2]string{
		"line":             {first + cage, first + cage},
		"line with a tail": {"no. 1: " + zeros(first) + cage + " " + solution + cage + " # nice", first + cage},
		"line in CSV":      {"id,puzzle,variant\n1," + first + cage + ",killer", first + cage},
		"line in JSON":     {`{"text":"` + first + cage + `","solution":"` + solution + `","variant":"Killer Sudoku"}`, first + cage},
		"no boxes":         {blank4 + "1........~1x5", blank4 + "1........~1x5"},
		"tall boxes":       {strings.Repeat(".", 36) + "~3x2~diagonal", strings.Repeat(".", 36) + "~3x2~diagonal"},
		"classic key":      {`{"puzzle":"` + first + `","variant":"classic","rules":"Normal sudoku rules apply.","cages":[],"odd":14,"type":"daily"}`, first},
		"tilde in words":   {first + " # ~5 minutes, ~odd but nice", first},
		"object":           {everyKey(), everyKeyLine},
		"pretty object":    {string(indented), everyKeyLine},
		"array":            {"[\n" + string(indented) + "\n]", everyKeyLine},
		"named object":     {`{"name":"a","fpuzzles":` + everyKey() + `}`, everyKeyLine},
		"grid of numbers":  {`{"size":4,"grid":[[1,0,0,0],[0,0,0,0],[0,0,0,0],[0,0,0,0]]}`, "1" + blank4[1:]},
		"link":             {"https://www.f-puzzles.com/?load=" + data, everyKeyLine},
		"spaced link":      {"See https://sudokupad.app/fpuz" + strings.ReplaceAll(data, "+", " ") + " today", everyKeyLine},
		"escaped link":     {"https://sudokupad.app/fpuzzles" + strings.NewReplacer("+", "%2B", "/", "%2f").Replace(data) + "?setting-a=1", everyKeyLine},
		"link in CSV":      {"name,puzzle\na,https://f-puzzles.com/?load=" + data, everyKeyLine},
		"solo x":           {"2x2xdb:1o", "1" + blank4[1:] + "~diagonal"},
		"short killer": {
			"A<0>3.0,0" + "^`0000600" + strings.Repeat("000000000", 5) + "0<<<<<<<<" + "000000000",
			empty + "~killer=10@r1c1r1c2r2c1r2c2~killer=3@r1c4r1c5~killer=6@r1c6r1c8r2c7~killer@r8c1r8c2r8c3r8c4r8c5r8c6r8c7r8c8r8c9",
		},
		"long killer": {"3x3:d:k:2049:2049:" + strings.Repeat("0:", 79), empty + "~diagonal" + cage},
		"wiki killer": {"https://www.sudokuwiki.org/killersudoku.htm?bd=" + strings.Repeat("111111111222222222", 5)[:81] + "," +
			strings.Repeat("45"+strings.Repeat("00", 8), 9), empty + strings.ReplaceAll(jigsawRules(byRows), "jigsaw", "killer=45")},
		"wiki jigsaw":     {"https://www.sudokuwiki.org/jigsaw.aspx?shape=33&bd=" + zeros(first) + "&jigmap=" + stairs, first + jigsawRules(stairs)},
		"layout":          {stairs, empty + jigsawRules(stairs)},
		"jigsaw":          {first + stairs, first + jigsawRules(stairs)},
		"jigsaw, a space": {first + " " + stairs, first + jigsawRules(stairs)},
	}
}

func TestVariantsAreRead(t *testing.T) {
	for name, c := range variantTexts() {
		t.Run(name, func(t *testing.T) {
			want := parse(t, c[1]).String()
			expect(t, read(t, c[0]), want)
			if !strings.Contains(name, "CSV") {
				expect(t, read(t, second+"\n"+c[0]+"\n"+second+"\n"), second, want, second)
			}
		})
	}
	digits := strings.Map(func(c rune) rune { return c - 'A' + '0' }, stairs)
	expect(t, read(t, second+"\n"+digits+"\n"), second, parse(t, strings.Repeat(".", 81)+jigsawRules(stairs)).String())
}

func refusedVariants() map[string]string {
	with := func(keys string) string { return object4("{},{}", keys) }
	link := "https://f-puzzles.com/?load=" + lzstring.Compress(everyKey())
	return map[string]string{
		"Variant: killer\n" + rows(first):             "heading",
		first + " 3x3::k:" + strings.Repeat("0:", 81): "more than one puzzle",
		first + "~knight":                             `"knight" is unknown: did you mean anti-knight?`,
		first + " " + cage:                            "stands apart",
		first + " # ~anti-king":                       "stands apart",
		first + " " + solution + cage:                 "stands apart",
		first + cage + " ~odd@r1c1":                   "stands apart",
		first + "~thermo@r1c1r1c2,r1c3,r1c4":          `",r1c3,r1c4" is cut off`,
		first + "~thermo@r1c1 R1C2 # mine":            `"R1C2" is cut off`,
		first + "~thermo:r1c1r1c2":                    "is cut off",
		first + cage + " white-dot=1@r5c5r5c6":        "is cut off",
		first + cage + " r3c7=6":                      "is cut off",
		first + cage + " " + second:                   "more than one puzzle",
		first + " " + link:                            "a link with rules",
		"puzzle,cages\n" + first + ",3:r1c1":          `"cages"`,
		"puzzle,x\n" + first + "," + cage:             `"x"`,
		"puzzle,url\n" + first + "," + link:           `"url"`,

		`{"puzzle":"` + first + `","cages":[{"sum":3}]}`:                  `"cages"`,
		`{"puzzle":"` + first + `","Variant":"killer"}`:                   `"Variant"`,
		`{"puzzle":"` + first + cage + `","variant":"killer+thermo"}`:     `"variant"`,
		`{"puzzle":"` + first + `","rules":"no 5 on the edge"}`:           `"rules"`,
		`{"puzzle":"` + first + `","type":"jigsaw"}`:                      `"type"`,
		`{"puzzle":"` + first + `","antiKnight":true}`:                    `"antiKnight"`,
		`{"puzzle":"` + first + `","regions":"` + stairs + `"}`:           `"regions"`,
		`{"puzzle":"` + first + `","solution":"` + solution + cage + `"}`: `"solution"`,
		`{"variant":"diagonal","puzzles":["` + first + `"]}`:              `"variant"`,

		with(`"searchnine":[{}],"chaos":true`):                                     `"chaos", "searchnine"`,
		with(`"negative":["kropki"]`):                                              `"kropki"`,
		with(`"variant":"killer"`):                                                 `"variant"`,
		with(`"killercage":[{"cells":["R1C1"],"value":"<5"}]`):                     `killercage 1: the value "<5"`,
		with(`"difference":[{"cells":["R1C1","R1C2"],"value":"0"}]`):               "above 0",
		with(`"odd":[{"cell":"R5C1"}]`):                                            "R5C1 is outside",
		with(`"thermometer":[{"cells":["R1C1","R1C2"]}]`):                          `no "lines"`,
		with(`"arrow":[{"cells":["R1C1"],"lines":[["R2C2","R2C3"]]}]`):             "outside its circle",
		with(`"arrow":[{"cells":["R1C1","R1C2","R1C3","R1C4"]}]`):                  "circle has 4 cells",
		with(`"negative":["ratio"],"ratio":[{"cells":["R1C1","R1C2"],"value":3}]`): "every ratio is 2",
		object4(`{"region":1},{}`, `"title":""`):                                   "jigsaw region",
		object4(`{"region":null},{}`, `"title":""`):                                "r1c1: a cell with no region",

		"https://www.sudokuwiki.org/jigsaw.aspx?shape=2&bd=" + zeros(first): "no jigmap",

		link[:len(link)-40]:                         "cut short",
		"https://sudokupad.app/abc123":              "short one",
		"https://f-puzzles.com/?id=yxyz":            "short one",
		strings.Repeat("><^", 27):                   "loop",
		"^" + strings.Repeat("9<", 40):              "r1c1: '^' points out",
		strings.Repeat("9<^", 26):                   "has 78",
		"3x3:w:k:" + strings.Repeat("0:", 81):       `"w"`,
		first + "B" + stairs[1:80] + "I":            "162",
		first + stairs[:40] + "A" + stairs[41:]:     "jigsaw region",
		soloKiller + "3":                            "found 37",
		strings.Replace(soloKiller, "3_9", "a9", 1): "has 0 sums",
		"11j:a,a": "size",

		"https://f-puzzles.com/?load=" + lzstring.Compress(`{"title":"`+strings.Repeat("a", 1<<20)): "expands",
	}
}

func TestRulesAreNeverDropped(t *testing.T) {
	for text, want := range refusedVariants() {
		t.Run(want, func(t *testing.T) { expect(t, read(t, text), "!"+want) })
	}
}

func TestTheCallersRulesHoldToo(t *testing.T) {
	r, err := format.Parse(first+cage, format.ReadOptions{Shape: new(shapeOf(t, "9~anti-king"))})
	if err != nil || r.Grid != parse(t, first+cage+"~anti-king") {
		t.Errorf("got %v, %v", r.Grid, err)
	}
}

func TestPicturesSayWhatFiguresCannot(t *testing.T) {
	for rules, want := range map[string]string{
		"~anti-knight":                           "move apart",
		"~extra-region@r1c1r3c3":                 ">a</text>",
		"~thermo@r1c1r1c2~thermo@r1c3r1c2":       "A sign between",
		"~thermo@r1c1r1c2~extra-region@r3c1r3c2": "",
	} {
		svg := write(t, format.SVG, format.WriteOptions{}, format.Record{Grid: parse(t, blank4+rules)})
		if !strings.Contains(svg, want) || want == "" && strings.Contains(svg, "</text>") {
			t.Errorf("%s gives\n%s", rules, svg)
		}
	}
}

var holdRules = []format.Format{format.Line, format.CSV, format.JSON, format.JSONL, format.FPuzzles, format.SudokuPad}

// Each format either keeps a variant whole or refuses it. A drawing is refused on reading.
func TestVariantsReadBack(t *testing.T) {
	for name, c := range variantTexts() {
		want := format.Record{Grid: parse(t, c[1]), Name: "One"}
		for _, f := range readable() {
			w, _ := format.NewWriter(io.Discard, f, format.WriteOptions{})
			if w.Write(&want) != nil && !slices.Contains(holdRules, f) {
				continue
			}
			got := read(t, write(t, f, format.WriteOptions{Names: true}, want))
			if isDrawing := f == format.Boxes || f == format.Grid; isDrawing && !slices.ContainsFunc(got, func(r format.Record) bool { return r.Err == nil }) {
				continue
			}
			if len(got) != 1 || got[0].Grid != want.Grid || got[0].Warnings != nil {
				t.Errorf("%s as %s: got %+v", name, f, got)
			}
		}
	}
}

func TestSolutionGoesWithItsVariant(t *testing.T) {
	want := read(t, soloKiller)[0]
	want.Solution = solve(t, &want)
	for _, f := range holdRules[1:] {
		if got := read(t, write(t, f, format.WriteOptions{}, want))[0]; got.Grid != want.Grid || got.Solution != want.Solution {
			t.Errorf("%s: got %+v", f, got)
		}
	}
	if got := write(t, format.Line, format.WriteOptions{Solved: true}, want); !strings.HasPrefix(got, soloSolved+"~killer=") {
		t.Errorf("got %s", got)
	}
	if got := write(t, format.Solo, format.WriteOptions{}, want); got != soloKiller+"\n" {
		t.Errorf("got %s", got)
	}
}

func FuzzVariants(f *testing.F) {
	for _, c := range variantTexts() {
		f.Add(c[0])
	}
	for text := range refusedVariants() {
		f.Add(text)
	}
	f.Add(soloKiller)
	f.Add("6j:3_1d6c2b2h1b3c1d6_4,adaa__b_a_a_cadbdd____baab")
	f.Fuzz(func(t *testing.T, text string) {
		r, err := format.Parse(text, format.ReadOptions{})
		if err != nil || r.Grid.Size() > 9 {
			return
		}
		if back, err := sudoku.Parse(r.Grid.String()); back != r.Grid {
			t.Fatalf("%v reads back as %v, %v", r.Grid, back, err)
		}
		for _, f := range []format.Format{format.SudokuPad, format.Solo, format.Boxes} {
			var out strings.Builder
			w, _ := format.NewWriter(&out, f, format.WriteOptions{})
			if w.Write(&format.Record{Grid: r.Grid}) != nil || w.Close() != nil || f == format.Boxes {
				continue
			}
			if back, err := format.Parse(out.String(), format.ReadOptions{}); err != nil || !slices.Equal(back.Grid.Digits(), r.Grid.Digits()) {
				t.Fatalf("%s reads back as %v, %v", out.String(), back.Grid, err)
			}
		}
	})
}
