package book_test

import (
	"bytes"
	"image"
	"image/png"
	"io"
	"math"
	"strings"
	"testing"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/book"
)

func coveredBook(t *testing.T, n int, o book.Options) *book.Book {
	t.Helper()
	o.Title, o.Author, o.Trim, o.PerPage, o.Print = "Winter", "Press", book.Trim{Width: 5, Height: 8}, 1, true
	b, err := book.New(o)
	if err == nil {
		err = b.Generate(t.Context(), sudoku.Options{Seed: "a", Difficulty: sudoku.Easy.Difficulty()}, 0, n)
	}
	if err != nil {
		t.Fatal(err)
	}
	return b
}

func TestCoverFitsItsInterior(t *testing.T) {
	for _, c := range []struct {
		puzzles int
		paper   book.Paper
		perPage float64
		spine   string
	}{{30, book.White, 0.002252, ""}, {120, book.Cream, 0.0025, "Winter Press"}} {
		blurb := strings.Repeat("A long blurb makes the samples give way. ", 40)
		b := coveredBook(t, c.puzzles, book.Options{Paper: c.paper, Cover: book.Cover{Blurb: blurb}})
		spine := 72 * c.perPage * float64(len(render(t, b).pages()))
		cover := renderWith(t, b.WriteCover)
		pages := cover.pages()
		p, fold := pages[0], 9+5*72.0
		if len(pages) != 1 || math.Abs(p.Width-(2*fold+spine)) > 0.01 || p.Height != 8.25*72 {
			t.Errorf("%d pages of %v × %v, for a spine of %v", len(pages), p.Width, p.Height, spine)
		}
		if got := p.text(fold, 0, fold+spine, p.Height); got != c.spine {
			t.Errorf("the spine says %q, want %q", got, c.spine)
		}
		if got := p.text(fold-2.25*72, p.Height-9-1.45*72, fold, p.Height); got != "" {
			t.Errorf("the barcode's space has %q", got)
		}
		if back := p.text(0, 0, fold, p.Height); strings.Count(back, "samples") != 40 {
			t.Errorf("the back says %q", back)
		}
		for _, w := range p.Words {
			if min(w.Left, w.Top, p.Width-w.Right, p.Height-w.Bottom) < 18 {
				t.Errorf("%+v is too near the knife", w)
			}
		}
		if !bytes.Equal(cover.data, renderWith(t, b.WriteCover).data) {
			t.Error("the same cover has other bytes")
		}
	}
}

func TestLargePrintLeavesTheCoverAlone(t *testing.T) {
	cover := func(large bool) []byte {
		return renderWith(t, coveredBook(t, 30, book.Options{LargePrint: large, NoAnswers: true}).WriteCover).data
	}
	if !bytes.Equal(cover(false), cover(true)) {
		t.Error("the covers differ")
	}
}

func blankPNG(t *testing.T, width, height int) []byte {
	t.Helper()
	var file bytes.Buffer
	if err := png.Encode(&file, image.NewAlpha(image.Rect(0, 0, width, height))); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func TestCoverImage(t *testing.T) {
	// The front and its bleed are 5.125 × 8.25 in.
	b := coveredBook(t, 30, book.Options{Cover: book.Cover{Image: blankPNG(t, 1538, 3000), NoTitle: true}})
	cover := renderWith(t, b.WriteCover)
	_, images, _ := strings.Cut(cover.run("pdfimages", "-list", "@"), "-\n")
	if f := strings.Fields(images); strings.Count(images, "\n") != 1 || f[3] != "1538" || f[12] != "300" || f[13] != "300" {
		t.Errorf("the images, which must have no mask, are\n%s", images)
	}
	if p := cover.pages()[0]; p.text(p.Width/2, 0, p.Width, p.Height) != "" {
		t.Errorf("the front has words: %v", p)
	}
}

func TestCoverRefuses(t *testing.T) {
	for pattern, cover := range map[string]book.Cover{
		"299 DPI on this front: 300 DPI needs 1538×2475": {Image: blankPNG(t, 1537, 3000)},
		"not a JPEG or PNG":     {Image: []byte("GIF89a")},
		"not one of berry":      {Theme: "plaid"},
		"needs an image":        {NoTitle: true},
		"the blurb has 2001 ch": {Blurb: strings.Repeat("a", 2001)},
	} {
		_, err := book.New(book.Options{Trim: book.Trim{Width: 5, Height: 8}, Print: true, Cover: cover})
		wantError(t, err, pattern)
	}
	wide := coveredBook(t, 30, book.Options{Cover: book.Cover{Blurb: strings.Repeat("w", 80)}})
	wantError(t, wide.WriteCover(t.Context(), io.Discard), "the blurb does not fit")
	sheets, _ := book.New(book.Options{})
	wantError(t, sheets.WriteCover(t.Context(), io.Discard), "only a book for print")
}
