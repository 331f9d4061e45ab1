package book

import "fmt"

// Amazon KDP's rules for a paperback in black ink, with no bleed.
// Every book keeps the first two, since they also keep it legible.
const (
	minTextSize = 7    // points
	minLine     = 0.75 // points
	minOutside  = 0.25 * inch
	minPages    = 24
)

// gutter is the least inside margin for books of up to so many pages.
type gutter struct {
	pages int
	width float64
}

var gutters = []gutter{{150, 0.375 * inch}, {300, 0.5 * inch}, {500, 0.625 * inch}, {700, 0.75 * inch}, {828, 0.875 * inch}}

// maxPages gives a trim between the published ones the limit of the next wider.
func maxPages(t Trim, paper Paper) int {
	most := [...]int{White: 828, Cream: 776}
	switch {
	case t.Width > 8.3:
		most = [...]int{590, 550}
	case t.Width > 8.25 || t.Width > 8 && t.Height > 8.25: // A4
		most = [...]int{780, 730}
	case t.Width > 8:
		most = [...]int{800, 750}
	}
	return most[paper]
}

// KDP's rules for a cover.
const (
	bleed          = 0.125 * inch
	minSpinePages  = 79 // for text on the spine
	spineClearance = 0.0625 * inch
	barcodeWidth   = 2 * inch
	barcodeHeight  = 1.2 * inch
	barcodeGap     = 0.25 * inch // from the spine and the foot
)

func spineWidth(pages int, paper Paper) float64 {
	return float64(pages) * [...]float64{White: 0.002252, Cream: 0.0025}[paper] * inch
}

func checkKDPTrim(t Trim) error {
	if t.Width < 4 || t.Width > 8.5 || t.Height < 6 || t.Height > a4.Height {
		return fmt.Errorf("KDP does not print a trim of %v: 4 to 8.5 inches wide by 6 to 11.69 high would fit, such as 6x9", t)
	}
	return nil
}

// Paper is the stock of a printed book. It sets the spine's width and the most pages. The zero value is White.
type Paper uint8

// The papers.
const (
	White Paper = iota
	Cream
)

var paperNames = []string{White: "white", Cream: "cream"}

// String returns "white" or "cream".
func (p Paper) String() string { return nameOf(p, "Paper", paperNames) }

// MarshalText returns the text of [Paper.String].
func (p Paper) MarshalText() ([]byte, error) { return []byte(p.String()), nil }

// UnmarshalText reads "white" or "cream".
func (p *Paper) UnmarshalText(text []byte) error {
	return setByName(p, string(text), paperNames, fmt.Errorf("paper %q is neither white nor cream", text))
}
