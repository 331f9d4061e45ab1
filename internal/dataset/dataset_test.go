package dataset

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/csv"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"
	"testing"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/internal/seen"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func puzzles(t *testing.T, n uint64) (all []sudoku.Puzzle) {
	for p, err := range must(sudoku.NewGenerator(sudoku.Options{Seed: "dataset"})).Puzzles(t.Context(), 0, n) {
		all = append(all, must(p, err))
	}
	return all
}

func TestFractions(t *testing.T) {
	for text, want := range map[string]uint64{
		"0": 0, "1": 1 << 63, "100%": 1 << 63, "0.25": 1 << 61, ".25": 1 << 61, "25%": 1 << 61, "1/4": 1 << 61, "2.5e-1": 1 << 61,
	} {
		if s, err := NewSplit(seen.ByPuzzle, text); err != nil || s.test != want {
			t.Errorf("%q gave %d, %v", text, s.test, err)
		}
	}
	for _, text := range []string{"", "10", "-0.1", "101%", "1/0", "010/100", "NaN", "0x1p-2", "1e-999999999", "0,1"} {
		if _, err := NewSplit(seen.ByPuzzle, text); err == nil {
			t.Errorf("%q was taken", text)
		}
	}
}

func TestSidesIgnoreDisguisesAndAreFrozen(t *testing.T) {
	for by, want := range map[seen.Match]string{
		seen.ByPuzzle:   "000100010000001101100000000001000010100010100100001010010101",
		seen.BySolution: "000100110010111001010001001111001010010000101000000001001010",
	} {
		split, got := must(NewSplit(by, "0.3")), ""
		for _, p := range puzzles(t, 60) {
			side := split.Side(must(split.Key(t.Context(), p.Grid, p.Solution)))
			got += strconv.Itoa(int(side))
			other := p.Grid
			if by == seen.BySolution {
				other = p.Solution // any other puzzle on this grid
			}
			if split.Side(must(split.Key(t.Context(), other.Shuffle("a", p.Index), p.Solution.Shuffle("a", p.Index)))) != side {
				t.Errorf("by %v, puzzle %d changes sides in disguise", by, p.Index)
			}
		}
		if got != want {
			t.Errorf("by %v, the sides are %s, want %s", by, got, want)
		}
	}
}

func TestAVariantHasTheKeyOfItsSolution(t *testing.T) {
	split := must(NewSplit(seen.BySolution, "0.3"))
	p := must(must(sudoku.NewGenerator(sudoku.Options{Seed: "a", Variant: "thermo"})).Puzzle(t.Context(), 0))
	classic := must(sudoku.NewGrid(sudoku.Shape{}, p.Solution.Digits()))
	key := must(split.Key(t.Context(), p.Grid, p.Solution))
	if key != must(split.Key(t.Context(), classic, classic)) {
		t.Error("a classic puzzle with the same solution may go to the other side")
	}
	if key != must(seen.KeyOf(t.Context(), p.Grid, seen.BySolution)) {
		t.Error("a file with the same puzzle would not keep it out")
	}
}

// write puts every fourth puzzle on the test side.
func write(t *testing.T, o Options, source string, all []sudoku.Puzzle) (text [2]bytes.Buffer, files [2]File) {
	t.Helper()
	w := NewWriter(t.Context(), o, &text[Train], &text[Test])
	defer w.Stop()
	for _, p := range all {
		if err := w.Add(Example{Source: fmt.Sprint(source, p.Index), Puzzle: p.Grid, Solution: p.Solution, Side: Side(p.Index % 4 / 3)}); err != nil {
			t.Fatal(err)
		}
	}
	return text, [2]File(must(w.Finish()))
}

