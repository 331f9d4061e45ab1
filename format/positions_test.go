package format_test

import (
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/format"
)

// One game, as several programs and sites give it.
const (
	forumClues    = "...7..56..6..387.49.........3..7.2....451.....2...48...5.2...3.4.......8.8.6.79.5"
	forumSolution = "148729563265138794973465182531876249894512376726394851659281437417953628382647915"
	forumLine     = ":0300:1:.+4+87+2.56..6..387.49..+4+6+5.+8+2.3.+87+62+4.+8.451+2....2.+3+948+5..5.2+8.+43.4...+5+3..8.8.6+479.5:119 179 669 121 123 759 959:133 183 184 188::"
	shortLink     = "https://sudokuexchange.com/play/?s=KR5QQ38H4xUNHg45pW4cFWDsAIIG7J5&d=3"
	wikiLink      = "https://www.sudokuwiki.org/sudoku.htm?bd=S9B0n0d0h070b7n05067q1006107n0308077n04092b2f0d0f0e0n0h0b0z03830h070f020d7n0h9e0405010b1i9e1i3702370c0i04080e2b3705ab020h7n0d0336049fad7n0e0c1f2d080p080p060d07090l05"
	forumGrid     = `| 13      4       8       | 7       2       19      | 5       6       39*     |
| 25      6       25      | 19*     3       8       | 7       19      4       |
| 9       17      137%    | 4       6       5       | 13      8       2       |
| 15      3       159%    | 8       7       6       | 2       4       19      |
| 8       79      4       | 5       1       2       | 36-     79      36      |
| 167-    2       167     | 3       9       4       | 8       5       17      |
| 167     5       1679    | 2       8       19      | 4       3       67      |
| 4       179     12679   | 19      5       3       | 16      127     8       |
| 123     8       123     | 6       4       7       | 9       12      5       |
`
)

// wikiOldLink has the clue 5, the entry 3, a lone candidate 1, and the marks 1 and 2.
var wikiOldLink = "sudokuwiki.org/sudoku.htm?bd=11080206" + strings.Repeat("00", 77)

func TestLinks(t *testing.T) {
	game := read(t, forumLine)
	expectPositions(t, read(t, wikiLink), game)
	expectPositions(t, read(t, wikiLink[strings.Index(wikiLink, "S9B"):]), game)
	if got := read(t, "Monday: <"+shortLink+"> is hard")[0]; got.Grid.String() != forumClues || got.Name != "Monday" || got.Comment != "is hard" {
		t.Errorf("got %+v", got)
	}
	expect(t, read(t, "Try "+strings.TrimSuffix(shortLink, "&d=3")+"."), forumClues)
	expect(t, read(t, "https://sudokuexchange.com/play/?s="+strings.Join(cut(zeros(first), 1), ",")), first)

	old := read(t, wikiOldLink)[0]
	if old.Grid.String()[:4] != "5..." || old.Entries.String()[:4] != ".3.." || !slices.Equal(old.Marks[:5], []uint32{0, 0, 1, 3, 0}) {
		t.Errorf("got %+v", old)
	}
	for _, cells := range []string{zeros(first), "X9B" + strings.Join(append([]string{""}, cut(zeros(first), 1)...), "0")} {
		expect(t, read(t, "https://www.sudokuwiki.org/SudokuX.aspx?bd="+cells), parse(t, first+"~diagonal").String())
	}
}

// games returns positions on the way from the clues to the solution.
func games(t *testing.T, records []format.Record, every int) (positions []format.Record) {
	t.Helper()
	for _, record := range records {
		p, n := sudoku.Position{Clues: record.Grid}, 0
		for step, err := range sudoku.Steps(t.Context(), p) {
			if err == nil {
				p, err = p.After(step)
			}
			if err != nil {
				t.Fatal(err)
			}
			entries := p.Entries.Digits()
			for cell, clue := range p.Clues.Digits() {
				entries[cell] -= clue
			}
			game := format.Record{Grid: p.Clues, Marks: p.Marks}
			if slices.Max(entries) > 0 {
				game.Entries, _ = sudoku.NewGrid(p.Clues.Shape(), entries)
			}
			if n%every == 0 || p.Entries.Clues() >= len(entries)-2 {
				positions = append(positions, game)
			}
			n++
		}
	}
	return positions
}

