package request_test

import (
	"encoding/json"
	"strings"
	"testing"

	"sudoku.example/sudoku.git/internal/request"
	"sudoku.example/sudoku.git/internal/request/records"
)

func answerOf(t *testing.T, name, body string) string {
	t.Helper()
	answer, err := request.Answer(t.Context(), name, []byte(body), records.FrontEndWithin(t.Context(), new([]string)))
	if err != nil {
		return "error: " + err.Error()
	}
	return string(answer)
}

func TestCallsForGames(t *testing.T) {
	const puzzle = `"puzzle":"12343412214....."`
	const thermo = "................~diagonal@r1c1~diagonal@r1c4~killer=7@r2c1r3c1~thermo@r1c1r1c2r1c3r1c4"
	for _, c := range [][3]string{
		{"candidates", `{` + puzzle + `,"entries":"............4..."}`, `[[],[],[],[],[],[],[],[],[],[],[],[3],[],[3],[2],[1,3]]`},
		{"clashes", `{` + puzzle + `}`, `{"clashes":[],"solved":false}`},
		{"clashes", `{` + puzzle + `,"entries":"...........34321"}`, `{"clashes":[],"solved":true}`},
		{"clashes", `{` + puzzle + `,"entries":".............3.3"}`,
			`{"clashes":[{"cells":[{"row":4,"col":2},{"row":4,"col":4}],"text":"r4c2 and r4c4 clash: both hold 3 in one row"}],"solved":false}`},
		{"verify", `{` + puzzle + `,"entries":"1234341221434321"}`, `true`},
		{"verify", `{` + puzzle + `,"entries":"...........34321"}`, `false`},
		{"verify", `{` + puzzle + `,"entries":"2134342112434312"}`, `false`},
		{"steps", `{` + puzzle + `,"entries":"...........34321"}`, `[]`},
		{"list", `{` + puzzle + `,"techniques":"x-wing"}`, `[]`},
		{"hint", `{` + puzzle + `,"marks":"partial"}`, answerOf(t, "hint", `{`+puzzle+`}`)},
		{"hint", `{` + puzzle + `,"marks":"some"}`, `error: marks: "some" is neither complete nor partial`},
		{"solve", `{"puzzle":"` + thermo + `","entries":"1..............."}`, `{"puzzle":"` + thermo + `","solution":"1234341243212143","entries":"1..............."}`},
		{"canonical", `{"puzzle":"4..............."}`, `"...............1"`},
		{"convert", `{"puzzle":"4000000000000000"}`, `"4..............."`},
		{"convert", `{` + puzzle + `,"format":"gif"}`, `error: format: "gif" is not line, fpuzzles, sudokupad, svg, png or prompt`},
		{"convert", `{` + puzzle + `,"entries":"............4..."}`, `error: puzzle: only the clues and rules are written, so give no entries or marks`},
		{"puzzles", `{"n":100001}`, `error: n: one call makes at most 100000 puzzles; make the rest with start`},
		{"puzzles", `{"n":2,"start":5,"seed":"a"}`,
			"[" + answerOf(t, "generate", `{"start":5,"seed":"a"}`) + "," + answerOf(t, "generate", `{"start":6,"seed":"a"}`) + "]"},
	} {
		if got := answerOf(t, c[0], c[1]); got != c[2] {
			t.Errorf("%s %s:\n got %s\nwant %s", c[0], c[1], got, c[2])
		}
	}
	var steps []json.RawMessage
	all := answerOf(t, "steps", `{`+puzzle+`}`)
	if err := json.Unmarshal([]byte(all), &steps); err != nil || len(steps) != 5 || !strings.HasPrefix(all[1:], answerOf(t, "hint", `{`+puzzle+`}`)) {
		t.Errorf("five blanks have the steps %s", all)
	}
}
