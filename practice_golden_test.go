package sudoku_test

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"
	"testing"

	"sudoku.example/sudoku.git"
)

// The digests pin the puzzles of a seed, and must never change. A budget is the least
// that was enough, so the work counted may shrink but not grow.
func TestPracticeSeedsNeverChange(t *testing.T) {
	for _, c := range []struct {
		request string
		budget  int
		digest  string
	}{
		{"9 techniques=everyday needs=pointing", 1, "11aae930"},
		{"9 techniques=everyday needs=full-house", 1, "ec814c13"},
		{"9 techniques=everyday needs=naked-single", 1, "2de642a2"},
		{"9 techniques=everyday difficulty=medium", 1, "608ea0d5"},
		{"9 techniques=everyday difficulty=2.6-3.0", 1, "12482318"},
		{"9 techniques=everyday difficulty=7.0-7.1", 1, "4600c6a5"},
		{"9 techniques=pointing,x-wing clues=-23", 1, "26b3943d"},
		{"9 techniques=x-cycle,y-cycle,mixed-chain needs=y-cycle", 5, "02f09229"},
		{"9 needs=remote-pair clues=40-", 1, "89dbff23"},
		{"9 needs=finned-x-wing method=shift", 9, "e34bdb03"},
		{"9 needs=sashimi-x-wing symmetry=diagonal", 6, "4791cf99"},
		{"9 needs=grouped-chain", 4, "2c795b0a"},
		{"9 needs=w-wing mask=" + strings.Repeat("1.1.1..1...1", 7)[:81], 12, "da4d0638"},
		{"4 techniques=singles difficulty=hard", 1, "596bdbd6"},
		{"8 needs=xy-chain clues=24-28", 1, "b4df15c8"},
		{"16 techniques=naked-pair needs=naked-pair clues=125-130", 1, "99a20584"},
		{"16 techniques=pointing,claiming,hidden-pair needs=hidden-pair", 14, "4d1cb75b"},
		{"9 needs=two-string-kite clues=-23", 27, "2dfe2cab"},
		{"9 techniques=x-cycle,x-chain,mixed-cycle,mixed-chain needs=mixed-cycle", 9, "5ea7aa79"},
		{"12 techniques=als-xz needs=als-xz", 3, "1286ac35"},
		{"6 effort=60-70 symmetry=random", 31, "20262a07"},
		{"9 effort=700-800 techniques=pointing,skyscraper", 78, "507257be"},
		{"9 effort=2500- techniques=everyday", 12, "f477c85e"},
	} {
		t.Run(c.request, func(t *testing.T) {
			o, digest := sized(t, c.request), sha256.New()
			o.Seed, o.Budget = "practice", c.budget
			for _, p := range generated(t, o, 4) {
				if p.Grid.Size() > 4 { // where a level is a rating
					checkPractice(t, o, p)
				}
				_, _ = fmt.Fprintln(digest, p.Grid, p.Minimal)
			}
			if got := fmt.Sprintf("%.4x", digest.Sum(nil)); got != c.digest {
				t.Errorf("the digest is %s, want %s", got, c.digest)
			}
		})
	}
}

func TestAnEffortKeepsEachIndexToItsGrid(t *testing.T) {
	o := sudoku.Options{Seed: "practice", Effort: sudoku.EffortRange{Min: 300}}
	for _, p := range generated(t, sudoku.Options{Seed: "grids"}, 3) {
		o.From = append(o.From, p.Solution)
	}
	for i, p := range generated(t, o, 5) {
		if p.Solution != o.From[i%3] {
			t.Errorf("puzzle %d is dug from %v", i, p.Solution)
		}
	}
}

// Which step a technique finds first decides a puzzle's effort and its hardest technique,
// and so the puzzles of a seed. Each is used alone here, so that the rare ones have work too.
func TestFirstStepsNeverChange(t *testing.T) {
	puzzles := generated(t, sudoku.Options{Seed: "steps", Difficulty: sudoku.Difficulty{Min: 30, Max: 83}}, 12)
	everyday := sudoku.Everyday.Techniques()
	sets := append(everyday[:slices.Index(everyday, "nishio")], sudoku.Technique(sudoku.Everyday))
	digest := sha256.New()
	for _, set := range sets {
		tutor := sudoku.Tutor{Techniques: sudoku.TechniqueSet(set)}
		for _, p := range puzzles {
			for step, err := range tutor.Steps(t.Context(), sudoku.Position{Clues: p.Grid}) {
				if err != nil {
					t.Fatal(err)
				}
				_, _ = fmt.Fprintln(digest, step.Technique, step.Rating, step.Place, step.Remove)
			}
		}
	}
	if got, want := fmt.Sprintf("%.4x", digest.Sum(nil)), "39f521ce"; got != want {
		t.Errorf("the digest is %s, want %s", got, want)
	}
}

func TestALargeSubsetIsRefusedOnlyBesideTheSmallerOnes(t *testing.T) {
	for techniques, isRefused := range map[string]bool{"everyday": true, "naked-pair,hidden-triplet": false} {
		_, err := sudoku.NewGenerator(sized(t, "6 needs=hidden-triplet techniques="+techniques))
		if (err != nil) != isRefused {
			t.Errorf("with %s, got %v", techniques, err)
		}
	}
}
