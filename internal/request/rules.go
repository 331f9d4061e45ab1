package request

import (
	"context"
	"fmt"
	"strings"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/internal/rule"
	"sudoku.example/sudoku.git/internal/variant"
)

// Rules is what a variant adds to the rules of Sudoku, for a program and for a player.
type Rules struct {
	Heading   string     `json:"heading"` // such as "Diagonal + Kropki", or empty for a classic puzzle
	Rows      int        `json:"rows"`    // of the whole board, with any holes between its grids
	Cols      int        `json:"cols"`
	Rules     []Rule     `json:"rules"`
	Sentences []Sentence `json:"sentences"`
}

// Rule is one cage, line, dot or other rule of a variant.
type Rule struct {
	Kind   RuleKind      `json:"kind"`
	Cells  []sudoku.Cell `json:"cells"`            // in the order of a line, and none for a rule of the whole board
	Value  int           `json:"value"`            // such as a cage's sum, or 0 if it has none
	Values []int         `json:"values,omitempty"` // for a kind that takes a list of numbers
}

// RuleKind names a kind of rule, as a puzzle's line does.
type RuleKind string

// Sentence states a kind of rule, or a board of several grids, for a player.
type Sentence struct {
	Name  string `json:"name"`
	Title string `json:"title"`
	About string `json:"about"`
}

func rules(_ context.Context, _ *Question, p sudoku.Position) (Rules, error) {
	answer := Rules{Rows: p.Clues.Shape().Rows(), Cols: p.Clues.Shape().Cols(), Rules: []Rule{}}
	answer.Heading, answer.Sentences = InWords(p.Clues.Shape())
	for _, r := range p.Clues.Shape().Rules() {
		answer.Rules = append(answer.Rules, Rule{RuleKind(r.Kind), append([]sudoku.Cell{}, r.Cells...), r.Value, r.Values})
	}
	return answer, nil
}

// InWords returns the heading and the sentences of [Rules].
func InWords(shape sudoku.Shape) (heading string, sentences []Sentence) {
	set := variant.SetOf(shape).AsDrawn()
	names := strings.FieldsFunc(set.VariantName(), func(c rune) bool { return c == '+' })
	if !set.IsSingle() {
		names = append([]string{set.Board.String()}, names...)
	}
	for i, name := range names {
		names[i] = rule.Title(name)
	}
	return strings.Join(names, " + "), sentencesOf(set)
}

func sentencesOf(set rule.Set) []Sentence {
	sentences := []Sentence{}
	if b := set.Board; !b.IsSingle() {
		about := fmt.Sprintf("The board is %d grids that overlap. A cell that they share belongs to each of them.", len(b.Grids()))
		sentences = append(sentences, Sentence{b.String(), rule.Title(b.String()), about})
	}
	for _, kind := range set.Kinds() {
		sentences = append(sentences, Sentence{kind.Name, rule.Title(kind.Name), set.Sentence(kind).String()})
	}
	return sentences
}
