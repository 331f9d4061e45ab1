package targeted

import (
	"iter"
	"math/bits"
	"sync"

	"sudoku.example/sudoku.git/internal/lanes"
	"sudoku.example/sudoku.git/internal/maker/spec"
)

// A tridagon is twelve cells: a diagonal in each of four boxes that form a rectangle, with
// one diagonal sloping against the other three.
//
//	x . . | x . .
//	. x . | . x .
//	. . x | . . x
//	------+------
//	x . . | . . x
//	. x . | . x .
//	. . x | x . .
//
// Three digits cannot fill them, yet chains take very long to show it. So a puzzle tends to be
// very hard if its clues seem to let them. In its solution one cell, the guardian, has another digit.

// plantsTridagons reports whether starts are built round a tridagon, which needs
// a free choice of grid and clues. Such starts have 26 to 30 clues.
func (m *maker) plantsTridagons() bool {
	return m.targetRating() >= deepRating && m.Clues.Max >= 28 && m.Symmetry == spec.NoSymmetry &&
		!m.hasMask() && !m.keepsSolution() && m.Near == nil
}

// startsSuffice reports whether such starts often rate high enough as they are.
func (m *maker) startsSuffice() bool { return m.plantsTridagons() && m.targetRating() <= 105 }

// plantTridagon takes solved grids until one stays unique without a tridagon's guardian, and
// without its three digits in every box but the far one. It takes about three.
func (j *job) plantTridagon(a *attempt) {
	for j.ctx.Err() == nil {
		for t := range tridagonsOf(&a.solution) {
			a.clues, a.farBox = a.solution, t.farBox
			for cell, digit := range a.solution {
				if cell == t.guardian || t.digits>>digit&1 != 0 && boxOf(cell) != t.farBox {
					a.clues[cell] = 0
				}
			}
			solved := a.clues
			if n, err := lanes.Count(j.ctx, &solved, 2); n == 1 || err != nil {
				return
			}
		}
		j.Grids.FillFrom(&a.stream, j.index, a.solution[:])
		a.clues = a.solution
	}
}

// outsideTridagon holds, for each far box, the cells of its band and stack as groups of one.
// Those are dug first, since clues there soon give the tridagon away.
var outsideTridagon = sync.OnceValue(func() (groups [9][][]int) {
	for far := range groups {
		for cell := range len(grid{}) {
			if box := boxOf(cell); box/3 == far/3 || box%3 == far%3 {
				groups[far] = append(groups[far], []int{cell})
			}
		}
	}
	return groups
})

// diagonals holds the ways to pick a cell in each row and column of a box, in octal with a digit
// for each row: three that run down to the right, and three that run down to the left.
var diagonals = [2][3]uint16{{0o421, 0o142, 0o214}, {0o124, 0o241, 0o412}}

// slopes holds, for a set of a box's cells, 1 or 2 if it is in that half of diagonals, or else 0.
var slopes = [512]uint8{0o421: 1, 0o142: 1, 0o214: 1, 0o124: 2, 0o241: 2, 0o412: 2}

// A tridagon of a solved grid has three digits, as a bit for each from bit 1.
type tridagon struct {
	digits   uint16
	guardian int // the cell that holds another digit
	farBox   int // the box that shares no line with its four
}

// tridagonsOf yields the tridagons of a solved grid.
func tridagonsOf(solution *grid) iter.Seq[tridagon] {
	return func(yield func(tridagon) bool) {
		var places [10][9]uint16 // by digit and box
		for cell, digit := range solution {
			places[digit][boxOf(cell)] = 1 << (cell/9%3*3 + cell%3)
		}
		for a := 1; a <= 9; a++ {
			for b := 1; b < a; b++ {
				for c := 1; c < b; c++ {
					var cells [9]uint16
					var slope [9]uint8
					sloped := 0
					for box := range cells {
						cells[box] = places[a][box] | places[b][box] | places[c][box]
						slope[box] = slopes[cells[box]]
						sloped += int(slope[box]+1) / 2
					}
					for i := 0; i < 36 && sloped >= 3; i++ { // each box for the guardian, in each of its rectangles
						band, stack := i/12, i/4%3
						otherBand, otherStack := (band+1+i/2%2)%3, (stack+1+i%2)%3
						x, y, z := slope[3*band+otherStack], slope[3*otherBand+stack], slope[3*otherBand+otherStack]
						if x*y*z == 0 {
							continue
						}
						for _, diagonal := range diagonals[(x+y+z)%2] { // which makes the slopes three against one
							if rest := diagonal &^ cells[3*band+stack]; bits.OnesCount16(rest) == 1 {
								at := bits.TrailingZeros16(rest)
								guardian, farBox := 27*band+3*stack+at/3*9+at%3, 3*(3-band-otherBand)+3-stack-otherStack
								if !yield(tridagon{1<<a | 1<<b | 1<<c, guardian, farBox}) {
									return
								}
							}
						}
					}
				}
			}
		}
	}
}
