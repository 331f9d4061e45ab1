package request

import (
	"encoding"
	"fmt"
	"strings"

	"sudoku.example/sudoku.git/internal/language"
)

// flags is the table of the flags that say how to answer about a puzzle.
func (q *Question) flags() []Flag {
	return []Flag{
		techniquesFlag(Hint|Rate, &q.Techniques),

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

		// The flags of rate.
		{Name: "effort", For: Rate, Usage: "add the seconds that a casual player needs, and a count of each technique's steps",
			Set: SetSwitch(&q.WithEffort)},
		{Name: "budget", For: Rate, Value: "MILLIONS",
			Usage: "the most work for one puzzle, in MILLIONS of units (default 6000, or 500 above 9×9)", Set: SetPositive(&q.Budget)},

		// The flags of solve.
		{Name: "budget", For: Solve, Value: "MILLIONS",
			Usage: "the most work to find each solution, or prove that there are no more, in MILLIONS of units (default 1000, about a minute)",
			Set:   SetPositive(&q.Budget)},

		// The command's own --format has more formats than a game needs to download.
		{Name: "format", For: Convert, Value: "FORMAT", Choices: convertFormats, Closed: true,
			Usage: "the format to write: line (the default), fpuzzles, sudokupad or svg", Set: q.setFormat},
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
