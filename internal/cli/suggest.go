package cli

import (
	"context"
	"fmt"
	"strconv"

	"github.com/spf13/cobra"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/format"
	"sudoku.example/sudoku.git/internal/draft"
	"sudoku.example/sudoku.git/internal/request"
)

func (a *app) suggestCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "suggest [FILE | PUZZLE]...",
		Short: "Rank the clues or rules that would best finish a draft",
		Long: `Rank the clues, or the rules of one kind, that keep a solution and bring a draft
nearest to a puzzle of some difficulty. Each gets a line:

  ADDITION blanks=N candidates=N solutions=N LEVEL

The steps of that difficulty then leave those blanks and candidates, and the level
is that of the hardest that they take. With no blanks, the puzzle is finished.
Additions that would make it too easy come last.

With a --format of puzzles, such as line, it writes the draft with each addition,
or as it is if there is nothing to add.`,
		Example: `  sudoku suggest draft.txt
  sudoku suggest --kind thermo --difficulty hard draft.txt
  sudoku suggest -n 1 --format line draft.txt > next.txt`,
	}
	values := addFlags(cmd, request.FlagsOf(request.Suggest), request.Values{})
	in := a.inputFlags(cmd)
	out := a.outputFlags(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		q, err := in.question(cmd.Context(), request.Suggest, values)
		if err != nil {
			return err
		}
		out.alters = "suggest replaces each draft by its suggestions"
		find := func(ctx context.Context, r *format.Record) (sudoku.Suggestions, error) {
			return q.Solver().Suggest(ctx, r.Grid, q.Goal)
		}
		return answerEach(cmd.Context(), in, args, out, find, func(r *format.Record, found sudoku.Suggestions) error {
			if found.Partial {
				a.remark(in, r, "the budget ran out, so not every addition was tried")
			}
			return writeSuggestions(out, r, found)
		})
	}
	return cmd
}

// remark says something of an item that is no fault.
func (a *app) remark(in *input, r *format.Record, text string) {
	_, _ = fmt.Fprintf(a.stderr, "%s: %s\n", in.current.place(r.Line), text)
}

func writeSuggestions(out *output, r *format.Record, found sudoku.Suggestions) error {
	asText := out.chosenFormat() == ""
	if r.Err != nil || len(found.Best) == 0 && !asText {
		return out.record(r)
	}
	if len(found.Best) == 0 && found.Partial {
		return out.line("nothing found within the budget")
	}
	if len(found.Best) == 0 {
		return out.line("nothing to add: the steps of that difficulty solve it, or nothing of that kind fits")
	}
	for _, s := range found.Best {
		next := *r
		next.Grid, next.Solution, next.Entries, next.Marks = s.Puzzle, sudoku.Grid{}, sudoku.Grid{}, nil
		if out.hasFields() {
			setFields(&next, textField("add", s.Add), numberField("blanks", s.Blanks), numberField("candidates_left", s.Candidates),
				ratingField("rating", s.Rating), numberField("solutions", s.Solutions), boolField("partial", found.Partial))
		}
		var err error
		if asText {
			err = out.line(fmt.Sprintf("%s blanks=%d candidates=%d solutions=%s %v", s.Add, s.Blanks, s.Candidates, solutionsText(s.Solutions), max(s.Rating.Level(), sudoku.Easy)))
		} else {
			err = out.record(&next)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func solutionsText(n int) string {
	switch n {
	case 0:
		return "unknown"
	case draft.MostSolutions:
		return strconv.Itoa(n) + "+"
	}
	return strconv.Itoa(n)
}
