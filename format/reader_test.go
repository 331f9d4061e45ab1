package format_test

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/format"
)

// layouts are ways of writing one puzzle. Several may follow one another in a file.
func layouts() map[string]func(line string) string {
	with := func(template, blank string) func(string) string {
		return func(line string) string { return layOut(line, template, blank) }
	}
	framed := func(top, row, rule, bottom, blank string) func(string) string {
		band := strings.Repeat(row+"\n", 3)
		return with(top+band+rule+band+rule+band+bottom, blank)
	}
	around := func(before, after, blank string) func(string) string {
		return with(before+strings.Repeat("?", 81)+after+"\n", blank)
	}
	const rule = "+-------+-------+-------+\n"
	return map[string]func(string) string{
		"line":                around("", "", "."),
		"line of zeros":       around("", "", "0"),
		"line of _":           around("", "", "_"),
		"line of -":           around("", "", "-"),
		"line of *":           around("", "", "*"),
		"line of x":           around("", "", "x"),
		"line of X":           around("", "", "X"),
		"line of ·":           around("", "", "·"),
		"indented":            around("  \t", "  ", "."),
		"rated":               around("", " ED=1.5/1.2/1.2", "."),
		"number after":        around("", " 1.2", "."),
		"tab after":           around("", "\t17", "."),
		"colon after":         around("", ":1", "."),
		"comment after":       around("", "# see https://example.com/play/123", "."),
		"numbered":            around("12. ", "", "."),
		"named":               around("Puzzle #7: ", "", "."),
		"quoted":              around(`"`, `",`, "."),
		"bank":                around("0000183b305c ", "  1.2", "0"),
		"after a UUID":        around("123e4567-e89b-12d3-a456-426614174000,", "", "0"),
		"labelled":            around("Puzzle 12\n", "", "."),
		"exchange link":       func(line string) string { return "https://sudokuexchange.com/play/?s=" + zeros(line) + "&d=2\n" },
		"wiki link":           func(line string) string { return "sudokuwiki.org/sudoku.htm?bd=" + line + "\n" },
		"coach link":          around("https://sudoku.coach/en/play/", "", "0"),
		"spaced line":         with(strings.Repeat("? ", 81)+"\n", "0"),
		"comma line":          with(strings.Repeat("?,", 80)+"?\n", ""),
		"line of rows":        with(strings.Repeat("????????? ", 9)+"1.2\n", "0"),
		"slashed rows":        with(strings.Repeat("?????????/", 8)+"?????????\n", "."),
		"rows":                with("?????????\n", "."),
		"rows of zeros":       with("?????????\n", "0"),
		"rows of -":           with("?????????\n", "-"),
		"rows of _":           with("? ? ? ? ? ? ? ? ?\n", "_"),
		"rows of X":           with("?????????\n", "X"),
		"rows of triads":      with("??? ??? ???\n", "0"),
		"commented rows":      with("????????? # row 1\n", "."),
		"spaced":              with("? ? ? ? ? ? ? ? ?\n", "0"),
		"double spaced":       with("?????????\n\n", "."),
		"bars":                with("?|?|?|?|?|?|?|?|?\n", "."),
		"commas":              with("?,?,?,?,?,?,?,?,?\n", ""),
		"commas, zeros":       with("?, ?, ?, ?, ?, ?, ?, ?, ?\n", "0"),
		"trailing comma":      with("?,?,?,?,?,?,?,?,?,\n", "0"),
		"margins":             with(",,?,?,?,,?,?,?,,?,?,?,\n", "0"),
		"semicolons":          with("?;?;?;?;?;?;?;?;?\n", ""),
		"tabs":                with("?\t?\t?\t?\t?\t?\t?\t?\t?\n", ""),
		"quoted fields":       with(strings.Repeat(`"?",`, 8)+"\"?\"\n", ""),
		"floats":              with(strings.Repeat(`?.0,`, 8)+"?.0\n", "0"),
		"line of ?":           around("", "", "?"),
		"rows of ?":           with("? ? ? ? ? ? ? ? ?\n", "?"),
		"rows of -1":          with("? ? ? ? ? ? ? ? ?\n", "-1"),
		"tabs, -1":            with("?\t?\t?\t?\t?\t?\t?\t?\t?\n", "-1"),
		"line of -1":          with(strings.Repeat("?,", 80)+"?\n", "-1"),
		"python":              framed("board = [\n", "    [?, ?, ?, ?, ?, ?, ?, ?, ?],", "", "]\n", "None"),
		"python, -1":          with("board = [[?, ?, ?, ?, ?, ?, ?, ?, ?],\n"+strings.Repeat("  [?, ?, ?, ?, ?, ?, ?, ?, ?],\n", 7)+"  [?, ?, ?, ?, ?, ?, ?, ?, ?]]\n", "-1"),
		"numpy floats":        with("[[?. ?. ?. ?. ?. ?. ?. ?. ?.]\n"+strings.Repeat(" [?. ?. ?. ?. ?. ?. ?. ?. ?.]\n", 7)+" [?. ?. ?. ?. ?. ?. ?. ?. ?.]]\n", "0"),
		"numpy repr":          with("array([[?, ?, ?, ?, ?, ?, ?, ?, ?],\n"+strings.Repeat("  [?, ?, ?, ?, ?, ?, ?, ?, ?],\n", 7)+"  [?, ?, ?, ?, ?, ?, ?, ?, ?]], dtype=uint8)\n", "0"),
		"torch":               with("tensor([[?., ?., ?., ?., ?., ?., ?., ?., ?.],\n"+strings.Repeat("  [?., ?., ?., ?., ?., ?., ?., ?., ?.],\n", 7)+"  [?., ?., ?., ?., ?., ?., ?., ?., ?.]])\n", "-1"),
		"savetxt":             with(strings.Repeat("?.000000000000000000e+00 ", 8)+"?.000000000000000000e+00\n", "0"),
		"savetxt, commas":     with(strings.Repeat("?.000000000000000000e+00,", 80)+"?.000000000000000000e+00\n", "0"),
		"exponents":           with(strings.Repeat("?E+00,", 8)+"?E+00\n", "0"),
		"spaced floats":       with("?.0 ?.0 ?.0 ?.0 ?.0 ?.0 ?.0 ?.0 ?.0\n", "0"),
		"json floats":         with(`{"board": [`+strings.Repeat("[?.0,?.0,?.0,?.0,?.0,?.0,?.0,?.0,?.0],", 9)+"]}\n", "-1"),
		"json of -1":          with("["+strings.Repeat("[?,?,?,?,?,?,?,?,?],\n", 8)+"[?,?,?,?,?,?,?,?,?]]\n", "-1"),
		"rating after rows":   with(strings.Repeat("?????????\n", 8)+"????????? ED=3.2/1.2/1.2\n", "."),
		"number after rows":   with(strings.Repeat("?????????\n", 8)+"????????? 3.2\n", "0"),
		"count after rows":    with(strings.Repeat("???|???|???\n", 8)+"???|???|??? 24\n", "."),
		"number after spaced": with(strings.Repeat("? ? ? ? ? ? ? ? ?\n", 8)+"? ? ? ? ? ? ? ? ?  10.4\n", "0"),
		"clues after spaced":  with(strings.Repeat("? ? ? ? ? ? ? ? ?\n", 8)+"? ? ? ? ? ? ? ? ? 24 clues\n", "."),
		"word after commas":   with(strings.Repeat("?,?,?,?,?,?,?,?,?\n", 8)+"?,?,?,?,?,?,?,?,?,hard\n", "0"),
		"words beside rows":   with("?????????  Easy one\n?????????\n????????? by A. N. Other, 2024\n"+strings.Repeat("?????????\n", 6), "."),
		"words beside frame":  framed(rule, "| ? ? ? | ? ? ? | ? ? ? |   clues: 30", rule, rule, "."),
		"words beside lines":  with("??? ??? ???  No 7\n"+strings.Repeat(strings.Repeat("??? ??? ???\n", 2)+"----+---+----  hard\n"+"??? ??? ???\n", 2)+"??? ??? ???\n??? ??? ???\n", "."),
		"program":             framed("grid = {\n", "  {?, ?, ?, ?, ?, ?, ?, ?, ?},", "", "};\n", "0"),
		"numpy":               with("[[? ? ? ? ? ? ? ? ?]\n"+strings.Repeat(" [? ? ? ? ? ? ? ? ?]\n", 7)+" [? ? ? ? ? ? ? ? ?]]\n", "0"),
		"bands apart":         framed("", "??? ??? ???", "\n", "\n", "."),
		"simple sudoku":       framed("", "???|???|???", "-----------\n", "", "."),
		"starred frame":       framed(" *-----------*\n", " |???|???|???|", " |---+---+---|\n", " *-----------*\n", "."),
		"frame":               framed(rule, "| ? ? ? | ? ? ? | ? ? ? |", rule, rule, "."),
		"frame of spaces":     framed(rule, "| ? ? ? | ? ? ? | ? ? ? |", rule, rule, " "),
		"frame of -":          framed(rule, "| ? ? ? | ? ? ? | ? ? ? |", rule, rule, "-"),
		"box lines":           framed("╔═══╤═══╤═══╗\n", "║???│???│???║", "╟───┼───┼───╢\n", "╚═══╧═══╧═══╝\n", "·"),
		"markdown":            framed("|---|---|---|---|---|---|---|---|---|\n", "| ? | ? | ? | ? | ? | ? | ? | ? | ? |", "", "\n", " "),
		"fenced":              framed("```text\n", "?????????", "", "```\n", "."),
		"euler":               framed("Grid 01\n", "?????????", "", "", "0"),
		"dated":               framed("2024-01-15\n", "?????????", "", "", "0"),
		"long number":         framed("No. 123456\n", "?????????", "", "", "0"),
		"bare number":         framed("12.\n", "?????????", "", "", "0"),
		"underlined":          framed("DIABOLICAL\n---------\n", "?????????", "", "\n", "0"),
		"like a header":       framed("Sudoku, easy\n", "?,?,?,?,?,?,?,?,?", "", "", ""),
		"empty row after":     framed("", "?,?,?,?,?,?,?,?,?", "", ",,,,,,,,\n", "0"),
		"sadman":              framed("[Puzzle]\n", "?????????", "", "[State]\n"+rows(solution), "."),
		"jsonl":               around(`{"id": 3, "Puzzle": "`, `",}`, "0"),
		"json rows":           with("["+strings.Repeat("[?,?,?,?,?,?,?,?,?],\n", 8)+"[?,?,?,?,?,?,?,?,?]]\n", "0"),
		"json nulls":          with(`{"board": [`+strings.Repeat("[?,?,?,?,?,?,?,?,?],", 9)+"]}\n", "null"),
		"json strings":        with("[\n"+strings.Repeat("  \"?????????\",\n", 8)+"  \"?????????\"\n]\n", "."),
		"json cells":          with("["+strings.Repeat("?, ", 80)+"?]\n", "0"),
		"json wrapper":        around(`{"version": [1, 2], "puzzles": [{"quiz": "`, `"}]}`, "."),
		"opensudoku":          around(`<opensudoku><name>A</name><game data="`, `"/></opensudoku>`, "0"),
	}
}

