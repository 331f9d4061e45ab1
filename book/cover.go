package book

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"sudoku.example/sudoku.git/book/internal/pdf"
)

// Cover describes a printed book's cover, beyond its title, subtitle and author.
type Cover struct {
	// Blurb is the text on the back, of up to 2,000 characters. A newline ends a paragraph.
	Blurb string
	// Theme names the colours: ocean (the default), sunset, forest, berry or lemon.
	Theme string
	// Image is a JPEG or PNG file for the front, in place of one of the book's
	// puzzles. A JPEG is turned as its EXIF data says. It is cropped about its middle, and must then have 300 DPI.
	Image []byte
	// NoTitle leaves the front to an Image that has its own words.
	NoTitle bool
}

const maxBlurbLength = 2000

// theme is a cover's colours. The tints shade a puzzle's cells, and are pale enough for black digits.
type theme struct {
	ground, text, accent pdf.Color
	tints                [3]pdf.Color
}

var themes = map[string]theme{
	"ocean":  {0x0f2f57, 0xffffff, 0xffc933, [3]pdf.Color{0xffd75e, 0x7fd4e6, 0xc4e7f5}},
	"sunset": {0xb8321f, 0xffffff, 0xffd97a, [3]pdf.Color{0xffd97a, 0xffa882, 0xffe3cf}},
	"forest": {0x14452f, 0xffffff, 0xd4e86a, [3]pdf.Color{0xd4e86a, 0x8fd6a8, 0xf6e3a8}},
	"berry":  {0x4a1a5e, 0xffffff, 0xffb0cf, [3]pdf.Color{0xffb0cf, 0xcdb0f0, 0xffe3a3}},
	"lemon":  {0xffd629, 0x14141e, 0x12356e, [3]pdf.Color{0xffe883, 0x9fd0ff, 0xffb9a0}},
}

// tidyCover checks the cover's options, before any puzzle is made. It leaves the
// theme as a key of themes, and the image as a JPEG in the shape of the front.
func (d *design) tidyCover() error {
	c := &d.Cover
	name := strings.ToLower(cmp.Or(c.Theme, "ocean"))
	switch _, known := themes[name]; {
	case !known:
		return fmt.Errorf("the theme %q is not one of %s", c.Theme, strings.Join(slices.Sorted(maps.Keys(themes)), ", "))
	case c.NoTitle && c.Image == nil:
		return errors.New("a front with no title needs an image")
	}
	c.Theme = name
	err := d.tidyTexts(textField{"blurb", &c.Blurb, maxBlurbLength})
	if err == nil && c.Image != nil {
		c.Image, err = cropImage(c.Image, d.pageWidth()+bleed, d.pageHeight()+2*bleed)
	}
	return err
}

// WriteCover writes the back, spine and front as one page, for the interior that
// [Book.WritePDF] writes. It follows Amazon KDP's published rules, so the options must have Print.
func (b *Book) WriteCover(ctx context.Context, w io.Writer) error {
	if !b.design.Print {
		return errors.New("only a book for print has a cover")
	}
	p, err := b.layOut()
	if err := cmp.Or(err, ctx.Err()); err != nil {
		return err
	}
	p = new(*p)
	p.LargePrint = false // its sizes would burst the cells of the small puzzles
	spine := spineWidth(p.pages, p.Paper)
	document := pdf.Document{Width: 2*(p.pageWidth()+bleed) + spine, Height: p.pageHeight() + 2*bleed}
	return document.Write(w, func(c *pdf.Canvas) error {
		return (&coverPress{press: newPress(p, c), theme: themes[p.Cover.Theme], entries: inOrder(b.entries)}).draw(spine)
	})
}