func TestPositionsReadBack(t *testing.T) {
	for size, every := range map[string]int{"4": 1, "6": 1, "3x2": 1, "8": 3, "9": 1} {
		positions := games(t, puzzles(t, size, 4), every)
		expectPositions(t, read(t, write(t, format.Marks, format.WriteOptions{}, positions...)), positions)
		if size != "9" {
			continue
		}
		expectPositions(t, read(t, write(t, format.HoDoKu, format.WriteOptions{}, positions...)), positions)
		for _, p := range positions { // without its frame, a grid of marks is an .sdx
			sdx := strings.NewReplacer("| ", "", "|", "", "+", "", "-", "").Replace(write(t, format.Marks, format.WriteOptions{}, p))
			expectPositions(t, read(t, strings.ReplaceAll(sdx, "\n\n", "\n")), []format.Record{p})
		}
	}
	for _, size := range []sudoku.Shape{shapeOf(t, "12"), shapeOf(t, "16")} {
		full, _ := sudoku.ShiftGrid(size, sudoku.Wrap, nil)
		digits := full.Digits()
		for cell, digit := range digits {
			if digit <= 2 { // leaves the marks 12, which is also a number
				digits[cell] = 0
			}
		}
		g, _ := sudoku.NewGrid(size, digits)
		expectPositions(t, read(t, write(t, format.Marks, format.WriteOptions{}, format.Record{Grid: g})), []format.Record{{Grid: g}})
	}
}

func TestTaggedMarks(t *testing.T) {
	plain := strings.NewReplacer("*", " ", "%", " ", "-", " ").Replace(forumGrid)
	want := read(t, plain)
	for _, tagged := range []string{"*13", "13*", "#13", "13#", "1-3", "-13", "a13", "13b", "B13*", "(1)3", "[13]", "13^", "@13", "1+3", "13 *"} {
		for _, frame := range []*strings.Replacer{strings.NewReplacer(), strings.NewReplacer("| ", "", "|", "")} {
			text := frame.Replace(strings.Replace(forumGrid, "13 ", tagged+" ", 1))
			t.Run(tagged, func(t *testing.T) { expectPositions(t, read(t, text), want) })
		}
	}
	for _, words := range []string{
		"X-Wing: 1 r14 c38 => r3c3<>1", "(1=9)r1c6 - (9=3)r1c9 - r5c9 = (3-6)r5c7 = r8c7 - (6=7)r7c9 - r6c9 = (7-9)r5c8 = 9r5c2 - (9=17)r38c2 => -1r3c3; stte",
		"1r1c1=1r1c6-1r2c4=1r8c4",
	} {
		expectPositions(t, read(t, forumGrid+words), want)
		expectPositions(t, read(t, forumGrid+"\n"+words+"\n\n"+forumGrid), slices.Repeat(want, 2))
	}
	beside := read(t, strings.Replace(forumGrid, "|\n", "|  look here\n", 2))
	if expectPositions(t, beside, want); beside[0].Comment != "look here\nlook here" {
		t.Errorf("the comment is %q", beside[0].Comment)
	}
	expectPositions(t, read(t, regexp.MustCompile(`[ |]+`).ReplaceAllString(strings.NewReplacer("|\n| ", "\n").Replace(forumGrid[2:len(forumGrid)-2]), ",")), want) // from a spreadsheet
	// Wide gaps in a row of lone digits are not blanks.
	solvedRow := "| 1   4   8 | 7   2   9 | 5   6   3 |\n" + forumGrid[strings.Index(forumGrid, "\n")+1:]
	if got := read(t, solvedRow)[0]; got.Err != nil || got.Grid.Size() != 9 {
		t.Errorf("got %+v", got)
	}
}

// markedLine gives each cell a character for each digit.
func markedLine(marks []uint32, alphabet string) string {
	var line strings.Builder
	for _, set := range marks {
		for i := range len(alphabet) {
			line.WriteByte([]byte{'.', alphabet[i]}[set>>i&1])
		}
	}
	return line.String()
}

func TestLoneCandidates(t *testing.T) {
	want := format.Record{Grid: parse(t, first)}
	sets := candidates(t, want)
	if !slices.ContainsFunc(sets, func(set uint32) bool { return set != 0 && set&(set-1) == 0 }) {
		t.Fatal("no cell has one candidate")
	}
	var grid string
	for cell, clue := range want.Grid.Digits() {
		sets[cell] |= 1 << clue >> 1
		grid += strings.ReplaceAll(markedLine(sets[cell:cell+1], "123456789"), ".", "") + []string{" ", "\n"}[cell%9/8]
	}
	expectPositions(t, read(t, grid+"\n"+markedLine(sets, "123456789")), []format.Record{want, want})
}

