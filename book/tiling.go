package book

import (
	"slices"

	"sudoku.example/sudoku.git/book/internal/pdf"
	"sudoku.example/sudoku.git/book/internal/typeset"
)

// Sizes of cells, in points, and of digits, as parts of a cell.
const (
	usualDigit, tightestDigit = 0.64, 0.78

	crowdedDigit = 0.52 // beside a cage's sum

	writableCell, writableSide = 25, 160 // the least that a page is given unasked
	largePrintCell             = 34
	smallAnswerCell            = 12
	largeAnswerCell            = 19
	crowdedCell                = 2.7 // times the least text, to hold a sum and a digit
)

// tiling is an arrangement of equal grids on a page, each with a heading above and perhaps a caption and a note below.
type tiling struct {
	cols, rows            int
	side, height          float64 // of a grid, which is lower than it is wide only on a wide board
	headingSize, noteSize float64
	above, below          float64 // the room for the heading, and for the caption and the note
}

func (t tiling) count() int { return t.cols * t.rows }

// noteLeading is the height of a line below a grid, in ems.
const noteLeading = 1.5

// tile returns the largest grids that fit an area in so many columns and rows, with some lines below each.
func (d design) tile(area pdf.Rect, cols, rows, lines int, aspect float64) tiling {
	t := tiling{cols: cols, rows: rows}
	slot := min(area.Width/float64(cols), area.Height/float64(rows))
	t.headingSize = d.textSize(5 + slot/42)
	t.noteSize = d.textSize(0.75 * t.headingSize)
	t.above, t.below = 1.3*t.headingSize, noteLeading*t.noteSize*float64(lines)
	gapX, gapY := max(12, slot/10), max(8, slot/14)
	t.side = min((area.Width+gapX)/float64(cols)-gapX, ((area.Height+gapY)/float64(rows)-gapY-t.above-t.below)/aspect)
	t.height = aspect * t.side
	return t
}

// square returns the square at whose top a slot's grid stands.
func (t tiling) square(area pdf.Rect, slot int) pdf.Rect {
	return pdf.Rect{
		X:     area.X + spread(area.Width, t.side, t.cols, slot%t.cols),
		Y:     area.Y + spread(area.Height, t.above+t.height+t.below, t.rows, slot/t.cols) + t.above,
		Width: t.side, Height: t.side,
	}
}

// spread returns the offset of item i of n along a length. The items reach both
// ends, unless that would part them too far: then they stay together in the middle.
func spread(length, item float64, n, i int) float64 {
	spare := length - float64(n)*item
	gap := min(spare/float64(max(n-1, 1)), max(item/5, spare/float64(n+1), 16))
	return (spare-gap*float64(n-1))/2 + float64(i)*(item+gap)
}

// tilePuzzles leaves room for a caption. That narrows the grids, which may make the caption longer.
func (d design) tilePuzzles(area pdf.Rect, perPage int, batch []section) tiling {
	noteLines := 1
	if d.NoAnswers && !d.Times {
		noteLines = 0
	}
	for lines := 0; ; lines++ {
		t := d.tileEvenly(area, perPage, lines+noteLines, batch[0].aspect())
		if t.side <= 0 || !slices.ContainsFunc(batch, func(s section) bool { return len(d.caption(t, s, s.notes)) > lines }) {
			return t
		}
	}
}

// caption sets what goes below one of a section's grids, given the grid's own notes.
func (d design) caption(t tiling, s section, notes []string) (lines []typeset.Line) {
	for _, paragraph := range d.captionOf(s, notes) {
		lines = append(lines, d.setter.Wrap(paragraph, typeset.Regular, t.side/t.noteSize)...)
	}
	return lines
}

// tileEvenly returns the best way to put so many grids in an area.
func (d design) tileEvenly(area pdf.Rect, perPage, lines int, aspect float64) (best tiling) {
	for cols := 1; cols <= perPage; cols++ {
		if perPage%cols != 0 {
			continue
		}
		t := d.tile(area, cols, perPage/cols, lines, aspect)
		if cols == 1 || t.side > best.side {
			best = t
		}
	}
	return best
}

// holdsPuzzles reports whether the digits, the heading, the caption and the note of a section's puzzles all fit.
func (d design) holdsPuzzles(t tiling, s section) bool {
	last := s.first + s.count
	heading := d.bold(d.words.say(puzzleTitle, last), t.headingSize).width() + t.headingSize/2 +
		d.plain(d.levelName(s), t.levelSize(d)).width()
	note := 0.0
	if !d.NoAnswers {
		note += d.plain(d.words.say("Answer on page %d", 10*last+100), t.noteSize).width()
	}
	if d.Times {
		note += d.plain(d.words.minutes(999*60), t.noteSize).width() + t.noteSize/2
	}
	return d.holdsBoard(t.side, s) && heading <= t.side && note <= t.side &&
		typeset.Widest(d.caption(t, s, s.notes))*t.noteSize <= t.side
}

func (t tiling) levelSize(d design) float64 { return d.textSize(0.85 * t.headingSize) }

func (d design) holdsBoard(side float64, s section) bool {
	return d.holdsDigits(side, s.span) && (!s.crowded || cellOf(side, s.span) >= crowdedCell*d.leastSize()) &&
		(d.DigitStyle != Numbers || s.size < 10 || cellOf(side, s.span) >= 1.4*d.leastSize())
}

func (d design) holdsDigits(side float64, size int) bool {
	return tightestDigit*cellOf(side, size) >= d.leastSize()
}

// comfortable reports whether there is room to write in the cells.
func (d design) comfortable(t tiling, s section) bool {
	cell := cellOf(t.side, s.span)
	if s.crowded {
		cell /= 1.25
	}
	return t.side >= writableSide && cell >= writableCell && (!d.LargePrint || cell >= largePrintCell)
}

// tileAnswers returns the largest grids that put a section's answers on the fewest pages.
func (d design) tileAnswers(area pdf.Rect, s section) (best tiling, ok bool) {
	fits := func(t tiling) bool {
		return d.holdsBoard(t.side, s) && d.bold(d.words.say(puzzleTitle, s.first+s.count), t.headingSize).width() <= t.side
	}
	if d.AnswersPerPage != 0 {
		best = d.tileEvenly(area, d.AnswersPerPage, 0, s.aspect())
		return best, fits(best)
	}
	const mostAcross = 12
	for cols := 1; cols <= mostAcross; cols++ {
		for rows := 1; rows <= mostAcross; rows++ {
			t := d.tile(area, cols, rows, 0, s.aspect())
			cramped := t.count() > 1 && cellOf(t.side, s.span) < smallAnswerCell
			narrow := (cols > 1 || rows > 2) && float64(cols)*t.side < 0.8*area.Width
			if !fits(t) || cramped || narrow {
				continue
			}
			pages, bestPages := ceilDiv(s.count, t.count()), ceilDiv(s.count, max(best.count(), 1))
			if !ok || pages < bestPages || pages == bestPages && d.betterAnswers(t, best, s.span) {
				best, ok = t, true
			}
		}
	}
	return best, ok
}

// betterAnswers prefers larger grids until they could be taken for puzzles, and then a full page's arrangement.
func (d design) betterAnswers(a, b tiling, size int) bool {
	ideal := max(float64(size)*largeAnswerCell*d.leastSize()/min(d.leastSize(), 11), 110)
	miss := func(t tiling) float64 { return max(t.side/ideal, ideal/t.side) }
	if miss(a) != miss(b) {
		return miss(a) < miss(b)
	}
	return a.count() > b.count()
}

func ceilDiv(a, b int) int { return (a + b - 1) / b }
