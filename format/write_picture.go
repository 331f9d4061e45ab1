package format

import (
	"cmp"
	"errors"
	"fmt"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/internal/drawing"
)

func init() {
	registerOutput(outputFormat{name: SVG, open: openPicture, takesSymbols: true, holdsRules: true, holds: []role{roleEntries, roleName}})
	registerOutput(outputFormat{name: PNG, open: openPicture, takesSymbols: true, holdsRules: true, holds: []role{roleEntries}})
}

func openPicture(w *Writer) encoder {
	return encoder{write: w.writePicture, finish: func() error {
		if !w.drawn {
			return errors.New("there is no grid to draw")
		}
		return nil
	}}
}

func (w *Writer) writePicture(record *Record, g *sudoku.Grid) error {
	if record.Err != nil {
		return nil
	}
	shape := g.Shape()
	picture := drawing.Picture{
		Scene: drawing.Captioned(drawing.SceneOf(shape)), Digits: g.Digits(), Clues: g.Digits(), Alphabet: w.alphabet,
		Title: cmp.Or(record.Name, fmt.Sprintf("%d×%[1]d Sudoku", shape.Size())), Description: record.Comment, Pixels: w.options.Pixels,
	}
	if present(&record.Grid) && record.Grid.Shape() == shape {
		picture.Clues = record.Grid.Digits()
	}
	if present(&record.Entries) {
		if record.Entries.Shape() != shape {
			return errors.New("the entries have another shape than the grid")
		}
		for i, entry := range record.Entries.Digits() {
			picture.Digits[i] = cmp.Or(picture.Digits[i], entry)
		}
	}
	return w.drawPicture(picture)
}

func (w *Writer) drawPicture(picture drawing.Picture) (err error) {
	if w.drawn {
		return fmt.Errorf("the %s format holds one grid, and there are more", w.format)
	}
	w.drawn = true
	if w.format == SVG {
		w.text = picture.AppendSVG(w.text)
	} else {
		w.text, err = picture.AppendPNG(w.text)
	}
	return err
}
