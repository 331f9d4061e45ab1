package book

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"sudoku.example/sudoku.git/book/internal/typeset"
)

// This file holds the pages that are the user's own: copyright, introduction and "also by".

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
	text := strings.Join([]string{p.Title, notice + " " + p.Author, p.words.say("All rights reserved.")}, "\n")
	if p.ISBN != "" {
		text += "\nISBN " + p.ISBN
	}
	size := p.footerSize()
	lines := p.setter.Wrap(text, typeset.Regular, p.area.Width/size)
	for i, line := range lines {
		p.left(label{line, size, black}, p.area.X, p.area.Bottom()-1.5*size*float64(len(lines)-1-i))
	}
}
