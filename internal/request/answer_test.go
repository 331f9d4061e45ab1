package request_test

import (
	"encoding/json"
	"strings"
	"testing"

	"sudoku.example/sudoku.git/internal/errcode"
	"sudoku.example/sudoku.git/internal/request"
	"sudoku.example/sudoku.git/internal/request/records"
)

func TestVerifyFindsTheAnswerInAReply(t *testing.T) {
	const (
		puzzle = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
		right  = "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
	)
	wrong, rows := right[:79]+"97", ""
	for i := 0; i < len(right); i += 9 {
		rows += strings.Join(strings.Split(right[i:i+9], ""), " ") + "\n"
	}
	for reply, want := range map[string]bool{
		right:                            true,
		"<answer>" + right + "</answer>": true,
		"So:\n<ANSWER>\n" + rows + "</ANSWER>\nDone.":                       true,
		"<answer>\n```\n" + rows + "```\n</answer>":                         true,
		"<answer>" + right:                                                  true,
		"<think>" + wrong + "</think>\n" + right:                            true,
		"<think>Use <answer> tags.</think>" + right:                         true,
		"<answer>" + wrong + "</answer> No: <answer>" + right + "</answer>": true,
		`It is $\boxed{` + right + `}$.`:                                    true,
		"**" + right + "**":                                                 true,
		"<answer>" + right + ".</answer>":                                   true,

		"<answer>" + wrong + "</answer>":                                    false,
		"<answer>" + right[:80] + ".</answer>":                              false,
		"<answer>" + right + "</answer> No: <answer>" + wrong + "</answer>": false,
		"<answer>" + wrong + "\n" + right + "</answer>":                     false,
		right + "\n<answer>I give up</answer>":                              false,
		right + "\n<answer></answer>":                                       false,
	} {
		body, _ := json.Marshal(map[string]string{"puzzle": puzzle, "entries": reply})
		got, err := request.Answer(t.Context(), "verify", body, records.TextFrontEnd())
		if (string(got) == "true") != want || err != nil && errcode.Of(err) != errcode.Invalid {
			t.Errorf("got %s and %v, want %v, for %q", got, err, want, reply)
		}
	}
}

func TestSolveTakesABudget(t *testing.T) {
	body := `{"puzzle": "` + strings.Repeat(".", 81) + `~non-consecutive~windoku", "budget": 1}`
	if _, err := request.Answer(t.Context(), "solve", []byte(body), records.TextFrontEnd()); errcode.Of(err) != errcode.GaveUp {
		t.Errorf("got %v, want gave-up", err)
	}
}
