package logic

import (
	"slices"
	"testing"

	"sudoku.example/sudoku.git/internal/corpus"
	"sudoku.example/sudoku.git/internal/fill"
	"sudoku.example/sudoku.git/internal/geom"
	"sudoku.example/sudoku.git/internal/lanes"
	"sudoku.example/sudoku.git/internal/rng"
)

func minimalPuzzles(t *testing.T, n int) (puzzles [][]uint8) {
	t.Helper()
	digs, key := make([]lanes.Dig, n), rng.NewKey("logic", "classic")
	for i := range digs {
		d, stream := &digs[i], key.Stream(uint64(i))
		fill.Random(geom.Of(3, 3), &stream, d.Solution[:])
		d.Clues = d.Solution
		for cell := range uint8(classicCells) {
			d.Order = append(d.Order, cell)
		}
		rng.Shuffle(&stream, d.Order)
		puzzles = append(puzzles, d.Clues[:])
	}
	if err := lanes.DigAll(t.Context(), digs); err != nil {
		t.Fatal(err)
	}
	return puzzles
}

func TestSievedPuzzlesFinishAsTheyRate(t *testing.T) {
	rater, puzzles := NewRater(geom.Of(3, 3)), minimalPuzzles(t, 3000)
	above, stuck := make([]bool, len(puzzles)), 0
	err := lanes.Sieve(t.Context(), len(puzzles), func(i int) *lanes.Cells { return (*lanes.Cells)(puzzles[i]) },
		func(i int, left *lanes.Residue) {
			above[i] = !rater.Finishes(&left.Places, left.Stuck)
			if !left.Stuck {
				return
			}
			stuck++
			var c classic
			c.load((*[classicCells]uint8)(puzzles[i]))
			c.placeSingles()
			c.solves(HiddenTriplet.rating())
			for digit, places := range left.Places {
				if places.And(c.blanks) != c.places[digit] {
					t.Fatalf("%v: the sieve and the rater leave %d different places", puzzles[i], digit+1)
				}
			}
		})
	if err != nil || stuck < len(puzzles)/4 {
		t.Fatalf("%d were stuck; error %v", stuck, err)
	}
	for i, cells := range puzzles {
		want := !rater.Solves(cells, MonotoneRating)
		if got := rater.RatesAbove((*[classicCells]uint8)(cells), MonotoneRating); above[i] != want || got != want {
			t.Fatalf("%v: above 4.4 is %v by the sieve and %v by RatesAbove, want %v", cells, above[i], got, want)
		}
	}
}

// Most of a nested chain's branches decide no rating, so this compares the branches themselves.
func TestScreenedInnerChainsAgreeWithTheGeneralOnes(t *testing.T) {
	var puzzles [][]uint8
	for _, r := range ownRows(t) {
		if r.er >= 86 && len(puzzles) < 3 {
			puzzles = append(puzzles, r.cells)
		}
	}
	compareInnerChains(t, puzzles)
	t.Run("hardest", func(t *testing.T) {
		if testing.Short() {
			t.Skip("takes a second")
		}
		lines := corpus.Lines(t, "hardest-11plus.txt")
		for i := 0; i < len(lines); i += 10_000 {
			compareInnerChains(t, [][]uint8{cellsOf(lines[i])})
		}
	})
}

func compareInnerChains(t *testing.T, puzzles [][]uint8) {
	t.Helper()
	for _, cells := range puzzles {
		for _, class := range []chainClass{nestedPlain, nestedMultiple} {
			search := func(shortcuts bool) *chainSearch {
				r := NewRater(geom.Of(3, 3))
				r.Rate(cells, 84)
				r.solver.chainCeiling, r.solver.shortcuts = aboveScale, shortcuts
				r.solver.chain(class)
				return r.solver.chains
			}
			got, want := search(true), search(false)
			if !got.screened || got.best != want.best {
				t.Fatalf("%v, class %d: screened %v, best %+v, want %+v", cells, class, got.screened, got.best, want.best)
			}
			for cand := range want.nodes {
				a, b := &got.ifTrue[cand], &want.ifTrue[cand]
				if !slices.Equal(a.derived, b.derived) || !slices.Equal(a.lemmas, b.lemmas) || !slices.Equal(a.premises, b.premises) {
					t.Fatalf("%v, class %d: the branches of %v differ", cells, class, want.candidate(cand))
				}
			}
		}
	}
}

// A budget below ampleBudget keeps a rater to the searches that serve every size.
func TestClassicSearchesAgreeWithTheGeneralOnes(t *testing.T) {
	classic, general := NewRater(geom.Of(3, 3)), NewRater(geom.Of(3, 3))
	general.Budget = ampleBudget - 1
	puzzles := minimalPuzzles(t, 1000)
	for _, r := range ownRows(t) {
		if r.er < 90 {
			puzzles = append(puzzles, r.cells)
		}
	}
	for i, cells := range puzzles {
		var rating int
		for _, ceiling := range []int{17 + i%30, 45 + i%45, MaxRating} {
			saved := classic.Work() - general.Work()
			got, want := classic.Rate(cells, ceiling), general.Rate(cells, ceiling)
			saved += general.Work() - classic.Work()
			if got != want || saved < 0 || saved > ampleBudget/20 {
				t.Fatalf("%v up to %d: got %+v, want %+v; %d work saved", cells, ceiling, got, want, saved)
			}
			rating = want.ER
		}
		least := nakedSingleRating + 1 + i%11
		most := MonotoneRating - i%7
		if got := classic.RatesBetween((*[classicCells]uint8)(cells), least, most); got != (least <= rating && rating <= most) {
			t.Fatalf("%v rates %d, but RatesBetween(%d, %d) is %v", cells, rating, least, most, got)
		}
	}
	if classic.Work() > general.Work()/2 {
		t.Errorf("work %d against %d: the shortcuts were not taken", classic.Work(), general.Work())
	}
}
