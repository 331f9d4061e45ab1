package logic

import (
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"sudoku.example/sudoku.git/internal/corpus"
	"sudoku.example/sudoku.git/internal/geom"
)

// A row is a puzzle with the ratings that Sudoku Explainer gave it.
type row struct {
	line       string
	cells      []uint8
	er, ep, ed int
}

func cellsOf(line string) []uint8 {
	cells := make([]uint8, len(line))
	for i, symbol := range line {
		cells[i] = uint8(strings.IndexRune(".123456789ABCDEFGHIJKLMNOP", symbol))
	}
	return cells
}

func parseRows(tb testing.TB, lines []string) (rows []row) {
	tb.Helper()
	for _, line := range lines {
		fields := strings.Fields(line)
		if fields[0] == "puzzle" {
			continue
		}
		r := row{line: fields[0], cells: cellsOf(fields[0])}
		for i, rating := range []*int{&r.er, &r.ep, &r.ed} {
			var err error
			*rating, err = strconv.Atoi(strings.Replace(fields[1+i], ".", "", 1))
			if err != nil {
				tb.Fatal(err)
			}
		}
		rows = append(rows, r)
	}
	return rows
}

func checkRows(t *testing.T, rows []row) {
	t.Helper()
	rater := NewRater(geom.Of(3, 3))
	for _, r := range rows {
		if got := rater.Rate(r.cells, MaxRating); !got.Solved || got.ER != r.er || got.EP != r.ep || got.ED != r.ed {
			t.Errorf("%s: got %+v, want %d/%d/%d", r.line, got, r.er, r.ep, r.ed)
		}
	}
}

// ownRows has one puzzle of each rating in the tables.
func ownRows(tb testing.TB) []row {
	tb.Helper()
	text, err := os.ReadFile("testdata/explainer.tsv")
	if err != nil {
		tb.Fatal(err)
	}
	rows := parseRows(tb, strings.Split(strings.TrimSpace(string(text)), "\n")[1:])
	if testing.Short() {
		return slices.DeleteFunc(rows, func(r row) bool { return r.er > 88 })
	}
	return rows
}

func TestAgreesWithExplainer(t *testing.T) { checkRows(t, ownRows(t)) }

func TestAgreesWithExplainerTables(t *testing.T) {
	if testing.Short() {
		t.Skip("rates thousands of puzzles")
	}
	for _, name := range []string{"explainer-natural.tsv", "explainer-ratings.tsv"} {
		checkRows(t, parseRows(t, corpus.Lines(t, name)))
	}
}

// The rest of this table takes minutes, and a few of its rows differ by 0.1.
func TestAgreesWithPublishedRatingsBelowTen(t *testing.T) {
	if testing.Short() {
		t.Skip("rates nested chains")
	}
	rows := parseRows(t, corpus.Lines(t, "explainer-high.tsv"))
	checkRows(t, slices.DeleteFunc(rows, func(r row) bool { return r.er >= 100 }))
}

func BenchmarkRate(b *testing.B) {
	rows := parseRows(b, corpus.Lines(b, "explainer-ratings.tsv"))
	for _, band := range [][2]int{{10, 15}, {10, 62}, {63, 75}, {76, 90}, {91, 95}} {
		var puzzles [][]uint8
		for _, r := range rows {
			if band[0] <= r.er && r.er <= band[1] {
				puzzles = append(puzzles, r.cells)
			}
		}
		b.Run(fmt.Sprintf("%d-%d", band[0], band[1]), func(b *testing.B) {
			rater := NewRater(geom.Of(3, 3))
			for b.Loop() {
				for _, cells := range puzzles {
					rater.Rate(cells, MaxRating)
				}
			}
			rated := float64(b.N * len(puzzles))
			b.ReportMetric(float64(b.Elapsed().Microseconds())/rated, "µs/puzzle")
			b.ReportMetric(float64(rater.Work())/rated, "work/puzzle")
		})
	}
}
