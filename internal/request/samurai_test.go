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
	with := func(keys string) string { return `{"puzzle":"` + made.Puzzle + `",` + keys + `}` }
	blank := strings.Index(made.Puzzle, "0")
	won := with(`"entries":"` + made.Solution + `"`)
	lost := with(`"entries":"` + made.Solution[:blank] + string('1'+(made.Solution[blank]-'0')%9) + made.Solution[blank+1:] + `"`)
	for _, c := range []struct{ call, body, want string }{
		{"solve", body, made.Solution},
		{"rate", with(`"effort":true`), `{"puzzle":"` + made.Puzzle + `","rating":1.2,`},
		{"rate", with(`"effort":true`), `"effort":`},
		{"solve", `{"puzzle":"# a name\n` + made.Puzzle + `"}`, made.Solution},
		{"convert", body, made.Puzzle},
		{"clashes", with(`"entries":"` + strings.ReplaceAll(made.Puzzle, "0", ".") + `"`), `{"clashes":[],"solved":false}`},
		{"hint", body, `"place":[{`},
		{"hint", lost, `"wrong-entry"`},
		{"steps", body, `},{"technique"`},
		{"list", body, `},{"technique"`},
		{"candidates", won, "[" + strings.Repeat("[],", 440) + "[]]"},
		{"clashes", won, `{"clashes":[],"solved":true}`},
		{"clashes", lost, `"cells":[{"row":1,`},
		{"verify", won, "true"},
		{"verify", lost, "false"},
	} {
		if got := answerOf(t, c.call, c.body); !strings.Contains(got, c.want) {
			t.Errorf("%s: %s lacks %s", c.call, got, c.want)
		}
	}
	for _, c := range []struct{ call, body, want string }{
		{"hint", with(`"entries":"1"`), "entries: found 1 cell,"},
		{"hint", with(`"marks":[[1]]`), "each of the 441"},
		{"hint", with(`"marks":[` + strings.Repeat("[1],", 440) + "[]]"), "r1c10 lies outside"},
		{"canonical", body, "only classic"},
	} {
		if _, err := request.Answer(t.Context(), c.call, []byte(c.body), records.FrontEndWithin(t.Context(), new([]string))); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: want %q, got %v", c.call, c.want, err)
		}
	}
}
