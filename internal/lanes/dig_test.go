package lanes

import (
	"math/rand/v2"
	"slices"
	"testing"

	"sudoku.example/sudoku.git/internal/reference"
)

// plainDig is the definition of digging.
func plainDig(dig Dig) Cells {
	kept, trial := dig.Clues, dig.Clues
	for _, cell := range dig.Order {
		if trial[cell&^Joined] = 0; cell&Joined == 0 {
			if reference.Count(3, 3, trial[:], 2) == 1 {
				kept = trial
			}
			trial = kept
		}
	}
	return kept
}

func TestDigFollowsItsDefinition(t *testing.T) {
	r := rand.New(rand.NewPCG(11, 12))
	var digs []Dig
	for i := range scaled(64) {
		dig := randomDig(r, []int{1, 2, 4, 11}[i%4])
		if i%3 == 0 {
			// Start from a puzzle, so that some groups are partly blank already.
			head := Dig{Solution: dig.Solution, Clues: dig.Clues, Order: randomDig(r, 1).Order[:30]}
			dig.Clues = plainDig(head)
		}
		if i%5 == 0 {
			// Leave some clues out of the order.
			dig.Order = dig.Order[:60]
			dig.Order[59] &^= Joined
		}
		digs = append(digs, dig)
	}
	var want []Cells
	for _, dig := range digs {
		want = append(want, plainDig(dig))
	}
	checkDigs(t, digs, want)
}

func TestDigDoesNotDependOnTheSolver(t *testing.T) {
	r := rand.New(rand.NewPCG(13, 14))
	digs := make([]Dig, max(scaled(2000), maxLanes+50))
	for i := range digs {
		digs[i] = randomDig(r, 1+i%3)
		if dig := &digs[i]; i%7 == 0 {
			// Go on from a puzzle, whose order lists only the cells not yet tried.
			dig.Order[29] &^= Joined
			dig.Clues, dig.Order = plainDig(Dig{Clues: dig.Clues, Order: dig.Order[:30]}), dig.Order[30:]
		}
	}
	alone := slices.Clone(digs)
	if err := digInTurn(t.Context(), alone); err != nil {
		t.Fatal(err)
	}
	var want []Cells
	for _, dig := range alone {
		want = append(want, dig.Clues)
	}
	checkDigs(t, digs, want)
}

func TestSpareCluesAreThoseThatCanGoAlone(t *testing.T) {
	r := rand.New(rand.NewPCG(5, 5))
	digs, want := make([]Dig, scaled(600)), make([]Cells, scaled(600))
	for i := range digs {
		d := &digs[i]
		*d = randomDig(r, 1)
		d.Order = d.Order[:81-i%40]
		if err := digInTurn(t.Context(), digs[i:i+1]); err != nil {
			t.Fatal(err)
		}
		d.Order, want[i] = nil, d.Clues
		for cell, digit := range d.Clues {
			if lessOne := d.Clues; digit != 0 {
				d.Order, lessOne[cell] = append(d.Order, uint8(cell)), 0
				if n, _ := Count(t.Context(), &lessOne, 2); n == 1 {
					want[i][cell] = 0
				}
			}
		}
	}
	check := func(name string, got []Dig, err error) {
		for i := range got {
			if err != nil || got[i].Clues != want[i] {
				t.Fatalf("%s, %v: got %v, %v; want %v", name, digs[i].Clues, got[i].Clues, err, want[i])
			}
		}
	}
	for _, k := range usableKernels() {
		got := slices.Clone(digs)
		check(k.String(), got, digInLanes(t.Context(), k, got, true))
	}
	few := slices.Clone(digs[:4])
	check("scalar", few, FindSpare(t.Context(), few))
}

func checkDigs(t *testing.T, digs []Dig, want []Cells) {
	t.Helper()
	for _, s := range solvers() {
		got := slices.Clone(digs)
		if err := s.dig(t.Context(), got); err != nil {
			t.Fatal(err)
		}
		for i := range got {
			if got[i].Clues != want[i] {
				t.Fatalf("%s, dig %d:\n got %v\nwant %v", s.name, i, got[i].Clues, want[i])
			}
		}
	}
}
