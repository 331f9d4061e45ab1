package cli

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/format"
	"sudoku.example/sudoku.git/internal/request"
	"sudoku.example/sudoku.git/internal/request/records"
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
	flags := a.tableFlags(cmd, request.Hint)
	in := a.samuraiFlags(cmd)
	h.out = a.outputFlags(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) (err error) {
		h.out.report = true
		if h.out.chosenFormat() != format.Boxes && !h.out.makesPictures() {
			if err := h.out.requireText(); err != nil {
				return err
			}
		}
		h.Question, err = flags.question(cmd.Context(), in)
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

// walk is a position and the steps from it.
type walk struct {
	from    sudoku.Position
	samurai *sudoku.SamuraiPosition // in place of from
	steps   []sudoku.Step
	stuck   bool // there are blanks, but --list found no step
}

// advance moves the walk's position on by a step.
func (w *walk) advance(step sudoku.Step) (err error) {
	if w.samurai != nil {
		*w.samurai, err = w.samurai.After(step)
	} else {
		w.from, err = w.from.After(step)
	}
	return err
}

func (h *hinter) find(ctx context.Context, r *format.Record) (walk, error) {
	w, err := h.start(r)
	if err != nil {
		return w, err
	}
	w.steps, err = h.stepsFrom(ctx, &w)
	if h.PartialMarks { // a drawing shows the candidates that the steps rest on
		w.from.Marks = nil
	}
	var clash *sudoku.ClashError
	switch {
	case errors.Is(err, sudoku.ErrSolved):
		return w, nil
	case h.Clues == nil && h.SamuraiClues == nil && (errors.Is(err, sudoku.ErrNoSolution) || errors.As(err, &clash)):
		err = fmt.Errorf("%w; if some digits are a player's, give --clues to find the wrong one", err)
	}
	w.stuck = h.List && err == nil && len(w.steps) == 0
	return w, err
}

// start returns a walk with no steps yet. With --clues, all the record's digits are the player's.
func (h *hinter) start(r *format.Record) (w walk, err error) {
	switch {
	case r.Samurai != nil && h.Clues != nil:
		return w, errors.New("it is a samurai, but --clues is one grid")
	case r.Samurai != nil:
		return walk{samurai: &sudoku.SamuraiPosition{Clues: *cmp.Or(h.SamuraiClues, r.Samurai), Entries: *r.Samurai}}, nil
	case h.SamuraiClues != nil:
		return w, errors.New("it is one grid, but --clues is a samurai")
	}
	w.from = records.PositionOf(r)
	if !h.out.hasFields() { // which write the puzzle in the usual symbols
		w.from.Symbols = r.Symbols
	}
	if h.Clues == nil {
		return w, nil
	}
	if r.Grid.Shape() != h.Clues.Shape() {
		return w, fmt.Errorf("the grid has boxes of %v, but --clues has boxes of %v", r.Grid.Shape(), h.Clues.Shape())
	}
	err = w.advance(sudoku.Step{}) // gathers every digit in Entries
	w.from.Clues = *h.Clues
	return w, err
}

// stepsFrom returns the steps that the flags ask for, or those before an error.
func (h *hinter) stepsFrom(ctx context.Context, w *walk) (steps []sudoku.Step, err error) {
	all := h.Steps(ctx, w.from)
	switch {
	case h.List && w.samurai != nil:
		return h.SamuraiList(ctx, *w.samurai)
	case h.List:
		return h.Tutor.List(ctx, w.from)
	case w.samurai != nil:
		all = h.SamuraiSteps(ctx, *w.samurai)
	}
	for step, err := range all {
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

func (h *hinter) write(r *format.Record, w walk) error {
	if h.out.makesPictures() {
		return h.writePictures(r, w)
	}
	if h.started && !h.out.hasFields() && (h.All || h.List || h.ToPlacement || h.out.draws()) {
		if err := h.out.line(""); err != nil {
			return err
		}
	}
	h.started = true
	if w.samurai != nil && h.out.draws() && len(w.steps) > 0 {
		return h.drawSamurai(*w.samurai, w.steps)
	}
	for i, step := range w.steps {
		var err error
		switch {
		case h.out.hasFields():
			err = h.writeFields(*r, step)
		case h.out.draws():
			err = h.draw(w.from, step, i)
			if err == nil && !h.List {
				err = w.advance(step)
			}
		default:
			err = h.out.line(step.Text)
		}
		if err != nil {
			return err
		}
	}
	switch {
	case w.stuck:
		return h.out.answer(r, "None of the chosen techniques applies here.", textField("status", "none"))
	case r.Err != nil || len(w.steps) == 0:
		return h.out.answer(r, "solved", textField("status", "solved"))
	case h.All && h.out.draws():
		picture, err := drawStep(w.from, sudoku.Step{}, h.out.colors())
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