func TestLayouts(t *testing.T) {
	for name, layout := range layouts() {
		t.Run(name, func(t *testing.T) {
			expect(t, read(t, layout(first)), first)
			expect(t, read(t, layout(hollow)), hollow)
			for _, between := range []string{"", "\n"} {
				expect(t, read(t, layout(first)+between+layout(hollow)+between+layout(second)), first, hollow, second)
			}
		})
	}
}

func TestBadItemsKeepTheirPlace(t *testing.T) {
	dropRow := func(text string, row int) string {
		return strings.Join(slices.Delete(strings.SplitAfter(text, "\n"), row, row+1), "")
	}
	for name, c := range map[string]struct{ item, want string }{
		"lost cell":              {first[1:], "!found 80 cells"},
		"extra cell":             {first + "1", "!found 82 cells"},
		"lost cell, rating":      {first[3:] + " 1.2", "!found 78 cells"},
		"lost cell, count":       {first[1:] + " 1", "!found 80 cells"},
		"lost cell, solution":    {first[1:] + ":1:" + solution, "!found 80 cells"},
		"lost newline":           {first + second, "!found 162 cells"},
		"space at 64":            {first[:64] + " " + first[64:], "!breaks up"},
		"space at 36":            {first[:36] + " " + first[36:], "!breaks up"},
		"space at 17":            {first[:17] + " " + first[17:], "!breaks up"},
		"letter":                 {"O" + first[1:], `!r1c1: 'O' is neither`},
		"other script":           {first[:80] + "九", `!r9c9: '九' is neither`},
		"words":                  {"not a puzzle", "!not a puzzle"},
		"numbered words":         {"line 2: lost", "!not a puzzle"},
		"percent signs":          {strings.Replace(first, ".", "%", 2), "!r1c3: '%'"},
		"letters":                {strings.Repeat("abc", 27), "!give the symbols"},
		"few digits":             {"12345", "!found 5 cells"},
		"solution alone":         {"," + solution, "!missing"},
		"solution, id":           {"7;;" + solution + ";30", "!missing"},
		"spare cell":             {strings.Replace(layOut(first, "? ? ? ? ? ? ? ? ?\n", "0"), "7 9\n", "7 9 1\n", 1), "!has 10 cells"},
		"word for last cell":     {strings.Replace(layOut(first, "?,?,?,?,?,?,?,?,?\n", ""), "7,9\n", "7,n/a\n", 1), `!r9c9: "n/a"`},
		"letter for last cell":   {strings.Replace(layOut(first, "?, ?, ?, ?, ?, ?, ?, ?, ?\n", "0"), "7, 9\n", "7, a\n", 1), "!r9c9"},
		"floats run together":    {strings.Replace(layOut(first, "?.0 ?.0 ?.0 ?.0 ?.0 ?.0 ?.0 ?.0 ?.0\n", "0"), "0.0 3.0\n", "0.03.0\n", 1), "!row"},
		"letter among -1":        {strings.Replace(layOut(first, "? ? ? ? ? ? ? ? ?\n", "-1"), "4 -1 -1", "4 -1 a1", 1), "!row 5"},
		"half a digit":           {strings.Replace(layOut(first, "?.0,?.0,?.0,?.0,?.0,?.0,?.0,?.0,?.0\n", "0"), "5.0", "5.5", 1), `!r1c1: "5.5"`},
		"-1 and 0":               {strings.Replace(layOut(first, "? ? ? ? ? ? ? ? ?\n", "-1"), "-1", "0", 1), "!neither from 0 nor"},
		"cut short link":         {shortLink[:len(shortLink)-8], "!found 7"},
		"cut wiki link":          {wikiLink[:len(wikiLink)-2], "!160 characters"},
		"other wiki page":        {"https://www.sudokuwiki.org/ColourSudoku.htm?bd=" + zeros(first), "!colour"},
		"bad move":               {layOut(first, "???|???|???\n", ".") + "I815", "!I815"},
		"move on a clue":         {layOut(first, "???|???|???\n", ".") + "\nI001", "!changes the clue in r1c1"},
		"one row":                {"123456789", "!found 9 cells"},
		"rounded":                {"4.30021E+78," + solution, "!spreadsheet"},
		"rounded, comma":         {"4,30021E+78;8,6E+80", "!spreadsheet"},
		"status":                 {"multiple", "!more than one solution"},
		"short row":              {strings.Replace(rows(first), "53..7", "53.7", 1), "!row 1, on line 2, has 8 cells"},
		"long row":               {strings.Replace(rows(first), "419..5", "419...5", 1), "!row 8, on line 9, has 10 cells"},
		"missing row":            {dropRow(rows(first), 4), "!8 rows"},
		"extra row":              {rows(first) + ".........", "!10 rows"},
		"garbled row":            {strings.Replace(rows(first), "8...6...3", "lost row!", 1), "!row 4"},
		"word in a field":        {strings.Replace(layOut(first, "?,?,?,?,?,?,?,?,?\n", ""), "5,", "n/a,", 1), `!r1c1: "n/a"`},
		"doubled key":            {strings.Replace(layOut(first, "? ? ? ? ? ? ? ? ?\n", "0"), "5 3", "54 3", 1), `!r1c1: "54"`},
		"cut JSON":               {`{"puzzle":"` + first[:40], "!cut short"},
		"JSON without its brace": {`{"puzzle":"` + first + `"`, "!cut short"},
		"JSON without a puzzle":  {`{"rating": 1.2}`, "!no puzzle"},
		"ragged JSON":            {"[[1,2,3,4],[1,2,3],[1,2,3,4,0],[1,2,3,4]]", "!row 2 has 3 cells"},
		"solo jigsaw":            {"9j:9_2_8l3g4,dbbab_ac", "!jigsaw"},
		"solo killer":            {"3x3k:zzzc,_baa_aa,17_10b15", "!walls do not fit"},
		"solo seed":              {"3x3db#12345", "!seed"},
		"solo, short":            {"2x2:b3c1b1c4a", "!found 15 cells"},
		"short link":             {"https://sudokuexchange.com/play/?s=" + zeros(first[1:]), "!found 80 cells"},
		"packed link":            {"https://example.com/play/?s=fDHg1Jfj8GiGDEi3BHCGGCimB9FiHJ", "!packed"},
	} {
		t.Run(name, func(t *testing.T) {
			after := second
			if strings.Contains(name, "JSON") {
				after = `{"puzzle":"` + second + `"}`
			}
			records := read(t, first+"\n"+strings.TrimSuffix(c.item, "\n")+"\n"+after+"\n")
			if expect(t, records, first, c.want, second); !t.Failed() && records[1].Line != 2 {
				t.Errorf("the bad item is on line %d, want 2", records[1].Line)
			}
			if records := read(t, c.item); len(records) != 1 || records[0].Err == nil {
				t.Errorf("alone, it gives %q", outcomes(records))
			}
		})
	}
}

