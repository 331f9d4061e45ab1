// Package bookflags is the part of the request table that is about books. It stands
// apart from package request to keep fonts out of WebAssembly.
package bookflags

import (
	"encoding"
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
func Layout() []request.Flag { return layoutFlags().Flags() }

func layoutFlags() request.Table[Request] {
	return append(request.Table[Request]{
		{Flag: request.Flag{Name: "title", Value: "TEXT", Usage: "the title, in any script; without one the result is plain sheets"},
			Set: request.SetText(func(r *Request) *string { return &r.Options.Title })},
		{Flag: request.Flag{Name: "subtitle", Value: "TEXT", Usage: "a line under the title"},
			Set: request.SetText(func(r *Request) *string { return &r.Options.Subtitle })},
		{Flag: request.Flag{Name: "author", Value: "TEXT", Usage: "the name on the title page, and on the copyright page that it adds"},
			Set: request.SetText(func(r *Request) *string { return &r.Options.Author })},
		{Flag: request.Flag{Name: "year", Value: "N", Usage: "the year on the copyright page"},
			Set: request.SetPositive(func(r *Request) *int { return &r.Options.Year })},
		{Flag: request.Flag{Name: "isbn", Value: "TEXT", Usage: "the ISBN on the copyright page"},
			Set: request.SetText(func(r *Request) *string { return &r.Options.ISBN })},
		{Flag: request.Flag{Name: "introduction", Value: "TEXT", Usage: "an introduction, with an empty line between paragraphs"},
			Set: request.SetText(func(r *Request) *string { return &r.Options.Introduction })},
		{Flag: request.Flag{Name: "also-by", Value: "TEXT", Usage: "a last page that lists your other books"},
			Set: request.SetText(func(r *Request) *string { return &r.Options.AlsoBy })},
		{Flag: request.Flag{Name: "level-names", Value: "NAMES", Usage: "your own names for levels, such as easy=Gentle,hard=Tough"},
			Set: setLevelNames},
		{Flag: request.Flag{Name: "trim", Value: "SIZE", Choices: []string{"A4", "A5", "A3", "Letter", "5x8", "6x9", "7x10", "8x10"},
			Usage: "the page: A4 (the default), A5, A3, Letter, inches such as 6x9, or 170x240mm"},
			Set: request.SetParsed(func(r *Request) encoding.TextUnmarshaler { return &r.Options.Trim })},
		{Flag: request.Flag{Name: "per-page", Value: "N", Choices: perPageChoices(),
			Usage: "1, 2, 4, 6, 9 or 12 puzzles a page (default as many as leave room to write)"},
			Set: setPerPage},
		{Flag: request.Flag{Name: "answers-per-page", Value: "N", Usage: "1 to 48 answers a page (default as many as stay legible)"},
			Set: request.SetPositive(func(r *Request) *int { return &r.Options.AnswersPerPage })},
		{Flag: request.Flag{Name: "digit-style", Value: "STYLE", Choices: []string{"digits", "letters", "numbers", "shapes"},
			Usage: "what stands in the cells: digits (the default), letters, numbers (10 to 16 in place of A to G) or shapes"},
			Set: request.SetParsed(func(r *Request) encoding.TextUnmarshaler { return &r.Options.DigitStyle })},
		{Flag: request.Flag{Name: "by-effort", Usage: "make the puzzles of each level rise by effort"},
			Set: request.SetSwitch(func(r *Request) *bool { return &r.Options.ByEffort })},
		{Flag: request.Flag{Name: "teach", Usage: "give each level from hard up a page on its techniques, as a variety book has"},
			Set: request.SetSwitch(func(r *Request) *bool { return &r.Options.Teach })},
		{Flag: request.Flag{Name: "lang", Value: "LANGUAGE", Choices: language.Codes(),
			Usage: "the language of the book's own words: en (the default), zh, es, de, fr, pt, it or ja"},
			Set: request.SetParsed(func(r *Request) encoding.TextUnmarshaler { return &r.Options.Language })},
		{Flag: request.Flag{Name: "print", Usage: "follow Amazon KDP's published rules for a paperback's interior"},
			Set: request.SetSwitch(func(r *Request) *bool { return &r.Options.Print })},
		{Flag: request.Flag{Name: "paper", Value: "COLOUR", Choices: []string{"white", "cream"},
			Usage: "the paper for print, which sets the spine's width: white (the default) or cream"},
			Set: request.SetParsed(func(r *Request) encoding.TextUnmarshaler { return &r.Options.Paper })},
		{Flag: request.Flag{Name: "large-print", Usage: "set all text in 16 pt or more"},
			Set: request.SetSwitch(func(r *Request) *bool { return &r.Options.LargePrint })},
		{Flag: request.Flag{Name: "no-answers", Usage: "leave out the answers"},
			Set: request.SetSwitch(func(r *Request) *bool { return &r.Options.NoAnswers })},
		{Flag: request.Flag{Name: "name-line", Usage: "head each page of puzzles with lines for a name and a date"},
			Set: request.SetSwitch(func(r *Request) *bool { return &r.Options.NameLine })},
		{Flag: request.Flag{Name: "worksheet", Usage: "make plain sheets even with a title, which then heads each one"},
			Set: request.SetSwitch(func(r *Request) *bool { return &r.Options.Worksheet })},
	}, coverFlags()...)
}

// Cover describes the flags that say how a cover looks. They are among those of [Layout].
func Cover() []request.Flag { return coverFlags().Flags() }

func coverFlags() request.Table[Request] {
	return request.Table[Request]{
		{Flag: request.Flag{Name: "blurb", Value: "TEXT", Usage: "the text on the back of the cover"},
			Set: request.SetText(func(r *Request) *string { return &r.Options.Cover.Blurb })},
		{Flag: request.Flag{Name: "theme", Value: "NAME", Choices: []string{"ocean", "sunset", "forest", "berry", "lemon"},
			Usage: "the cover's colours: ocean (the default), sunset, forest, berry or lemon"},
			Set: request.SetText(func(r *Request) *string { return &r.Options.Cover.Theme })},
	}
}

// listFlags is the table of the generating flags that take a list in a book.
// Each stands in for the flag of its name.
func listFlags() request.Table[Request] {
	return request.Table[Request]{
		{Flag: request.Flag{Name: "difficulty", Value: "LEVELS",
			Usage: "levels or ranges of ratings that share the puzzles equally, such as easy,medium,hard (default up to hard)"},
			Set: setDifficulties},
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
		}
		for _, list := range listFlags() {
			if list.Name == f.Name {
				f.Value, f.Usage = list.Value, list.Usage
			}
		}
	}
	return flags
}

func perPageChoices() []string { return []string{"1", "2", "4", "6", "9", "12"} }

func setPerPage(r *Request, text string) (err error) {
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

func setDifficulties(r *Request, text string) error {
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

func setLevelNames(r *Request, text string) error {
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
