package lzstring

import (
	"strings"
	"testing"
	"unicode/utf8"
)

func TestKnownText(t *testing.T) {
	const data, want = "N4IgHiBcDMC+Q===", `{"x":3}`
	if got, rest, err := Decompress(data+" more", 100); got != want || !strings.HasSuffix(rest, "=== more") || err != nil {
		t.Errorf("got %q, then %q, %v", got, rest, err)
	}
	if got := Compress(want); got != data {
		t.Errorf("got %q", got)
	}
}

// The data is from compressToBase64 of lz-string 1.5.0.
func TestSameBytesAsLZString(t *testing.T) {
	for text, want := range map[string]string{
		"":        "Q===",
		"aaaaaaa": "IY3I",
		"数独 😀 é":  "g6mhunAEi8G4AHtgl0A=",
		// These end on the boundary of a character.
		"06":    "AwNiA===",
		"8cl":   "BwYwNkA=",
		"6{c5C": "GwbwxgrAwkA=",
	} {
		if got := Compress(text); got != want {
			t.Errorf("%q gives %s, want %s", text, got, want)
		}
	}
}

// Stored links may lack the character that follows a boundary.
func TestDataMayEndWithItsLastCode(t *testing.T) {
	if got, _, err := Decompress("AwNi", 100); got != "06" || err != nil {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestExpansionIsBounded(t *testing.T) {
	data := Compress(strings.Repeat("a", 1<<20))
	if _, _, err := Decompress(data, 1<<16); len(data) > 4000 || err == nil || !strings.Contains(err.Error(), "expands") {
		t.Errorf("%d characters gave %v", len(data), err)
	}
}

func FuzzRoundTrip(f *testing.F) {
	for _, seed := range []string{"", "a", "aaaaaaa", "abababab", "数独 😀😀 é", "N4IgHiBcDMC+Q", "N4IgHiBc", "////"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if got, _, err := Decompress(text, 100); err == nil && utf8.RuneCountInString(got) > 100 {
			t.Errorf("%q is past the limit", got)
		}
		data := strings.ReplaceAll(Compress(text), "+", " ")
		if got, _, err := Decompress(data, len(text)); err != nil || got != string([]rune(text)) {
			t.Errorf("got %q, %v", got, err)
		}
	})
}
