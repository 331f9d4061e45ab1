package book

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/book/internal/pdf"
	"sudoku.example/sudoku.git/book/internal/typeset"
	"sudoku.example/sudoku.git/internal/drawing"
)

// BareGrid is a grid to place in a layout of your own.
type BareGrid struct {
	Puzzle sudoku.Grid
	// Answer, unless it is zero, has further digits. The clues are then bold.
	Answer sudoku.Grid
}

// WriteBareGrids writes a PDF with a page for each grid and nothing else, but for a
// caption of the rules that no figure shows. It is in black and greys, with cells of 10 mm.
func WriteBareGrids(ctx context.Context, w io.Writer, grids ...BareGrid) error {
	const cell, padding = 10 * millimetre * inch, 1
	if len(grids) == 0 {
		return errors.New("there is no grid to draw")
	}
	if len(grids) > MaxPuzzles {
		return fmt.Errorf("a PDF holds at most %d grids", MaxPuzzles)
	}
	d, err := newDesign(Options{})
	if err != nil {
		return err
	}
	var document pdf.Document
	boards := make([]board, len(grids))
	for i, g := range grids {
		if err := ctx.Err(); err != nil {
			return err
		}
		if g.Answer != (sudoku.Grid{}) && len(g.Answer.Digits()) != len(g.Puzzle.Digits()) {
			return fmt.Errorf("grid %d has an answer of another size", i+1)
		}
		plain := drawing.SceneOf(g.Puzzle.Shape()).Around(cmp.Or(g.Answer, g.Puzzle).Digits())
		s := drawing.Captioned(plain)
		m, span := s.Margin(), spanOf(s)
		side := cell * float64(span)
		b := d.newBoard(s, pdf.Rect{Y: padding, Width: side, Height: side})
		b.frame.X, b.crowded = padding+float64(m.Left)*b.cell, isCrowded(plain)
		boards[i] = b
		document.Width = max(document.Width, b.frame.Right()+float64(m.Right)*b.cell+padding)
		document.Height = max(document.Height, b.frame.Bottom()+float64(m.Bottom)*b.cell+padding)
	}
	return document.Write(w, func(c *pdf.Canvas) error {
		p := newPress(&plan{design: d}, c)
		for i, g := range grids {
			if err := ctx.Err(); err != nil {
				return err
			}
			p.AddPage()
			p.drawBoard(boards[i], darkGrey)
			clues, style := g.Puzzle.Digits(), typeset.RegularDigits
			if g.Answer != (sudoku.Grid{}) {
				p.digits(boards[i], g.Answer.Digits(), clues, style)
				style = typeset.BoldDigits
			}
			p.digits(boards[i], clues, nil, style)
		}
		return cmp.Or(p.err, d.setter.Err())
	})
}
