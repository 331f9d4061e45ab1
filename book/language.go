package book

import (
	"fmt"
	"slices"
	"strings"

	"sudoku.example/sudoku.git/internal/language"
)

// Language is the language of a book's own words. The zero value is English.
type Language uint8

// The languages. No native speaker has read the translations.
const (
	English Language = iota
	Chinese          // in simplified characters
	Spanish
	German
	French
	Portuguese
	Italian
	Japanese
)

// languageCodes has the code of each Language.
var languageCodes = language.Codes()

// String returns the language's code, such as "en" or "zh".
func (l Language) String() string {
	if int(l) >= len(languageCodes) {
		return fmt.Sprintf("Language(%d)", l)
	}
	return languageCodes[l]
}

// MarshalText returns the text of [Language.String].
func (l Language) MarshalText() ([]byte, error) { return []byte(l.String()), nil }

// UnmarshalText reads a language's code. It passes over a region, as in "en-GB" or "zh_CN".
func (l *Language) UnmarshalText(text []byte) error {
	code, _, _ := strings.Cut(strings.ReplaceAll(string(text), "_", "-"), "-")
	i := slices.Index(languageCodes, strings.ToLower(code))
	if i < 0 {
		return fmt.Errorf("language %q is not one of %s", text, strings.Join(languageCodes, ", "))
	}
	*l = Language(i)
	return nil
}
