package cli

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/format"
	"sudoku.example/sudoku.git/internal/request"
	"sudoku.example/sudoku.git/internal/request/records"
	"sudoku.example/sudoku.git/internal/variant"
)

func (a *app) hintCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "hint [FILE | PUZZLE]...",
		Short: "Explain the next step, or every step",
		Long: `Explain the step that a person would see first, or with --all every step.
With --list, give every step that this position has.

The steps are those of the rating scale. With --techniques everyday they are the
ones that players know by name, such as the skyscraper and the W-wing.

A hint starts from the entries and pencil marks in a saved game. For a plain
grid, --clues tells the player's entries from the clues. A wrong entry, or a
true candidate that was rubbed out, is pointed out first. If the marks are only
notes, say --marks partial. With no marks, --to-placement gives all the steps
that the next digit needs.

With --draft the grid may have several solutions. The steps hold in all of them.

On a terminal the grid is drawn too, with the cells of the step marked.
-o step.svg or step.png draws it as a picture, and step-%03d.svg one for each step.`,
		Example: `  sudoku hint 53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79
  sudoku hint --clues puzzle.txt my-grid.txt
  sudoku generate --difficulty hard | sudoku hint --all
  sudoku hint --techniques everyday game.sdx
  sudoku hint --list --techniques skyscraper,w-wing game.sdx
  sudoku hint --to-placement --lang de game.sdx
  sudoku hint --techniques everyday -o step.svg game.sdx
  sudoku hint --all --format jsonl game.sdx`,
	}
	h := new(hinter)
	values := addFlags(cmd, request.FlagsOf(request.Hint), request.Values{})
	in := a.inputFlags(cmd)
	h.out = a.outputFlags(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) (err error) {
		h.out.report = true
		if h.out.chosenFormat() != format.Boxes && !h.out.makesPictures() {
			if err := h.out.requireText(); err != nil {
				return err
			}
		}
		h.Question, err = in.question(cmd.Context(), request.Hint, values)
		if err != nil {
			return err
		}
		return answerEach(cmd.Context(), in, args, h.out, h.find, h.write)
	}
	return cmd
}

type hinter struct {
	*request.Question
	out     *output
	started bool
}

// hints is a position and the steps from it.
type hints struct {
	from  sudoku.Position
	steps []sudoku.Step
	stuck bool // there are blanks, but --list found no step
	// end is where the steps of a draft stop short, or nil.
	end *sudoku.Position
}

func (h *hinter) find(ctx context.Context, r *format.Record) (hints, error) {
	from, err := h.positionOf(r)
	if err != nil {
		return hints{}, err
	}
	found := hints{from: from}
	found.steps, err = h.stepsFrom(ctx, from)
	if h.PartialMarks { // a drawing shows the candidates that the steps rest on
		found.from.Marks = nil
	}
	var clash *sudoku.ClashError
	switch {
	case errors.Is(err, sudoku.ErrSolved):
		return found, nil
	case errors.Is(err, sudoku.ErrMultipleSolutions):
		err = fmt.Errorf("%w; for the steps that hold in all of them, give --draft", err)
	case h.Draft:
	case h.Clues == nil && (errors.Is(err, sudoku.ErrNoSolution) || errors.As(err, &clash)):
		err = fmt.Errorf("%w; if some digits are a player's, give --clues to find the wrong one", err)
	}
	found.stuck = h.List && err == nil && len(found.steps) == 0
	if err == nil && h.Draft && (len(found.steps) == 0 || h.All) {
		found.end, err = found.stop()
		found.stuck = found.end != nil && len(found.steps) == 0
	}
	return found, err
}

// stop returns the position after all the steps, or nil if it has no blanks.
func (found hints) stop() (*sudoku.Position, error) {
	p, err := found.from.After(sudoku.Step{})
	for i := 0; i < len(found.steps) && err == nil; i++ {
		p, err = p.After(found.steps[i])
	}
	if err != nil || variant.Blanks(&p.Entries) == 0 {
		return nil, err
	}
	return &p, nil
}

