package book

import (
	"cmp"
	"context"
	"strings"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/book/internal/pdf"
	"sudoku.example/sudoku.git/book/internal/typeset"
	"sudoku.example/sudoku.git/internal/drawing"
	"sudoku.example/sudoku.git/internal/variant"
)

// book draws every page.
func (p *press) book(ctx context.Context, lessons map[int]lesson) error {
	if !p.Worksheet {
		p.frontMatter()
	}
	unopened := p.sections // sections that share pages are all opened before the first of their puzzles
	for _, s := range p.sections {
		for ; len(unopened) > 0 && unopened[0].firstOpener() < s.puzzles.page; unopened = unopened[1:] {
			p.openers(unopened[0], lessons)
		}
		for i := 0; i < s.count && ctx.Err() == nil; i++ {
			p.puzzle(s, i, s.entries[i])
		}
	}
	if !p.NoAnswers {
		if p.hasDividers() {
			p.divider(p.answer, p.words.say(answersTitle), 0, "", p.answersNote())
		}
		for _, s := range p.sections {
			for i := 0; i < s.count && ctx.Err() == nil; i++ {
				p.solution(s, i, s.entries[i])
			}
		}
	}
	if p.alsoBy != 0 {
		p.essay(p.alsoBy, p.words.say(alsoByTitle), p.AlsoBy)
	}
	p.turnTo(p.pages)
	return cmp.Or(ctx.Err(), p.setter.Err(), p.err)
}

// openers draws the pages that come before a section's puzzles.
func (p *press) openers(s section, lessons map[int]lesson) {
	if s.rules != 0 {
		p.rulesOfVariant(s.rules, s)
		p.workedExample(lessons[s.rules], s)
	}
	if s.opener != 0 {
		p.divider(s.opener, s.name, s.level, p.sectionRange(s), p.levelNote(s))
	}
	if s.techniques != 0 {
		p.techniquesPage(s, lessons[s.techniques])
	}
}

func (d design) levelNote(s section) string {
	if s.size == 4 || s.mixture != "" {
		return "" // 4×4 has levels by clues, and a variant has techniques of its own
	}
	return d.words.say(levelNotes[s.level-1])
}

func (d design) answersNote() string {
	if d.DigitStyle == Shapes {
		return d.words.say("The clues are black.")
	}
	return d.words.say("The clues are in bold.")
}

// divider draws the page that announces a part of the book.
func (p *press) divider(page int, name string, level sudoku.Level, detail, note string) {
	p.turnTo(page)
	p.Bookmark(name)
	unit, height := min(p.area.Width, p.area.Height)/100, p.area.Height
	p.y += 0.3 * height
	p.display(strings.ReplaceAll(name, " · ", "\n"), typeset.Bold, black, 10*unit, 0.2*height)
	p.y += 4 * unit
	if level != 0 {
		p.levelDots(level, p.middle()-9*unit, p.y, 18*unit)
	} else {
		p.Stroke(pdf.Pen{Width: 1.5}, p.middle()-8*unit, p.y, p.middle()+8*unit, p.y)
	}
	p.y += 6 * unit
	p.display(detail, typeset.Regular, black, 1.2*p.bodySize(), 0.1*height)
	p.y += unit
	p.display(note, typeset.Regular, p.quietGrey(), p.bodySize(), 0.25*height)
}

