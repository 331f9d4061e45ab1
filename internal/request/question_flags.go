package request

import (
	"errors"
	"fmt"
	"strconv"
)

// questionFlags is the table of the flags that say how to answer about a puzzle.
func questionFlags() Table[Question] {
	return Table[Question]{
		// The flags of hint.
		{Flag{Name: "all", For: Hint, CommandOnly: true, Usage: "walk through the whole solution"},
			SetSwitch(func(q *Question) *bool { return &q.All })},
		{Flag{Name: "clues", For: Hint, CommandOnly: true, Value: "PUZZLE",
			Usage: "the PUZZLE as it was set, or its file; other digits are the player's"},
			setClues},

		// The flags of rate.
		{Flag{Name: "budget", For: Rate, CommandOnly: true, Value: "MILLIONS",
			Usage: "the most work for one puzzle, in MILLIONS of units (default 6000, or 500 above 9×9)"},
			setRatingBudget},
	}
}

func setClues(q *Question, text string) error {
	if q.front.ReadPosition == nil {
		return errors.New("it is not available here")
	}
	position, err := q.front.ReadPosition(text, nil)
	q.Clues = &position.Clues
	return err
}

func setRatingBudget(q *Question, text string) error {
	n, err := strconv.ParseInt(text, 0, 0)
	switch {
	case err != nil:
		return fmt.Errorf("%q is not a whole number in range", text)
	case n < 1:
		return fmt.Errorf("%d is below 1", n)
	}
	q.Budget = int(n)
	return nil
}
