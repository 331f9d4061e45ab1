package bookflags

import (
	"errors"
	"maps"
	"testing"

	"sudoku.example/sudoku.git/internal/request"
)

func TestParseLeavesTheGeneratingFlags(t *testing.T) {
	for _, c := range []struct{ given, left request.Values }{
		{nil, request.Values{"n": "12", "symmetry": "rotate180"}},
		{request.Values{"title": "A", "difficulty": "easy,hard", "n": "3", "symmetry": "none"}, request.Values{"n": "3", "symmetry": "none"}},
		{request.Values{"from": "a", "mask": "b"}, request.Values{"from": "a", "mask": "b"}},
	} {
		if r, err := Parse(c.given); err != nil || !maps.Equal(r.Generating, c.left) {
			t.Errorf("%v gave %+v, %v", c.given, r, err)
		}
	}
}

func TestFlagsAreWellFormed(t *testing.T) {
	seen := map[string]bool{}
	for _, f := range append(Layout(), Generating()...) {
		if seen[f.Name] || f.Usage == "" {
			t.Errorf("%s needs a name of its own and a usage", f.Name)
		}
		seen[f.Name] = true
		for _, text := range f.Choices {
			if _, err := Parse(request.Values{f.Name: text}); err != nil {
				t.Errorf("%s offers %s, but: %v", f.Name, text, err)
			}
		}
	}
}

func TestFaultsNameTheirFlag(t *testing.T) {
	for name, text := range map[string]string{"per-page": "5", "print": "perhaps", "trim": "big", "difficulty": "easy,tough"} {
		_, err := Parse(request.Values{name: text})
		if fault, ok := errors.AsType[*request.Error](err); !ok || fault.Name != name {
			t.Errorf("%s=%s gave %v", name, text, err)
		}
	}
}
