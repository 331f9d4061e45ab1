package solve_test

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"sudoku.example/sudoku.git/internal/fill"
	"sudoku.example/sudoku.git/internal/fill/filltest"
	"sudoku.example/sudoku.git/internal/geom"
	"sudoku.example/sudoku.git/internal/reference"
	"sudoku.example/sudoku.git/internal/rng"
	"sudoku.example/sudoku.git/internal/rule"
	"sudoku.example/sudoku.git/internal/solve"
)

// hard25 takes thousands of conflicts to prove unique.
const hard25 = ".D.....3..5...F......L6.....GOF.....8.M6A.E9.N..7CP4E1N.D...AL.C.O6.I..359G3.K5IC.L.9BNO2G..M....A4.6..J..NA8.I43..C...L...FOB9OK.1F....I.N.L...GJCME5.N.8..2J9..B...5KCH....A.7..M....C..DH...4...B..K.D.PC.4.EA3.MGK.1..7..F.L2..24....I..C.F..NO.D7...35M4...9N..8F.D..2..3..PJ.A.D.....O.2..I.9.4....1..LK.OE.C8...H....F1P...73.9.J.P.H..7..M...LD6K.I..8....C....M..6...5.8IAH4O.IG6..25K.D3O8AJ4EPFC.9L.....9FJ....G...5...B..7..A.CH.D.I6.B.....G1.AM58.2.KE.LB..M..7..1..J9..O........4G..F...C......H.EI..FI.63DM.....J8.7HB.PK....GO.D.9E.B.NAK7.......1.6PC......O.....G.8.5E.FBH...87E.H.PG.C....2......9.DM...9NJ.1FH6PEIDAGK.3.O87"

func classic(g *geom.Geometry) *solve.Session {
	return solve.Open(rule.Set{Board: rule.Board{BoxRows: g.BoxRows, BoxCols: g.BoxCols}}.Compile())
}

func countClassic(t *testing.T, g *geom.Geometry, cells []uint8, limit int) (n int, first []uint8, err error) {
	return classic(g).Count(t.Context(), solve.Assumptions{Clues: cells}, limit, solve.DefaultBudget)
}

func filled(g *geom.Geometry, s *rng.Stream) []uint8 {
	cells := make([]uint8, g.Cells)
	fill.Random(g, s, cells)
	return cells
}

func parse(line string) (cells []uint8) {
	for _, symbol := range line {
		cells = append(cells, uint8(strings.IndexRune(".123456789ABCDEFGHIJKLMNOP", symbol)))
	}
	return cells
}

// sparse returns random clues of a random grid.
func sparse(g *geom.Geometry, s *rng.Stream, clues int) []uint8 {
	cells := filled(g, s)
	for _, cell := range rng.Order(s, g.Cells)[clues:] {
		cells[cell] = 0
	}
	return cells
}

