package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/format"
	"sudoku.example/sudoku.git/internal/errcode"
	"sudoku.example/sudoku.git/internal/request"
)

func (a *app) checkCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "check [FILE | PUZZLE]...",
		Short: "Say what is wrong with puzzles, if anything",
		Long: `Say of each grid whether it is unique, solved, multiple, none or invalid, and then
its number of clues, whether it is minimal, and its symmetry.

Standard error says why: the cells that clash, the rules and clues that can't hold together,
the cells in which two solutions differ, or the clues and rules that could go. The exit
code is 1 unless every grid is unique or solved, and every solution that came with one is right.`,
		Example: `  sudoku check 53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79
  sudoku check drafts.txt --format jsonl`,
	}
	values := addFlags(cmd, request.FlagsOf(request.Check), request.Values{})
	in := a.inputFlags(cmd)
	out := a.outputFlags(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		q, err := in.question(cmd.Context(), request.Check, values)
		if err := cmp.Or(err, out.requireText()); err != nil {
			return err
		}
		return answerBatches(cmd.Context(), in, args, out, checkAll(q), func(r *format.Record, v verdict) error {
			if r.Err != nil {
				return out.record(r)
			}
			err := v.write(out, r)
			r.Err = v.fault
			if v.remark != "" && !out.hasFields() {
				if err == nil && a.errTerminal {
					err = out.flush()
				}
				a.remark(in, r, v.remark)
			}
			return err
		})
	}
	return cmd
}

// verdict is a grid's findings in words.
type verdict struct {
	status, minimal string
	fault           error
	partial         bool
	remark          string         // on a puzzle that is sound but not minimal
	cells           []sudoku.Cell  // that the fault or remark names
	report          request.Report // only if it has a conflict or spare rules
}

func checkAll(q *request.Question) func(context.Context, []format.Record, []verdict) {
	return func(ctx context.Context, records []format.Record, verdicts []verdict) {
		inBatch(ctx, records, q.Solver().CheckEach, func(i int, findings sudoku.Findings) {
			r, report := &records[i], request.Report{}
			if r.Err == nil && (findings.Solutions == 0 || findings.SpareRules != nil) {
				report, r.Err = q.ReportOn(ctx, r.Grid, &findings)
			}
			if r.Err == nil {
				verdicts[i] = judge(r, &findings, report)
			}
		})
	}
}

func judge(r *format.Record, f *sudoku.Findings, report request.Report) verdict {
	v := verdict{status: "unique", minimal: "no", cells: request.CellsAtFault(f), report: report, partial: f.Partial || report.Partial}
	switch {
	case f.Clashes != nil || f.Broken != nil:
		var clashes []string
		for _, clash := range request.ClashesIn(f) {
			clashes = append(clashes, clash.Text)
		}
		v.status, v.fault = "invalid", errors.New(strings.Join(clashes, "; "))
	case f.Solutions == 0:
		v.status, v.fault = "none", sudoku.ErrNoSolution
		if len(v.cells) > 0 {
			v.fault = fmt.Errorf("%w; if one clue is wrong, it is among %s", v.fault, cellNames(v.cells))
		}
		if conflict := slices.Concat(report.Conflict, report.ConflictClues); len(conflict) > 0 {
			v.fault = fmt.Errorf("%w; these can't hold together: %s", v.fault, strings.Join(conflict, " "))
		} else if !report.Partial {
			v.fault = fmt.Errorf("%w; its regions can't be filled, whatever the clues", v.fault)
		}
		if report.Partial {
			v.fault = fmt.Errorf("%w (the budget ran out, so fewer may do)", v.fault)
		}
	case f.Solutions > 1:
		v.status = "multiple"
		v.fault = fmt.Errorf("%w; two of them differ in %s", sudoku.ErrMultipleSolutions, someCellNames(v.cells))
	case f.Solution == r.Grid:
		v.status = "solved"
	case f.Minimal():
		v.minimal = "yes"
	case f.Spare == nil && f.SpareRules == nil:
		v.minimal, v.remark = "unknown", "the search for a spare clue or rule gave up"
	default:
		v.cells = f.Spare
		v.remark = "not minimal: any one of these clues can go: " + someCellNames(v.cells)
		if f.SpareRules != nil {
			v.remark = "not minimal: any one of these can go: " + strings.TrimSpace(someCellNames(v.cells)+" "+strings.Join(report.SpareRules, " "))
		}
		if f.Partial {
			v.remark += ", and perhaps others"
		}
	}
	if v.fault == nil {
		v.fault = solutionFault(r, f.Solution)
		if v.fault != nil {
			v.remark = ""
		}
	}
	return v
}

// solutionFault says what is wrong with the solution that came with a puzzle, if
// anything. A warning about it becomes the fault, so that it is not said twice.
func solutionFault(r *format.Record, right sudoku.Grid) error {
	if i := slices.IndexFunc(r.Warnings, func(w format.Warning) bool { return w.Text == errcode.DamagedSolution }); i >= 0 {
		err := errors.New("the solution that came with the puzzle is damaged: " + r.Warnings[i].Detail)
		r.Warnings = slices.Delete(r.Warnings, i, i+1)
		return err
	}
	if r.Solution != (sudoku.Grid{}) && r.Solution != right {
		return errors.New("the solution that came with the puzzle is wrong")
	}
	return nil
}

func (v *verdict) write(out *output, r *format.Record) error {
	clues, symmetry := r.Grid.Clues(), r.Grid.Symmetry().String()
	if out.hasFields() {
		minimal := format.Field{Key: "minimal", Value: strconv.FormatBool(v.minimal == "yes"), Bare: true}
		if v.minimal == "unknown" {
			minimal.Value = "null"
		}
		setFields(r, textField("status", v.status), numberField("clues", clues), minimal,
			textField("symmetry", symmetry), textField("cells", cellNames(v.cells)))
		if report := v.report; out.chosenFormat() != format.CSV && (r.Grid.Shape().IsVariant() || report.ConflictClues != nil) {
			setFields(r, listField("spare_rules", report.SpareRules), listField("conflict", report.Conflict),
				listField("conflict_clues", report.ConflictClues), boolField("partial", v.partial))
		}
		return out.record(r)
	}
	text := v.status + " clues=" + strconv.Itoa(clues) + " minimal=" + v.minimal + " symmetry=" + symmetry
	if out.draws() && len(v.cells) > 0 {
		text = format.Draw(r.Grid, format.DrawOptions{Marked: v.cells, Color: out.colors()}) + text
	}
	return out.line(text)
}

// mostNamed keeps a message short enough to read. It is enough for any 9×9 grid.
const mostNamed = 81

func someCellNames(cells []sudoku.Cell) string {
	if len(cells) <= mostNamed {
		return cellNames(cells)
	}
	return fmt.Sprintf("%s and %d more", cellNames(cells[:mostNamed/4]), len(cells)-mostNamed/4)
}

func cellNames(cells []sudoku.Cell) string {
	names := make([]string, len(cells))
	for i, cell := range cells {
		names[i] = cell.String()
	}
	return strings.Join(names, " ")
}
