package sudoku_test

import (
	"crypto/sha256"
	"fmt"
	"strings"
	"testing"

	"sudoku.example/sudoku.git"
)

// A digest changes only if a seed's puzzles do, so never edit one.
func TestVariantSeedsNeverChange(t *testing.T) {
	levels := func(names ...string) (all []sudoku.Options) {
		for _, name := range names {
			all = append(all, sudoku.Options{Difficulty: mustRead(sudoku.ParseDifficulty, name)})
		}
		return all
	}
	size := func(text string) sudoku.Shape { return mustRead(sudoku.ParseShape, text) }
	usual := append(levels("any", "easy", "medium", "hard"), sudoku.Options{Symmetry: sudoku.RandomSymmetry, Clues: sudoku.ClueRange{Min: 20, Max: 26}})
	own := mustRead(sudoku.Parse, "..5"+strings.Repeat(".", 33)+"~thermo@r2c1r3c1r4c1r5c2~killer=7@r6c5r6c6")
	sizes := []sudoku.Options{{Shape: size("4")}, {Shape: size("6"), Symmetry: sudoku.Rotate90}, {Shape: size("12")}}
	for i, c := range []struct {
		variant string
		options []sudoku.Options
		digest  string
	}{
		{"anti-king", usual, "4231de073da472c3"},
		{"anti-knight", usual, "ffb6060fab92ef4b"},
		{"arrow", usual, "45f8285a071add4a"},
		{"diagonal", usual, "2afc719108f5f7c1"},
		{"greater-than", usual, "542566e9e8abe401"},
		{"jigsaw", usual, "780aa886f2b0695c"},
		{"killer", usual, "ccd42cf282b425d0"},
		{"kropki", usual, "451daa6373dfff34"},
		{"little-killer", usual, "42636f5516e0b05a"},
		{"non-consecutive", levels("medium"), "79c15510111b78b7"},
		{"odd-even", usual, "59fe10d5c5bdfba2"},
		{"palindrome", usual, "99d4a282a51f8549"},
		{"renban", usual, "c2fbec04e1ff3823"},
		{"sandwich", usual, "01ff33dc40d17e7b"},
		{"thermo", usual, "5ddf2156c94baa9d"},
		{"whispers", usual, "5824d5a54dbfcb42"},
		{"windoku", usual, "a3d549498be04ec6"},
		{"xv", usual, "e8b96ddb9d58b094"},
		{"diagonal", levels("expert", "extreme", "3.0-3.4"), "90194cea93e9a242"},
		{"killer", levels("expert"), "a365386013e72f2a"},
		{"thermo", levels("expert"), "389fb15766f017f6"},
		{"greater-than", levels("extreme"), "9c08047419f8b698"},
		{"killer", sizes, "cce5a9c57e3fd2ee"},
		{"arrow", sizes, "967929dc4c3dbaed"},
		{"jigsaw", append(sizes, sudoku.Options{Shape: size("1x7")}, sudoku.Options{Shape: size("16"), Difficulty: usual[1].Difficulty}), "11de901c0c26e59b"},
		{"jigsaw+killer", levels("any", "easy"), "ba483f1b6b4bfab6"},
		{"diagonal+killer+kropki+thermo", levels("any"), "fd15f5e92e90abcb"},
		{"xv", []sudoku.Options{{Method: sudoku.Shift}, {Shape: own.Shape(), Rules: own}}, "27b982bd6c5393e9"},
		{"", []sudoku.Options{{Shape: own.Shape(), Rules: own}}, "9fbea62a899a2a5b"},
	} {
		hash := sha256.New()
		for _, o := range c.options {
			o.Seed, o.Variant = "golden", c.variant
			for _, p := range invented(t, o, 2) {
				hash.Write([]byte(p.Grid.String() + p.Solution.String()))
			}
		}
		if digest := fmt.Sprintf("%x", hash.Sum(nil)[:8]); digest != c.digest {
			t.Errorf("case %d, %q: the digest is %s, not %s", i, c.variant, digest, c.digest)
		}
	}
}
