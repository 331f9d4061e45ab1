package format_test

import (
	"strings"
	"testing"

	"sudoku.example/sudoku.git/format"
)

// copyOf reads a text of one item, and writes it again after a change.
func copyOf(t *testing.T, text string, f format.Format, change func(*format.Record)) string {
	t.Helper()
	record := read(t, text)[0]
	change(&record)
	var out strings.Builder
	w, err := format.NewWriter(&out, f, format.WriteOptions{})
	if err != nil || w.Write(&record) != nil || w.Close() != nil {
		t.Fatalf("cannot write %s", text)
	}
	return strings.TrimSpace(out.String())
}

func TestACopyKeepsValuesThatMeanNothingToUs(t *testing.T) {
	object, row := `{"puzzle":"`+first+`",`, "\n"+first+","
	for _, c := range []struct {
		text   string
		format format.Format
	}{
		{object + `"id":1,"tag":null,"note2":"","name":null,"solution":null}`, format.JSONL},
		{object + `"solution":"` + solution[1:] + `"}`, format.JSONL},
		{object + `"solved":true}`, format.JSONL},
		{"puzzle,solution" + row + "5.34679E+80", format.CSV},
		{"puzzle,solved" + row + "yes", format.CSV},
	} {
		if got := copyOf(t, c.text, c.format, func(*format.Record) {}); got != c.text {
			t.Errorf("got\n%s, want\n%s", got, c.text)
		}
	}
}

func TestSuchValuesGiveWayToAnswers(t *testing.T) {
	object := `{"puzzle":"` + first + `"`
	solved := read(t, solution)[0].Grid
	for _, old := range []string{"null", `"oops"`} {
		got := copyOf(t, object+`,"solution":`+old+"}", format.JSONL, func(r *format.Record) { r.Solution = solved })
		if got != object+`,"solution":"`+solution+`"}` {
			t.Errorf("got %s", got)
		}
	}
	if got := copyOf(t, object+`,"solution":"oops"}`, format.JSONL, func(r *format.Record) { r.Grid = r.Grid.Transpose() }); strings.Contains(got, "oops") {
		t.Errorf("another puzzle has the damaged solution: %s", got)
	}
	if got := copyOf(t, object+`,"tag":null}`, format.CSV, func(r *format.Record) { r.Err = format.ErrUnsupported }); !strings.HasSuffix(got, ",unsupported") {
		t.Errorf("the status has no place in %s", got)
	}
}
