package book

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"strings"

	"sudoku.example/sudoku.git/book/internal/pdf"
	"sudoku.example/sudoku.git/book/internal/typeset"
	"sudoku.example/sudoku.git/internal/drawing"
)

const white pdf.Color = 0xffffff

// coverPress draws a cover: from left to right the back, the spine and the front.
type coverPress struct {
	*press
	theme
	entries []entry
}

func (p *coverPress) draw(spineWidth float64) error {
	back := pdf.Rect{X: bleed, Y: bleed, Width: p.pageWidth(), Height: p.pageHeight()}
	spine, front := back, back
	spine.X, spine.Width, front.X = back.Right(), spineWidth, back.Right()+spineWidth
	p.AddPage()
	p.Fill(p.ground, pdf.Rect{Width: front.Right() + bleed, Height: front.Bottom() + bleed})
	p.drawBack(back)
	p.drawFront(front)
	p.drawSpine(spine)
	return cmp.Or(p.err, p.setter.Err())
}

// inside keeps well clear of the knife and the fold.
func inside(face pdf.Rect) pdf.Rect {
	margin := max(0.375*inch, 0.07*face.Width)
	return pdf.Rect{X: face.X + margin, Y: face.Y + margin, Width: face.Width - 2*margin, Height: face.Height - 2*margin}
}

// drawFront makes the title as large as it can be, since a shop shows the front an inch high.
func (p *coverPress) drawFront(front pdf.Rect) {
	area, unit := inside(front), min(front.Width, front.Height/1.4)/100
	title := p.fit(p.Title, typeset.Bold, 24*unit, area.Width, 0.24*area.Height)
	subtitle := p.fit(p.Subtitle, typeset.Bold, 6*unit, area.Width, 0.085*area.Height)
	volume := p.fit(p.volume(), typeset.Bold, 7*unit, area.Width, 0.07*area.Height)
	author := p.fit(p.Author, typeset.Regular, 6*unit, area.Width, 0.07*area.Height)
	top, foot := area.Y+title.height()+subtitle.height()+volume.height()+5*unit, area.Bottom()-author.height()
	if p.Cover.Image != nil {
		whole := pdf.Rect{X: front.X, Width: front.Width + bleed, Height: front.Height + 2*bleed}
		p.JPEG(p.Cover.Image, whole)
		if p.Cover.NoTitle {
			return
		}
		whole.X, whole.Width = whole.X-1, whole.Width+1 // or the image's edge may show as a hairline
		p.Fill(p.ground, pdf.Rect{X: whole.X, Width: whole.Width, Height: top})
		if p.Author != "" {
			p.Fill(p.ground, pdf.Rect{X: whole.X, Y: foot - 3*unit, Width: whole.Width, Height: whole.Bottom() - foot + 3*unit})
		}
	} else {
		p.showcase(front, pdf.Rect{X: area.X, Y: top + unit, Width: area.Width, Height: foot - top - 4*unit}, unit)
	}
	p.centred(title, p.text, area, area.Y)
	p.centred(subtitle, p.accent, area, area.Y+title.height()+1.5*unit)
	p.centred(volume, p.text, area, area.Y+title.height()+subtitle.height()+2.5*unit)
	p.centred(author, p.text, area, foot)
}

// showcase draws one of the book's puzzles, above a band that says what the book holds.
func (p *coverPress) showcase(front, room pdf.Rect, unit float64) {
	bandHeight, gap := 11*unit, 5*unit
	side := min(room.Width, room.Height-bandHeight-gap)
	top := room.Y + (room.Height-side-bandHeight-gap)/2
	p.sample(p.frontPuzzle(), pdf.Rect{X: room.X + (room.Width-side)/2, Y: top, Width: side, Height: side})
	band := pdf.Rect{X: front.X, Y: top + side + gap, Width: front.Width + bleed, Height: bandHeight}
	p.Fill(p.accent, band)
	summary := p.fit(p.summary(), typeset.Bold, 6*unit, room.Width, 0.85*bandHeight)
	p.centred(summary, p.ground, room, band.Y+(bandHeight-summary.height())/2)
}

// summary gives the count, unless the title or subtitle has, and the range of levels.
func (p *coverPress) summary() string {
	byLevel := func(a, b entry) int { return cmp.Compare(a.level, b.level) }
	easiest, hardest := slices.MinFunc(p.entries, byLevel).level, slices.MaxFunc(p.entries, byLevel).level
	levels := strings.Join(slices.Compact([]string{p.words.level(easiest), p.words.level(hardest)}), " – ")
	if n := len(p.entries); n > 1 && !p.statesCount(n) {
		return p.words.say("%d puzzles", n) + " · " + levels
	}
	return levels
}

// frontPuzzle returns the first puzzle of the size nearest 9×9.
func (p *coverPress) frontPuzzle() entry {
	distance := func(e entry) int { return max(e.size-9, 9-e.size) }
	return slices.MinFunc(p.entries, func(a, b entry) int { return cmp.Compare(distance(a), distance(b)) })
}

// sample draws a puzzle on a white card, with each clue's cell tinted by its digit. A
// variant with hardly any clues or figures under them is tinted by a third of its solution.
func (p *coverPress) sample(e entry, card pdf.Rect) {
	rim := card.Width / 60
	p.Fill(white, card)
	puzzle := e.grid()
	clues := puzzle.Digits()
	b := p.newBoard(drawing.SceneOf(puzzle.Shape()).Around(clues), pdf.Rect{X: card.X + rim, Y: card.Y + rim, Width: card.Width - 2*rim, Height: card.Height - 2*rim})
	b.inColor = true
	bare := len(clues)-bytes.Count(clues, []byte{0}) < e.size && b.Below == nil
	for i, digit := range e.solution {
		if clues[i] != 0 || bare && int(digit) <= len(p.tints) {
			p.Fill(p.tints[int(digit)%len(p.tints)], b.cells(i/b.Cols, i%b.Cols, 1, 1))
		}
	}
	p.drawBoard(b, midGrey)
	if b.roomy {
		p.digits(b, clues, nil, typeset.BoldDigits)
	}
}

