package format_test

import (
	"cmp"
	"encoding/json"
	"os"
	"strings"
	"testing"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/format"
	"sudoku.example/sudoku.git/internal/corpus"
)

func checkSolution(t *testing.T, g sudoku.Grid, want string) {
	t.Helper()
	if got, err := sudoku.Solve(t.Context(), g); err != nil || !strings.HasPrefix(got.String(), want) {
		t.Errorf("got %.256v, %v", got, err)
	}
}

// The puzzles that take another solver over 100 ms are solved only with SUDOKU_TEST_LONG.
func TestPublishedVariants(t *testing.T) {
	for _, line := range corpus.Lines(t, "variants/puzzles.jsonl") {
		var p struct {
			Name, URL, Text, Solution string
			FPuzzles                  json.RawMessage
			Milliseconds              float64 `json:"iss_ms"`
		}
		if err := json.Unmarshal([]byte(line), &p); err != nil {
			t.Fatal(err)
		}
		t.Run(p.Name, func(t *testing.T) {
			want := read(t, string(p.FPuzzles))[0]
			if want.Err != nil {
				t.Fatal(want.Err)
			}
			texts := []string{line, cmp.Or(p.URL, p.Text, line)}
			for _, f := range holdRules {
				texts = append(texts, write(t, f, format.WriteOptions{}, want))
			}
			for _, text := range texts {
				expect(t, read(t, text), want.Grid.String())
			}
			if p.Milliseconds <= 100 || os.Getenv("SUDOKU_TEST_LONG") != "" {
				checkSolution(t, want.Grid, p.Solution)
			}
		})
	}
}

func TestSoloVariants(t *testing.T) {
	for _, line := range corpus.Lines(t, "variants/solo.tsv")[1:] {
		fields := strings.Split(line, "\t")
		records := read(t, fields[1])
		checkSolution(t, records[0].Grid, fields[2])
		expect(t, read(t, write(t, format.Solo, format.WriteOptions{}, records...)), records[0].Grid.String())
	}
}
