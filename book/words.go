package book

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/internal/language"
	"sudoku.example/sudoku.git/internal/rule"
)

// What a book says in several places.
const (
	answersTitle   = "Answers"
	puzzleTitle    = "Puzzle %d"
	howToPlayTitle = "How to play"
	alsoByTitle    = "Also by this author"
	basicRule      = "Fill the empty cells so that every row, every column and every box holds each digit exactly once."
)

var levelNotes = [sudoku.Extreme]string{
	"Scanning the boxes is all it takes.",
	"Scan rows and columns too. You won’t need pencil marks.",
	"Keep pencil marks, and look for pairs, triples and other patterns.",
	"Expect rarer patterns and short chains of reasoning.",
	"Long chains of reasoning lie ahead. Take your time.",
}

// words puts what a book says for itself into the book's language.
type words struct {
	*language.Language
	levels [sudoku.Extreme]string // their names, which the user may choose
}

func (l Language) words() (w words, err error) {
	if w.Language, err = language.ForBooks(l.String()); err != nil {
		return w, fmt.Errorf("%v is not a language", l)
	}
	w.levels = [...]string{w.say("Easy"), w.say("Medium"), w.say("Hard"), w.say("Expert"), w.say("Extreme")}
	return w, nil
}

// say translates an English text, and fills in its arguments as [fmt.Sprintf] does.
func (w words) say(english string, args ...any) string {
	if len(args) == 0 {
		return w.Translate(english)
	}
	return fmt.Sprintf(w.Translate(english), args...)
}

// join makes a paragraph of sentences. Some languages put no space between them.
func (w words) join(sentences ...string) string {
	return strings.Join(sentences, w.say("%s %s", "", ""))
}

// level names a level. A book that is only foreseen may have none.
func (w words) level(level sudoku.Level) string { return w.levels[max(level, sudoku.Easy)-1] }

// minutes tells how long a puzzle takes.
func (w words) minutes(seconds int) string { return w.say("About %d min", max((seconds+30)/60, 1)) }

// variant names a mixture, such as "diagonal+thermo". The empty one is classic.
func (w words) variant(mixture string) string {
	if mixture == "" {
		return w.say("Classic")
	}
	names := strings.Split(mixture, "+")
	for i, name := range names {
		names[i] = w.say(rule.Title(name))
	}
	return strings.Join(names, " + ")
}

// basicRules states what the rows, columns and boxes of a section's puzzles hold.
func (w words) basicRules(s section) string {
	switch {
	case s.mixture == "samurai":
		return w.say("Five grids share boxes at their corners, and each keeps the usual rules.")
	case s.overlapping: // whose longest rows hold digits twice
		return w.say("The grids overlap, and each keeps the usual rules.")
	case !s.boxed:
		return w.say("Every row and every column holds each digit once.")
	case !s.boxless:
		return w.say("Every row and every column holds each digit once. So does every box.")
	}
	return w.say("Every row and every column holds each digit once. So does every box, if the grid has boxes.")
}

// furtherRules states a variant's rules: those of figures, with the tag of each kind of line, and then those that hold everywhere.
func (w words) furtherRules(n needs) []string {
	var ofFigures, everywhere []string
	mayLackMarks := false
	for _, name := range slices.Sorted(maps.Keys(n.rules)) {
		kind, _ := rule.KindNamed(name)
		sentence := w.say(n.rules[name].Text, n.rules[name].Args()...)
		switch {
		case kind.Draw == nil:
			everywhere = append(everywhere, sentence)
		case kind.Tag != "":
			ofFigures = append(ofFigures, sentence, w.say("Such a line is marked %s.", kind.Tag))
		default:
			ofFigures = append(ofFigures, sentence)
		}
		mayLackMarks = mayLackMarks || kind.AllGivenUnder != "" && n.rules[kind.AllGivenUnder].Text == ""
	}
	if mayLackMarks { // players expect every such mark to be given
		everywhere = append(everywhere, w.say("Some of the possible marks may be left out."))
	}
	return append(ofFigures, everywhere...)
}

// digitsOf says what stands for the digits in a size of grid.
func (w words) digitsOf(size int, style DigitStyle) string {
	lettersTo := func(last byte) string { return w.say("A\u00a0to\u00a0%c", last) }
	letters := "A"
	switch {
	case style == Letters:
		return w.say("A %d×%[1]d grid has the letters %s for its digits.", size, lettersTo(byte('A'+size-1)))
	case style == Shapes:
		return w.say("A %d×%[1]d grid has %[1]d shapes for its digits.", size)
	case size < 10 || style == Numbers:
		return w.say("A %d×%[1]d grid uses the digits 1 to\u00a0%[1]d.", size)
	case size > 10:
		letters = lettersTo(symbols[size])
	}
	return w.say("A %d×%[1]d grid uses 1 to\u00a09 and then %s.", size, letters)
}
