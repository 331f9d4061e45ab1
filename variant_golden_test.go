package sudoku_test

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"strings"
	"testing"

	"sudoku.example/sudoku.git"
)

// A pin is the digest of a variant's puzzles under some options. It changes only if a seed's puzzles do, so never edit one.
type pin struct {
	variant string
	options []sudoku.Options
	digest  string
}

// checkPins takes n puzzles for each of the options.
func checkPins(t *testing.T, n uint64, pins []pin) {
	t.Helper()
	for i, c := range pins {
		hash := sha256.New()
		for _, o := range c.options {
			o.Seed, o.Variant = "golden", c.variant
			for _, p := range invented(t, o, n) {
				hash.Write([]byte(p.Grid.String() + p.Solution.String()))
			}
		}
		if digest := fmt.Sprintf("%x", hash.Sum(nil)[:8]); digest != c.digest {
			t.Errorf("case %d, %q: the digest is %s, not %s", i, c.variant, digest, c.digest)
		}
	}
}

func levels(names ...string) (all []sudoku.Options) {
	for _, name := range names {
		all = append(all, sudoku.Options{Difficulty: mustRead(sudoku.ParseDifficulty, name)})
	}
	return all
}

func TestVariantSeedsNeverChange(t *testing.T) {
	size := func(text string) sudoku.Shape { return mustRead(sudoku.ParseShape, text) }
	usual := append(levels("any", "easy", "medium", "hard"), sudoku.Options{Symmetry: sudoku.RandomSymmetry, Clues: sudoku.ClueRange{Min: 20, Max: 26}})
	own := mustRead(sudoku.Parse, "..5"+strings.Repeat(".", 33)+"~thermo@r2c1r3c1r4c1r5c2~killer=7@r6c5r6c6")
	sizes := []sudoku.Options{{Shape: size("4")}, {Shape: size("6"), Symmetry: sudoku.Rotate90}, {Shape: size("12")}}
	checkPins(t, 2, []pin{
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
		{"killer", levels("expert"), "8952c345b83d7b6e"},
		{"thermo", levels("expert"), "389fb15766f017f6"},
		{"greater-than", levels("extreme"), "9c08047419f8b698"},
		{"killer", sizes, "cce5a9c57e3fd2ee"},
		{"arrow", sizes, "967929dc4c3dbaed"},
		{"jigsaw", append(sizes, sudoku.Options{Shape: size("1x7")}, sudoku.Options{Shape: size("16"), Difficulty: usual[1].Difficulty}), "11de901c0c26e59b"},
		{"jigsaw+killer", levels("any", "easy"), "ba483f1b6b4bfab6"},
		{"diagonal+killer+kropki+thermo", levels("any"), "fd15f5e92e90abcb"},
		{"xv", []sudoku.Options{{Method: sudoku.Shift}, {Shape: own.Shape(), Rules: own}}, "27b982bd6c5393e9"},
		{"", []sudoku.Options{{Shape: own.Shape(), Rules: own}}, "9fbea62a899a2a5b"},
	})
}