func (p *press) puzzle(s section, i int, e entry) {
	page, slot := s.puzzles.at(i)
	if p.turnTo(page) {
		p.sheetHead(s)
	}
	if s.opener == 0 && i == 0 {
		p.Bookmark(s.name)
	}
	t := s.puzzles.tiling
	square := t.square(p.puzzleArea(page, s), slot)
	baseline := t.headingBaseline(square)
	number, level := p.bold(p.words.say(puzzleTitle, s.first+i+1), t.headingSize), p.plain(p.levelName(s), t.levelSize(p.design))
	if named := p.plain(p.words.variant(s.mixture)+" · "+p.levelName(s), level.size); (p.Worksheet || s.mixed) && s.mixture != "" && number.width()+named.width()+5*level.size <= t.side {
		level = named // no heading has named the variant
	}
	p.left(number, square.X, baseline)
	end := square.Right()
	dots, gap := 3.4*level.size, 0.6*level.size
	if number.width()+p.widestLevel(level.size)+dots+3*gap <= t.side {
		p.levelDots(s.level, end-dots, baseline-capHeight*level.size/2, dots)
		end -= dots + gap
	}
	p.right(level, end, baseline)

	puzzle := e.grid()
	b, style := p.newBoard(drawing.SceneOf(puzzle.Shape()).Around(puzzle.Digits()), square), typeset.RegularDigits
	if p.LargePrint {
		style = typeset.BoldDigits
	}
	p.drawBoard(b, darkGrey)
	p.digits(b, puzzle.Digits(), nil, style)
	bottom := square.Y + t.height
	for k, line := range p.caption(t, s, e.notes) {
		p.left(label{line, t.noteSize, black}, square.X, bottom+(noteLeading*float64(k+1)-descent)*t.noteSize)
	}
	noteBaseline := bottom + t.below - descent*t.noteSize
	if p.Times {
		p.left(p.quiet(p.words.minutes(e.seconds), t.noteSize), square.X, noteBaseline)
	}
	if !p.NoAnswers {
		answerPage, _ := s.answers.at(i)
		note := p.quiet(p.words.say("Answer on page %d", answerPage), t.noteSize)
		p.linked(note, square.Right(), noteBaseline, answerPage)
	}
}

// widestLevel lets all the puzzles of a book have their dots, or none.
func (p *press) widestLevel(size float64) (width float64) {
	for _, s := range p.sections {
		width = max(width, p.plain(p.levelName(s), size).width())
	}
	return width
}

func (p *press) solution(s section, i int, e entry) {
	page, slot := s.answers.at(i)
	if p.turnTo(page) {
		switch {
		case p.compact && !p.Worksheet && page == p.answer:
			p.runningHead(p.words.say(answersTitle), p.answersNote())
		case !p.hasDividers():
			p.runningHead(p.words.say(answersTitle), "")
		}
		p.footer(p.words.say(answersTitle))
	}
	if !p.hasDividers() && s.first+i == 0 {
		p.Bookmark(p.words.say(answersTitle))
	}
	t := s.answers.tiling
	area := p.answerArea(page)
	square := t.square(area, slot)
	if !p.hasDividers() { // stay close under the heading
		square.Y -= t.square(area, 0).Y - t.above - area.Y
	}
	baseline := t.headingBaseline(square)
	puzzlePage, _ := s.puzzles.at(i)
	number, back := p.bold(p.words.say(puzzleTitle, s.first+i+1), t.headingSize), p.quiet(p.words.say("page %d", puzzlePage), t.noteSize)
	p.left(number, square.X, baseline)
	if number.width()+t.noteSize/2+back.width() <= t.side {
		p.right(back, square.Right(), baseline)
	}
	p.Link(pdf.Rect{X: square.X, Y: square.Y - t.above, Width: t.side, Height: t.above}, puzzlePage)
	p.drawAnswer(square, e.grid(), e.solution)
}

// drawAnswer draws a puzzle's clues in bold, and the further digits of an answer.
func (p *press) drawAnswer(square pdf.Rect, puzzle sudoku.Grid, answer []uint8) {
	b, clues := p.newBoard(drawing.SceneOf(puzzle.Shape()).Around(answer), square), puzzle.Digits()
	if b.Below != nil && b.cell < 3.2*p.leastSize() {
		b.Scene = variant.SetOf(puzzle.Shape()).UntaggedScene().Around(answer)
	}
	p.drawBoard(b, midGrey)
	p.digits(b, clues, nil, typeset.BoldDigits)
	p.digits(b, answer, clues, typeset.RegularDigits)
}

func (t tiling) headingBaseline(square pdf.Rect) float64 { return square.Y - 0.5*t.headingSize }
