package maker

import (
	"slices"
	"strings"
	"testing"

	"sudoku.example/sudoku.git/internal/board"
	"sudoku.example/sudoku.git/internal/geom"
	"sudoku.example/sudoku.git/internal/maker/spec"
	"sudoku.example/sudoku.git/internal/reference"
	"sudoku.example/sudoku.git/internal/rule"
	"sudoku.example/sudoku.git/internal/solve"
)

// overlap9 returns a board of 9×9 grids from the row and column, in boxes, of each grid's corner.
func overlap9(name string, boxes ...int) board.Board {
	var corners []board.Corner
	for box := range slices.Chunk(boxes, 2) {
		corners = append(corners, board.Corner{Top: 3 * box[0], Left: 3 * box[1]})
	}
	return board.Overlap(name, corners...)
}

// gridSolutions returns the number of solutions, up to 2, of each grid taken alone.
func gridSolutions(b board.Board, cells []uint8) (counts []int) {
	for _, g := range b.Grids() {
		var own []uint8
		for _, cell := range g.Cells {
			own = append(own, cells[cell])
		}
		counts = append(counts, reference.Count(3, 3, own, 2))
	}
	return counts
}

func TestAnyOverlappingBoardGetsGridsAndPuzzles(t *testing.T) {
	for _, b := range append([]board.Board{
		overlap9("pair", 0, 0, 2, 2),
		overlap9("crowd", 0, 0, 0, 1, 1, 0, 1, 1),
		overlap9("ring", 0, 2, 2, 0, 2, 4, 4, 2),
		overlap9("pinwheel", 0, 1, 1, 4, 2, 2, 3, 0, 4, 3),
		overlap9("oblong", 0, 0, 0, 4, 0, 8, 2, 2, 2, 6, 4, 0, 4, 4, 4, 8),
	}, board.Overlapping()...) {
		for _, level := range []spec.Level{spec.Easy, spec.Medium, spec.Hard} {
			m, err := New(Request{Seed: "a", Rules: rule.Set{Board: b}, Ratings: level.Ratings(), Symmetry: spec.RandomSymmetry})
			if err != nil {
				t.Fatal(b, err)
			}
			isSolved := func(cells []uint8) bool {
				return geom.CountClues(cells) == b.Cells() && !slices.Contains(gridSolutions(b, cells), 0)
			}
			grid := make([]uint8, b.Cells())
			if m.Grids.Fill(uint64(level), grid); !isSolved(grid) {
				t.Errorf("%v: %v is no solved grid", b, grid)
			}
			made, err := m.Make(t.Context(), 0, 1, func(_ int, p spec.Puzzle) {
				n, solution, err := solve.Open(rule.Set{Board: b}.Compile()).Count(t.Context(), solve.Assumptions{Clues: p.Clues}, 2, solve.DefaultBudget)
				if n != 1 || err != nil || !slices.Equal(solution, p.Solution) || !isSolved(p.Solution) {
					t.Errorf("%v: %v has %d solutions, or not %v: %v", b, p.Clues, n, p.Solution, err)
				}
				if spec.SymmetryOf(p.Clues, b) == spec.NoSymmetry || !slices.Contains(gridSolutions(b, p.Clues), 2) {
					t.Errorf("%v: %v has no symmetry, or falls apart into its grids", b, p.Clues)
				}
			})
			if made != 1 {
				t.Errorf("%v, %v: %v", b, level, err)
			}
		}
	}
}

func TestRefusalsFollowFromTheBoard(t *testing.T) {
	pair, oblong := rule.Set{Board: overlap9("pair", 0, 0, 2, 2)}, rule.Set{Board: overlap9("oblong", 0, 0, 0, 2)}
	for want, r := range map[string]Request{
		"lacks the symmetry mirror":   {Rules: pair, Symmetry: spec.Mirror},
		"lacks the symmetry rotate90": {Rules: oblong, Symmetry: spec.Rotate90},
		"at least 29":                 {Rules: pair, Clues: spec.ClueRange{Max: 28}},
		"only up to 149":              {Rules: pair, Clues: spec.ClueRange{Min: 150}},
	} {
		if _, err := New(r); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("want %q, got %v", want, err)
		}
	}
}
