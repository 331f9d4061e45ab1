package seen_test

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/internal/board"
	"sudoku.example/sudoku.git/internal/rule"
	"sudoku.example/sudoku.git/internal/seen"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// seesThrough checks that a grid's shuffles have its key, and returns that.
func seesThrough(t *testing.T, g sudoku.Grid, key func(sudoku.Grid) seen.Key, shuffles uint64) seen.Key {
	t.Helper()
	want := key(g)
	for i := range shuffles {
		if disguise := g.Shuffle("disguise", i); key(disguise) != want {
			t.Fatalf("%v does not match\n%v", g, disguise)
		}
	}
	return want
}

func keys(t *testing.T) (byPuzzle, bySolution func(sudoku.Grid) seen.Key) {
	return func(g sudoku.Grid) seen.Key { return keyOf(t, g, seen.ByPuzzle) },
		func(g sudoku.Grid) seen.Key { return must(seen.SolutionKey(t.Context(), g)) }
}

// patterned returns a full grid that has very many symmetries. Its digits add as numbers, or bit by bit.
func patterned(shape sudoku.Shape, bitwise bool) sudoku.Grid {
	size := shape.Size()
	digits := make([]uint8, size*size)
	for i := range digits {
		shift := i/size%shape.BoxRows()*shape.BoxCols() + i/size/shape.BoxRows()
		if digits[i] = uint8((shift+i%size)%size + 1); bitwise {
			digits[i] = uint8(shift^i%size) + 1
		}
	}
	return must(sudoku.NewGrid(shape, digits))
}

// thinned keeps some of a full grid's digits, and turns some into rules of one cell.
func thinned(full sudoku.Grid, random *rand.Rand, clues, rules int, kinds ...string) sudoku.Grid {
	size, digits := full.Size(), full.Digits()
	var added []sudoku.Rule
	for i, cell := range random.Perm(len(digits))[clues:] {
		if i < rules {
			r := sudoku.Rule{Kind: kinds[i%len(kinds)], Cells: []sudoku.Cell{{Row: cell / size, Col: cell % size}}}
			if r.Kind == "candidates" {
				r.Value = 1<<(digits[cell]-1) | 1<<random.IntN(size)
			} else if digits[cell]%2 == 0 {
				r.Kind = "even"
			}
			added = append(added, r)
		}
		digits[cell] = 0
	}
	return must(sudoku.NewGrid(must(full.Shape().With(added...)), digits))
}

func TestKeysSeeThroughShufflesAtEverySize(t *testing.T) {
	byPuzzle, bySolution := keys(t)
	random := rand.New(rand.NewPCG(1, 2))
	for _, size := range strings.Fields("4 1x5 6 3x2 1x7 8 9 10 12 4x3 2x6 14 15 16 2x8 18 20 21 22 24 25") {
		shape := must(sudoku.ParseShape(size))
		n, cells := shape.Size(), shape.Size()*shape.Size()
		grids := []sudoku.Grid{patterned(shape, false)}
		if n&(n-1) == 0 {
			grids = append(grids, patterned(shape, true))
		}
		if n <= 16 {
			grids = append(grids, someGrid(t, thinned(grids[0], random, n, 0)))
		}
		for _, full := range grids {
			key := seesThrough(t, full, bySolution, 2)
			if n > 9 && bySolution(full.Transpose()) != key {
				t.Errorf("%v does not match its transpose", full)
			}
			seesThrough(t, thinned(full, random, cells-1, 0), byPuzzle, 1)
			seesThrough(t, thinned(full, random, cells/2, 0), byPuzzle, 2)
			seesThrough(t, thinned(full, random, cells/2, cells/2, "odd"), byPuzzle, 2)
			seesThrough(t, thinned(full, random, cells/2, cells/2, "candidates"), byPuzzle, 2)
			seesThrough(t, thinned(full, random, cells/2, cells/2, "candidates", "odd"), byPuzzle, 2)
		}
		if n <= 16 {
			seesThrough(t, thinned(grids[0], random, 2, 0), byPuzzle, 2)
			seesThrough(t, thinned(grids[0], random, 1, 3, "odd"), byPuzzle, 2)
		}
	}
}

// someGrid returns any one solution.
func someGrid(t *testing.T, g sudoku.Grid) sudoku.Grid {
	for solution, err := range sudoku.Solutions(t.Context(), g) {
		return must(solution, err)
	}
	panic("no solution")
}

