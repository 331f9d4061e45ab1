package main

import (
	"math"
	"testing"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/internal/corpus"
	"sudoku.example/sudoku.git/internal/effort"
)

func TestRankCorrelation(t *testing.T) {
	// By hand: the ranks are 1, 2.5, 2.5, 4 and 1, 2, 4, 3.
	if got, want := rankCorrelation([]float64{1, 5, 5, 9}, []float64{10, 20, 90, 30}), 3/math.Sqrt(4.5*5); math.Abs(got-want) > 1e-9 {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestTheWeightsInUsePredictPeople(t *testing.T) {
	samples, err := read(corpus.Path(t, "human-times.tsv"))
	if err != nil {
		t.Fatal(err)
	}
	predicted := predict(effort.Fitted, samples)
	for level, least := range map[sudoku.Level]float64{0: 0.70, sudoku.Hard: 0.66} {
		if got := rankCorrelation(ofLevel(level, samples, predicted)); got < least {
			t.Errorf("the rank correlation at the level %q is %.3f, below %v", level, got, least)
		}
	}
}
