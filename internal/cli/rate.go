package cli

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/format"
	"sudoku.example/sudoku.git/internal/request"
	"sudoku.example/sudoku.git/internal/request/records"
)

func (a *app) rateCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "rate [FILE | PUZZLE]...",
		Short: "Rate puzzles on the Sudoku Explainer scale",
		Long: `Rate puzzles on the scale of Sudoku Explainer 1.2.1. Each gets a line:

  PUZZLE ED=ER/EP/ED LEVEL TECHNIQUE

ER rates the hardest step, EP the hardest until a digit is placed, and ED the
first. The technique is that of the hardest step. Where the budget runs out the
ratings are lower bounds, and ER has a +, as in 11.0+.

--effort adds the seconds that a casual player needs, and a count of each
technique's steps. The time is fitted to people on classic 9×9 puzzles, and is an
estimate for others. It too has a + if the budget ran out.

Levels: easy 1.0-1.2, medium 1.5-2.3, hard 2.5-4.4, expert 4.5-6.9, extreme from 7.0.`,
		Example: `  sudoku rate 53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79
  sudoku generate -n 100 | sudoku rate
  sudoku rate puzzles.txt -o rated.csv
  sudoku rate --effort puzzles.txt
  sudoku rate --budget 50 hardest.txt`,
	}
	values := addFlags(cmd, request.FlagsOf(request.Rate), request.Values{})
	in := a.inputFlags(cmd)
	out := a.outputFlags(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		q, err := in.question(cmd.Context(), request.Rate, values)
		if err != nil {
			return err
		}
		if err := out.requireText(); err != nil {
			return err
		}
		out.report = false // each line starts with its puzzle
		hasFields := out.hasFields()
		write := func(r *format.Record, grade request.Grade) error {
			if hasFields {
				return out.answer(r, "", gradeFields(grade)...)
			}
			return out.answer(r, r.Grid.String()+" "+grade.String()+effortText(grade.Effort))
		}
		// Chunks stay short, since one puzzle can take a million times as long as the last.
		short := pace{time: 10 * time.Millisecond, largest: 256, perThread: 4}
		return pipeline[request.Grade]{in: in, out: out, pace: short, work: rateAll(q, a.knownRules), emit: write}.write(cmd.Context(), args)
	}
	return cmd
}

func rateAll(q *request.Question, knownRules bool) func(context.Context, []format.Record, []request.Grade) {
	return func(ctx context.Context, batch []format.Record, grades []request.Grade) {
		inBatch(ctx, batch, q.RateEach, func(i int, grade sudoku.Grade) {
			r := &batch[i]
			if r.Err == nil && !knownRules {
				r.Err = records.CheckGrade(r, grade)
			}
			if r.Err == nil {
				grades[i], r.Err = q.WithGrade(ctx, r.Grid, grade)
			}
		})
	}
}

// effortText returns " effort=95 full-house:18,hidden-single:25", or nothing for no effort.
func effortText(effort *sudoku.Effort) string {
	if effort == nil {
		return ""
	}
	counts := cmp.Or(stepCounts(effort, "%s:%d"), "-")
	if effort.AtLeast {
		return fmt.Sprintf(" effort=%d+ %s", effort.Score, counts)
	}
	return fmt.Sprintf(" effort=%d %s", effort.Score, counts)
}

// stepCounts writes each technique and its count by a template, in alphabetical order.
func stepCounts(effort *sudoku.Effort, template string) string {
	var counts []string
	for technique, count := range effort.Steps {
		counts = append(counts, fmt.Sprintf(template, technique, count))
	}
	slices.Sort(counts)
	return strings.Join(counts, ",")
}

func gradeFields(grade request.Grade) []format.Field {
	fields := []format.Field{
		ratingField("rating", grade.Rating),
		textField("level", grade.Level.String()),
		textField("technique", grade.Technique.String()),
		ratingField("ep", grade.FirstPlacement),
		ratingField("ed", grade.FirstStep),
		boolField("at_least", grade.Grade.AtLeast),
	}
	if grade.Blanks > 0 {
		fields = append(fields, numberField("blanks", grade.Blanks))
	}
	if effort := grade.Effort; effort != nil {
		steps := format.Field{Key: "steps", Value: "{" + stepCounts(effort, "%q:%d") + "}", Bare: true}
		fields = append(fields, numberField("effort", effort.Score), steps, boolField("effort_at_least", effort.AtLeast))
	}
	return fields
}