func (p *coverPress) drawBack(back pdf.Rect) {
	const samples = 2
	barcode := pdf.Rect{X: back.Right() - barcodeGap - barcodeWidth, Y: back.Bottom() - barcodeGap - barcodeHeight, Width: barcodeWidth, Height: barcodeHeight}
	p.Fill(white, barcode)
	area, unit := inside(back), min(back.Width, back.Height/1.4)/100
	area.Height = barcode.Y - 5*unit - area.Y
	heading := p.fit(p.fullTitle("\n"), typeset.Bold, 8*unit, area.Width, 0.14*area.Height)
	p.centred(heading, p.accent, area, area.Y)
	area = lowered(area, heading.height()+4*unit)

	// The samples give way to a long blurb.
	side := min((area.Width-5*unit)/samples, 0.5*area.Height)
	blurb := p.fitBlurb(max(12, 3.9*unit), 10, area.Width, area.Height-side-5*unit)
	if !blurb.fits(area.Width, area.Height-side-5*unit) {
		side, blurb = 0, p.fitBlurb(12, minTextSize, area.Width, area.Height)
	}
	if !blurb.fits(area.Width, area.Height) {
		p.err = fmt.Errorf("the blurb does not fit the back of a trim of %v in text of %d pt; what would fit: a shorter blurb, or shorter words", p.Trim, minTextSize)
	}
	for i, line := range blurb.lines {
		p.Text(line, blurb.size, p.text, area.X, area.Y+(1+float64(i)*blurb.leading)*blurb.size)
	}
	if side == 0 {
		return
	}
	area = lowered(area, blurb.height())
	left := area.X + (area.Width-samples*side-5*unit)/2
	for i := range samples {
		e := p.entries[(2*i+1)*len(p.entries)/(2*samples)] // from all through the book
		p.sample(e, pdf.Rect{X: left + float64(i)*(side+5*unit), Y: area.Y + (area.Height-side)/2 + unit, Width: side, Height: side})
	}
}

// drawSpine sets the title and the volume, and the author if there is room, from the top down. A thin spine stays plain.
func (p *coverPress) drawSpine(spine pdf.Rect) {
	const em = capHeight + descent + 0.06 // with room for an accent
	length, size := inside(pdf.Rect{Width: spine.Height}).Width, min((spine.Width-2*spineClearance)/em, 26)
	title, author := p.setter.Line(p.fullTitle(" · "), typeset.Bold), p.setter.Line(p.Author, typeset.Regular)
	if p.Volume != 0 && (title.Width+2)*minTextSize > length { // it must still tell the volumes apart
		title = p.setter.Line(p.volume(), typeset.Bold)
	}
	if (title.Width+2+author.Width)*minTextSize > length {
		author = typeset.Line{}
	}
	size = min(size, length/(title.Width+2+author.Width))
	if p.pages < minSpinePages || size < minTextSize {
		return
	}
	x, y := spine.X+spine.Width/2, spine.Y+spine.Height/2
	p.Downward(x, y, func() {
		baseline := y + (em/2-descent)*size
		p.Text(title, size, p.text, x-length/2, baseline)
		p.Text(author, size, p.accent, x+length/2-author.Width*size, baseline)
	})
}

// textBlock is lines of one size.
type textBlock struct {
	lines         []typeset.Line
	size, leading float64
}

func (b textBlock) height() float64 { return float64(len(b.lines)) * b.leading * b.size }

func (b textBlock) fits(width, height float64) bool {
	return typeset.Widest(b.lines)*b.size <= width && b.height() <= height
}

// fit sets a heading as large as a room allows, up to a size.
func (p *coverPress) fit(text string, style typeset.Style, size, width, height float64) textBlock {
	if text == "" {
		return textBlock{}
	}
	for ; size >= minTextSize; size -= max(0.25, size/40) {
		b := textBlock{p.setter.Balance(text, style, width/size), size, 1.12}
		if b.fits(width, height) {
			return b
		}
	}
	p.err = fmt.Errorf("%q does not fit the cover in text of %d pt; what would fit: shorter text, or a larger trim", text, minTextSize)
	return textBlock{}
}

// fitBlurb shrinks the blurb toward a room, but not below a size. With none given, it says what the book holds.
func (p *coverPress) fitBlurb(size, least, width, height float64) textBlock {
	text := cmp.Or(p.Cover.Blurb, p.summary()+"\n\n"+p.words.say("Each puzzle has one solution."))
	for ; ; size = max(size-0.5, least) {
		b := textBlock{size: size, leading: 1.4}
		for paragraph := range strings.SplitSeq(text, "\n") {
			if paragraph == "" {
				b.lines = append(b.lines, typeset.Line{})
			}
			b.lines = append(b.lines, p.setter.Wrap(paragraph, typeset.Regular, width/size)...)
		}
		if b.fits(width, height) || size == least {
			return b
		}
	}
}

func (p *coverPress) centred(b textBlock, color pdf.Color, across pdf.Rect, top float64) {
	for i, line := range b.lines {
		baseline := top + ((float64(i)+0.5)*b.leading+capHeight/2)*b.size
		p.Text(line, b.size, color, across.X+(across.Width-line.Width*b.size)/2, baseline)
	}
}
