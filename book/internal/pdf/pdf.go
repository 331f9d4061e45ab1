// Package pdf draws pages. Lengths are in points, from the top
// left corner of the page. The same drawing always gives the same bytes.
package pdf

import (
	"bytes"
	"fmt"
	"io"
	"math"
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
}

// Write writes the file, or nothing if drawing fails. It calls draw twice, and both calls must
// draw the same: the first only finds out which glyphs the fonts need.
func (d Document) Write(w io.Writer, draw func(*Canvas) error) error {
	c := NewDraft()
	if err := draw(c); err != nil {
		return err
	}
	out := fpdf.NewCustom(&fpdf.InitType{UnitStr: "pt", Size: fpdf.SizeType{Wd: snap(d.Width), Ht: snap(d.Height)}})
	out.SetCatalogSort(true)
	out.SetAutoPageBreak(false, 0)
	out.SetCreationDate(time.Unix(0, 0).UTC())
	out.SetModificationDate(time.Unix(0, 0).UTC())
	out.SetProducer("", false)
	out.SetTitle(textString(d.Title), false)
	out.SetAuthor(textString(d.Author), false)
	out.SetLang(d.Language)
	for _, font := range c.fonts.fonts {
		out.AddUTF8FontFromBytes(font.name, "", typeset.TrueType(font.glyphs))
	}
	if err := draw(&Canvas{out: out, fonts: c.fonts, navigation: d.Navigation}); err != nil {
		return err
	}
	var file bytes.Buffer
	if err := out.Output(&file); err != nil {
		return fmt.Errorf("making the PDF: %w", err)
	}
	_, err := w.Write(blankDates(file.Bytes()))
	return err
}

// blankDates removes the dates that fpdf always writes. Spaces take their place, so no offset moves.
func blankDates(file []byte) []byte {
	const dates = "/CreationDate (D:19700101000000)\n/ModDate (D:19700101000000)"
	i := bytes.LastIndex(file, []byte(dates))
	if i >= 0 {
		copy(file[i:], bytes.Repeat([]byte{' '}, len(dates)))
	}
	return file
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