func TestRowsAreTrue(t *testing.T) {
	const source, disguises = "file:a \"b\",\nc:", 70 // more than one task's rows
	all := puzzles(t, 8)
	text, files := write(t, Options{Augment: disguises, Seed: "a", Threads: 2}, source, all)
	for side, wantRows := range map[Side]int{Train: 6 * (1 + disguises), Test: 2} {
		rows := must(csv.NewReader(bytes.NewReader(text[side].Bytes())).ReadAll())
		want := File{
			Name: files[side].Name, Puzzles: 6 - 4*uint64(side), Rows: uint64(wantRows),
			Bytes: uint64(text[side].Len()), SHA256: fmt.Sprintf("%x", sha256.Sum256(text[side].Bytes())),
		}
		if len(rows) != 1+wantRows || files[side] != want || strings.Join(rows[0], " ") != "source question answer rating" {
			t.Fatalf("side %d has %d rows under %v, described as %+v", side, len(rows)-1, rows[0], files[side])
		}
		distinct, ratings := map[string]bool{}, map[int]string{}
		for _, row := range rows[1:] {
			index, _, isDisguise := strings.Cut(strings.TrimPrefix(row[0], source), "+")
			i := must(strconv.Atoi(index))
			question := must(sudoku.Parse(row[1]))
			if !isDisguise {
				ratings[i] = strconv.Itoa(int(must(sudoku.Rate(t.Context(), question)).Rating))
			}
			sameKey := must(seen.KeyOf(t.Context(), question, seen.Auto)) == must(seen.KeyOf(t.Context(), all[i].Grid, seen.Auto))
			if !sameKey || distinct[row[1]] || row[2] != must(sudoku.Solve(t.Context(), question)).String() || row[3] != ratings[i] {
				t.Errorf("a wrong row: %q", row)
			}
			distinct[row[1]] = true
		}
	}
}

func TestRowsDependOnNeitherThreadsNorShards(t *testing.T) {
	all, o := puzzles(t, 8), Options{Format: JSONL, Augment: 1500, Seed: "a", Threads: 3}
	if testing.Short() {
		o.Augment = 100
	}
	whole, _ := write(t, o, "n", all)
	o.Threads = 1
	first, _ := write(t, o, "n", all[:3])
	second, _ := write(t, o, "n", all[3:])
	for side := range whole {
		if whole[side].String() != first[side].String()+second[side].String() {
			t.Errorf("side %d differs", side)
		}
	}
}

func TestDisguisesAreFrozen(t *testing.T) {
	text, _ := write(t, Options{Augment: 1, Seed: "a", Threads: 1}, "n", puzzles(t, 1))
	if want := "n0+1,5..1.74.....24......1...9...8...1....2.8....5.3.6.9.....9.7614..........3.....59.,"; !strings.Contains(text[Train].String(), want) {
		t.Errorf("got %s, want a row %s", &text[Train], want)
	}
}

func TestStepsSolveTheirOwnRow(t *testing.T) {
	text, _ := write(t, Options{Format: JSONL, Extra: []string{"steps"}, Augment: 1, Threads: 2}, "n", puzzles(t, 3))
	rows := 0
	for line := range bytes.Lines(text[Train].Bytes()) {
		var r struct {
			Question, Answer sudoku.Grid
			Steps            []struct {
				Place []struct{ Row, Col, Digit int }
			}
		}
		if err := json.Unmarshal(line, &r); err != nil {
			t.Fatal(err)
		}
		for _, step := range r.Steps {
			for _, p := range step.Place {
				r.Question = must(r.Question.With(p.Row-1, p.Col-1, p.Digit))
			}
		}
		if rows++; r.Question != r.Answer {
			t.Errorf("the steps lead to %v, not %v", r.Question, r.Answer)
		}
	}
	if rows != 6 {
		t.Errorf("%d rows", rows)
	}
}

func TestErrorsEndTheSet(t *testing.T) {
	p := puzzles(t, 1)[0]
	reader, closed := io.Pipe()
	_ = reader.Close()
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	for want, w := range map[error]*Writer{
		io.ErrClosedPipe: NewWriter(t.Context(), Options{Augment: 100_000, Threads: 1}, closed, io.Discard),
		context.Canceled: NewWriter(cancelled, Options{Augment: 100_000, Threads: 1}, io.Discard, io.Discard),
	} {
		if err := w.Add(Example{Puzzle: p.Grid, Solution: p.Solution}); !errors.Is(err, want) {
			t.Errorf("got %v, want %v", err, want)
		}
		w.Stop()
	}
}