func TestKeysSeeThroughShufflesOfEveryBoard(t *testing.T) {
	byPuzzle, bySolution := keys(t)
	for _, b := range board.Overlapping() {
		generator := must(sudoku.NewGenerator(sudoku.Options{Seed: "a", Variant: b.String(), Difficulty: must(sudoku.ParseDifficulty("easy"))}))
		p, other := must(generator.Puzzle(t.Context(), 0)), must(generator.Puzzle(t.Context(), 1))
		if seesThrough(t, p.Grid, byPuzzle, 16) == byPuzzle(other.Grid) {
			t.Errorf("two of %v match", b)
		}
		if seesThrough(t, p.Solution, bySolution, 16) != keyOf(t, p.Grid, seen.BySolution) {
			t.Errorf("%v does not match its solution", p.Grid)
		}
		for _, g := range []sudoku.Grid{p.Grid, p.Solution} {
			if swapped := withLinesSwapped(g); swapped == g || byPuzzle(swapped.Shuffle("a", 1)) != byPuzzle(g) {
				t.Errorf("%v does not match\n%v", g, swapped)
			}
		}
	}
}

// withLinesSwapped makes each swap of neighbouring lines, bands and stacks that a board allows.
func withLinesSwapped(g sudoku.Grid) sudoku.Grid {
	for _, swap := range []func(sudoku.Grid, int, int) (sudoku.Grid, error){
		sudoku.Grid.SwapRows, sudoku.Grid.SwapCols, sudoku.Grid.SwapBands, sudoku.Grid.SwapStacks,
	} {
		for i := range board.MaxSide {
			g, _ = swap(g, i, i+1) // a swap that is refused changes nothing
		}
	}
	return g
}

func TestKeysSeeThroughDigitsThatOnlyRulesName(t *testing.T) {
	byPuzzle, _ := keys(t)
	seesThrough(t, must(sudoku.Parse(strings.Repeat(".", 36)+"~quadruple_1_1_2_3@r2c3r2c4r3c3r3c4~quadruple_3_4_5@r4c4r4c5r5c4r5c5")), byPuzzle, 8)
}

func TestKeysSeeThroughShufflesOfEveryVariant(t *testing.T) {
	byPuzzle, bySolution := keys(t)
	for _, name := range rule.VariantNames() {
		made := 0
		for _, size := range []string{"4", "1x5", "6", "9", "10"} {
			if size == "10" && name != "odd-even" && name != "killer" && name != "jigsaw" {
				continue // the rest are slow to make
			}
			generator, err := sudoku.NewGenerator(sudoku.Options{
				Seed: "a", Variant: name, Shape: must(sudoku.ParseShape(size)), Difficulty: must(sudoku.ParseDifficulty("easy")),
			})
			if err != nil {
				continue
			}
			p, err := generator.Puzzle(t.Context(), 0)
			if err != nil {
				continue
			}
			made++
			seesThrough(t, p.Grid, byPuzzle, 8)
			key := seesThrough(t, p.Solution, bySolution, 8)
			if keyOf(t, p.Grid, seen.BySolution) != key {
				t.Errorf("%v does not match its solution", p.Grid)
			}
			classic := must(sudoku.NewGrid(must(sudoku.ParseShape(size)), p.Solution.Digits()))
			if classic.Validate() == nil && bySolution(classic.Shuffle("a", 0)) != key {
				t.Errorf("the rules of %v change its solution's key", p.Grid)
			}
		}
		if made == 0 {
			t.Errorf("no %s was tried", name)
		}
	}
}

func TestAJigsawWhoseSolutionFitsTheBoxesMatchesTheClassic(t *testing.T) {
	const full = "1234341221434321"
	jigsaw := parse(t, full+"~jigsaw@r1c1r1c2r1c3r1c4~jigsaw@r2c1r2c2r2c3r2c4~jigsaw@r3c1r3c2r3c3r3c4~jigsaw@r4c1r4c2r4c3r4c4")
	if keyOf(t, jigsaw, seen.BySolution) != keyOf(t, parse(t, full), seen.BySolution) {
		t.Error("the regions hide the solution")
	}
}

func TestCandidatesThatNoClueNamesAreRelabelledToo(t *testing.T) {
	byPuzzle, _ := keys(t)
	seesThrough(t, parse(t, "1"+strings.Repeat(".", 80)+"~anti-king~candidates=23@r2c5~candidates=345@r7c1~candidates=59@r7c2"), byPuzzle, 8)
}

func TestASignIsAShortThermometer(t *testing.T) {
	sign := parse(t, puzzle+"~greater-than@r1c4r1c3")
	for _, m := range []seen.Match{seen.ByPuzzle, seen.Exact} {
		if keyOf(t, sign, m) != keyOf(t, parse(t, puzzle+"~thermo@r1c3r1c4"), m) {
			t.Errorf("by %v, they differ", m)
		}
		if keyOf(t, sign, m) == keyOf(t, parse(t, puzzle+"~thermo@r1c4r1c3"), m) {
			t.Errorf("by %v, the direction is lost", m)
		}
	}
}

