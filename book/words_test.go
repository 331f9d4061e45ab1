package book

import (
	"fmt"
	"maps"
	"reflect"
	"regexp"
	"slices"
	"testing"

	"sudoku.example/sudoku.git/internal/rule"
)

// messages flattens a language's file.
func messages(t *testing.T, l Language) map[string]string {
	w, err := l.words()
	if err != nil {
		t.Fatal(l, err)
	}
	all := map[string]string{}
	for field, value := range reflect.ValueOf(*w).Fields() {
		switch value.Kind() {
		case reflect.String:
			all[field.Name] = value.String()
		default:
			for key, text := range value.Seq2() {
				all[field.Name+"."+fmt.Sprint(key)] = text.String()
			}
		}
	}
	delete(all, "Space") // which may be empty
	return all
}

func TestNoLanguageLacksAMessage(t *testing.T) {
	english := messages(t, English)
	for _, name := range rule.KindNames() {
		if kind, _ := rule.KindNamed(name); kind.About != "" {
			english["Rules."+name] = kind.About
		}
	}
	for _, key := range rule.VariantNames() {
		if english["Variants."+key] == "" {
			t.Errorf("English has no name for the variant %s", key)
		}
	}
	for _, family := range families {
		if english["Techniques."+family.name] == "" {
			t.Errorf("English has nothing on %s", family.name)
		}
	}
	verbs := func(format string) []string {
		return slices.DeleteFunc(regexp.MustCompile(`%\[?\d?]?[a-z]`).FindAllString(format, -1), func(v string) bool { return v == "%[1]d" })
	}
	for l := Chinese; int(l) < len(languageCodes); l++ {
		own := messages(t, l)
		for _, key := range slices.Sorted(maps.Keys(english)) {
			if own[key] == "" || !slices.Equal(verbs(own[key]), verbs(english[key])) {
				t.Errorf("%v has %q for %s, which is %q", l, own[key], key, english[key])
			}
		}
	}
}
