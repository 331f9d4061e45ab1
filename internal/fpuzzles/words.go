package fpuzzles

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"sudoku.example/sudoku.git/internal/rule"
)

const normalRules = "Normal sudoku rules apply."

// ruleset returns the text that a player reads: the known rules, and then the prose.
func (w writer) ruleset() string {
	sentences := w.sentences()
	if prose := strings.ToLower(w.Prose); strings.Contains(prose, "not apply") || strings.Contains(prose, "n't apply") {
		sentences = sentences[1:] // the setter may have set the normal rules aside
	}
	return strings.TrimSpace(strings.Join(sentences, "\n") + "\n\n" + w.Prose)
}

// sentences state the rules as they are shown, and those that have no figure.
func (w writer) sentences() []string {
	sentences := []string{"Each row and column holds every digit once."}
	if w.BoxRows > 1 && len(w.Of(rule.Jigsaw)) == 0 {
		sentences[0] = normalRules
	}
	if w.usesLetters() {
		sentences = append(sentences, aboutLetters(w.Size()), "Press / to switch between digits and letters.")
	}
	twins := map[string]int{}
	for _, t := range w.twins() {
		twins[t.kind]++
	}
	for _, kind := range w.Kinds() {
		rules := w.Of(kind.Name)
		if kind.Name == rule.GreaterThan && !w.asLink {
			kind, _ = rule.KindNamed(rule.Thermo) // that is its twin
		}
		if about := cmp.Or(plainAbout[kind.Name], kind.About); !slices.Contains(sentences, about) {
			sentences = append(sentences, about)
		}
		if key, ok := w.keyOf(rules[0]); ok && key.twin != "" && twins[kind.Name] == len(rules) {
			sentences = append(sentences, fmt.Sprintf("Each %s is %s.", kind.Noun, key.twin))
		}
	}
	for _, r := range w.Of(rule.Whispers) {
		if r.Value != w.WhisperGap() {
			sentences = append(sentences, fmt.Sprintf("The whisper line from %s has the number %d.", w.Name(r.Cells[0]), r.Value))
		}
	}
	return sentences
}

// plainAbout replaces the sentences that speak of a look which only our own drawings have.
var plainAbout = map[string]string{rule.Palindrome: "A palindrome is a line that reads the same from both ends."}

func letterOf(digit int) string { return string(rune('A' + digit - 10)) }

func aboutLetters(size int) string {
	if size == 10 {
		return "The letter A stands for 10."
	}
	return fmt.Sprintf("The letters A to %s stand for 10 to %d.", letterOf(size), size)
}

// withoutSentences returns a ruleset less the lines at its start that [Encode] writes, or wrote in stored links.
func (p *Puzzle) withoutSentences(ruleset string) string {
	known := &Puzzle{Set: p.Set}
	ours := slices.Concat(writer{known, true}.sentences(), writer{known, false}.sentences())
	for _, kind := range p.Kinds() {
		ours = append(ours, kind.About)
	}
	if len(p.Of(rule.Whispers)) > 0 && len(p.Of(rule.Renban)) > 0 {
		ours = append(ours, "Whisper lines are green, and renban lines are pink.")
	}
	for {
		line, rest, _ := strings.Cut(ruleset, "\n")
		if !slices.Contains(ours, line) {
			return strings.TrimSpace(strings.TrimPrefix(ruleset, normalRules))
		}
		ruleset = rest
	}
}
