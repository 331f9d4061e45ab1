package language_test

import (
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/internal/language"
)

var verb = regexp.MustCompile(`%(?:\[(\d+)\])?([a-z])`)

// argumentsOf returns the verb with which a template prints each of its arguments.
func argumentsOf(template string) map[int]string {
	verbs, next := map[int]string{}, 1
	for _, match := range verb.FindAllStringSubmatch(template, -1) {
		if index, err := strconv.Atoi(match[1]); err == nil {
			next = index
		}
		verbs[next] = match[2]
		next++
	}
	return verbs
}

// With -v this also lists what each catalogue lacks, which is no fault.
func TestNoTranslationIsStale(t *testing.T) {
	hints, books := englishOfHints(t), englishOfBooks(t)
	for _, code := range language.Codes()[1:] {
		forHints, _ := language.Named(code)
		whole, _ := language.ForBooks(code)
		for english, translation := range whole.Translations {
			switch _, inHints := forHints.Translations[english]; {
			case !hints[english] && !books[english]:
				t.Errorf("%s: nothing says %q", code, english)
			case hints[english] != inHints:
				t.Errorf("%s: %q is in the wrong file: hints.txt is for all that a hint says, and no more", code, english)
			case !maps.Equal(argumentsOf(translation), argumentsOf(english)):
				t.Errorf("%s: %q has other arguments than %q", code, translation, english)
			}
		}
		for file, texts := range map[string]map[string]bool{"hints.txt": hints, "books.txt": books} {
			for _, english := range slices.Sorted(maps.Keys(texts)) {
				if whole.Translations[english] == "" {
					t.Logf("%s/%s lacks: %s", code, file, english)
				}
			}
		}
	}
}

func TestWhatIsMissingStaysEnglish(t *testing.T) {
	for code, want := range map[string]string{"de": "Inhalt", "en": "Contents"} {
		l, err := language.ForBooks(code)
		if err != nil || l.Translate("Contents") != want || l.Translate("A new rule.") != "A new rule." {
			t.Errorf("%s: got %q, %q and %v", code, l.Translate("Contents"), l.Translate("A new rule."), err)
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
func TestEveryWordOfAHintCanBeTranslated(t *testing.T) {
	japanese, _ := language.Named("ja")
	own := maps.Clone(japanese.Translations)
	t.Cleanup(func() { japanese.Translations = own })
	for english := range englishOfHints(t) {
		if own[english] == "" { // a stand-in, which prints only the arguments
			japanese.Translations[english] = "…" + strings.Join(verb.FindAllString(english, -1), " ")
		}
	}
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