func TestRowAndColumnLabels(t *testing.T) {
	labelled := func(labels, template, blank string) (text string) {
		for i, row := range cut(first, 9) {
			text += labels[i:i+1] + layOut(row, template, blank)
		}
		return text
	}
	for _, text := range []string{
		",0,1,2,3,4,5,6,7,8\n" + labelled("012345678", ",?,?,?,?,?,?,?,?,?\n", "0"),
		"0,1,2,3,4,5,6,7,8\n" + layOut(first, "?,?,?,?,?,?,?,?,?\n", ""),
		"    1 2 3   4 5 6   7 8 9\n" + labelled("ABCDEFGHI", " | ? ? ? | ? ? ? | ? ? ? |\n", "."),
		"  A B C D E F G H I\n" + labelled("123456789", " ? ? ? ? ? ? ? ? ?\n", "."),
	} {
		expect(t, read(t, text), first)
	}
}

func TestTitles(t *testing.T) {
	for _, title := range []string{
		"My puzzles", "Top 95", "17-clue puzzles, 2024-01-15 10:30:00.123456", "9x9", "Sudoku 9x9: easy", "THE DAILY SUDOKU COLLECTION",
		"EASY", "数独 第123問", "Exported by Sudoku Maker 1.2.3.4", "Title,,,", "sep=;", "[Easy]", "== 12 ==", "***** Sudoku *****",
		"Puzzle 1 of 100", "https://example.com/puzzles/2024", "15.01.2024", "1/15/2024", "Seed 12345678901234567890", "Sudoku", "Xmas 2024",
		"2024 final", "123456 puzzles", "3.14 and more", "20240115 daily", "..... more", "9 x 9 grid",
	} {
		t.Run(title, func(t *testing.T) {
			expect(t, read(t, title+"\n"+rows(first)+title+"\n"+rows(second)), first, second)
			expect(t, read(t, title+"\n\n"+first+"\n\n"+title+"\n"+second), first, second)
		})
	}
	expect(t, read(t, "Dear reader,\nthere are no puzzles here.\n"), "!no puzzle found")
	expect(t, read(t, layOut(first, "?\n", "0")), "!too short")
	expect(t, read(t, strings.Repeat("-", 81)), strings.Repeat(".", 81))
	expect(t, read(t, "Title\n"+strings.Repeat("-", 81)+"\n"+first), first)
	expect(t, read(t, `{"a": ["`+first[1:]+`"], "b": ["`+second+`"]}`), "!found 80", second)
	if got := read(t, layOut(first, "Row: ?????????\n", ".")+second); got[0].Err == nil {
		t.Error("rows among words were passed over as titles")
	}
	expect(t, read(t, "# nothing yet\n\n"))
}

