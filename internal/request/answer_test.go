package request_test

import (
	"encoding/json"
	"fmt"
	"strconv"
	"strings"
	"testing"

	"sudoku.example/sudoku.git/internal/errcode"
	"sudoku.example/sudoku.git/internal/request"
	"sudoku.example/sudoku.git/internal/request/records"
)

const (
	asked = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
	right = "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
)

func ask(t *testing.T, call string, keys map[string]string) (string, error) {
	body, _ := json.Marshal(keys)
	got, err := request.Answer(t.Context(), call, body, records.FrontEndWithin(t.Context(), new([]string)))
	return string(got), err
}

func scoreOf(t *testing.T, puzzle, reply string) float64 {
	got, err := ask(t, "score", map[string]string{"puzzle": puzzle, "reply": reply})
	if err != nil {
		t.Fatalf("%q: %v", reply, err)
	}
	score, _ := strconv.ParseFloat(got, 64)
	return score
}

// rowsOf lays a grid out. The layout takes a row's number and its cells.
func rowsOf(grid, layout, between string) (text string) {
	for row := range 9 {
		text += fmt.Sprintf(layout, row+1, strings.Join(strings.Split(grid[9*row:][:9], ""), between))
	}
	return text
}

func TestScoreAndVerifyFindTheAnswerInAReply(t *testing.T) {
	wrong := "53" + "64" + right[4:] // in two of the 51 blanks
	rows, wrongRows, echo := rowsOf(right, "%[2]s\n", " "), rowsOf(wrong, "%[2]s\n", " "), rowsOf(asked, "%[2]s\n", " ")
	prompt, _ := ask(t, "convert", map[string]string{"puzzle": asked, "format": "prompt"})
	_ = json.Unmarshal([]byte(prompt), &prompt)
	for points, replies := range map[int][]string{
		51: {
			right, "**" + right + "**", "The answer is " + right + ".", "<answer>" + right, "<answer>" + right + ".</answer>",
			"So:\n<ANSWER>\n" + rows + "</ANSWER>\nDone.", "<answer>\n```\n" + rows + "```\n</answer>",
			"<think>" + wrong + "</think>\n" + right, "<think>Use <answer> tags.</think>" + right,
			"<answer>" + wrong + "</answer> No: <answer>" + right + "</answer>",
			"<answer>" + right + "</answer>\n<answer>" + right + "</answer>", wrongRows + "<answer>" + right + "</answer>",
			"<answer>\n" + wrongRows + "</answer>\nThat repeats a 6.\n<answer>\n" + rows + "</answer>",
			"<answer>" + right + "</answer> It is between <answer> and </answer>, as asked.",
			"<answer>\n" + rows + "</answer>\nIt is between `<answer>` and `</answer>`.",
			`It is $\boxed{` + right + `}$.`, `r1c3 is \boxed{4}, so` + "\n" + rows,
			`\boxed{\begin{array}{|ccc|ccc|ccc|}\hline ` + rowsOf(right, `%[2]s \\ `, " & ") + `\end{array}}`,
			prompt + "\n" + rows, echo + "\n" + rows, echo + rows, asked + "\n" + right, rows + "\nIt came from:\n" + echo,
			"```text\n" + wrongRows + "```\nThat repeats a 6. Corrected:\n```text\n" + rows + "```",
			rows + "\n" + right, "The top row is 534678912, so:\n" + rows,
			rowsOf(right, "Row %d: %s (valid)\r\n", ", "), rowsOf(right, "%d. %s\n", ""), rowsOf(right, "R%d | %s |\n", " "),
			"| | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 |\n|---|---|\n" + rowsOf(right, "| **%d** | %s |\n", " | "),
			"[" + rowsOf(right, "[%[2]s],", ", ") + "]", `{"answer": "` + rowsOf(right, `%[2]s\n`, " ") + `"}`,
			rows[:54] + "------+------\n\n" + rows[54:], rows + "Check:\n" + rowsOf(wrong, "Column %d: %s\n", " "),
		},
		50: {right[:80] + "8", right[:2] + "." + right[3:]},
		49: {wrong, "<answer>" + right + "</answer> No: <answer>" + wrong + "</answer>", rows + "Wait, I meant\n" + wrongRows},
		1:  {"534" + asked[3:]},
		0: {
			"", "I give up", asked, prompt, "<answer>" + echo + "</answer>", right[1:], "<think>" + right + "</think>",
			right + "\n<answer>I give up</answer>", right + "\n<answer></answer>", strings.Repeat("1", 81),
			"<answer>" + wrong + "\nor rather\n" + right + "</answer>", wrong + "\n" + right, right + ", " + wrong, wrongRows + "\n" + rows,
			"<answer>" + wrong + "</answer> or <answer>" + right + "</answer>", `\boxed{` + wrong + `} or \boxed{` + right + `}`,
			"<answer>\n" + wrongRows + "</answer>\n<answer>\n" + rows + "</answer>",
			"Guess 1: " + wrong + "\nGuess 2: " + right, "It is either\n" + wrongRows + "or\n" + rows, "1. " + wrong + "\n2. " + right,
		},
	} {
		for _, reply := range replies {
			if got := scoreOf(t, asked, reply); got != float64(points)/51 {
				t.Errorf("got %.1f of 51, want %d, for %q", 51*got, points, reply)
			}
			got, err := ask(t, "verify", map[string]string{"puzzle": asked, "entries": reply})
			if (got == "true") != (points == 51) || err != nil && errcode.Of(err) != errcode.Invalid {
				t.Errorf("verify gave %s and %v for %q", got, err, reply)
			}
		}
	}
}

func TestOnlyASolutionScoresOne(t *testing.T) {
	const blank = "................"
	for _, c := range []struct {
		puzzle, reply string
		want          float64
	}{
		{blank, "1234341221434321", 1}, // one of many
		{blank, "1234341221434312", 0},
		{blank + "~diagonal~killer=7@r2c1r3c1~thermo@r1c1r1c2r1c3r1c4", "1234341221434321", 0.5},
		{right, right, 1},
	} {
		if got := scoreOf(t, c.puzzle, c.reply); got != c.want {
			t.Errorf("%s for %s got %v, want %v", c.reply, c.puzzle, got, c.want)
		}
	}
}

func FuzzScore(f *testing.F) {
	f.Add("Row 1: 1 2 3 4.\n<answer>\\boxed{3412 2143} 4321</answer>")
	f.Fuzz(func(t *testing.T, reply string) {
		if got := scoreOf(t, ".234341221434..1", reply); got < 0 || got > 1 {
			t.Errorf("got %v", got)
		}
	})
}

func TestSolveTakesABudget(t *testing.T) {
	body := `{"puzzle": "` + strings.Repeat(".", 81) + `~non-consecutive~windoku", "budget": 1}`
	if _, err := request.Answer(t.Context(), "solve", []byte(body), records.FrontEndWithin(t.Context(), new([]string))); errcode.Of(err) != errcode.GaveUp {
		t.Errorf("got %v, want gave-up", err)
	}
}
