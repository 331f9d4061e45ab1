// Package language translates hints, rules and books. The translations are
// model-written, and no native speaker has read them.
//
// Each language has one catalogue, in the folder of its code. An entry is a line of English, exactly
// as the source has it, then its translation, which takes the same arguments, and then an empty line.
// What has no entry stays in English. A name for a house or a rule brings its own article, and
// a line such as "= de le = du" joins that to the word before it.
//
// What only books print is in books.txt, so that a program which makes no books, such as
// the WebAssembly module, is linked without it. The rest is in hints.txt.
package language

import (
	"embed"
	"fmt"
	"slices"
	"strings"
	"sync"
)

var (
	//go:embed */hints.txt
	hintFiles embed.FS
	//go:embed */books.txt
	bookFiles embed.FS
)

// Codes lists the languages, in the order of the constants of package book. English needs no catalogue.
func Codes() []string { return []string{"en", "zh", "es", "de", "fr", "pt", "it", "ja"} }

// Language is a catalogue. Nil is English.
type Language struct {
	Translations map[string]string // by their English
	contractions []string          // each followed by its replacement
}

var forHints = sync.OnceValue(func() map[string]*Language {
	all := map[string]*Language{}
	for _, code := range Codes()[1:] {
		all[code] = parse(read(hintFiles, code+"/hints.txt"))
	}
	return all
})

// Named returns a language for hints by its code, and passes over a region, as in "pt-BR"
// or "zh_CN". It is nil for English, which is also the empty code.
func Named(name string) (*Language, error) {
	code, err := codeOf(name)
	if code == "" {
		return nil, err
	}
	return forHints()[code], nil
}

// ForBooks is [Named] with the whole catalogue.
func ForBooks(name string) (*Language, error) {
	code, err := codeOf(name)
	if code == "" {
		return nil, err
	}
	return parse(read(hintFiles, code+"/hints.txt") + "\n" + read(bookFiles, code+"/books.txt")), nil
}

// codeOf returns the folder of a language's catalogue, or "" if it has none.
func codeOf(name string) (string, error) {
	code, _, _ := strings.Cut(strings.ReplaceAll(strings.ToLower(name), "_", "-"), "-")
	switch {
	case name == "" || code == "en":
		return "", nil
	case !slices.Contains(Codes(), code):
		return "", fmt.Errorf("language %q is not one of %s", name, strings.Join(Codes(), ", "))
	}
	return code, nil
}

func read(files embed.FS, path string) string {
	text, _ := files.ReadFile(path) // a missing file translates nothing
	return string(text)
}

func parse(text string) *Language {
	l, english := &Language{Translations: map[string]string{}}, ""
	for line := range strings.Lines(text) {
		switch line = strings.TrimRight(line, "\r\n"); {
		case strings.HasPrefix(line, "= "):
			l.addContraction(line[len("= "):])
		case english == "" || line == "":
			english = line
		default:
			l.Translations[english], english = line, ""
		}
	}
	return l
}

func (l *Language) addContraction(line string) {
	capital := func(s string) string { return strings.ToUpper(s[:1]) + s[1:] }
	long, short, _ := strings.Cut(line, " = ")
	l.contractions = append(l.contractions, " "+long+" ", " "+short+" ")
	if long[0] <= 'z' {
		l.contractions = append(l.contractions, " "+capital(long)+" ", " "+capital(short)+" ")
	}
}

// Translate returns the translation of a text or template, or else the English.
func (l *Language) Translate(english string) string {
	if l == nil || l.Translations[english] == "" {
		return english
	}
	return l.Translations[english]
}

// Contract joins the words that the language writes as one.
func (l *Language) Contract(text string) string {
	text = " " + text
	for i := 0; i < len(l.contractions); i += 2 {
		text = strings.ReplaceAll(text, l.contractions[i], l.contractions[i+1])
	}
	return text[1:]
}
