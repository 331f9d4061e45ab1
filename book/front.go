package book

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"sudoku.example/sudoku.git/book/internal/pdf"
	"sudoku.example/sudoku.git/book/internal/typeset"
)

// frontMatter draws the pages before the puzzles, and returns where the introduction and the rules begin.
func (p *press) frontMatter() (introduction, rules int) {
	p.titlePage()
	if p.hasCopyright() {
		p.copyrightPage()
	}
	p.contentsPage(p.recto(p.Page() + 1))
	if p.Introduction != "" {
		introduction = p.Page() + 1
		p.essay(introduction, p.words.say("Introduction"), p.Introduction)
	}
	rules = p.Page() + 1
	p.rulesPage(rules)
	return introduction, rules
}

func (p *press) titlePage() {
	p.turnTo(1)
	unit, height := min(p.area.Width, p.area.Height)/100, p.area.Height
	p.y += 0.16 * height
	p.emblem(pdf.Rect{X: p.middle() - 8*unit, Y: p.y, Width: 16 * unit, Height: 16 * unit})
	p.y += 24 * unit
	p.display(p.Title, typeset.Bold, black, 11*unit, 0.26*height)
	p.y += 2 * unit
	p.display(p.Subtitle, typeset.Regular, black, 5*unit, 0.11*height)
	if p.Volume != 0 {
		p.y += 2 * unit
		p.display(p.volume(), typeset.Bold, black, 5*unit, 0.05*height)
	}
	p.y += 4 * unit
	p.Stroke(pdf.Pen{Width: 1.5}, p.middle()-8*unit, p.y, p.middle()+8*unit, p.y)
	p.y += 4 * unit
	count := p.words.say("1 puzzle")
	n := countPuzzles(p.sections)
	if n > 1 {
		count = p.words.say("%d puzzles", n)
	}
	if !p.statesCount(n) {
		p.display(count, typeset.Regular, p.quietGrey(), 4*unit, 0.05*height)
	}
	p.y = max(p.y+2*unit, p.area.Y+0.88*height)
	p.display(p.Author, typeset.Regular, black, 4.5*unit, p.area.Bottom()-p.y)
}

// emblem draws one box, with a few cells shaded.
func (p *press) emblem(r pdf.Rect) {
	const across = 3
	pitch := r.Width / (across - 0.12)
	for i, grey := range []pdf.Color{black, lightGrey, lightGrey, lightGrey, lightGrey, black, lightGrey, black, lightGrey} {
		p.Fill(grey, pdf.Rect{X: r.X + pitch*float64(i%across), Y: r.Y + pitch*float64(i/across), Width: 0.88 * pitch, Height: 0.88 * pitch})
	}
}

func (o *Options) hasCopyright() bool { return o.Author != "" }

func (o *Options) checkMatter() error {
	switch {
	case o.Year != 0 && (o.Year < 1000 || o.Year > 9999):
		return fmt.Errorf("the year %d does not have four digits", o.Year)
	case (o.Year != 0 || o.ISBN != "") && !o.hasCopyright():
		return errors.New("a year or an ISBN goes on the copyright page, which needs an author")
	case o.Worksheet && (o.Year != 0 || o.ISBN+o.Introduction+o.AlsoBy != ""):
		return errors.New("plain sheets have no copyright, introduction or \"also by\" page: a book needs a title")
	case o.Worksheet && o.Teach:
		return errors.New("plain sheets have no pages that teach: a book needs a title")
	case o.ISBN != "" && !isISBN(o.ISBN):
		return fmt.Errorf("%q is not an ISBN: it has 13 or 10 digits, and the last checks the others", o.ISBN)
	}
	return nil
}

func isISBN(text string) bool {
	digits := strings.NewReplacer("-", "", " ", "").Replace(strings.ToUpper(text))
	sum10, sum13 := 0, 0
	for i, c := range digits {
		value := int(c - '0')
		if c == 'X' && i == 9 && len(digits) == 10 {
			value = 10
		} else if c < '0' || c > '9' {
			return false
		}
		sum10, sum13 = sum10+(10-i)*value, sum13+(1+i%2*2)*value
	}
	return len(digits) == 10 && sum10%11 == 0 || len(digits) == 13 && sum13%10 == 0
}

// statesCount reports whether the title or the subtitle already has the number of puzzles.
func (o *Options) statesCount(n int) bool {
	text := strings.NewReplacer(",", "", ".", "", "\u00a0", "").Replace(o.Title + " " + o.Subtitle)
	return slices.Contains(strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsDigit(r) }), strconv.Itoa(n))
}

// copyrightPage sets its few lines at the foot of the title page's back.
func (p *press) copyrightPage() {
	p.turnTo(p.Page() + 1)
	notice := "©"
	if p.Year != 0 {
		notice += " " + strconv.Itoa(p.Year)
	}
	text := strings.Join([]string{p.fullTitle("\n"), notice + " " + p.Author, p.words.say("All rights reserved.")}, "\n")
	if p.ISBN != "" {
		text += "\nISBN " + p.ISBN
	}
	size := p.footerSize()
	lines := p.setter.Wrap(text, typeset.Regular, p.area.Width/size)
	for i, line := range lines {
		p.left(label{line, size, black}, p.area.X, p.area.Bottom()-1.5*size*float64(len(lines)-1-i))
	}
}
