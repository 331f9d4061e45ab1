package format

import (
	"errors"
	"fmt"
	"image"
	"image/color"
	"iter"

	"sudoku.example/sudoku.git"
)

// picture is the layout that SVG and PNG share, in SVG's pixels.
type picture struct {
	shape         sudoku.Shape
	digits, clues []uint8
	alphabet      string
}

const (
	cellSide  = 48
	margin    = 4
	thinLine  = 1
	thickLine = 3
	fontSize  = 30
)

// Clues are bold as well as dark, so that they differ without color too.
var (
	inkColor    = color.RGBA{0x1a, 0x1a, 0x1a, 0xff}
	thinColor   = color.RGBA{0x9a, 0xa0, 0xa6, 0xff}
	solvedColor = color.RGBA{0x1a, 0x5f, 0xc8, 0xff}
)

func (w *Writer) writePicture(record *Record, g *sudoku.Grid) (err error) {
	if record.Err != nil {
		return nil
	}
	if w.drawn {
		return fmt.Errorf("the %s format holds one grid, and there are more", w.format)
	}
	p := picture{shape: g.Shape(), digits: g.Digits(), clues: g.Digits(), alphabet: w.alphabet}
	if present(&record.Grid) && record.Grid.Shape() == p.shape {
		p.clues = record.Grid.Digits()
	}
	if present(&record.Entries) {
		if record.Entries.Shape() != p.shape {
			return errors.New("the entries have another shape than the grid")
		}
		for i, entry := range record.Entries.Digits() {
			if p.digits[i] == 0 {
				p.digits[i] = entry
			}
		}
	}
	if w.drawn = true; w.format == SVG {
		w.text = p.appendSVG(w.text, record)
	} else {
		w.text, err = p.appendPNG(w.text)
	}
	return err
}

func (p *picture) side() int { return p.shape.Size()*cellSide + 2*margin + thinLine }

// lines returns the lines between cells, or those around boxes.
func (p *picture) lines(thick bool) (lines []image.Rectangle) {
	spread := 0
	if thick {
		spread = (thickLine - thinLine) / 2
	}
	for i := range p.shape.Size() + 1 {
		at, end := margin+i*cellSide, p.side()-margin
		if (i%p.shape.BoxRows() == 0) == thick {
			lines = append(lines, image.Rect(margin, at, end, at+thinLine).Inset(-spread))
		}
		if (i%p.shape.BoxCols() == 0) == thick {
			lines = append(lines, image.Rect(at, margin, at+thinLine, end).Inset(-spread))
		}
	}
	return lines
}

// symbols yields the center and character of each clue, or of each other digit.
func (p *picture) symbols(clues bool) iter.Seq2[image.Point, rune] {
	return func(yield func(image.Point, rune) bool) {
		for i, digit := range p.digits {
			cell := cellAt(i, p.shape)
			center := image.Pt(cell.Col, cell.Row).Mul(cellSide).Add(image.Pt(margin+cellSide/2, margin+cellSide/2))
			if digit != 0 && (p.clues[i] != 0) == clues && !yield(center, rune(p.alphabet[digit-1])) {
				return
			}
		}
	}
}