// leastDisguise tries every move of a 4×4 grid.
func leastDisguise(g sudoku.Grid) string {
	var orders, labels [][]int
	for i := range 256 {
		order := []int{i & 3, i >> 2 & 3, i >> 4 & 3, i >> 6}
		if slices.Equal(slices.Sorted(slices.Values(order)), []int{0, 1, 2, 3}) {
			labels = append(labels, []int{order[0] + 1, order[1] + 1, order[2] + 1, order[3] + 1})
			if order[0]/2 == order[1]/2 {
				orders = append(orders, order)
			}
		}
	}
	var lines []string
	for _, digits := range labels {
		relabelled, err := g.Relabel(digits)
		if err != nil {
			continue
		}
		for i := range 2 * 8 * 8 {
			move := sudoku.Transformation{Transpose: i&1 == 1, Rows: orders[i>>1&7], Cols: orders[i>>4]}
			lines = append(lines, must(move.Apply(relabelled)).String())
		}
	}
	return slices.Min(lines)
}

func TestKeysAgreeWithTryingEveryMove(t *testing.T) {
	random, shape := rand.New(rand.NewPCG(3, 4)), must(sudoku.ParseShape("4"))
	grids := []sudoku.Grid{parse(t, "......2....1....~even@r4c1~odd@r1c1"), parse(t, "..2..1..........~even@r3c1~odd@r3c4")}
	for i := range 400 {
		full := patterned(shape, i%2 == 0).Shuffle("a", uint64(i))
		if i%10 == 0 {
			grids = append(grids, thinned(full, random, i%3, 1, "candidates"))
		} else {
			grids = append(grids, thinned(full, random, []int{0, 1, 3, 13, 14}[i%5], 2, "odd"))
		}
	}
	keyOfForm, formOfKey := map[string]seen.Key{}, map[seen.Key]string{}
	for _, g := range grids {
		key, form := keyOf(t, g, seen.ByPuzzle), leastDisguise(g)
		if other, ok := keyOfForm[form]; ok && other != key {
			t.Errorf("%v does not match an earlier disguise", g)
		}
		if other, ok := formOfKey[key]; ok && other != form {
			t.Errorf("%v matches %s, which is no disguise of it", g, other)
		}
		keyOfForm[form], formOfKey[key] = key, form
	}
	if n := len(keyOfForm); n < 50 || n > len(grids)-50 {
		t.Errorf("%d classes among %d grids test little", n, len(grids))
	}
}

func TestLargeGridsThatLookAlikeDoNotMatch(t *testing.T) {
	byPuzzle, _ := keys(t)
	shape := must(sudoku.ParseShape("16"))
	if byPuzzle(patterned(shape, false)) == byPuzzle(patterned(shape, true)) {
		t.Error("two patterns match")
	}
	// Two equal digits are in one band, in one stack or in neither. Transposing joins the first two.
	classes, empty := map[seen.Key]bool{}, must(must(sudoku.NewGrid(shape, nil)).With(0, 0, 1))
	for _, cell := range [][2]int{{1, 4}, {3, 15}, {4, 1}, {9, 2}, {5, 5}, {15, 8}} {
		classes[byPuzzle(must(empty.With(cell[0], cell[1], 1)))] = true
	}
	if len(classes) != 2 {
		t.Errorf("%d classes, want 2", len(classes))
	}
}

func TestKeysOfLargeGridsAreFrozen(t *testing.T) {
	_, bySolution := keys(t)
	got := ""
	for _, size := range []string{"1x7", "12", "16"} {
		key := bySolution(patterned(must(sudoku.ParseShape(size)), false))
		got += fmt.Sprintf("%x ", key[:4])
	}
	key := bySolution(parse(t, "A8375126942194687A35697A43852183251A67493489A51267156279438A524896A1737A1632945897A324581646518739A2"))
	if got, want := got+fmt.Sprintf("%x", key[:4]), "f7fa18a4 dc9448cc 9b70d580 56a76006"; got != want {
		t.Errorf("the keys start %s, want %s", got, want)
	}
}

func TestALargeKeyCanBeCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := seen.KeyOf(ctx, patterned(must(sudoku.ParseShape("16")), true), seen.ByPuzzle); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func BenchmarkSolutionKey(b *testing.B) {
	for _, size := range []string{"12", "16", "25"} {
		shape := must(sudoku.ParseShape(size))
		random := must(must(sudoku.NewGenerator(sudoku.Options{Seed: "a", Shape: shape})).Grid(b.Context(), 0))
		for name, g := range map[string]sudoku.Grid{"random": random, "shifted": patterned(shape, false)} {
			b.Run(size+"/"+name, func(b *testing.B) {
				for b.Loop() {
					must(seen.SolutionKey(b.Context(), g))
				}
			})
		}
	}
}
