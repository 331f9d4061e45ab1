package book

import (
	"context"
	"crypto/sha256"
	"encoding/binary"
	"slices"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/internal/minlex"
	"sudoku.example/sudoku.git/internal/rule"
	"sudoku.example/sudoku.git/internal/seen"
)

// identity is what makes two puzzles the same. The keys differ only at 4×4, which
// has so few classes that a book has to allow disguises once they run out.
type identity struct{ puzzle, class seen.Key }

// repeatRule says what makes a puzzle a repeat, besides being the same puzzle.
type repeatRule struct {
	class    bool // it is a disguise of another, even at 4×4
	solution bool // it has the solution of another
}

// ruleFor returns the rule for new puzzles. They may share a solution only where
// there may be too few to go round: 4×4 has 288, and the user limits the others.
func ruleFor(o sudoku.Options) repeatRule {
	return repeatRule{class: true, solution: o.Shape.Size() > 4 && !fewSolutions(o) && o.Method != sudoku.Shift && len(o.From) == 0}
}

// fewSolutions reports whether a variant's rules may leave only a handful of grids, as those that hold everywhere do.
func fewSolutions(o sudoku.Options) bool {
	mixture, _ := rule.ParseMixture(o.Variant)
	return o.Shape.IsVariant() || slices.ContainsFunc(mixture, func(v *rule.Variant) bool { return v.Fixed != nil }) && (o.Shape.Size() < 9 || len(mixture) > 1)
}

func exactKey(g sudoku.Grid) seen.Key { return sha256.Sum256([]byte(g.String())) }

// answerKey leaves out a variant's rules, since a reader would know the same digits again.
func answerKey(solution sudoku.Grid) seen.Key {
	if solution.Shape().IsVariant() {
		return sha256.Sum256([]byte(solution.String()[:solution.Size()*solution.Size()]))
	}
	return exactKey(solution)
}

func identify(ctx context.Context, g sudoku.Grid) (id identity, err error) {
	if g.Size() > minlex.MaxSize && !g.Shape().IsVariant() {
		key := invariant(g)
		return identity{key, key}, g.Validate()
	}
	id.class, err = seen.KeyOf(ctx, g, seen.ByPuzzle)
	if err != nil || g.Size() != 4 {
		return identity{id.class, id.class}, err
	}
	return identity{exactKey(g), id.class}, nil
}

// invariant stands in for the canonical form, which large grids lack. It colours
// each row, column and digit by the colours that its clues meet, again and again
// (Weisfeiler and Leman), so no disguise changes it. Unrelated grids share it
// only if they are as regular as a full one.
func invariant(g sudoku.Grid) seen.Key {
	const rounds = 5
	size, cells := g.Size(), g.Digits()
	bandRows, stackCols := g.Shape().BoxRows(), g.Shape().BoxCols()
	rows, cols, digits := make([]uint64, size), make([]uint64, size), make([]uint64, size+1)
	var total uint64
	for range rounds {
		bands, stacks := make([]uint64, size), make([]uint64, size)
		boxes := make([]uint64, size)
		box := func(i int) int { return i/size/bandRows*bandRows + i%size/stackCols }
		colours := make([]uint64, len(cells))
		for i, digit := range cells {
			if digit != 0 {
				// A sum treats rows and columns alike, as transposing does.
				colours[i] = mix(mix(rows[i/size]) + mix(cols[i%size]) + mix(^digits[digit]))
				boxes[box(i)] += colours[i]
				bands[i/size/bandRows] += colours[i]
				stacks[i%size/stackCols] += colours[i]
			}
		}
		for i, digit := range cells {
			if digit != 0 {
				colour := mix(colours[i] + mix(^boxes[box(i)]) + mix(bands[i/size/bandRows]) + mix(stacks[i%size/stackCols]))
				rows[i/size] += colour
				cols[i%size] += colour
				digits[digit] += colour
				total += colour
			}
		}
	}
	return sha256.Sum256(binary.BigEndian.AppendUint64([]byte{byte(size), byte(min(bandRows, stackCols))}, total))
}

// mix is a step of SplitMix64.
func mix(x uint64) uint64 {
	x += 0x9e3779b97f4a7c15
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}