// Many constants steer only the harder levels, other sizes or mixtures.
func TestRareVariantSeedsNeverChange(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes some seconds")
	}
	wide := append(levels("easy", "medium", "hard", "expert", "7.0-7.8"), sized(t, "16 difficulty=easy"))
	few, many := sudoku.Options{Clues: sudoku.ClueRange{Max: 14}}, sudoku.Options{Clues: sudoku.ClueRange{Min: 30}}
	var symmetries []sudoku.Options
	for _, symmetry := range []sudoku.Symmetry{sudoku.Rotate180, sudoku.Rotate90, sudoku.Mirror, sudoku.Diagonal} {
		symmetries = append(symmetries, sudoku.Options{Symmetry: symmetry})
	}
	own := mustRead(sudoku.Parse, "..5"+strings.Repeat(".", 78)+"~sandwich=10@r1c1r2c1r3c1r4c1r5c1r6c1r7c1r8c1r9c1~white-dot@r5c5r5c6~even@r9c9")
	checkPins(t, 3, []pin{
		{"anti-king", wide, "34b582a38d187cac"},
		{"anti-knight", wide, "a3972848a7746253"},
		{"arrow", wide, "9718a98ab6daf625"},
		{"diagonal", wide, "abc0cec44fd3cec7"},
		{"greater-than", wide, "f9d36c9c86459d12"},
		{"jigsaw", wide, "61240f10a0aa7cff"},
		{"killer", wide, "4e99c4d3dd098dd8"},
		{"kropki", wide, "6b9cfada52fb6414"},
		{"little-killer", wide, "39746e6671d6be9d"},
		{"odd-even", wide, "864bbe60e805794a"},
		{"palindrome", wide, "b3934a08964ec69b"},
		{"renban", wide, "56e2649acf5c6c89"},
		{"sandwich", wide, "efa8fc546e827ad0"},
		{"thermo", wide, "1906bd475d8f9ae9"},
		{"whispers", wide, "96e361ef68f1d25d"},
		{"windoku", wide, "86781a94d3a2b17c"},
		{"xv", wide, "9d04024a81e2bdc9"},
		{"non-consecutive", append(levels("expert"), sized(t, "6")), "798ebbebe34f309f"},
		{"killer", append(levels("extreme", "4.0-4.4", "4.5-5.4"), sized(t, "6 difficulty=expert"), sized(t, "12 difficulty=hard"), few, many), "48bc96fb8d743feb"},
		{"killer", symmetries, "ba9f63660ee286e7"},
		{"jigsaw", append(symmetries, sized(t, "1x5"), sized(t, "1x7 difficulty=hard"), sized(t, "8 difficulty=expert"), sized(t, "12"), sized(t, "25 difficulty=easy")), "4a6e6e47f77a6baa"},
		{"jigsaw+non-consecutive", []sudoku.Options{sized(t, "6"), sized(t, "8")}, "f066ea58b6a7cadc"},
		{"thermo", append(levels("9.0-"), sized(t, "6"), sized(t, "8"), few, many), "383ce57417a8da45"},
		{"arrow+renban", []sudoku.Options{{}, sized(t, "6")}, "a4043311937cc93f"},
		{"palindrome+whispers", []sudoku.Options{{}, sized(t, "6")}, "1db16c0511b36f5e"},
		{"greater-than+odd-even+xv", levels("any", "expert"), "70bb594a9718cedc"},
		{"little-killer+sandwich", levels("any", "expert"), "e797405b45146db8"},
		{"killer+windoku", levels("medium", "expert"), "ee6e90121e0e1a91"},
		{"jigsaw+non-consecutive", levels("any"), "d7e37ea785dba015"},
		{"jigsaw", []sudoku.Options{{Symmetry: sudoku.Dihedral}, sized(t, "4 symmetry=rotate90")}, "a05a2b8c606e2a5e"},
		{"jigsaw+killer", []sudoku.Options{sized(t, "4"), sized(t, "1x5"), sized(t, "1x5 difficulty=hard")}, "e34235a0376dca25"},
		{"anti-king+anti-knight", levels("any"), "3166d233f43d2c87"},
		{"sandwich+thermo", []sudoku.Options{{Rules: own}}, "bbbb807c5ef779c3"},
		{"", []sudoku.Options{{Rules: own}, {Rules: own, Difficulty: sudoku.Expert.Difficulty(), Symmetry: sudoku.Rotate180}}, "35928345de30b340"},
	})
}

// What the steps conclude is frozen too, and a small change to one would steer only a rare seed.
func TestVariantStepsNeverChange(t *testing.T) {
	hash := sha256.New()
	for _, variant := range []string{"killer", "jigsaw", "windoku", "little-killer+thermo", "renban+sandwich"} {
		for _, p := range invented(t, sudoku.Options{Variant: variant, Difficulty: sudoku.Hard.Difficulty()}, 3) {
			position := sudoku.Position{Clues: p.Grid}
			for range 3 { // each time with the steps of the last position made
				steps, err := sudoku.Tutor{}.List(t.Context(), position)
				if err != nil && !errors.Is(err, sudoku.ErrSolved) {
					t.Fatal(err)
				}
				for _, step := range steps {
					hash.Write(fmt.Appendln(nil, step.Rating, step.Place, step.Remove))
					position, _ = position.After(step)
				}
			}
		}
	}
	if digest, want := fmt.Sprintf("%x", hash.Sum(nil)[:8]), "3772c3658c13d95f"; digest != want {
		t.Errorf("the digest is %s, not %s", digest, want)
	}
}