func TestTables(t *testing.T) {
	p, s := zeros(first), solution
	for name, text := range map[string]string{
		"kaggle":         "quizzes,solutions\n" + p + "," + s,
		"three million":  "id,puzzle,solution,clues,difficulty\n1," + first + "," + s + ",30,2.2",
		"question":       "source,question,answer,rating\n" + second + "," + first + "," + s + ",0",
		"qqwing":         "Puzzle,Solution,\n" + first + "," + s + ",",
		"solution first": "Solution ; PUZZLE\n" + s + " ; " + p,
		"tabs":           "id\tpuzzle\tsolution\n\t" + p + "\t" + s,
		"quotes":         `"name","puzzle","solution"` + "\n" + `"a, ""b""` + "\n" + `c","` + p + `","` + s + `"`,
		"kept as text":   "puzzle,solution\n'" + p + `,="` + s + `"`,
		"title rows":     "Sudoku,,\nMade 2024,,\n,,\nid,puzzle,solution\n,,\n1," + p + "," + s + "\n,,\n",
		"markdown":       "| puzzle | solution |\n|---|---|\n| " + p + " | " + s + " |",
		"unknown puzzle": "Rätsel,solution\n" + p + "," + s,
		"unknown key":    `{"value": [` + layOut(first, "[?,?,?,?,?,?,?,?,?],", "0") + `], "solution": "` + s + `"}`,
		"no header":      "7," + p + "," + s + ",30",
		"unknown header": "Lösung;Rätsel\n" + s + ";" + p,
	} {
		t.Run(name, func(t *testing.T) {
			records := read(t, text)
			if expect(t, records, first); !t.Failed() && records[0].Solution.String() != solution {
				t.Errorf("the solution is %v", records[0].Solution)
			}
		})
	}
	var names, numbers, values string
	for i := range 81 {
		names, numbers, values = names+fmt.Sprintf(",f%d", 10+i), numbers+fmt.Sprintf(",%d", i), values+",1"
	}
	expect(t, read(t, "puzzle"+names+"\n"+first+values+"\n"+second+values), first, second)
	expect(t, read(t, names[1:]+",puzzle\n"+values[1:]+","+first), first)
	for _, header := range []string{names[1:], numbers[1:]} {
		expect(t, read(t, header+"\n"+strings.Join(cut(p, 1), ",")), first)
	}
	expect(t, read(t, first+"\t"+s+"\n\t"+s+"\n"+second), first, "!missing", second)
	expect(t, read(t, "\t"+s), s)
	row := "\nb," + second + ","
	expect(t, read(t, "name,puzzle,solution\na,,"+s+row), "!missing", second)
	expect(t, read(t, "name,puzzle,solution"+row+"\n\"a,"+p+","+s+row), second, "!quote", second)
	expect(t, read(t, "name,puzzle,solution\na,"+p[:15]+strings.Repeat("0", 66)+","+s+row), "!spreadsheet", second)
	expect(t, read(t, "name,puzzle,solution\na,"+first+",5.34679E+80"+row), first, second)
	expect(t, read(t, "name,puzzle,solution\na,"+zeros(second)[1:]+","+s+row), "!dropped zeros", second)
	expect(t, read(t, "name,puzzle\n\"a,"+p+"\n\"b\","+second), "!quote", second)
	expect(t, read(t, "puzzle,solution\n"))
}

