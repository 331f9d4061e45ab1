package sudoku_test

import (
	"encoding/json"
	"strings"
	"testing"

	"sudoku.example/sudoku.git"
)

func TestParseDifficulty(t *testing.T) {
	for text, want := range map[string]string{
		"": "any", "Any": "any", " HARD ": "hard", "2.5-4.4": "hard", "7-": "extreme", "4.2": "4.2", "4.20": "4.2",
		"4.2-4.4": "4.2-4.4", "4.2 – 4.4": "4.2-4.4", "4.2..4.4": "4.2-4.4", "9.0-": "9.0-", "9+": "9.0-", "-2.3": "-2.3",
		"medium-hard": "1.5-4.4", "expert+": "4.5-", "hard-extreme": "2.5-",
	} {
		if got, err := sudoku.ParseDifficulty(text); err != nil || got.String() != want {
			t.Errorf("%q: got %v, %v; want %s", text, got, err, want)
		}
	}
	for text, want := range map[string]string{
		"tough": "neither", "-": "neither", " - ": "neither", "4.25": "neither", "4,2": "neither", "0": "neither", "42": "neither",
		"1-2-3": "neither", "4.4-4.2": "backwards", "hard-easy": "backwards",
	} {
		if got, err := sudoku.ParseDifficulty(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, %v; want an error with %q", text, got, err, want)
		}
	}
}

func TestParseTechnique(t *testing.T) {
	for text, want := range map[string]sudoku.Technique{
		"": "", "X Wing": "x-wing", "xwings": "x-wing", "Y-Wing": "xy-wing", "naked_triple": "naked-triplet",
		"Hidden Quadruple": "hidden-quad", "BUG": "bug", "dynamic+ chain": "dynamic-plus-chain",
	} {
		if got, err := sudoku.ParseTechnique(text); err != nil || got != want {
			t.Errorf("%q: got %q, %v; want %q", text, got, err, want)
		}
	}
	for _, text := range []string{"q-wing", "guess", "-", "s"} {
		if got, err := sudoku.ParseTechnique(text); err == nil {
			t.Errorf("%q: got %q, want an error", text, got)
		}
	}
	for _, want := range sudoku.Techniques() {
		if got, _ := sudoku.ParseTechnique(want.String()); got != want || want.Difficulty().Min < 10 {
			t.Errorf("%q: got %q, rated %v", want, got, want.Difficulty())
		}
	}
	for technique, want := range map[sudoku.Technique]string{"skyscraper": "4.0-4.5", "grouped-chain": "7.1-7.5", "sum-fit": "1.6-4.7", sudoku.MissingMark: "any"} {
		if got := technique.Difficulty().String(); got != want {
			t.Errorf("%s is rated %s, not %s", technique, got, want)
		}
	}
}

func TestLevelBounds(t *testing.T) {
	for rating, want := range map[sudoku.Rating]string{
		10: "easy", 12: "easy", 15: "medium", 23: "medium", 25: "hard", 44: "hard", 45: "expert", 69: "expert", 70: "extreme", 200: "extreme",
	} {
		if level := rating.Level(); level.String() != want || !level.Difficulty().Contains(rating) {
			t.Errorf("%v is %v, want %s", rating, level, want)
		}
	}
}

func TestGradeJSON(t *testing.T) {
	grade := sudoku.Grade{Rating: 110, FirstPlacement: 15, FirstStep: 12, Level: sudoku.Extreme, Technique: "nested-chain", AtLeast: true}
	text, err := json.Marshal(grade)
	const want = `{"rating":11.0,"ep":1.5,"ed":1.2,"level":"extreme","technique":"nested-chain","at_least":true}`
	if err != nil || string(text) != want {
		t.Fatalf("got %s, %v", text, err)
	}
	var back sudoku.Grade
	if err := json.Unmarshal(text, &back); err != nil || back != grade {
		t.Errorf("read back %v, %v", back, err)
	}
}

func FuzzParseDifficulty(f *testing.F) {
	for _, seed := range []string{"hard", "4.2-4.4", "9.0+", "-2.3", "easy..3", "x-wing", "eR"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if d, err := sudoku.ParseDifficulty(text); err == nil {
			if again, err := sudoku.ParseDifficulty(d.String()); err != nil || again != d {
				t.Errorf("%q is %v, which reads as %v, %v", text, d, again, err)
			}
		}
		if technique, err := sudoku.ParseTechnique(text); err == nil && technique != "" && technique.Difficulty().Min == 0 {
			t.Errorf("%q is %q, which has no rating", text, technique)
		}
	})
}
