package bookplan

import (
	"fmt"
	"strings"
	"testing"
)

const sample = "\uFEFF# A book\r\nseed = 2026-01-01\ntitle = '''\nTwo\nlines'''\n\n[[section]]\nn = 1_000\ndifficulty = ['easy', 4.5]\n"

func TestValuesKeepTheirLines(t *testing.T) {
	const want = "{{[{seed [2026-01-01] 2} {title [Two\nlines] 3}] 1} [{[{n [1000] 8} {difficulty [easy 4.5] 9}] 7}]} <nil>"
	if plan, err := Parse([]byte(sample)); fmt.Sprint(plan, err) != want {
		t.Errorf("got %v %v", plan, err)
	}
}

func TestMistakesNameTheirLines(t *testing.T) {
	for _, text := range []string{"n = 1\nn = 2", "\ntitle = Winter", "\n[section]", "\nn = {a = 1}", "\nn = [[1]]", "\n[[chapter]]"} {
		if _, err := Parse([]byte(text)); err == nil || !strings.HasPrefix(err.Error(), "2: ") {
			t.Errorf("%q: %v", text, err)
		}
	}
}

func TestAPlanHasAtMostAThousandSections(t *testing.T) {
	const section = "[[section]]\nn = 1\n"
	if _, err := Parse([]byte(strings.Repeat(section, 1000))); err != nil {
		t.Error(err)
	}
	if _, err := Parse([]byte(strings.Repeat(section, 1001))); fmt.Sprint(err) != "2001: a plan has at most 1000 sections" {
		t.Errorf("got %v", err)
	}
}

func FuzzParse(f *testing.F) {
	f.Add(sample)
	f.Fuzz(func(t *testing.T, text string) {
		if _, err := Parse([]byte(text)); err != nil && (err.(*Error).Line < 1 || err.(*Error).Line > strings.Count(text, "\n")+1) {
			t.Errorf("%q has no line %v", text, err)
		}
	})
}
