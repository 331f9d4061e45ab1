package sudoku_test

import (
	"slices"
	"testing"

	"sudoku.example/sudoku.git"
)

func TestRequestsOfOneSeedShareNoSolution(t *testing.T) {
	requests := map[string]sudoku.Options{}
	for _, request := range []string{
		"9", "9 difficulty=easy", "9 difficulty=medium", "9 difficulty=hard", "9 difficulty=1.2-2.0",
		"9 symmetry=rotate180", "9 symmetry=mirror", "9 difficulty=easy symmetry=rotate180",
		"9 clues=30", "9 clues=31", "9 needs=pointing", "9 needs=naked-pair", "9 mask=" + heart,
		"9 techniques=everyday", "9 techniques=singles", "9 techniques=everyday difficulty=easy",
		"9 effort=100-", "9 effort=101-", "9 effort=60- difficulty=easy",
		"9 method=shift", "9 method=shift difficulty=easy", "9 method=shift difficulty=medium",
		"6", "6 difficulty=easy", "6 difficulty=medium", "6 symmetry=flip", "3x2 difficulty=easy",
		"12", "12 difficulty=easy", "12 difficulty=medium",
	} {
		requests[request] = sized(t, request)
	}
	for _, variant := range []string{"killer", "thermo", "killer+thermo"} {
		for _, level := range []sudoku.Level{sudoku.Easy, sudoku.Medium} {
			requests[variant+" "+level.String()] = sudoku.Options{Variant: variant, Difficulty: level.Difficulty()}
		}
	}
	madeBy := map[string]string{}
	note := func(request, solution string) {
		if other, isShared := madeBy[solution]; isShared {
			t.Errorf("%q and %q share the solution %s", other, request, solution)
		}
		madeBy[solution] = request
	}
	for request, o := range requests {
		o.Seed = "2026-12-25"
		for _, p := range generated(t, o, 6) {
			note(request, string(p.Solution.Digits()))
		}
	}
	for _, level := range []sudoku.Level{sudoku.Easy, sudoku.Medium} {
		for _, p := range samurais(t, sudoku.Options{Seed: "2026-12-25", Difficulty: level.Difficulty()}, 0, 2) {
			note("samurai "+level.String(), p.Solution.String())
		}
	}
}

func TestOneRequestSpelledTwoWaysGivesTheSamePuzzles(t *testing.T) {
	easy := sudoku.Easy.Difficulty()
	for _, pair := range [][2]sudoku.Options{
		{{Variant: "diagonal+thermo"}, {Variant: "Thermo+diagonal"}},
		{{Variant: "classic"}, {}},
		{{Difficulty: easy}, {Difficulty: easy, Budget: 50, Threads: 1, Shape: mustRead(sudoku.ParseShape, "9")}},
		{{Techniques: "x-wing,pointing"}, {Techniques: "pointing,x-wing"}},
		{{Needs: "skyscraper"}, {Needs: "skyscraper", Techniques: sudoku.Everyday}},
	} {
		pair[0].Seed, pair[1].Seed = "a", "a"
		if !slices.Equal(generated(t, pair[0], 2), generated(t, pair[1], 2)) {
			t.Errorf("%+v and %+v give different puzzles", pair[0], pair[1])
		}
	}
}

func TestSolvedGridsIgnoreTheOptionsOfPuzzles(t *testing.T) {
	want := generated(t, sudoku.Options{Seed: "sizes"}, 1)[0].Solution
	for _, request := range []string{"9", "9 difficulty=hard symmetry=flip", "9 techniques=everyday", "9 effort=100-"} {
		if got, err := generatorFor(t, sized(t, request)).Grid(t.Context(), 0); err != nil || got != want {
			t.Errorf("%s gives the grid %v and %v, want %v", request, got, err, want)
		}
	}
}
