package fpuzzles

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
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
	if w.BoxRows > 1 && len(w.IrregularRegions()) == 0 {
		sentences[0] = normalRules
	}
	if w.usesLetters() {
		sentences = append(sentences, aboutLetters(w.Size()), "Press / to switch between digits and letters.")
	}
	twinsOf := map[string][]twin{}
	for _, t := range w.twins() {
		twinsOf[t.kind] = append(twinsOf[t.kind], t)
	}
	for _, kind := range w.Kinds() {
		rules, twins := w.Of(kind.Name), twinsOf[kind.Name]
		key := w.keyOf(rules[0])
		about := cmp.Or(key.About, w.Sentence(kind).String())
		if len(twins) > 0 {
			if shown, isRule := listNamed(twins[0].key); isRule { // other programs see a rule of that kind
				about = shown.Kind.About
			}
		}
		if !slices.Contains(sentences, about) {
			sentences = append(sentences, about)
		}
		if lines := slices.DeleteFunc(twins, func(t twin) bool { return t.key != "line" }); key.Line.Color != "" && len(lines) == len(rules) {
			sentences = append(sentences, fmt.Sprintf("Each %s is %s.", kind.Noun, key.Line.ColorName))
		}
	}
	for _, r := range w.Rules {
		if remark := w.keyOf(r).Remark; remark != nil && remark(w.Board, r) != "" {
			sentences = append(sentences, remark(w.Board, r))
		}
	}
	return sentences
}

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
	for _, key := range keysIn(p.Set) {
		ours = append(ours, key.Former)
	}
	for {
		line, rest, _ := strings.Cut(ruleset, "\n")
		if line == "" || !slices.Contains(ours, line) {
			return strings.TrimSpace(strings.TrimPrefix(ruleset, normalRules))
		}
		ruleset = rest
	}
}
