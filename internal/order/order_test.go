package order

import (
	"slices"
	"testing"

	"sudoku.example/sudoku.git/internal/geom"
	"sudoku.example/sudoku.git/internal/lanes"
	"sudoku.example/sudoku.git/internal/logic"
	"sudoku.example/sudoku.git/internal/rng"
	"sudoku.example/sudoku.git/internal/uniform"
)

func orderOf(lowest, highest int) *Order {
	var cells Symmetry
	for cell := range 81 {
		cells = append(cells, only(cell))
	}
	return &Order{
		Key: rng.NewKey("test", "order"),
		Draw: func(_ uint64, s *rng.Stream) (cells Cells) {
			uniform.Fill(s, &cells)
			return cells
		},
		Lowest: lowest, Highest: highest, Most: 80, Symmetries: []Symmetry{cells}, Budget: 1 << 40,
	}
}

func made(t *testing.T, o *Order, n int) []Puzzle {
	t.Helper()
	puzzles := make([]Puzzle, n)
	if _, err := o.Make(t.Context(), 0, puzzles); err != nil {
		t.Fatal(err)
	}
	return puzzles
}

func TestAloneAgreesWithCounting(t *testing.T) {
	key := rng.NewKey("test", "sets")
	stream := key.Stream(0)
	for range 2000 {
		var s, wantBox, wantLine set
		for range stream.IntN(40) {
			s = s.or(only(stream.IntN(81)))
		}
		wantAll := true
		for i, h := range house {
			switch cells := s.and(h); {
			case cells.size() == 0:
				wantAll = false
			case cells.size() == 1 && i < 18:
				wantLine = wantLine.or(cells)
			case cells.size() == 1:
				wantBox = wantBox.or(cells)
			}
		}
		if box, line, all := s.alone(); box != wantBox || line != wantLine || all != wantAll {
			t.Fatalf("%o gives %o, %o, %v; want %o, %o, %v", s, box, line, all, wantBox, wantLine, wantAll)
		}
	}
}

func TestJudgeAgreesWithTheRater(t *testing.T) {
	rater := logic.NewRater(geom.Of(3, 3))
	o := orderOf(10, logic.MaxRating)
	puzzles := made(t, o, 40)
	o.Fewest, o.Most, o.Spread = 26, 76, true
	for _, p := range append(puzzles, made(t, o, 40)...) {
		rating := rater.Rate(p.Clues[:], logic.MaxRating).ER
		for _, r := range [][2]int{{10, 10}, {12, 12}, {10, 15}, {15, 23}, {17, 20}, {23, 30}, {25, 44}, {45, 69}, {20, 200}, {70, 200}} {
			j := job{Order: orderOf(r[0], r[1]), tools: &tools{ctx: t.Context(), rater: rater}}
			if v := j.judge(&p.Clues); v.tooEasy != (rating < r[0]) || v.tooHard != (rating > r[1]) {
				t.Errorf("%v rates %d, but for %v is judged %+v", p.Clues, rating, r, v)
			}
		}
	}
}

func TestReasoningKeepsTheSolution(t *testing.T) {
	for _, p := range made(t, orderOf(70, logic.MaxRating), 5) {
		var b board
		if b.read(&p.Clues); !b.reduce() {
			t.Fatalf("%v reduces to a contradiction", p.Clues)
		}
		refuted := b.refuted(true)
		for cell, digit := range p.Solution {
			if d := int(digit - 1); !b.places(d).or(b.placed[d]).without(refuted[d]).meets(only(cell)) {
				t.Errorf("%v loses the true digit of cell %d", p.Clues, cell)
			}
		}
	}
}

// The pruning must lose nothing, or a seed's puzzles would depend on the kernel.
func TestSwapCluesFindsEveryNeighbour(t *testing.T) {
	o := orderOf(10, logic.MaxRating)
	p := made(t, o, 1)[0]
	j := job{Order: o, tools: &tools{ctx: t.Context()}}
	found, err := j.swapClues([]*node{{clues: p.Clues, solution: p.Solution, solutions: 1}})
	if err != nil {
		t.Fatal(err)
	}
	var got, want []Cells
	for _, d := range found {
		got = append(got, d.Clues)
	}
	for out := range filled(&p.Clues).all {
		less := p.Clues
		less[out] = 0
		var b board
		b.read(&less)
		for in := range b.open.all {
			for d := range b.free {
				trial := less
				trial[in] = uint8(d + 1)
				if solved := trial; trial != p.Clues && b.free[d].meets(only(in)) {
					if n, _ := lanes.Count(t.Context(), &solved, 2); n == 1 {
						want = append(want, trial)
					}
				}
			}
		}
	}
	if len(want) == 0 || !slices.Equal(got, want) {
		t.Errorf("found %d neighbours, want %d", len(got), len(want))
	}
}
