package format_test

import (
	"cmp"
	"encoding/json"
	"errors"
	"os"
	"slices"
	"strings"
	"testing"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/format"
	"sudoku.example/sudoku.git/internal/corpus"
	"sudoku.example/sudoku.git/internal/lzstring"
)

func linkFile(t testing.TB, name string) string {
	t.Helper()
	text, err := os.ReadFile("testdata/links/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func solveText(t *testing.T, text string) (format.Record, string, error) {
	r, err := format.Parse(text, format.ReadOptions{})
	if err != nil {
		return r, "", err
	}
	solution, err := sudoku.Solve(t.Context(), r.Grid)
	return r, solution.String(), err
}

func wrap(text string, width int) (wrapped string) {
	for piece := range slices.Chunk([]byte(strings.TrimSpace(text)), width) {
		wrapped += string(piece) + "\r\n"
	}
	return wrapped
}

func TestLinksAndFilesOfOtherPrograms(t *testing.T) {
	for name, want := range map[string]string{
		"fpuz-quadruple.txt":      "216354534126621435345261452613163542",
		"fpuz-drawn-whispers.txt": "148325679623749158579681423297458361381976542456132987815263794964817235732594816",
		"fpuz-centre-marks.txt":   "524613136425351246642531415362263154",
		"scl-killer.txt":          "513264426135642513351642264351135426",
		"sudokumaker-thermo.txt":  "623451145236451362236145514623362514",
		"puzzlink.txt":            "623451415362542613136524351246264135",
		"killer-two-blocks.txt":   "234651156432462513513264621345345126",
		"killer-cages.json":       "251364436521613245524613165432342156",
		"samurai-dashes.txt":      "746328915...915734286298175346...287619453513694782...364285197",
	} {
		text := linkFile(t, name)
		texts := []string{text, strings.ReplaceAll(text, "\n", "\r\n")}
		if strings.Contains(text, "N4") {
			quoted, _ := json.Marshal(wrap(text, 72))
			texts = append(texts, wrap(text, 72), `{"puzzle":`+string(quoted)+`}`)
			for _, at := range []int{0, 1, 8} { // a word processor breaks a link where its data starts
				at += strings.Index(text, "N4")
				texts = append(texts, text[:at]+"\n"+wrap(text[at:], 72))
			}
			if records := read(t, wrap(text, 60)+first+"\n"+wrap(text, 76)); len(records) != 3 || records[2].Grid != records[0].Grid {
				t.Errorf("%s, wrapped in a list: got %q", name, outcomes(records))
			}
		} else if sizes, rows, _ := strings.Cut(text, "\n"); len(sizes) <= len("21 21") {
			texts = append(texts, rows, strings.TrimSpace(rows))
		}
		for _, text := range texts {
			if _, got, err := solveText(t, text); err != nil || !strings.HasPrefix(got, want) {
				t.Errorf("%s as %.90q: got %.90s, %v", name, text, got, err)
			}
		}
	}
}

func TestAWrappedLinkOfPenpaIsOneItem(t *testing.T) {
	for _, width := range []int{60, 72, 76, 2000} {
		records := read(t, wrap(linkFile(t, "penpa.txt"), width)+first+"\n"+linkFile(t, "penpa.txt")+"none\n")
		if len(records) != 4 || !strings.Contains(records[0].Err.Error(), "Penpa") || records[1].Err != nil {
			t.Errorf("at %d a line: got %q", width, outcomes(records))
		}
	}
}

func TestLinksThatCannotBeReadAreNamed(t *testing.T) {
	maker := func(keys string) string {
		return "https://sudokumaker.app/?puzzle=" + lzstring.Compress(`{"formatVersion":"1.5.0","puzzle":{"size":4,"cells":[{}`+strings.Repeat(",{}", 15)+`],`+keys+`}}`)
	}
	for text, want := range map[string]string{
		linkFile(t, "penpa.txt"):                              "Penpa",
		"https://sudokupad.app/3m8nq2":                        "short",
		"https://app.crackingthecryptic.com/sudoku/Qh4F7bR9m": "short",
		"https://sudokumaker.app/?puzzle=\n":                  "sudokumaker.app",
		"https://tinyurl.com/2p8xyz":                          "tinyurl.com",
		"https://example.org/?p=" + strings.Repeat("aB3", 40): "example.org",
		"https://puzz.link/p?nurikabe/5/5/g5k2o1k3g":          "nurikabe",
		maker(`"constraints":[{"type":1000}]`):                "JavaScript",
		maker(`"constraints":[{"type":777}]`):                 "type 777",
		maker(`"minDigit":0`):                                 "digits 0",
		maker(`"comment":"Corners are odd."`):                 "Corners",
		".Shape~4x4.Or.~R1C1_1.~R1C1_2.End":                   `"Or"`,
		".Shape~6x6~0-5":                                      "0-5",
		".SameValues~2~R1C1~R1C2~R5C5~R5C6":                   "SameValues",
		".AntiConsecutive.BlackDot~R1C1~R1C2":                 "AntiConsecutive",
	} {
		if _, err := format.Parse(text, format.ReadOptions{}); !errors.Is(err, format.ErrUnsupported) || !strings.Contains(err.Error(), want) {
			t.Errorf("%.60s: got %v", text, err)
		}
		if strings.HasPrefix(text, "https") && !strings.Contains(text, "N4") {
			expect(t, read(t, first+" # "+text), first)
		}
	}
}

func TestISSText(t *testing.T) {
	const text, want = ".Shape~4x4\n  .Thermo~R1C1~R1C2\n.~R2C2_3~R3C3_1_2\n", ".....3..........~candidates=3@r3c3~thermo@r1c1r1c2"
	line := strings.Join(strings.Fields(text), "")
	for _, text := range []string{text, line, `{"iss":"` + line + `"}`, "https://sigh.github.io/Interactive-Sudoku-Solver/?q=" + line} {
		expect(t, read(t, text), want)
	}
	const whole = ".Shape~4x4.~R1C2_2~R1C3_4~R2C1_1~R2C4_3~R3C2_1~R3C3_3~R4C1_4\n"
	expect(t, read(t, whole+whole+line), ".24.1..3.13.4...", ".24.1..3.13.4...", want)
}

func TestDrawnLinesNeedOneSolution(t *testing.T) {
	// Without the line, 2 and 3 may trade places in the first two rows.
	draft := func(color, prose, solution string) string {
		object := write(t, format.FPuzzles, format.WriteOptions{}, format.Record{Grid: parse(t, "1..44..121433412"), Comment: prose})
		return strings.TrimSuffix(object, "}\n") + `,"line":[{"lines":[["R1C1","R1C2"]],"outlineC":"` + color + `"}],"solution":"` + solution + `"}`
	}
	const (
		green, pink       = "#67F067", "#F067F0"
		renban, whisper   = "1234432121433412", "1324423121433412"
		byColor, noColors = "Pink lines are renban. Digits on green lines differ by at least 2.", "A line is a renban. Or its digits differ by at least 2."
	)
	for _, c := range []struct{ color, prose, solution, want string }{
		{pink, byColor, "", renban},
		{pink, byColor, whisper, ""},
		{green, "Lines are lucky.", "", ""},
		{green, noColors, renban, renban},
	} {
		r, got, err := solveText(t, draft(c.color, c.prose, c.solution))
		if c.want == "" && !errors.Is(err, format.ErrUnsupported) ||
			c.want != "" && (err != nil || !strings.HasPrefix(got, c.want) || !strings.HasSuffix(r.Warnings[0].Detail, "lines: renban")) {
			t.Errorf("%v: got %s, %v, %v", c, got, r.Warnings, err)
		}
	}
	if _, _, err := solveText(t, draft(green, noColors, "")); err == nil || !strings.Contains(err.Error(), "different solutions") {
		t.Errorf("got %v", err)
	}
}

func TestFiguresOfSudokuPad(t *testing.T) {
	const board = `{id:'a',ce:[[{v:1},,,{v:4}],[{v:4},,,{v:1}],[,{v:1},{v:4},],[,{v:4},{v:1},]],` +
		`re:[[[0,0],[0,1],[1,0],[1,1]],[[0,2],[0,3],[1,2],[1,3]],[[2,0],[2,1],[3,0],[3,1]],[[2,2],[2,3],[3,2],[3,3]]],`
	const white = `{ct:[2,3.5],r:t,w:0.3,h:0.3,c2:#F,c1:#0}`
	for figures, want := range map[string]string{
		`l:[{c:CFCFCF,wp:[[0.5,2.5],[0.5,1.5]]}],u:[{ct:[0.5,2.5],r:t,w:0.8,h:0.8,c2:CFCFCF},` + white + `]`:       "thermo@r1c3r1c2",
		`a:[{c:999999,wp:[[0.5,1.8],[0.5,2.5],[1.5,3.5]]}],o:[{ct:[0.5,1.5],r:t,w:0.8,h:0.8,c2:#F},` + white + `]`: "arrow@r1c2r1c3r2c4",
	} {
		prose := `,ca:[{v:'rules: Digits increase from a thermo\'s bulb. Arrows sum to their circle. A white dot joins consecutive digits.'},{v:'author: Setter'}]}`
		r, got, err := solveText(t, "https://sudokupad.app/scl"+lzstring.Compress(board+figures+prose))
		if err != nil || got != "1324423131422413~"+want+"~white-dot=1@r2c4r3c4" && got != "1324423121433412~"+want+"~white-dot=1@r2c4r3c4" || r.Fields[0].Value != "Setter" {
			t.Errorf("%s: got %s, %v", figures, got, err)
		}
	}
}

func TestTextBesideSomeRows(t *testing.T) {
	framed := strings.Split(strings.TrimSpace(write(t, format.Grid, format.WriteOptions{}, format.Record{Grid: parse(t, first)})), "\n")
	sides := []string{"", "game 2.1.0", "", "1-9 place digit", "Keys", "x - Delete", "", "00:12", "Q - Quit", "", "? help", "", "Level 1"}
	var right, left, bare string
	for i, line := range framed {
		right += line + "    " + sides[i] + "\n"
		left += (sides[i] + strings.Repeat(" ", 20))[:20] + line + "\n"
		if line[0] == '|' {
			bare += strings.Trim(strings.ReplaceAll(line, "| ", ""), " |") + "    " + sides[i] + "\n"
		}
	}
	for _, text := range []string{right, left, bare, strings.ReplaceAll(right, " . ", "   ")} {
		expect(t, read(t, strings.ReplaceAll(text, "  . ", "    ")), first)
	}
}

// Every puzzle is a published one, so it has one solution by its own rules. Without
// SUDOKU_TEST_LONG, the slow ones are only checked against that solution.
func TestPublishedPuzzlesGetNoFalseVerdict(t *testing.T) {
	solver := sudoku.Solver{Budget: 1}
	if os.Getenv("SUDOKU_TEST_LONG") != "" {
		solver.Budget = 0
	}
	for name, least := range map[string]int{"daily": 290, "links": 35, "more-rules": 165} {
		lines, taken := corpus.Lines(t, "variants/"+name+".jsonl"), 0
		for i, line := range lines {
			var p struct{ Link, ISS, Solution string }
			if err := json.Unmarshal([]byte(line), &p); err != nil {
				t.Fatal(err)
			}
			for j, text := range slices.Compact([]string{cmp.Or(p.ISS, p.Link, line), cmp.Or(p.Link, p.ISS, line)}) {
				r, err := format.Parse(text, format.ReadOptions{})
				if errors.Is(err, format.ErrUnsupported) {
					t.Logf("%s:%d: %.200v", name, i+1, err)
					continue
				}
				if name == "links" && r.Name == "" && strings.Contains(text, "sudokumaker") {
					continue // a draft, or a sampler of every rule
				}
				taken += 1 - j
				solution := r.Solution
				if err == nil {
					solution, err = solver.Solve(t.Context(), r.Grid)
				}
				if solution.Clues() == 0 && errors.Is(err, sudoku.ErrGaveUp) && solver.Budget > 0 {
					if solution, err = r.Solution, nil; p.Solution != "" {
						solution, err = sudoku.Parse(p.Solution + r.Grid.String()[len(p.Solution):])
					}
					err = cmp.Or(err, solution.Validate())
				}
				if err != nil || !strings.HasPrefix(solution.String(), p.Solution) || r.Solution != (sudoku.Grid{}) && r.Solution != solution {
					t.Errorf("%s:%d: %.30s: got %.200v", name, i+1, text, err)
				}
			}
		}
		if t.Logf("%s: %d of %d are taken", name, taken, len(lines)); taken < least {
			t.Errorf("only %d of %s are taken", taken, name)
		}
	}
}

func FuzzLinks(f *testing.F) {
	fuzzReader(f, linkFile(f, "puzzlink.txt"), wrap(linkFile(f, "scl-killer.txt"), 70), linkFile(f, "killer-two-blocks.txt"),
		linkFile(f, "killer-cages.json"), linkFile(f, "samurai-dashes.txt"), ".Shape~4x4\n.Cage~3~R1C1~R1C2\n.~R2C2_3",
		`{"board":["000"],"grids":[[0,0],[6,6]]}`, "keys +-----+-----+\n   a | 1 . | . . |  00:12\n")
}
