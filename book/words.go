package book

import (
	"embed"
	"fmt"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/internal/rule"
)

//go:embed words/*.toml
var wordFiles embed.FS

// words is all that a book says for itself. words/en.toml explains each.
type words struct {
	Sudoku, Contents, Introduction, AlsoBy, Rights, HowToPlay string
	Answers, AnswersNote, AnswersNoteShapes, Name, Date       string

	OnePuzzle, PuzzleCount, Puzzle, PuzzleRange, AnswerPage, Page string
	Levels, LevelNotes                                            [sudoku.Extreme]string

	Rule, OneSolution, Row, Column, Box, TipsHeading, Space string
	Digits, DigitsAndLetters, Letters, Shapes, LetterRange  string
	Tips                                                    []string

	VariantRule, MissingMarks, Example, ExampleSolved, CellNames, BoxNames, TechniquesHeading, FromPuzzle string
	Variants, Rules, Techniques                                                                           map[string]string
}

func (l Language) words() (*words, error) {
	file, err := wordFiles.Open("words/" + l.String() + ".toml")
	if err != nil {
		return nil, fmt.Errorf("%v is not a language", l)
	}
	w := new(words)
	return w, toml.NewDecoder(file).DisallowUnknownFields().Decode(w)
}

// level names a level. A book that is only foreseen may have none.
func (w *words) level(level sudoku.Level) string { return w.Levels[max(level, sudoku.Easy)-1] }

// variant names a mixture, such as "diagonal+thermo". The empty one is classic.
func (w *words) variant(mixture string) string {
	if mixture == "" {
		return w.Variants["classic"]
	}
	names := strings.Split(mixture, "+")
	for i, name := range names {
		if w.Variants[name] != "" {
			names[i] = w.Variants[name]
		}
	}
	return strings.Join(names, " + ")
}

// rule states a kind of rule. The English is the kind's own.
func (w *words) rule(name string) string {
	if kind, err := rule.KindNamed(name); err == nil && w.Rules[name] == "" {
		return kind.About
	}
	return w.Rules[name]
}

// note translates a scene's note, if it is a kind's own sentence.
func (w *words) note(english string) string {
	for _, name := range rule.KindNames() {
		if kind, _ := rule.KindNamed(name); kind.About == english {
			return w.rule(name)
		}
	}
	return english
}

// digitsOf says what stands for the digits in a size of grid.
func (w *words) digitsOf(size int, style DigitStyle) string {
	switch {
	case style == Letters:
		return fmt.Sprintf(w.Letters, size, fmt.Sprintf(w.LetterRange, 'A'+size-1))
	case style == Shapes:
		return fmt.Sprintf(w.Shapes, size)
	case size < 10 || style == Numbers:
		return fmt.Sprintf(w.Digits, size)
	case size == 10:
		return fmt.Sprintf(w.DigitsAndLetters, size, "A")
	}
	return fmt.Sprintf(w.DigitsAndLetters, size, fmt.Sprintf(w.LetterRange, symbols[size]))
}
