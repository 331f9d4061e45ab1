package targeted

import (
	"slices"
	"testing"

	"sudoku.example/sudoku.git/internal/board"
	"sudoku.example/sudoku.git/internal/fill"
	"sudoku.example/sudoku.git/internal/geom"
	"sudoku.example/sudoku.git/internal/lanes"
	"sudoku.example/sudoku.git/internal/logic"
	"sudoku.example/sudoku.git/internal/maker/spec"
)

func makerOf(lowest, highest int) *maker {
	g := geom.Of(3, 3)
	s := &spec.Spec{
		Seed: "test", Geometry: g, Grids: fill.NewSource(board.Classic, "test", nil, nil), Targeted: true,
		Ratings: spec.RatingRange{Min: lowest, Max: highest}, Clues: spec.ClueRange{Min: 17, Max: 80}, MaxWork: 1 << 40,
	}
	s.Groups[spec.NoSymmetry] = spec.NoSymmetry.Groups(board.Classic)
	s.Symmetries = []spec.Symmetry{spec.NoSymmetry}
	return New(s).(*maker)
}

func made(t *testing.T, m *maker, n int) (puzzles []puzzle) {
	t.Helper()
	err := m.Make(t.Context(), 0, n, func(p spec.Puzzle) {
		puzzles = append(puzzles, puzzle{clues: grid(p.Clues), solution: grid(p.Solution)})
	})
	if err != nil || len(puzzles) != n {
		t.Fatalf("made %d of %d: %v", len(puzzles), n, err)
	}
	return puzzles
}

func TestJudgeAgreesWithTheRater(t *testing.T) {
	rater := logic.NewRater(geom.Of(3, 3))
	m := makerOf(10, logic.MaxRating)
	puzzles := made(t, m, 40)
	m.Clues = spec.ClueRange{Min: 26, Max: 76}
	m.ClueAims = m.Clues
	for _, p := range append(puzzles, made(t, m, 40)...) {
		rating := rater.Rate(p.clues[:], logic.MaxRating).ER
		for _, r := range [][2]int{{10, 10}, {12, 12}, {10, 15}, {15, 23}, {17, 20}, {23, 30}, {25, 44}, {45, 69}, {20, 200}, {70, 200}} {
			j := job{worker: &worker{maker: makerOf(r[0], r[1]), ctx: t.Context(), rater: rater}}
			if v := j.judge(&p.clues, &p.solution); v.tooEasy != (rating < r[0]) || v.tooHard != (rating > r[1]) {
				t.Errorf("%v rates %d, but for %v is judged %+v", p.clues, rating, r, v)
			}
		}
	}
}

func TestReasoningKeepsTheSolution(t *testing.T) {
	for _, p := range made(t, makerOf(70, logic.MaxRating), 5) {
		var b bitboard
		b.load(&p.clues)
		var left position
		for d := range left {
			left[d] = b.places(d).Or(b.placed[d])
		}
		if before := left; lanes.Probe((*[9]geom.CellSet)(&left)) != nil || left == before {
			t.Fatalf("probing %v refutes nothing", p.clues)
		}
		for cell, digit := range p.solution {
			if !left[digit-1].Has(cell) {
				t.Errorf("%v loses the true digit of cell %d", p.clues, cell)
			}
		}
	}
}

// The pruning must lose nothing, or a seed's puzzles would depend on the kernel.
func TestClueNeighboursFindsEveryOne(t *testing.T) {
	m := makerOf(10, logic.MaxRating)
	p := made(t, m, 1)[0]
	j := job{worker: &worker{maker: m, ctx: t.Context()}}
	j.addBases(&node{clues: p.clues, solution: p.solution, solutions: 1})
	if err := j.addClueNeighbours(); err != nil {
		t.Fatal(err)
	}
	var got, want []grid
	for _, d := range j.neighbours {
		got = append(got, d.clues)
	}
	for out := range geom.Filled(&p.clues).All() {
		less := p.clues
		less[out] = 0
		var b bitboard
		b.load(&less)
		for in := range b.blanks.All() {
			for d := range b.allowed {
				trial := less
				trial[in] = uint8(d + 1)
				if solved := trial; trial != p.clues && b.allowed[d].Has(in) {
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

func TestPlantedStartsReachHighRatings(t *testing.T) {
	p := made(t, makerOf(102, logic.MaxRating), 1)[0]
	if rating := logic.NewRater(geom.Of(3, 3)).Rate(p.clues[:], logic.MaxRating).ER; rating < 102 {
		t.Errorf("%v rates only %d", p.clues, rating)
	}
}
