// Package language translates the templates of hints. No native speaker has read the translations.
//
// Each language is a text file. A line is the [Key] of an English template, a space, and its
// translation, which takes the same arguments. A name for a house or a rule brings its own
// article, and a line such as "= de le = du" joins that to the word before it.
package language

import (
	"embed"
	"fmt"
	"slices"
	"strings"
	"sync"
)

//go:embed *.txt
var files embed.FS

// Codes lists the languages, in the order of the constants of package book. English needs no file.
func Codes() []string { return []string{"en", "zh", "es", "de", "fr", "pt", "it", "ja"} }

// Key stands for an English template in the files, which it keeps small. It changes
// with the template, so that a stale translation is noticed.
func Key(template string) string {
	hash := 0
	for _, b := range []byte(template) {
		hash = (hash*31 + int(b)) % 1048573
	}
	return fmt.Sprintf("%05x", hash)
}

// Language is the translations of one file.
type Language struct {
	Templates    map[string]string // by key
	contractions []string          // each followed by its replacement
}

var loaded = sync.OnceValue(func() map[string]*Language {
	all := map[string]*Language{}
	for _, code := range Codes()[1:] {
		text, _ := files.ReadFile(code + ".txt") // a test reads each
		all[code] = parse(string(text))
	}
	return all
})

func parse(text string) *Language {
	l := &Language{Templates: map[string]string{}}
	capital := func(s string) string { return strings.ToUpper(s[:1]) + s[1:] }
	for line := range strings.Lines(text) {
		key, rest, _ := strings.Cut(strings.TrimRight(line, "\r\n"), " ")
		if key != "=" {
			l.Templates[key] = rest
			continue
		}
		long, short, _ := strings.Cut(rest, " = ")
		l.contractions = append(l.contractions, " "+long+" ", " "+short+" ")
		if long[0] <= 'z' {
			l.contractions = append(l.contractions, " "+capital(long)+" ", " "+capital(short)+" ")
		}
	}
	return l
}

// Named returns a language by its code, and passes over a region, as in "pt-BR" or
// "zh_CN". It is nil for English, which is also the empty code.
func Named(name string) (*Language, error) {
	code, _, _ := strings.Cut(strings.ReplaceAll(strings.ToLower(name), "_", "-"), "-")
	switch {
	case name == "" || code == "en":
		return nil, nil
	case !slices.Contains(Codes(), code):
		return nil, fmt.Errorf("language %q is not one of %s", name, strings.Join(Codes(), ", "))
	}
	return loaded()[code], nil
}

// Translate returns the template to use for an English one.
func (l *Language) Translate(template string) string {
	if translation, ok := l.Templates[Key(template)]; ok {
		return translation
	}
	return template
}

// Contract joins the words that the language writes as one.
func (l *Language) Contract(text string) string {
	text = " " + text
	for i := 0; i < len(l.contractions); i += 2 {
		text = strings.ReplaceAll(text, l.contractions[i], l.contractions[i+1])
	}
	return text[1:]
}