func TestSukaku(t *testing.T) {
	for _, c := range [][2]string{{"4", "1234"}, {"6", "123456"}, {"9", "123456789"}, {"16", "123456789ABCDEFG"}, {"16", "0123456789ABCDEF"}} {
		shape := shapeOf(t, c[0])
		full, _ := sudoku.ShiftGrid(shape, sudoku.Wrap, nil)
		size := shape.Size()
		var marks []uint32
		var rules []sudoku.Rule
		var lists [][]int
		for cell, digit := range full.Digits() {
			other := (int(digit)+cell%(size-1))%size + 1
			marks, lists = append(marks, 1<<(digit-1)|1<<(other-1)), append(lists, []int{int(digit), other})
			rules = append(rules, sudoku.Rule{Kind: "candidates", Cells: []sudoku.Cell{{Row: cell / size, Col: cell % size}}, Value: int(marks[cell])})
		}
		shape, err := shape.With(rules...)
		want, _ := sudoku.NewGrid(shape, make([]uint8, size*size))
		if err != nil {
			t.Fatal(err)
		}
		asJSON, _ := json.Marshal(lists)
		texts := []string{markedLine(marks, c[1]), fmt.Sprintf(`{"puzzle":%q,"marks":%s}`, strings.Repeat(".", size*size), asJSON)}
		for _, f := range []format.Format{format.Marks, format.Line, format.CSV, format.JSON, format.HoDoKu} {
			if size == 9 || !isClassicOnly(f) {
				texts = append(texts, write(t, f, format.WriteOptions{}, format.Record{Grid: want}))
			}
		}
		for _, text := range texts {
			if got := read(t, text); len(got) != 1 || got[0].Grid != want || got[0].Marks != nil {
				t.Errorf("%.900s\ngives %.200q", text, outcomes(got))
			}
		}
	}

	// A cell with one candidate leaves a sukaku what it is.
	marks := make([]uint32, 81)
	for cell := range marks {
		marks[cell] = 1<<(solution[cell]-'1') | 1<<(cell%7)
		if cell > 0 && solution[cell] != '5' {
			marks[cell] &^= 1 << 4
		}
	}
	marks[0] = 1 << 4
	got := read(t, markedLine(marks, "123456789"))[0]
	if solved := solve(t, &got); solved.String()[:81] != solution || got.Grid.Clues() == 0 || len(got.Warnings) != 1 {
		t.Errorf("got %+v", got)
	}
}

func TestSimpleSudokuGames(t *testing.T) {
	starred := func(line string) string {
		band := strings.Repeat(" |???|???|???|\n", 3)
		return layOut(line, " *-----------*\n"+band+" |---+---+---|\n"+band+" |---+---+---|\n"+band+" *-----------*\n\n\n", ".")
	}
	game := read(t, forumLine)
	state := strings.ReplaceAll(strings.Split(forumLine, ":")[3], "+", "")
	var moves string
	for cell, digit := range game[0].Entries.Digits() {
		if digit != 0 {
			moves += fmt.Sprintf("I%02d%d\n", cell, digit)
		}
	}
	for _, c := range strings.Fields(strings.Split(forumLine, ":")[4]) {
		moves += fmt.Sprintf("E%02d00%c\n", (c[1]-'1')*9+c[2]-'1', c[0])
	}
	marks := strings.NewReplacer("u", " ", "?", " ", "+", "*").Replace(write(t, format.Marks, format.WriteOptions{}, game...))
	for _, text := range []string{
		starred(forumClues) + moves, layOut(forumClues, "???|???|???\n", "X") + "I001\nI000\n" + moves, starred(forumClues) + starred(state) + marks,
	} {
		expectPositions(t, read(t, text), game)
		expectPositions(t, read(t, text+"\n"+text+"\n"+`{"puzzle":"`+first+`"}`), []format.Record{game[0], game[0], {Grid: parse(t, first)}})
	}
	expect(t, read(t, starred(first)+write(t, format.Marks, format.WriteOptions{}, format.Record{Grid: parse(t, first)})), first)
	expect(t, read(t, starred(first)+starred(solution)+starred(second)), first, solution, second)
	expect(t, read(t, starred(first)+marks), first, read(t, marks)[0].Grid.String())
	expect(t, read(t, rows(first)+"\nI024\nI036\n"), first, "!follow no grid")
}

func TestOpenSudokuVersion3(t *testing.T) {
	want := read(t, forumLine)
	sets, entries := candidates(t, want[0]), want[0].Entries.Digits()
	var cells string
	for cell, clue := range want[0].Grid.Digits() {
		cells += fmt.Sprintf("%d|%d|%d|%d|%d|", clue+entries[cell], sets[cell]&15, sets[cell]&^15, cell%2*3, 1-min(clue, 1))
	}
	got := read(t, `<opensudoku version="3"><folder name="A"><game cells_data="version: 5&#10;`+cells+`" user_note="n"/></folder></opensudoku>`)
	if expectPositions(t, got, want); got[0].Name != "A" || got[0].Comment != "n" || len(got[0].Warnings) != 1 {
		t.Errorf("got %+v", got[0])
	}
}

func TestMarksAsLists(t *testing.T) {
	object := func(cells int, last string) string {
		return `{"puzzle":"` + first + `","marks":[` + strings.Repeat("[],", cells-1) + last + "]}"
	}
	if got := read(t, object(81, "[1, 9]"))[0]; got.Err != nil || got.Marks[80] != 0b100000001 {
		t.Errorf("got %+v", got)
	}
	expect(t, read(t, object(80, "[1]")+"\n"+object(81, "[10]")), "!each of the 81 cells", "!r9c9: 10 is not")
}

func TestDigitsFromZero(t *testing.T) {
	var cells []string
	for _, digit := range parse(t, first).Digits() {
		cells = append(cells, strconv.Itoa(int(digit)-1))
	}
	expect(t, read(t, strings.Join(cells, " ")), first)
}
