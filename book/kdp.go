package book

import "fmt"

// Amazon KDP's rules for a paperback in black ink on white paper, with no bleed.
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

func gutters() []gutter {
	return []gutter{{150, 0.375 * inch}, {300, 0.5 * inch}, {500, 0.625 * inch}, {700, 0.75 * inch}, {828, 0.875 * inch}}
}

// maxPages gives a trim between the published ones the limit of the next wider.
func maxPages(t Trim) int {
	switch {
	case t.Width > 8.3:
		return 590
	case t.Width > 8:
		return 780
	}
	return 828
}

func checkKDPTrim(t Trim) error {
	if t.Width < 4 || t.Width > 8.5 || t.Height < 6 || t.Height > a4().Height {
		return fmt.Errorf("KDP does not print a trim of %v: 4 to 8.5 inches wide by 6 to 11.69 high would fit, such as 6x9", t)
	}
	return nil
}