func TestNotes(t *testing.T) {
	for text, want := range map[string]format.Record{
		first + " ED=1.2/1.2/1.2":         {Line: 1, Comment: "ED=1.2/1.2/1.2"},
		"# A list\n" + first + " # １番…":   {Line: 2, Comment: "１番…"},
		"0000183b305c " + first + "  1.2": {Line: 1, Name: "0000183b305c", Comment: "1.2"},
		"Grid 01\n" + rows(first):         {Line: 2, Name: "Grid 01"},
		"#AMe\n#DOne\n#Ctwo\n#Cthree\n" + rows(first): {
			Line: 5, Name: "One", Comment: "two\nthree", Fields: []format.Field{{Key: "author", Value: "Me"}},
		},
		"puzzle,rating,level,title\n" + first + ",1.2,easy,Café": {
			Line: 2, Name: "Café", Fields: []format.Field{{Key: "rating", Value: "1.2", Bare: true}, {Key: "level", Value: "easy"}},
		},
		`<?xml version="1.0" encoding="ISO-8859-1"?>` + "\n" + `<opensudoku version="2"><folder name="Café">` + "\n" +
			`<game note="a &amp; b" data="` + zeros(first) + `"/></folder></opensudoku>`: {Line: 3, Name: "Café", Comment: "a & b"},
	} {
		got, err := format.Parse(text, format.ReadOptions{})
		if want.Grid, want.Text, want.Header = parse(t, first), got.Text, got.Header; err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s\ngives %+v, %v\nwant  %+v", text, got, err, want)
		}
	}
}

