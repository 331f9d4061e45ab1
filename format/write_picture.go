package format

import (
	"cmp"
	"errors"
	"fmt"
	"runtime"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/internal/drawing"
	"sudoku.example/sudoku.git/internal/rule"
	"sudoku.example/sudoku.git/internal/variant"
)

func init() {
	registerPicture(SVG, []role{roleEntries, roleName}, func(p *drawing.Picture, text []byte) ([]byte, error) { return p.AppendSVG(text), nil })
	if runtime.GOOS != "js" { // so that the linker leaves the fonts out of the WebAssembly
		registerPicture(PNG, []role{roleEntries}, (*drawing.Picture).AppendPNG)
	}
}

// registerPicture registers a format that draws exactly one puzzle.
func registerPicture(name Format, holds []role, appendFile func(*drawing.Picture, []byte) ([]byte, error)) {
	open := func(w *Writer) encoder {
		drawn := false
		write := func(record *Record, g *sudoku.Grid) error {
			if record.Err != nil {
				return nil
			}
			picture, err := w.pictureOf(record, g)
			if err != nil {
				return err
			}
			if drawn {
				return fmt.Errorf("the %s format holds one grid, and there are more", name)
			}
			drawn = true
			w.text, err = appendFile(picture, w.text)
			return err
		}
		return encoder{write: write, finish: func() error {
			if !drawn {
				return errors.New("there is no grid to draw")
			}
			return nil
		}}
	}
	registerOutput(outputFormat{name: name, open: open, holds: holds, takesSymbols: true, takesPixels: true, holdsRules: true, holdsOverlapping: true})
}

func (w *Writer) pictureOf(record *Record, g *sudoku.Grid) (*drawing.Picture, error) {
	shape := g.Shape()
	kind := fmt.Sprintf("%d×%[1]d", shape.Size())
	if variant.IsOverlapping(shape) {
		kind = rule.Title(shape.String())
	}
	picture := &drawing.Picture{
		Scene: drawing.Captioned(drawing.SceneOf(shape)), Digits: g.Digits(), Clues: g.Digits(), Alphabet: w.alphabet,
		Title: cmp.Or(record.Name, kind+" Sudoku"), Description: record.Comment, Pixels: w.options.Pixels,
	}
	if present(&record.Grid) && record.Grid.Shape() == shape {
		picture.Clues = record.Grid.Digits()
	}
	if present(&record.Entries) {
		if record.Entries.Shape() != shape {
			return nil, errors.New("the entries have another shape than the grid")
		}
		for i, entry := range record.Entries.Digits() {
			picture.Digits[i] = cmp.Or(picture.Digits[i], entry)
		}
	}
	return picture, nil
}
