package format_test

import (
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"sudoku.example/sudoku.git/format"
)

func TestCSVRefusesWhatItHasNoColumnFor(t *testing.T) {
	plain := format.Record{Grid: parse(t, first), Name: "a"}
	var wide []format.Field
	for i := range 1000 {
		wide = append(wide, format.Field{Key: strconv.Itoa(i), Value: "x"})
	}
	for _, c := range []struct {
		before  int
		last    format.Record
		refusal string
		ending  string
	}{
		{999, format.Record{Grid: plain.Grid, Comment: "late"}, "", ",,late\n"},
		{1000, format.Record{Grid: plain.Grid, Comment: "late"}, `item 1001: CSV has no column for its "comment"`, ",a\n"},
		{1000, format.Record{Grid: plain.Grid, Solution: parse(t, solution)}, `"solution"`, ",a\n"},
		{1000, format.Record{Grid: plain.Grid, Fields: []format.Field{{Key: "status", Value: "seen"}}}, `"status"`, ",a\n"},
		{1000, format.Record{Grid: plain.Grid, Fields: []format.Field{{Key: "status", Value: "solved"}}}, "", ",solved\n"},
		{1000, format.Record{Grid: plain.Grid, Fields: []format.Field{{Key: "empty"}}}, "", ",\n"},
		{1, format.Record{Grid: plain.Grid, Fields: wide}, "at most 1000 columns", "puzzle,name\n" + first + ",a\n"},
	} {
		var out strings.Builder
		w, err := format.NewWriter(&out, format.CSV, format.WriteOptions{})
		if err != nil {
			t.Fatal(err)
		}
		for _, record := range append(slices.Repeat([]format.Record{plain}, c.before), c.last) {
			err = w.Write(&record)
		}
		if (err == nil) != (c.refusal == "") || err != nil && !strings.Contains(err.Error(), c.refusal) {
			t.Errorf("got %v, want %q", err, c.refusal)
		}
		if err := w.Close(); err != nil || !strings.HasSuffix(out.String(), c.ending) {
			t.Errorf("%v; the output does not end in %q", err, c.ending)
		}
	}
}

func TestColumnsWithoutANameAreKept(t *testing.T) {
	got := read(t, ",puzzle,tag,tag,Name,name\nu,"+first+",v,w,x,y,z,,\n")[0]
	want := []format.Field{
		{Key: "column 1", Value: "u"}, {Key: "tag", Value: "v"}, {Key: "column 4", Value: "w"},
		{Key: "column 6", Value: "y"}, {Key: "column 7", Value: "z"},
	}
	if got.Name != "x" || !reflect.DeepEqual(got.Fields, want) {
		t.Errorf("got %q and %v", got.Name, got.Fields)
	}
}

func TestAShiftedRowGivesNoSolutionForThePuzzle(t *testing.T) {
	both := first + "," + solution
	expect(t, read(t, "id,puzzle,solution\n1,"+both+"\n"+both+"\n3,"+first+"\n4,"+both+",more"),
		first, "!has 2 fields", first, first)
	expect(t, read(t, "name,solution,puzzle\nA,"+solution+","+first+"\nB, C,"+solution+","+first), first, "!has 4 fields")
}

func TestAPuzzlesNumberIsNotThePuzzle(t *testing.T) {
	got := read(t, "Puzzle #,Givens,Solution\n1,"+first+","+solution+"\n")
	if expect(t, got, first); got[0].Solution != parse(t, solution) || !slices.Equal(got[0].Fields, []format.Field{{Key: "serial", Value: "1"}}) {
		t.Errorf("got %+v", got[0])
	}
	expect(t, read(t, `{"puzzle":7,"grid":"`+first+`"}`), first)
	expect(t, read(t, `{"puzzle":7,"Lösung":"`+solution+`"}`), "!1 cell,")
}

func TestRowsCutShortAreOneFault(t *testing.T) {
	expect(t, read(t, "123456789\n"+strings.Repeat("1000000\n", 8)), "!row 2, on line 2, has 7 cells instead of 9")
}

func TestASecondPuzzleIsNoComment(t *testing.T) {
	const refused = "!more than one puzzle"
	for after, want := range map[string]string{
		" " + second:                   refused,
		"," + zeros(second) + ",a":     refused,
		" " + solution + " " + second:  refused,
		" # " + second:                 first,
		" " + solution[:9] + first[9:]: first,
	} {
		expect(t, read(t, first+after+"\n"+hollow), want, hollow)
	}
}

func TestARecordNamesItsSymbols(t *testing.T) {
	blank := strings.Repeat(".", 253)
	for text, want := range map[string]string{
		"01F" + blank: "0123456789ABCDEF", "abp" + blank: "ABCDEFGHIJKLMNOP", "12G" + blank: "", first: "",
		"id,puzzle\n1,01F" + blank: "0123456789ABCDEF", strings.Join(cut("01F"+blank, 16), "\n"): "0123456789ABCDEF",
	} {
		if got := read(t, text)[0]; got.Err != nil || got.Symbols != want {
			t.Errorf("%.20s gives %q, %v, want %q", text, got.Symbols, got.Err, want)
		}
	}
}

func TestZeroValues(t *testing.T) {
	if _, err := new(format.Reader).Read(make([]format.Record, 1)); err == nil || !strings.Contains(err.Error(), "NewReader") {
		t.Errorf("Read gives %v", err)
	}
	var w format.Writer
	if err := w.Write(&format.Record{}); err == nil || !strings.Contains(err.Error(), "NewWriter") {
		t.Errorf("Write gives %v", err)
	}
	if err := w.Close(); err != nil {
		t.Errorf("Close gives %v", err)
	}
	if _, err := format.NewWriter(nil, format.JSON, format.WriteOptions{}); err == nil {
		t.Error("NewWriter takes no output")
	}
}
