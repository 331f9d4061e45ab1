package format_test

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"

	"sudoku.example/sudoku.git/format"
)

func TestWarnings(t *testing.T) {
	const damaged = "a damaged solution is ignored"
	wrong := solution[1:] + "5"
	for _, c := range []struct{ text, want string }{
		{"puzzle,solution\n" + first + "," + solution[1:], "2 " + damaged + ": found 80 cells"},
		{"puzzle,solution\n" + first + ",5.34679E+80", "2 " + damaged + ": a spreadsheet"},
		{`{"puzzle":"` + first + `","solution":"oops"}`, "1 " + damaged},
		{first + " " + solution + "1", "1 " + damaged + ": found 82 cells"},
		{first + " " + solution[:80] + "?", "1 " + damaged + ": r9c9"},
		{first + "," + wrong, "1 " + damaged + ": it does not keep"},
		{first + ",5.34679E+80", "1 " + damaged + ": a spreadsheet"},
		{"puzzle,solved\n" + first + ",true", ""},
		{`{"puzzle":"` + first + `","id":1,"id":2}`, "1 an object has a key twice"},
		{"puzzle,solution\n" + first + ",multiple", "2 a status in the place"},
		{"puzzle,name\n" + first + ",\"a\n" + second + ",b\"", "2 a quote in this row closes on a later line"},
		{`{"daily":"` + first + `","more":["` + second + `"]}`, "1 a grid is skipped, as its key stands beside the puzzles: daily"},
		{`{"count":1,"more":["` + second + `"]}`, "1 keys beside the puzzles are left out: count"},
		{"\n# " + first + "\n// " + second, "2 no puzzle found"},
		{first + "\n#2 " + second + "\n" + hollow, ""},
		{"Easy ones\n" + first, "1 a heading"},
		{first + "\n# the end", "2 a heading"},
		{"# mine\npuzzle,name\n" + first + ",a", "1 a heading"},
		{"[Puzzle]\n" + strings.Join(cut(first, 9), "\n") + "\n[State]\n" + first, "11 a section is skipped: [State]"},
		{strings.Repeat("# Comment: "+strings.Repeat("a ", 1500)+"\n", 3) + first, "3 a comment is cut short"},

		{"", ""},
		{"puzzle,solution\n", ""},
		{"puzzle,solution\n" + first + ",\n" + first + "," + solution, ""},
		{"puzzle,name\n" + first + ",\"two\nlines\"", ""},
		{first + " " + solution, ""},
		{first + " # " + wrong, ""},
		{first + " " + solution[:9] + first[9:], ""},
		{first + " 1234567 ED=1.2/1.2/1.2", ""},
		{"# Name: a\n" + first + "\nPuzzle 2\n" + second, ""},
		{"#Da\n#Cb\n" + strings.Join(cut(first, 9), "\n"), ""},
	} {
		r := format.NewReader(strings.NewReader(c.text), format.ReadOptions{})
		var got []format.Warning
		for record, err := range r.All() {
			if err != nil || record.Err != nil {
				t.Fatalf("%v, %v in:\n%s", err, record.Err, c.text)
			}
			got = append(got, record.Warnings...)
		}
		got = append(got, r.Warnings()...)
		want := strings.FieldsFunc(c.want, func(c rune) bool { return c == '|' })
		if !slices.EqualFunc(got, want, func(w format.Warning, start string) bool {
			return strings.HasPrefix(fmt.Sprintf("%d %s: %s", w.Line, w.Text, w.Detail), start)
		}) {
			t.Errorf("got %v, want %q, in:\n%s", got, want, c.text)
		}
	}
}

func TestAReaderHoldsFewWarnings(t *testing.T) {
	r := format.NewReader(strings.NewReader(strings.Repeat("# a\n"+first+"\n", 100)), format.ReadOptions{})
	for _, err := range r.All() {
		if n := len(r.Warnings()); err != nil || n == 0 || n > 16 {
			t.Fatalf("there are %d warnings; %v", n, err)
		}
	}
}

func TestOpenQuotesDoNotJoinRows(t *testing.T) {
	const open = "!a quote opens"
	expect(t, read(t, "puzzle,name\n"+first+",\"a\n"+second+",\"b\n"+hollow+",c"), open, open, hollow)
	expect(t, read(t, "name,puzzle\n\"a,"+first+"\n\"b,"+second+"\nc,"+hollow), open, open, hollow)
	expect(t, read(t, "puzzle,name,id\n"+first+",\"a\n"+second+",\"b\"\n"), open, second)
}

// What Omits lists must be just what reading the output does not bring back.
func TestOmitsMatchesWhatIsReadBack(t *testing.T) {
	record := format.Record{
		Grid: parse(t, first), Solution: parse(t, solution), Entries: parse(t, "..4"+strings.Repeat(".", 78)),
		Marks: make([]uint32, 81), Name: "a", Comment: "b",
		Fields: []format.Field{{Key: "author", Value: "c"}, {Key: "id", Value: "d"}},
	}
	record.Marks[3] = 0b100000
	for _, f := range readable() {
		for _, names := range []bool{false, true} {
			var out strings.Builder
			w, err := format.NewWriter(&out, f, format.WriteOptions{Names: names})
			if err != nil || w.Write(&record) != nil || w.Close() != nil {
				t.Fatalf("cannot write %s: %v", f, err)
			}
			back := read(t, out.String())[0]
			var lost []string
			for key, kept := range map[string]bool{
				"solution": back.Solution == record.Solution, "entries": back.Entries == record.Entries,
				"marks": back.Marks != nil && back.Marks[3] == record.Marks[3], "name": back.Name == "a", "comment": back.Comment == "b",
				"author": slices.Contains(back.Fields, record.Fields[0]), "id": slices.Contains(back.Fields, record.Fields[1]),
			} {
				if !kept {
					lost = append(lost, key)
				}
			}
			got := w.Omits(&record)
			slices.Sort(got)
			if slices.Sort(lost); !slices.Equal(got, lost) {
				t.Errorf("%s, names %v: Omits gives %q, but %q are lost", f, names, got, lost)
			}
		}
	}
}

func ExampleWriter_Omits() {
	record, _ := format.Parse(`{"id": 7, "name": "Monday", "puzzle": "..3..2....2..4.."}`, format.ReadOptions{})
	w, _ := format.NewWriter(io.Discard, format.Line, format.WriteOptions{})
	fmt.Println(w.Omits(&record))
	// Output: [name id]
}