// TestText reads enough to fill several buffers, which must not change the text of earlier records.
func TestText(t *testing.T) {
	read := func(text string) []format.Record {
		records, err := readFrom(strings.NewReader(text), format.ReadOptions{KeepText: true})
		if err != nil {
			t.Fatal(err)
		}
		return records
	}
	plain := slices.Repeat([]string{second}, 4000)
	lines := slices.Concat(plain, []string{zeros(first)}, plain, []string{"  " + hollow + " # as typed"}, plain)
	for i, record := range read(strings.Join(lines, "\r\n")) {
		if text := cmp.Or(record.Text, record.Grid.String()); text != lines[i] || record.Line != i+1 {
			t.Fatalf("line %d is %q, want line %d, %q", record.Line, text, i+1, lines[i])
		}
	}
	const header, row = "Name; Quiz", "\"a\nb\"; " + first
	if got := read(header + "\n" + row)[0]; got.Header != header || got.Text != row {
		t.Errorf("got %q under %q", got.Text, got.Header)
	}
}

// TestPencilMarks writes one position in each way: r1c3 is entered where a format can say so.
func TestPencilMarks(t *testing.T) {
	var hodoku, sdx, long, saved1, saved2 strings.Builder
	marks := make([]uint32, 81)
	for i, c := range first {
		digit := int(solution[i] - '0')
		group, nine := string(c), []byte(".........")
		note1, note2, editable := "-", 0, 0
		if nine[digit-1] = solution[i]; c == '.' {
			other := digit%9 + 1
			marks[i], nine[other-1] = 1<<(digit-1)|1<<(other-1), byte('0'+other)
			group, note1, note2, editable = fmt.Sprint(10*digit+other), fmt.Sprintf("%d,%d,", digit, other), int(marks[i]), 1
		}
		if i%27 == 0 {
			hodoku.WriteString([]string{".---------.", ":----+----:", "*---------*"}[i/27] + "\n")
		}
		fmt.Fprintf(&hodoku, "%s%-3s%s", []string{"| ", "", ""}[i%3], group, []string{"", "|\n"}[i%9/8])
		long.Write(nine)
		value := zeros(string(c))
		if i == 2 {
			group, value = "u4", "4"
		}
		sdx.WriteString(group + []string{" ", "\n"}[i%9/8])
		fmt.Fprintf(&saved1, "%s|%s|%d|", value, note1, editable)
		fmt.Fprintf(&saved2, "%s|%d|%d|", value, note2, editable)
	}
	game := `<opensudoku version="2"><folder name="A"><game data="version: %s"/></folder></opensudoku>`
	for text, hasEntry := range map[string]bool{
		hodoku.String() + "'---------'\n": false, long.String(): false, sdx.String(): true,
		fmt.Sprintf(game, "1\n"+saved1.String()): true, fmt.Sprintf(game, "2&#10;"+saved2.String()): true,
	} {
		wantMarks, wantEntries := slices.Clone(marks), sudoku.Grid{}
		if hasEntry {
			wantMarks[2], wantEntries = 0, parse(t, "..4"+strings.Repeat(".", 78))
		}
		got, err := format.Parse(text, format.ReadOptions{})
		if err != nil || got.Grid.String() != first || got.Entries != wantEntries || !slices.Equal(got.Marks, wantMarks) {
			t.Fatalf("%s\ngives %+v, %v", text, got, err)
		}
		// Hint takes the marks as they are, and would report one that lacks its cell's digit.
		step, err := sudoku.Hint(t.Context(), sudoku.Position{Clues: got.Grid, Entries: got.Entries, Marks: got.Marks})
		if err != nil || step.Technique == sudoku.MissingMark {
			t.Errorf("the hint is %+v, %v", step, err)
		}
	}
}

