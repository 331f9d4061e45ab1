package records

import (
	"bytes"
	"errors"
	"strings"
	"testing"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/format"
	"sudoku.example/sudoku.git/internal/errcode"
	"sudoku.example/sudoku.git/internal/request"
)

func generate(t *testing.T, flags string, w Writer) (written uint64, err error) {
	t.Helper()
	values, err := request.DecodeValues([]byte(flags))
	if err != nil {
		t.Fatal(err)
	}
	g, err := request.ParseGeneration(request.Generate, values, FrontEndWithin(t.Context(), new([]string)))
	if err != nil {
		t.Fatal(err)
	}
	generator, err := sudoku.NewGenerator(g.Options)
	if err != nil {
		t.Fatal(err)
	}
	return w.Puzzles(t.Context(), g, generator)
}

// The call writes its JSON without package format, so the two could part.
func TestTheGenerateCallGivesTheSameRecord(t *testing.T) {
	for _, flags := range []string{`{"seed":"a \"b\"","start":7}`, `{"seed":"a","size":"3x2","difficulty":"easy"}`, `{"seed":"a","size":6,"variant":"xv+jigsaw"}`} {
		var line bytes.Buffer
		w, err := format.NewWriter(&line, format.JSONL, format.WriteOptions{})
		if err != nil {
			t.Fatal(err)
		}
		_, err = generate(t, flags, Writer{Put: w.Write, Fields: true})
		answer, callErr := request.Answer(t.Context(), "generate", []byte(flags), FrontEndWithin(t.Context(), new([]string)))
		if err := errors.Join(err, callErr, w.Close()); err != nil || string(answer)+"\n" != line.String() {
			t.Errorf("%s: the call gave %s, and the writer %s: %v", flags, answer, &line, err)
		}
	}
}

func TestPuzzlesCountsThoseBeforeAFault(t *testing.T) {
	full, room := errors.New("the disk is full"), 2
	written, err := generate(t, `{"seed":"a","n":5}`, Writer{Put: func(r *format.Record) error {
		if r.Fields != nil {
			t.Errorf("no fields were asked for, but got %v", r.Fields)
		}
		if room == 0 {
			return full
		}
		room--
		return nil
	}})
	if written != 2 || !errors.Is(err, full) {
		t.Errorf("got %d, %v", written, err)
	}
}

func TestReadNamesTheBadLine(t *testing.T) {
	_, err := Read("1..4.4.22.4..3.1\n1..4.4.22.4..3.1\n1..4.4.22.4..3.\n", format.ReadOptions{})
	if errcode.Of(err) != errcode.Invalid || !strings.HasPrefix(err.Error(), "line 3: ") {
		t.Errorf("got %v", err)
	}
}
