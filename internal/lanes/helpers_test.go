package lanes

import (
	"cmp"
	"context"
	"math/rand/v2"
	"testing"

	"sudoku.example/sudoku.git/internal/corpus"
	"sudoku.example/sudoku.git/internal/reference"
	"sudoku.example/sudoku.git/internal/rng"
	"sudoku.example/sudoku.git/internal/uniform"
)

// solver is the scalar search or one kernel, whatever the size of the batch.
type solver struct {
	name  string
	count func(context.Context, []Question, int) error
	dig   func(context.Context, []Dig) error
}

func solvers() []solver {
	all := []solver{{"scalar", inTurn(countScalar), digInTurn}}
	for _, k := range usableKernels() {
		all = append(all, solver{
			k.String(),
			func(ctx context.Context, q []Question, limit int) error { return countInLanes(ctx, k, q, limit) },
			func(ctx context.Context, digs []Dig) error { return digInLanes(ctx, k, digs, false) },
		})
	}
	return all
}

// counters is solvers, and the frontier of each kernel that has one.
func counters() []solver {
	all := solvers()
	for _, k := range usableKernels() {
		if _, ok := countInFrontier(k, new(Cells), 1); !ok {
			continue
		}
		all = append(all, solver{name: k.String() + "-frontier", count: inTurn(func(ctx context.Context, cells *Cells, limit int) (int, error) {
			if found, ok := countInFrontier(k, cells, limit); ok {
				return found, nil
			}
			return countScalar(ctx, cells, limit)
		})})
	}
	return all
}

func inTurn(count func(context.Context, *Cells, int) (int, error)) func(context.Context, []Question, int) error {
	return func(ctx context.Context, questions []Question, limit int) (err error) {
		for i := 0; i < len(questions) && err == nil; i++ {
			questions[i].Count, err = count(ctx, &questions[i].Cells, limit)
		}
		return cmp.Or(err, ctx.Err())
	}
}

var publicSets = []string{"17-clue", "top1465", "hardest-11plus", "hardest-1106", "multi-solution"}

func publicSet(tb testing.TB, name string) (grids []Cells) {
	for _, line := range corpus.Lines(tb, name+".txt") {
		grids = append(grids, parse(line))
	}
	return grids
}

func parse(line string) (cells Cells) {
	for i := range cells {
		if line[i] != '.' {
			cells[i] = line[i] - '0'
		}
	}
	return cells
}

func questionsFor(grids []Cells) []Question {
	questions := make([]Question, len(grids))
	for i := range grids {
		questions[i] = Question{Cells: grids[i], Count: -1}
	}
	return questions
}

// scaled is n, or a fraction of it where tests are short.
func scaled(n int) int {
	if testing.Short() {
		return n / 8
	}
	return n
}

func randomGrid(r *rand.Rand) (cells Cells) {
	key := rng.NewKey("lanes", "test")
	stream := key.Stream(r.Uint64())
	uniform.Fill(&stream, &cells)
	return cells
}

// randomClues keeps some cells of a grid.
func randomClues(r *rand.Rand, grid Cells, clues int) Cells {
	for _, cell := range r.Perm(81)[clues:] {
		grid[cell] = 0
	}
	return grid
}

// randomDig orders all the cells, in groups of up to the given size.
func randomDig(r *rand.Rand, groupSize int) Dig {
	dig := Dig{Solution: randomGrid(r)}
	dig.Clues = dig.Solution
	for i, cell := range r.Perm(81) {
		if i%groupSize != groupSize-1 && i != 80 {
			cell |= Joined
		}
		dig.Order = append(dig.Order, uint8(cell))
	}
	return dig
}

// disguise relabels a grid, shuffles its lines and perhaps transposes it.
func disguise(r *rand.Rand, grid Cells) (out Cells) {
	lines := func() (order []int) {
		for _, band := range r.Perm(3) {
			for _, line := range r.Perm(3) {
				order = append(order, 3*band+line)
			}
		}
		return order
	}
	rows, cols, digits, transpose := lines(), lines(), r.Perm(9), r.IntN(2) == 0
	for cell, digit := range grid {
		row, col := rows[cell/9], cols[cell%9]
		if transpose {
			row, col = col, row
		}
		if digit != 0 {
			out[9*row+col] = uint8(digits[digit-1] + 1)
		}
	}
	return out
}

// solves reports whether a grid is full, valid, and keeps a puzzle's clues.
func solves(solution, puzzle Cells) bool {
	for cell, digit := range solution {
		if digit == 0 || puzzle[cell] != 0 && puzzle[cell] != digit {
			return false
		}
	}
	return reference.Count(3, 3, solution[:], 1) == 1
}

func newBlock(k kernel) *block {
	b := new(block)
	b.init(k)
	return b
}