func TestKnownCounts(t *testing.T) {
	for _, c := range []struct {
		rows, cols int
		line       string
		want       int
	}{
		{2, 2, "................", 288},
		{2, 2, ".....1..1.43.31.", 2},
		{2, 2, "1234341221434321", 1},
		{2, 2, "12....3.........", 0},
		{2, 2, "123....4........", 0},
		{2, 3, "123456" + strings.Repeat(".", 30), 28_200_960 / 720},
		{3, 3, ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........", 0},
	} {
		n, _, err := countClassic(t, geom.Of(c.rows, c.cols), parse(c.line), 1<<20)
		if n != c.want || err != nil {
			t.Errorf("%s: %d solutions and error %v, want %d", c.line, n, err, c.want)
		}
	}
}

// Half of the grids have a clue changed, which mostly leaves no solution.
func TestSolutionsAgreeWithTheReference(t *testing.T) {
	const limit = 400
	s, kinds := filltest.Stream("agree"), map[int]int{}
	for _, c := range [][3]int{{2, 2, 3}, {2, 3, 8}, {3, 2, 9}, {2, 4, 21}, {3, 3, 28}, {5, 2, 41}, {3, 4, 62}, {4, 4, 125}} {
		g := geom.Of(c[0], c[1])
		for round := range scaled(60) {
			cells := sparse(g, s, c[2]+s.IntN(g.Size))
			for changed := round%2 == 0; !changed; {
				other := slices.Clone(cells)
				other[s.IntN(g.Cells)] = uint8(1 + s.IntN(g.Size))
				if _, _, clash := g.Clash(other); !clash {
					cells, changed = other, true
				}
			}
			var got [][]uint8
			err := classic(g).Solutions(t.Context(), solve.Assumptions{Clues: cells}, solve.DefaultBudget, func(solution []uint8) bool {
				got = append(got, slices.Clone(solution))
				return len(got) < limit
			})

			want := reference.Solutions(g.BoxRows, g.BoxCols, cells, limit)
			slices.SortFunc(got, slices.Compare)
			slices.SortFunc(want, slices.Compare)
			if err != nil || len(got) != len(want) || len(got) < limit && !slices.EqualFunc(got, want, slices.Equal) {
				t.Fatalf("%v: %d solutions and error %v, want %d", cells, len(got), err, len(want))
			}
			kinds[min(len(got), 2)]++
		}
	}
	if len(kinds) != 3 {
		t.Errorf("the cases lack one of none, unique and multiple: %v", kinds)
	}
}

// scaled shrinks a number of rounds under -short.
func scaled(rounds int) int {
	if testing.Short() {
		return (rounds + 9) / 10
	}
	return rounds
}

// Restarts and forgetting must neither lose nor repeat a solution. Every solution
// has some digit in a given cell, so the counts of those cases add up.
func TestLongEnumerationAddsUp(t *testing.T) {
	if testing.Short() {
		t.Skip("slow")
	}
	g, cells := geom.Of(4, 4), parse("......7....9E.G3...71.........D.C..F....DG...B....91...47.A.F5...8A4.5.F2.93......E...BA85.G2...G.6.D8..F...4...F1.5.....7......8BC..9......16.26E...7.G..B.5.3..9....C3.6..B.A...4..F..G..7.C.D....3.....G.....4.5.C.F.3...62.....C.2.9.D.17E..BD....5162..A...")
	cell := 6
	cells[cell] = 0
	s, seen := classic(g), map[string]bool{}
	err := s.Solutions(t.Context(), solve.Assumptions{Clues: cells}, solve.DefaultBudget, func(solution []uint8) bool {
		if _, _, clash := g.Clash(solution); clash || seen[string(solution)] {
			t.Fatalf("a wrong or repeated solution: %v", solution)
		}
		seen[string(solution)] = true
		return true
	})
	if err != nil || s.Conflicts() < 3000 {
		t.Fatalf("%d conflicts and error %v", s.Conflicts(), err)
	}
	sum := 0
	for digit := range g.Size {
		cells[cell] = uint8(digit + 1)
		if _, _, clash := g.Clash(cells); !clash {
			n, _, _ := countClassic(t, g, cells, 1<<20)
			sum += n
		}
	}
	if sum != len(seen) {
		t.Errorf("%d solutions at once, but %d case by case", len(seen), sum)
	}
}

func TestSparseGridsOfEveryShape(t *testing.T) {
	s := filltest.Stream("sparse")
	for i, g := range filltest.EveryShape() {
		if testing.Short() && i%8 != 0 {
			continue
		}
		for _, percent := range []int{0, 10, 30} {
			cells := sparse(g, s, g.Cells*percent/100)
			n, solution, err := countClassic(t, g, cells, 2)
			if n == 0 || err != nil || !filltest.IsSolved(g, solution) {
				t.Fatalf("%d×%d boxes, %v: %d solutions and error %v", g.BoxRows, g.BoxCols, cells, n, err)
			}
			for cell, digit := range cells {
				if digit != 0 && solution[cell] != digit {
					t.Fatalf("the solution of %v changes cell %d", cells, cell)
				}
			}
		}
	}
}

// Three boxes hold eleven digits below the first row, which has only ten other cells.
func TestPigeonholeIsRefutedAtOnce(t *testing.T) {
	g := geom.Of(5, 5)
	cells := make([]uint8, g.Cells)
	for box := range 3 {
		for i := range 11 {
			cells[(1+(i/5+box)%4)*g.Size+5*box+i%5] = uint8(i + 1)
		}
	}
	if _, _, clash := g.Clash(cells); clash {
		t.Fatal("the case clashes")
	}
	if n, _, err := classic(g).Count(t.Context(), solve.Assumptions{Clues: cells}, 1, 1_000_000); n != 0 || err != nil {
		t.Errorf("%d solutions and error %v", n, err)
	}
}

func TestHardPuzzleIsSolvedOrEndsAtTheBudget(t *testing.T) {
	g, cells := geom.Of(5, 5), parse(hard25)
	if _, _, err := classic(g).Count(t.Context(), solve.Assumptions{Clues: cells}, 2, 50_000); !errors.Is(err, solve.ErrGaveUp) {
		t.Errorf("with a small budget: %v", err)
	}
	if testing.Short() {
		return
	}
	if n, solution, err := countClassic(t, g, cells, 2); n != 1 || err != nil || !filltest.IsSolved(g, solution) {
		t.Errorf("%d solutions and error %v", n, err)
	}
}

// Seeds promise these grids, and solve --any promises the first solution.
func TestOutputIsFrozen(t *testing.T) {
	grids, solutions, s := sha256.New(), sha256.New(), filltest.Stream("frozen")
	for _, g := range filltest.EveryShape() {
		grids.Write(filled(g, s))
	}
	for _, g := range []*geom.Geometry{geom.Of(2, 3), geom.Of(4, 4), geom.Of(5, 5)} {
		_ = classic(g).Solutions(t.Context(), solve.Assumptions{Clues: sparse(g, s, g.Cells/4)}, solve.DefaultBudget, func(first []uint8) bool {
			solutions.Write(first)
			return false
		})
	}
	if got, want := fmt.Sprintf("%.4x %.4x", grids.Sum(nil), solutions.Sum(nil)), "8fd0261a d64a8a56"; got != want {
		t.Errorf("the digests are %s, want %s", got, want)
	}
}
