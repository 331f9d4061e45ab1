// Package bookflags is the part of the request table that is about books. It stands
// apart from package request to keep fonts out of WebAssembly.
package bookflags

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/internal/language"
	"sudoku.example/sudoku.git/internal/request"
)

const defaultCount = "12"

// Layout describes the flags that say how a book looks.
func Layout() []request.Flag { return new(Request).layoutFlags() }

func (r *Request) layoutFlags() []request.Flag {
	return append([]request.Flag{
		{Name: "title", Value: "TEXT", Usage: "the title, in any script; without one the result is plain sheets",
			Set: request.SetText(&r.Options.Title)},
		{Name: "subtitle", Value: "TEXT", Usage: "a line under the title", Set: request.SetText(&r.Options.Subtitle)},
		{Name: "volume", Value: "N", Usage: "the book's number in a series, for the title page, cover and spine",
			Set: request.SetPositive(&r.Options.Volume)},
		{Name: "author", Value: "TEXT", Usage: "the name on the title page, and on the copyright page that it adds",
			Set: request.SetText(&r.Options.Author)},
		{Name: "year", Value: "N", Usage: "the year on the copyright page", Set: request.SetPositive(&r.Options.Year)},
		{Name: "isbn", Value: "TEXT", Usage: "the ISBN on the copyright page", Set: request.SetText(&r.Options.ISBN)},
		{Name: "introduction", Value: "TEXT", Usage: "an introduction, with an empty line between paragraphs",
			Set: request.SetText(&r.Options.Introduction)},
		{Name: "also-by", Value: "TEXT", Usage: "a last page that lists your other books", Set: request.SetText(&r.Options.AlsoBy)},
		{Name: "level-names", Value: "NAMES", Usage: "your own names for levels, such as easy=Gentle,hard=Tough", Set: r.setLevelNames},
		{Name: "trim", Value: "SIZE", Choices: []string{"A4", "A5", "A3", "Letter", "5x8", "6x9", "7x10", "8x10"},
			Usage: "the page: A4 (the default), A5, A3, Letter, inches such as 6x9, or 170x240mm", Set: request.SetParsed(&r.Options.Trim)},
		{Name: "per-page", Value: "N", Choices: perPageChoices(),
			Usage: "1, 2, 4, 6, 9 or 12 puzzles a page (default as many as leave room to write)", Set: r.setPerPage},
		{Name: "answers-per-page", Value: "N", Usage: "1 to 48 answers a page (default as many as stay legible)",
			Set: request.SetPositive(&r.Options.AnswersPerPage)},
		{Name: "digit-style", Value: "STYLE", Choices: []string{"digits", "letters", "numbers", "shapes"},
			Usage: "what stands in the cells: digits (the default), letters, numbers (10 to 16 in place of A to G) or shapes",
			Set:   request.SetParsed(&r.Options.DigitStyle)},
		{Name: "by-effort", Usage: "make the puzzles of each level rise by effort", Set: request.SetSwitch(&r.Options.ByEffort)},
		{Name: "times", Usage: "print below each puzzle the minutes that a casual player needs", Set: request.SetSwitch(&r.Options.Times)},
		{Name: "teach", Usage: "give each level from hard up a page on its techniques, as a variety book has",
			Set: request.SetSwitch(&r.Options.Teach)},
		{Name: "lang", Value: "LANGUAGE", Choices: language.Codes(),
			Usage: "the language of the book's own words: en (the default), zh, es, de, fr, pt, it or ja",
			Set:   request.SetParsed(&r.Options.Language)},
		{Name: "print", Usage: "follow Amazon KDP's published rules for a paperback's interior", Set: request.SetSwitch(&r.Options.Print)},
		{Name: "paper", Value: "COLOUR", Choices: []string{"white", "cream"},
			Usage: "the paper for print, which sets the spine's width: white (the default) or cream", Set: request.SetParsed(&r.Options.Paper)},
		{Name: "large-print", Usage: "set all text in 16 pt or more", Set: request.SetSwitch(&r.Options.LargePrint)},
		{Name: "no-answers", Usage: "leave out the answers", Set: request.SetSwitch(&r.Options.NoAnswers)},
		{Name: "name-line", Usage: "head each page of puzzles with lines for a name and a date; plain sheets then state the rules too", Set: request.SetSwitch(&r.Options.NameLine)},
		{Name: "worksheet", Usage: "make plain sheets even with a title, which then heads each one",
			Set: request.SetSwitch(&r.Options.Worksheet)},
	}, r.coverFlags()...)
}

// Cover describes the flags that say how a cover looks. They are among those of [Layout].
func Cover() []request.Flag { return new(Request).coverFlags() }

func (r *Request) coverFlags() []request.Flag {
	return []request.Flag{
		{Name: "blurb", Value: "TEXT", Usage: "the text on the back of the cover", Set: request.SetText(&r.Options.Cover.Blurb)},
		{Name: "theme", Value: "NAME", Choices: []string{"ocean", "sunset", "forest", "berry", "lemon"},
			Usage: "the cover's colours: ocean (the default), sunset, forest, berry or lemon", Set: request.SetText(&r.Options.Cover.Theme)},
	}
}

// Generating describes the generating flags, as they apply to a book.
func Generating() []request.Flag {
	flags := request.FlagsOf(request.Generate)
	for i := range flags {
		f := &flags[i]
		switch f.Name {
		case "n":
			f.Usage = "how many puzzles (default " + defaultCount + ", or all that are given)"
		case "variant", "size":
			f.Usage += "; a list, with commas, shares the puzzles equally"
		case "symmetry":
			f.Usage += " (default rotate180)"
		case "difficulty":
			f.Value, f.Usage = "LEVELS", "levels or ranges of ratings that share the puzzles equally, such as easy,medium,hard (default up to hard)"
		}
	}
	return flags
}

func perPageChoices() []string { return []string{"1", "2", "4", "6", "9", "12"} }

func (r *Request) setPerPage(text string) (err error) {
	if !slices.Contains(perPageChoices(), text) {
		return fmt.Errorf("%q is not 1, 2, 4, 6, 9 or 12", text)
	}
	r.Options.PerPage, err = strconv.Atoi(text)
	return err
}

// splitList reads the entries between commas, and passes over empty ones.
func splitList(text string) (entries []string, _ error) {
	const most = 100
	for _, entry := range strings.FieldsFunc(text, func(r rune) bool { return r == ',' || r == '，' }) {
		if strings.TrimSpace(entry) != "" {
			entries = append(entries, strings.TrimSpace(entry))
		}
	}
	if len(entries) > most {
		return nil, fmt.Errorf("the list has more than %d entries", most)
	}
	return entries, nil
}

func (r *Request) setDifficulties(text string) error {
	names, err := splitList(text)
	for _, name := range names {
		difficulty, err := sudoku.ParseDifficulty(name)
		if err != nil {
			return err
		}
		r.Difficulties = append(r.Difficulties, difficulty)
	}
	return err
}

func (r *Request) setLevelNames(text string) error {
	pairs, err := splitList(text)
	r.Options.LevelNames = map[sudoku.Level]string{}
	for _, pair := range pairs {
		var level sudoku.Level
		old, name, _ := strings.Cut(pair, "=")
		if level.UnmarshalText([]byte(strings.TrimSpace(old))) != nil || name == "" {
			return fmt.Errorf("%q is not a level and its new name, such as easy=Gentle", pair)
		}
		r.Options.LevelNames[level] = name
	}
	return err
}
