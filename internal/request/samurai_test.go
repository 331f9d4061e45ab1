package request_test

import (
	"encoding/json"
	"strings"
	"testing"

	"sudoku.example/sudoku.git/internal/request"
	"sudoku.example/sudoku.git/internal/request/records"
)

func TestCallsTakeASamurai(t *testing.T) {
	var made struct{ Puzzle, Solution, Level, Variant string }
	if err := json.Unmarshal([]byte(answerOf(t, "generate", `{"variant":"samurai","difficulty":"easy","seed":"a"}`)), &made); err != nil {
		t.Fatal(err)
	}
	if len(made.Puzzle) != 441 || made.Level != "easy" || made.Variant != "samurai" {
		t.Fatal(made)
	}
	body := `{"puzzle":"` + made.Puzzle + `"}`
	for call, want := range map[string]string{"solve": made.Solution, "rate": `"level":"easy"`, "hint": `"place":[{`, "steps": `},{"technique"`} {
		if got := answerOf(t, call, body); !strings.Contains(got, want) {
			t.Errorf("%s: %s lacks %s", call, got, want)
		}
	}
	for call, body := range map[string]string{"hint": `{"entries":"1",` + body[1:], "candidates": body} {
		if _, err := request.Answer(t.Context(), call, []byte(body), records.TextFrontEnd()); err == nil || !strings.Contains(err.Error(), "samurai") {
			t.Errorf("%s: %v", call, err)
		}
	}
}
