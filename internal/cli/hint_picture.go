package cli

import (
	"errors"
	"io"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/format"
	"sudoku.example/sudoku.git/internal/drawing"
)

// writeSteps draws each step: in the output, or in a numbered file of its own.
// With inTurn, each is drawn on the position that the last one left.
func (o *output) writeSteps(r *format.Record, found hints, inTurn bool) error {
	switch {
	case o.format == barePDF:
		return usagef("steps and pencil marks are drawn as svg or png, and not as pdf")
	case len(found.steps) == 0 && r.Err != nil:
		return o.record(r)
	case found.stuck:
		return errors.New("there is no step to draw: none of the chosen techniques applies here")
	case len(found.steps) == 0:
		return errors.New("there is no step to draw: the puzzle is solved")
	case o.nextFile == nil && (len(found.steps) > 1 || o.written):
		return usagef("a picture holds one step, and there are more: number the files, as in -o step-%%03d.%s", o.format)
	}
	for _, step := range found.steps {
		err := o.writeStep(found.from, step)
		if err == nil && inTurn {
			found.from, err = found.from.After(step)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (o *output) writeStep(from sudoku.Position, step sudoku.Step) error {
	picture, err := drawing.StepPicture(from, step)
	if err != nil {
		return err
	}
	picture.Pixels = o.options.Pixels
	var file []byte
	if o.format == format.SVG {
		file = picture.AppendSVG(nil)
	} else if file, err = picture.AppendPNG(nil); err != nil {
		return err
	}
	write := func(w io.Writer) error {
		_, err := w.Write(file)
		return err
	}
	if o.nextFile != nil {
		return o.nextFile(write)
	}
	// The picture is the whole output, so no record may add to it.
	o.written = true
	o.records, err = format.NewWriter(io.Discard, format.Line, format.WriteOptions{})
	return errors.Join(err, write(o.buffer))
}
