package book

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// MaxPuzzles is the most puzzles that a book holds.
const MaxPuzzles = 10_000

const (
	maxTextLength = 200 // characters in the title, the subtitle or the author
	maxFontSize   = 256 << 20
)

// Options describes a book. The zero value gives A4 sheets of puzzles and their answers.
type Options struct {
	// Title makes the job a book, with a title page, contents, the rules and a
	// section for each level. It may be in any script, and a newline breaks it.
	// Title, Subtitle and Author may each have 200 characters.
	Title    string
	Subtitle string
	Author   string

	// Worksheet gives plain sheets even with a title, which then heads each sheet.
	Worksheet bool
	// NameLine heads each page of puzzles with lines for a name and a date.
	NameLine bool
	// NoAnswers leaves out the answers.
	NoAnswers bool

	Trim Trim
	// PerPage is 1, 2, 4 or 6 puzzles a page, or 0 for what suits the trim and the grids.
	PerPage int
	// LargePrint sets all text, digits included, in 16 pt or more.
	LargePrint bool
	// Print follows Amazon KDP's published rules for a paperback's interior, and
	// refuses a book that would break one. It leaves out links and bookmarks.
	Print bool
	// Paper and Cover are for a book for print. See [Book.WriteCover].
	Paper Paper
	Cover Cover

	Language Language
	// Font is a TrueType or OpenType file, or a collection, for all text outside
	// the grids. Characters that it lacks come from the built-in Liberation Sans,
	// and failing that from a font installed on the system.
	Font []byte

	// Progress, unless it is nil, is called each time a puzzle joins the book.
	Progress func()
}

// tidy returns the options with their defaults filled in, or what is wrong with them.
func (o Options) tidy() (Options, error) {
	for _, field := range o.texts() {
		text, err := tidyText(*field.text, maxTextLength)
		if err != nil {
			return o, fmt.Errorf("the %s %w", field.name, err)
		}
		*field.text = text
	}
	if o.Trim == (Trim{}) {
		o.Trim = a4()
	}
	switch {
	case o.PerPage != 0 && !slices.Contains(perPageChoices(), o.PerPage):
		return o, fmt.Errorf("a page holds 1, 2, 4 or 6 puzzles, not %d", o.PerPage)
	case o.Language > Chinese:
		return o, fmt.Errorf("%v is not a language", o.Language)
	case o.Paper > Cream:
		return o, fmt.Errorf("%v is not a paper", o.Paper)
	case len(o.Font) > maxFontSize:
		return o, fmt.Errorf("the font is over the limit of %d MB", maxFontSize>>20)
	}
	if err := o.Trim.check(); err != nil {
		return o, err
	}
	if o.Print {
		if err := checkKDPTrim(o.Trim); err != nil {
			return o, err
		}
	}
	o.Worksheet = o.Worksheet || !o.Print && o.Title+o.Subtitle+o.Author == ""
	if !o.Worksheet && o.Title == "" {
		o.Title = o.Language.words().sudoku
	}
	return o, nil
}

type textField struct {
	name string
	text *string
}

func (o *Options) texts() []textField {
	return []textField{{"title", &o.Title}, {"subtitle", &o.Subtitle}, {"author", &o.Author}}
}

func tidyText(text string, most int) (string, error) {
	length := utf8.RuneCountInString(text)
	if length > most {
		return "", fmt.Errorf("has %d characters, over the limit of %d", length, most)
	}
	text = strings.TrimSpace(strings.NewReplacer("\r\n", "\n", "\r", "\n", "\t", " ", "\ufeff", "").Replace(text))
	if !utf8.ValidString(text) {
		return "", fmt.Errorf("%q is not UTF-8", text)
	}
	for _, r := range text {
		if unicode.IsControl(r) && r != '\n' {
			return "", fmt.Errorf("holds the control character %U", r)
		}
	}
	return text, nil
}

func perPageChoices() []int { return []int{1, 2, 4, 6} }
