package book

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"sudoku.example/sudoku.git"
)

// MaxPuzzles is the most puzzles that a book holds.
const MaxPuzzles = 10_000

const (
	maxTextLength     = 200 // characters in the title, the subtitle or the author
	maxEssayLength    = 20_000
	maxAnswersPerPage = 48
	maxVolume         = 9999
	maxFontSize       = 256 << 20
)

// Options describes a book. The zero value gives A4 sheets of puzzles and their answers.
type Options struct {
	// Title makes the job a book, with a title page, contents, the rules and a
	// section for each level. It may be in any script, and a newline breaks it.
	// Title, Subtitle and Author may each have 200 characters.
	Title    string
	Subtitle string
	// Volume, unless it is 0, is the book's number in a series. It stands on the title page, the cover and the spine.
	Volume int
	// Author also gives the book a copyright page, with the Year and the ISBN if they are set.
	Author string
	Year   int
	ISBN   string
	// Introduction comes before the rules, and AlsoBy at the very end. Each may have
	// 20,000 characters, with an empty line between paragraphs. Other line breaks are kept.
	Introduction, AlsoBy string
	// LevelNames replaces the names of some levels.
	LevelNames map[sudoku.Level]string
	// Teach gives each level from Hard up a page on the techniques that its puzzles
	// need. A book with variants or several sizes always has those.
	Teach bool
	// ByEffort makes the puzzles of each section rise by [sudoku.Effort].
	ByEffort bool
	// Times prints below each puzzle its [sudoku.Effort], in minutes.
	Times      bool
	DigitStyle DigitStyle

	// Worksheet gives plain sheets even with a title, which then heads each sheet.
	Worksheet bool
	// NameLine heads each page of puzzles with lines for a name and a date. A worksheet then states the rules too.
	NameLine bool
	// NoAnswers leaves out the answers.
	NoAnswers bool

	Trim Trim
	// PerPage is 1, 2, 4, 6, 9 or 12 puzzles a page, or 0 for what suits the trim and the grids.
	PerPage int
	// AnswersPerPage is from 1 to 48, or 0 for as many as stay legible.
	AnswersPerPage int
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
	// PageProgress, unless it is nil, is called as [Book.WritePDF] starts, with page 0, and as it draws each page.
	PageProgress func(page, pages int)
}

// tidy returns the options with their defaults filled in, or what is wrong with them. Their texts must be tidy already.
func (o Options) tidy() (Options, error) {
	o.Trim = cmp.Or(o.Trim, a4)
	switch {
	case o.AnswersPerPage < 0 || o.AnswersPerPage > maxAnswersPerPage:
		return o, fmt.Errorf("a page holds 1 to %d answers, not %d", maxAnswersPerPage, o.AnswersPerPage)
	case o.Volume < 0 || o.Volume > maxVolume:
		return o, fmt.Errorf("a volume is numbered from 1 to %d, not %d", maxVolume, o.Volume)
	case o.DigitStyle > Shapes:
		return o, fmt.Errorf("%v is not a style", o.DigitStyle)
	case o.Paper > Cream:
		return o, fmt.Errorf("%v is not a paper", o.Paper)
	}
	if err := cmp.Or(checkPerPage(o.PerPage), o.Trim.check()); err != nil {
		return o, err
	}
	if o.Print {
		if err := checkKDPTrim(o.Trim); err != nil {
			return o, err
		}
	}
	o.Worksheet = o.Worksheet || !o.Print && o.Title+o.Subtitle+o.Author == "" && o.Volume == 0
	return o, o.checkMatter()
}

type textField struct {
	name string
	text *string
	most int // characters
}

// texts lists what heads the book.
func (o *Options) texts() []textField {
	return []textField{{"title", &o.Title, maxTextLength}, {"subtitle", &o.Subtitle, maxTextLength}, {"author", &o.Author, maxTextLength}}
}

func tidyText(text string, most int) (string, error) {
	length := utf8.RuneCountInString(text)
	if length > most {
		return "", fmt.Errorf("has %d characters, over the limit of %d", length, most)
	}
	lines := strings.Split(strings.NewReplacer("\r\n", "\n", "\r", "\n", "\t", " ", "\ufeff", "").Replace(text), "\n")
	for i, line := range lines {
		lines[i] = strings.TrimRightFunc(line, unicode.IsSpace) // so that a line of spaces ends a paragraph
	}
	text = strings.TrimSpace(strings.Join(lines, "\n"))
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

// perPageChoices are those that a book takes unasked.
func perPageChoices() []int { return []int{1, 2, 4, 6} }

func checkPerPage(n int) error {
	if !slices.Contains(append(perPageChoices(), 0, 9, 12), n) {
		return fmt.Errorf("a page holds 1, 2, 4, 6, 9 or 12 puzzles, not %d", n)
	}
	return nil
}

// nameOf returns the name of an option's value, or its type and number if it has none.
func nameOf[T ~uint8](value T, typeName string, names []string) string {
	if int(value) >= len(names) {
		return fmt.Sprintf("%s(%d)", typeName, value)
	}
	return names[value]
}

// setByName sets an option to the value with a name, in either case, or else returns the refusal.
func setByName[T ~uint8](value *T, name string, names []string, refusal error) error {
	i := slices.Index(names, strings.ToLower(name))
	if i < 0 {
		return refusal
	}
	*value = T(i)
	return nil
}
