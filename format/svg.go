package format

import (
	"cmp"
	"fmt"
	"image/color"
)

// baseline is how far below a cell's center its digit stands. Renderers disagree
// on dominant-baseline, so this is half the height of a digit in usual fonts.
const baseline = 11

func (p *picture) appendSVG(text []byte, record *Record) []byte {
	hex := func(c color.RGBA) string { return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B) }
	text = fmt.Appendf(text, `<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%[1]d" viewBox="0 0 %[1]d %[1]d" role="img">`+"\n<title>", p.side())
	text = append(appendXMLText(text, cmp.Or(record.Name, fmt.Sprintf("%d×%[1]d Sudoku", p.shape.Size()))), "</title>\n"...)
	if record.Comment != "" {
		text = append(appendXMLText(append(text, "<desc>"...), record.Comment), "</desc>\n"...)
	}
	text = fmt.Appendf(text, `<rect width="%d" height="%[1]d" fill="#fff"/>`+"\n", p.side())

	path := func(thick bool, fill color.RGBA) {
		text = fmt.Appendf(text, `<path fill="%s" d="`, hex(fill))
		for _, line := range p.lines(thick) {
			text = fmt.Appendf(text, "M%d %dh%dv%dh-%[3]dz", line.Min.X, line.Min.Y, line.Dx(), line.Dy())
		}
		text = append(text, "\"/>\n"...)
	}
	path(false, thinColor)
	path(true, inkColor)

	group := func(clues bool, class, weight string, fill color.RGBA) {
		text = fmt.Appendf(text, `<g class="%s" fill="%s" font-family="Helvetica, Arial, sans-serif" font-size="%d" font-weight="%s" text-anchor="middle">`+"\n",
			class, hex(fill), fontSize, weight)
		for center, symbol := range p.symbols(clues) {
			text = fmt.Appendf(text, `<text x="%d.5" y="%d">%c</text>`+"\n", center.X, center.Y+baseline, symbol)
		}
		text = append(text, "</g>\n"...)
	}
	group(true, "clues", "bold", inkColor)
	group(false, "solved", "normal", solvedColor)
	return append(text, "</svg>\n"...)
}