// writeEnd says where the steps of a draft stop.
func (h *hinter) writeEnd(r *format.Record, end sudoku.Position) error {
	text := fmt.Sprintf("Logic stops here, with %d blanks.", variant.Blanks(&end.Entries))
	if h.out.draws() {
		picture, err := drawStep(end, allMarks, h.out.colors())
		if err != nil {
			return err
		}
		text = "\n" + picture + text
	}
	return h.out.answer(r, text, textField("status", "multiple"), numberField("blanks", variant.Blanks(&end.Entries)))
}

// positionOf returns where the hints start. With --clues, all the record's digits are the player's.
func (h *hinter) positionOf(r *format.Record) (sudoku.Position, error) {
	p := records.PositionOf(r)
	if !h.out.hasFields() { // which write the puzzle in the usual symbols
		p.Symbols = r.Symbols
	}
	if h.Clues == nil {
		return p, nil
	}
	if r.Grid.Shape() != h.Clues.Shape() {
		return p, fmt.Errorf("the grid's shape is %v, but that of --clues is %v", r.Grid.Shape(), h.Clues.Shape())
	}
	p, err := p.After(sudoku.Step{}) // gathers every digit in Entries
	p.Clues = *h.Clues
	return p, err
}

// stepsFrom returns the steps that the flags ask for, or those before an error.
func (h *hinter) stepsFrom(ctx context.Context, p sudoku.Position) (steps []sudoku.Step, err error) {
	if h.List {
		return h.Tutor.List(ctx, p)
	}
	for step, err := range h.Steps(ctx, p) {
		if err != nil {
			return steps, err
		}
		steps = append(steps, step)
		if !h.All && !h.ToPlacement {
			break
		}
	}
	return steps, nil
}

func (h *hinter) write(r *format.Record, found hints) error {
	if h.out.makesPictures() {
		return h.out.writeSteps(r, found, !h.List)
	}
	if h.started && !h.out.hasFields() && (h.All || h.List || h.ToPlacement || h.out.draws()) {
		if err := h.out.line(""); err != nil {
			return err
		}
	}
	h.started = true
	for i, step := range found.steps {
		var err error
		switch {
		case h.out.hasFields():
			err = h.writeFields(*r, step)
		case h.out.draws():
			err = h.draw(found.from, step, i)
			if err == nil && !h.List {
				found.from, err = found.from.After(step)
			}
		default:
			err = h.out.line(step.Text)
		}
		if err != nil {
			return err
		}
	}
	switch {
	case found.end != nil:
		return h.writeEnd(r, *found.end)
	case found.stuck:
		return h.out.answer(r, "None of the chosen techniques applies here.", textField("status", "none"))
	case r.Err != nil || len(found.steps) == 0:
		return h.out.answer(r, "solved", textField("status", "solved"))
	case h.All && h.out.draws():
		picture, err := drawStep(found.from, sudoku.Step{}, h.out.colors())
		if err != nil {
			return err
		}
		return h.out.line("\n" + picture + "Solved.")
	}
	return nil
}

func (h *hinter) draw(p sudoku.Position, step sudoku.Step, index int) error {
	title := step.Technique.String()
	if step.Rating != 0 {
		title += " (" + step.Rating.String() + ")"
	}
	if h.All || h.ToPlacement {
		title = fmt.Sprintf("Step %d: %s", index+1, title)
	}
	if index > 0 {
		title = "\n" + title
	}
	picture, err := drawStep(p, step, h.out.colors())
	if err != nil {
		return err
	}
	return h.out.line(title + "\n" + picture + wrap(step.Text))
}

// writeFields writes a step, which stands even if a later one failed.
func (h *hinter) writeFields(r format.Record, step sudoku.Step) error {
	place, placeErr := json.Marshal(step.Place)
	remove, removeErr := json.Marshal(step.Remove)
	because, becauseErr := json.Marshal(step.Because)
	if err := errors.Join(placeErr, removeErr, becauseErr); err != nil {
		return err
	}
	r.Err = nil
	return h.out.answer(&r, "",
		textField("technique", step.Technique.String()), ratingField("rating", step.Rating),
		format.Field{Key: "place", Value: string(place), Bare: true},
		format.Field{Key: "remove", Value: string(remove), Bare: true},
		format.Field{Key: "because", Value: string(because), Bare: true},
		textField("text", step.Text))
}
