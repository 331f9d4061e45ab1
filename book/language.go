package book

import (
	"fmt"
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
func (l Language) String() string { return nameOf(l, "Language", languageCodes) }

// MarshalText returns the text of [Language.String].
func (l Language) MarshalText() ([]byte, error) { return []byte(l.String()), nil }

// UnmarshalText reads a language's code. It passes over a region, as in "en-GB" or "zh_CN".
func (l *Language) UnmarshalText(text []byte) error {
	code, _, _ := strings.Cut(strings.ReplaceAll(string(text), "_", "-"), "-")
	return setByName(l, code, languageCodes, fmt.Errorf("language %q is not one of %s", text, strings.Join(languageCodes, ", ")))
}
