package sized

import (
	"math"
	"slices"
	"testing"

	"sudoku.example/sudoku.git/internal/board"
	"sudoku.example/sudoku.git/internal/fill"
	"sudoku.example/sudoku.git/internal/geom"
	"sudoku.example/sudoku.git/internal/maker/dig"
	"sudoku.example/sudoku.git/internal/maker/spec"
	"sudoku.example/sudoku.git/internal/reference"
	"sudoku.example/sudoku.git/internal/rng"
	"sudoku.example/sudoku.git/internal/rule"
)

func newDigger(t *testing.T, boxRows, boxCols int) *dig.Digger {
	b := board.Board{BoxRows: boxRows, BoxCols: boxCols}
	d := dig.NewDigger(&spec.Spec{
		Own:      rule.Set{Board: b},
		Geometry: geom.Of(boxRows, boxCols), Grids: fill.NewSource(b, "", nil, nil),
	})
	key := rng.NewKey(t.Name(), b.String())
	d.Stream = key.Stream(0)
	d.Start(t.Context(), math.MaxInt32)
	return d
}

// digPlainly digs a new solution by asking about each group afresh. It leaves the full grid in hand.
func digPlainly(d *dig.Digger, groups [][]int, canGo func() bool) []uint8 {
	d.NewSolution()
	copy(d.Puzzle, d.Solution)
	for _, group := range groups {
		if d.Take(group); !canGo() {
			d.Give(group)
		}
	}
	defer copy(d.Puzzle, d.Solution)
	return slices.Clone(d.Puzzle)
}

func TestDiggingByHalvesMatchesPlainDigging(t *testing.T) {
	for _, box := range [][2]int{{2, 2}, {3, 2}, {2, 5}, {4, 3}} {
		d := newDigger(t, box[0], box[1])
		for round := range 10 {
			quick, fewest := newQuickLogic(d, reach(round%5)), round%2*len(d.Puzzle)/2
			groups := d.Shuffled(spec.NoSymmetry.Groups(d.Own.Board))
			want := digPlainly(d, groups, func() bool {
				quick.Start()
				return d.CountClues() >= fewest && quick.undecided() == 0
			})
			d.Dig(dig.Pass{Groups: groups, Fewest: fewest, Logic: quick})
			if !slices.Equal(d.Puzzle, want) || reference.Count(box[0], box[1], want, 2) != 1 {
				t.Fatalf("reach %d dug %v, want %v with one solution", quick.reach, d.Puzzle, want)
			}
		}
	}
}

func TestProvenDiggingMatchesTheReference(t *testing.T) {
	for _, box := range [][2]int{{2, 2}, {2, 3}, {4, 2}, {3, 3}} {
		o := dig.NewOracle(newDigger(t, box[0], box[1]))
		quick := newQuickLogic(o.Digger, lockedCandidates)
		for symmetry := range spec.RandomSymmetry {
			groups := o.Shuffled(symmetry.Groups(o.Own.Board))
			want := digPlainly(o.Digger, groups, func() bool { return reference.Count(box[0], box[1], o.Puzzle, 2) == 1 })
			o.Dig(dig.Pass{Groups: groups, Logic: quick, Judge: func(group []int) dig.Verdict {
				return dig.DropIf(o.StaysUnique(o.Session, quick.knownDigits(), group))
			}})
			if !slices.Equal(o.Puzzle, want) || o.Err() != nil {
				t.Fatalf("dug %v with the error %v, want %v", o.Puzzle, o.Err(), want)
			}
		}
	}
}