func TestParse(t *testing.T) {
	for text, want := range map[string]string{
		"": "no puzzle", first + "\n" + second: "line 2: there is more than one", "A title\n" + first[1:]: "line 2: found 80",
	} {
		if _, err := format.Parse(text, format.ReadOptions{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v, want %q", text, err, want)
		}
	}
}

func TestParseMask(t *testing.T) {
	for _, size := range []string{"4", "6", "9", "16"} {
		g := puzzles(t, size, 1)[0].Grid
		drawn := strings.Map(func(c rune) rune { return map[bool]rune{true: '.', false: 'x'}[c == '.'] }, g.String())
		for _, text := range []string{
			g.String(), drawn, "Heart 2\n" + strings.Join(cut(drawn, g.Size()), "\n"),
			strings.ToUpper(strings.Join(cut(strings.Join(cut(drawn, 1), " "), 2*g.Size()), "\r\n")),
			strings.Join(cut(zeros(strings.ReplaceAll(drawn, "x", "1")), g.Size()), "\n"),
		} {
			mask, err := format.ParseMask(text, format.ReadOptions{})
			if err != nil || !slices.EqualFunc(mask.Digits(), g.Digits(), func(a, b uint8) bool { return (a == 0) == (b == 0) }) {
				t.Errorf("%s\ngives %v, %v", text, mask, err)
			}
		}
	}
	if mask, err := format.ParseMask(layOut(first, "?????????\n", "X"), format.ReadOptions{}); mask.String() != first {
		t.Errorf("beside digits X must be a blank, but the mask is %v, %v", mask, err)
	}
}
