// Package pdf draws pages. Lengths are in points, from the top
// left corner of the page. The same drawing always gives the same bytes.
package pdf

import (
	"bufio"
	"io"
	"maps"
	"math"
	"slices"
	"time"
	"unicode/utf16"

	"codeberg.org/go-pdf/fpdf"

	"sudoku.example/sudoku.git/book/internal/typeset"
)

// Document describes a file as a whole. Empty fields are left out of it.
type Document struct {
	Width, Height           float64
	Title, Author, Language string
	Navigation              bool // whether to keep links and bookmarks
	// Progress, unless it is nil, is called as each page of the file is begun.
	Progress func(page int)
}

// Write writes the file. It calls draw twice, and both calls must draw the same: the
// first finds out which glyphs the fonts need, and if it fails nothing is written.
func (d Document) Write(w io.Writer, draw func(*Canvas) error) error {
	c := NewDraft()
	if err := draw(c); err != nil {
		return err
	}
	c = &Canvas{document: d, fonts: c.fonts, file: &joiner{w: bufio.NewWriter(w), offsets: map[int]int{}}}
	c.main = c.newDocument()
	c.main.SetTitle(textString(d.Title), false)
	c.main.SetAuthor(textString(d.Author), false)
	c.main.SetLang(d.Language)
	c.out = c.main
	if err := draw(c); err != nil {
		return err
	}
	if c.endBatch(); c.err != nil {
		return c.err
	}
	return c.file.addMain(c.main)
}

func (c *Canvas) newDocument() *fpdf.Fpdf {
	out := fpdf.NewCustom(&fpdf.InitType{UnitStr: "pt", Size: fpdf.SizeType{Wd: snap(c.document.Width), Ht: snap(c.document.Height)}})
	out.SetCatalogSort(true)
	out.SetAutoPageBreak(false, 0)
	out.SetCreationDate(time.Unix(0, 0).UTC())
	out.SetModificationDate(time.Unix(0, 0).UTC())
	out.SetProducer("", false)
	for _, font := range c.fonts.fonts {
		out.AddUTF8FontFromBytes(font.name, "", typeset.TrueType(font.glyphs))
	}
	return out
}

// AddPage starts a page.
func (c *Canvas) AddPage() {
	if c.out != nil {
		c.main.AddPage()
		if c.pages > 0 && c.pages%batchPages == 0 {
			c.startBatch()
		}
		if c.out != c.main {
			c.out.AddPage()
		}
		if c.document.Progress != nil {
			c.document.Progress(c.pages + 1)
		}
	}
	c.pages++
}

func (c *Canvas) startBatch() {
	if c.out == c.main {
		// fpdf embeds only the glyphs that it has drawn. The batch will replace this page.
		for _, font := range c.fonts.fonts {
			c.setFont(font, 1)
			c.main.Text(0, 0, string(slices.Collect(maps.Keys(font.glyphs))))
		}
	}
	c.endBatch()
	c.out, c.fontSize, c.fill = c.newDocument(), 0, 0
}

func (c *Canvas) endBatch() {
	if c.out != c.main && c.err == nil {
		c.err = c.file.addBatch(c.out, c.pages-c.out.PageCount())
	}
}

// textString encodes text as UTF-16, which fpdf cannot do above U+FFFF.
func textString(text string) string {
	if text == "" {
		return ""
	}
	encoded := []byte{0xfe, 0xff}
	for _, unit := range utf16.Encode([]rune(text)) {
		encoded = append(encoded, byte(unit>>8), byte(unit))
	}
	return string(encoded)
}

// snap rounds to the file's precision. The bias breaks ties the same way
// whether or not the CPU fuses multiplications.
func snap(v float64) float64 { return math.Round(v*100+1e-4) / 100 }
