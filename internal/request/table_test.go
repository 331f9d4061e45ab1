package request

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"strings"
	"testing"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/internal/errcode"
)

const small = "1..4.4.22.4..3.1"

func lineFrontEnd() FrontEnd {
	return FrontEnd{Threads: 1, ReadPosition: func(text string, _ *sudoku.Shape) (sudoku.Position, error) {
		g, err := sudoku.Parse(text)
		return sudoku.Position{Clues: g}, err
	}}
}

var isName = regexp.MustCompile(`^[a-z]+(-[a-z]+)*$`).MatchString

func TestFlagsAreWellFormed(t *testing.T) {
	for _, f := range append(new(Generation).flags(), new(Question).flags()...) {
		if !isName(f.Name) || f.Usage == "" || f.For == 0 {
			t.Errorf("%+v needs a name in lower case, a usage and a command", f)
		}
	}
	for _, f := range new(Generation).flags() {
		if f.For&^(Generate|Grid) != 0 || f.CommandOnly {
			t.Errorf("%+v is described as the flag of a question", f)
		}
	}
	for command := Command(1); command != 0; command <<= 1 {
		seen := map[string]bool{}
		for _, f := range FlagsOf(command) {
			if seen[f.Name] {
				t.Errorf("one command has the flag %s twice", f.Name)
			}
			seen[f.Name] = true
		}
	}
}

func TestChoicesAreAccepted(t *testing.T) {
	acceptsChoices(t, func() []Flag { return new(Generation).flags() })
	acceptsChoices(t, func() []Flag { return new(Question).flags() })
}

func acceptsChoices(t *testing.T, newTable func() []Flag) {
	for i, entry := range newTable() {
		choices := entry.Choices
		if entry.IsSwitch() {
			choices = []string{"true", "false"}
		}
		for _, text := range choices {
			if err := newTable()[i].Set(text); err != nil {
				t.Errorf("%s offers %s, but: %v", entry.Name, text, err)
			}
		}
	}
}

func TestEveryCallAnswers(t *testing.T) {
	seen := map[string]bool{}
	for _, call := range Calls() {
		if !isName(call.Name) || seen[call.Name] || call.Summary == "" || call.Answer == nil || call.Returns == "" {
			t.Errorf("%s needs a name of its own, a summary, and the type of its answer with a sentence on it", call.Name)
		}
		seen[call.Name] = true
		keys := `"seed":"a"`
		if call.TakesPosition {
			keys = `"puzzle":"` + small + `"`
		}
		answer, err := Answer(t.Context(), call.Name, []byte("{"+keys+"}"), lineFrontEnd())
		if err != nil || !json.Valid(answer) {
			t.Errorf("%s gave %s, %v", call.Name, answer, err)
		}
		_, err = Answer(t.Context(), call.Name, []byte("{"+keys+`,"nonsense":1}`), lineFrontEnd())
		if err == nil || !strings.Contains(err.Error(), "nonsense") || errcode.Of(err) != errcode.BadRequest {
			t.Errorf("%s with an unknown key gave %v", call.Name, err)
		}
	}
}

func TestAnswer(t *testing.T) {
	for _, c := range []struct{ name, body, want string }{
		{"solve", `{"puzzle":"` + small + `"}`, `{"puzzle":"` + small + `","solution":"1234341221434321"}`},
		{"hint", `{"puzzle":"1234341221434321"}`, "the puzzle is solved"},
		{"generate", `{"seed":"数独","size":6,"start":3,"symmetry":"rotate180"}`, `{"puzzle":"......31.5..5..32..63..5..4.31......",`},
		{"generate", `{"n":2}`, "n: each call makes one puzzle"},
		{"guess", `{}`, `there is no call named "guess"`},
	} {
		answer, err := Answer(t.Context(), c.name, []byte(c.body), lineFrontEnd())
		if err != nil {
			answer = []byte(err.Error())
		}
		if !strings.HasPrefix(string(answer), c.want) {
			t.Errorf("%s %s gave %s, want %s", c.name, c.body, answer, c.want)
		}
	}
}

func TestFlagsStandBesideAPosition(t *testing.T) {
	handler := aboutPosition(Hint, func(_ context.Context, q *Question, p sudoku.Position) (string, error) {
		return fmt.Sprint(q.ToPlacement, q.PartialMarks, len(p.Marks)), nil
	})
	marks := `"marks":[[1]` + strings.Repeat(",[]", 15) + "]"
	for keys, want := range map[string]string{
		`"to-placement":true,` + marks:          `"true false 16"`,
		`"to-placement":null,"marks":"partial"`: `"false true 0"`,
		`"to-placement":"perhaps"`:              `to-placement: "perhaps" is neither true nor false`,
		`"to-placement":[1]`:                    "to-placement: give a string, a number, true or false",
		`"marks":[1]`:                           "marks: found number where a list of digits for each cell belongs",
		`"known-rules":1`:                       "known-rules: found number where true or false belongs",
		`"Entries":""`:                          `"false false 0"`,
		`"clues":"1"`:                           "clues: there is no such option",
	} {
		var answer []byte
		work, err := handler.Read([]byte(`{"puzzle":"`+small+`",`+keys+"}"), lineFrontEnd())
		if err == nil {
			answer, err = work(t.Context())
		}
		if err != nil {
			answer = []byte(err.Error())
		}
		if string(answer) != want {
			t.Errorf("%s gave %s, want %s", keys, answer, want)
		}
	}
}

func TestFrontEndLimitsAGeneration(t *testing.T) {
	tooMany := errors.New("too many")
	front := FrontEnd{Threads: 3, Limit: func(g *Generation) error {
		if g.N > 23 {
			return tooMany
		}
		return nil
	}}
	if _, err := ParseGeneration(Grid, Values{"all": "true", "size": "4"}, front); !errors.Is(err, tooMany) {
		t.Errorf("24 grids gave %v", err)
	}
	if g, err := ParseGeneration(Grid, Values{"n": "23"}, front); err != nil || g.Options.Threads != 3 {
		t.Errorf("23 grids gave %+v, %v", g, err)
	}
}
