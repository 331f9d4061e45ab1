package language_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/internal/language"
)

// argumentsOf returns which of many arguments a template prints.
func argumentsOf(template string) (used []int) {
	var args []any
	for i := range 12 {
		args = append(args, fmt.Sprintf("<%d>", i))
	}
	text, _, _ := strings.Cut(fmt.Sprintf(template, args...), "%!(EXTRA")
	for i, arg := range args {
		if strings.Contains(text, arg.(string)) {
			used = append(used, i)
		}
	}
	if strings.Contains(text, "%!") {
		return append(used, -1)
	}
	return used
}

func TestEveryLanguageHasEveryTemplate(t *testing.T) {
	english := map[string]string{}
	for _, template := range englishTemplates(t) {
		if other, taken := english[language.Key(template)]; taken {
			t.Errorf("%q and %q have one key", template, other)
		}
		english[language.Key(template)] = template
	}
	for _, code := range language.Codes()[1:] {
		l, _ := language.Named(code)
		for key, template := range english {
			if got, ok := l.Templates[key]; !ok {
				t.Errorf("%s.txt lacks: %s %s", code, key, template)
			} else if !slices.Equal(argumentsOf(got), argumentsOf(template)) {
				t.Errorf("%s.txt: %q has other arguments than %q", code, got, template)
			}
		}
		for key, translation := range l.Templates {
			if english[key] == "" {
				t.Errorf("%s.txt: nothing says %s %s", code, key, translation)
			}
		}
	}
}

func TestHintsInOtherLanguages(t *testing.T) {
	puzzle, _ := sudoku.Parse("1......2..4..3..")
	for code, want := range map[string]string{
		"en-GB": "In box 1, only r1c2 can hold a 2.", "pt_BR": "No bloco 1, só r1c2 pode conter um 2.",
		"IT": "Nel riquadro 1, solo r1c2 può contenere un 2.", "ja": "ブロック1で2が入るのはr1c2だけです。", "tlh": "",
	} {
		if step, err := (sudoku.Tutor{Language: code}).Hint(t.Context(), sudoku.Position{Clues: puzzle}); step.Text != want || (err != nil) != (want == "") {
			t.Errorf("%s: got %q and %v, want %q", code, step.Text, err, want)
		}
	}
}

// Real solutions would show a template that the reading of the source misses.
func TestNoEnglishIsLeft(t *testing.T) {
	extreme := sudoku.Extreme.Difficulty()
	requests := []sudoku.Options{{Difficulty: extreme}, {Difficulty: extreme, Techniques: sudoku.Everyday}}
	for _, variant := range []string{"killer", "jigsaw", "thermo+anti-knight", "kropki", "arrow", "sandwich", "renban+odd-even"} {
		requests = append(requests, sudoku.Options{Variant: variant})
	}
	for _, o := range requests {
		o.Seed = "language"
		g, _ := sudoku.NewGenerator(o)
		for p, err := range g.Puzzles(t.Context(), 0, 2) {
			for step, stepErr := range (sudoku.Tutor{Techniques: o.Techniques, Language: "ja"}).Steps(t.Context(), sudoku.Position{Clues: p.Grid}) {
				isEnglish := func(r rune) bool { return 'a' <= r && r <= 'z' && r != 'r' && r != 'c' }
				if err != nil || stepErr != nil || strings.ContainsFunc(step.Text, isEnglish) {
					t.Fatal(step.Text, err, stepErr)
				}
			}
		}
	}
}
