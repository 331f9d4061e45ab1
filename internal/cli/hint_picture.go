package cli

import (
	"errors"
	"io"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/format"
	"sudoku.example/sudoku.git/internal/drawing"
)

// writePictures draws each step: in the output, or in a numbered file of its own.
func (h *hinter) writePictures(r *format.Record, found hints) error {
	switch {
	case h.out.format == barePDF:
		return usagef("a step is drawn as svg or png, and not as pdf")
	case len(found.steps) == 0 && r.Err != nil:
		return h.out.record(r)
	case found.stuck:
		return errors.New("there is no step to draw: none of the chosen techniques applies here")
	case len(found.steps) == 0:
		return errors.New("there is no step to draw: the puzzle is solved")
	case h.out.nextFile == nil && (len(found.steps) > 1 || h.out.written):
		return usagef("a picture holds one step, and there are more: number the files, as in -o step-%%03d.%s", h.out.format)
	}
	for _, step := range found.steps {
		err := h.writePicture(found.from, step)
		if err == nil && !h.List {
			found.from, err = found.from.After(step)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (h *hinter) writePicture(from sudoku.Position, step sudoku.Step) error {
	picture, err := drawing.StepPicture(from, step)
	if err != nil {
		return err
	}
	o := h.out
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
