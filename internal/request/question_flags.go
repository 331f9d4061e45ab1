package request

import (
	"encoding"
	"fmt"
	"strings"

	"sudoku.example/sudoku.git/internal/language"
	"sudoku.example/sudoku.git/internal/rule"
)

// flags is the table of the flags that say how to answer about a puzzle.
func (q *Question) flags() []Flag {
	return []Flag{
		techniquesFlag(Hint|Rate, &q.Techniques),

		{Name: "draft", For: Hint | Rate, Usage: "allow several solutions, and go as far as the steps that hold in all of them", Set: SetSwitch(&q.Draft)},

		// The flags of hint.
		{Name: "list", For: Hint, CommandOnly: true, Usage: "every step of the techniques in this position, not just the easiest",
			Set: SetSwitch(&q.List)},
		{Name: "all", For: Hint, CommandOnly: true, Usage: "walk through the whole solution", Set: SetSwitch(&q.All)},
		{Name: "to-placement", For: Hint, Usage: "the steps that lead to the next digit, and only those that it needs",
			Set: SetSwitch(&q.ToPlacement)},
		{Name: "marks", For: Hint, Value: "KIND", Choices: []string{"complete", "partial"}, Closed: true,
			Usage:    "whether pencil marks are complete (all of a cell's candidates; the default) or partial (only notes)",
			APIUsage: "in place of the lists: whether the marks in the puzzle's text are complete (the default) or partial (only notes)",
			Set:      q.setMarks},
		{Name: "lang", For: Hint, Value: "LANGUAGE", Choices: language.Codes(),
			Usage: "the LANGUAGE of the steps: en (the default), zh, es, de, fr, pt, it or ja", Set: q.setLanguage},
		{Name: "clues", For: Hint, CommandOnly: true, Value: "PUZZLE",
			Usage: "the PUZZLE as it was set, or its file; other digits are the player's", Set: q.setClues},
		{Name: "budget", For: Hint, Value: "MILLIONS",
			Usage: "the most work for one step, in MILLIONS of units (default 6000, or 500 above 9×9)", Set: SetPositive(&q.Budget)},

		// The flags of rate.
		{Name: "effort", For: Rate, Usage: "add the seconds that a casual player needs, and a count of each technique's steps",
			Set: SetSwitch(&q.WithEffort)},
		{Name: "budget", For: Rate, Value: "MILLIONS",
			Usage: "the most work for one puzzle, in MILLIONS of units (default 6000, or 500 above 9×9)", Set: SetPositive(&q.Budget)},

		// The flags of solve.
		{Name: "candidates", For: Solve, Usage: "the digits of each cell that are in some solution", Set: SetSwitch(&q.Candidates)},
		{Name: "budget", For: Solve | Check, Value: "MILLIONS",
			Usage: "the most work to find each solution, or prove that there are no more, in MILLIONS of units (default 1000, about half a minute)",
			Set:   SetPositive(&q.Budget)},

		// The flags of suggest.
		{Name: "kind", For: Suggest, Value: "KIND", Usage: "add rules of this KIND, such as thermo, killer or kropki (default clues)", Set: q.setKind},
		{Name: "difficulty", For: Suggest, Value: "LEVEL", Usage: "the LEVEL or range of ratings of the finished puzzle (default up to hard)",
			Set: SetParsed(&q.Goal.Difficulty)},
		{Name: "n", For: Suggest, Value: "N", Usage: "the number of suggestions, at most 1000 (default 10)", Set: SetPositive(&q.Goal.Most)},
		{Name: "budget", For: Suggest, Value: "MILLIONS", Usage: "the most work for one draft, in MILLIONS of units (default 1000)",
			Set: SetPositive(&q.Budget)},

		// The command's own --format has more formats than a game needs to download.
		{Name: "format", For: Convert, Value: "FORMAT", Choices: convertFormats, Closed: true,
			Usage: "the format to write: line (the default), fpuzzles, sudokupad, svg, png or prompt", Set: q.setFormat},

		{Name: "reply", For: Score, Value: "TEXT", Usage: "all that the model wrote (default the entries)",
			Set: func(text string) error { q.reply = text; return nil }},
	}
}

func techniquesFlag(commands Command, field encoding.TextUnmarshaler) Flag {
	return Flag{Name: "techniques", For: commands, Value: "NAMES", Choices: append([]string{"scale", "everyday"}, techniqueNames()...),
		Usage: "the techniques allowed: scale (the default), everyday, or NAMES such as pointing,x-wing,skyscraper", Set: SetParsed(field)}
}

func (q *Question) setMarks(text string) error {
	kind := strings.ToLower(strings.TrimSpace(text))
	if q.PartialMarks = kind == "partial"; !q.PartialMarks && kind != "complete" {
		return fmt.Errorf("%q is neither complete nor partial", text)
	}
	return nil
}

func (q *Question) setKind(text string) (err error) {
	if q.Goal.Kind = strings.ToLower(text); q.Goal.Kind != "clue" {
		_, err = rule.KindsNamed(q.Goal.Kind)
	}
	return err
}

func (q *Question) setLanguage(text string) error {
	q.Language = text
	_, err := language.Named(text)
	return err
}

func (q *Question) setClues(text string) error {
	position, err := q.front.ReadPosition(text, nil)
	q.Clues = &position.Clues
	return err
}
