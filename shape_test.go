package sudoku_test

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/internal/board"
	"sudoku.example/sudoku.git/internal/reference"
	"sudoku.example/sudoku.git/internal/rule"
)

// gattai is a board of eight grids that is wider than it is high.
var gattai = func() sudoku.Shape {
	var corners []board.Corner
	for _, first := range gattaiCorners {
		corners = append(corners, board.Corner{Top: first / 33, Left: first % 33})
	}
	return sudoku.Shape(rule.Set{Board: board.Overlap("gattai-8", corners...)}.Handle())
}()

var gattaiCorners = []int{0, 12, 24, 6*33 + 6, 6*33 + 18, 12 * 33, 12*33 + 12, 12*33 + 24}

// countInGrids has the reference solver count up to two solutions of the 9×9 grids that start at some places.
func countInGrids(digits []uint8, cols int, corners ...int) int {
	var houses [][]int
	for _, corner := range corners {
		for i := range 9 {
			var row, col, box []int
			for j := range 9 {
				row, col = append(row, corner+cols*i+j), append(col, corner+cols*j+i)
				box = append(box, corner+cols*(i/3*3+j/3)+i%3*3+j%3)
			}
			houses = append(houses, row, col, box)
		}
	}
	return reference.CountInHouses(houses, digits, 2)
}

func orFail[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestABoardNeedNotBeSquare(t *testing.T) {
	ctx := t.Context()
	var solution sudoku.Grid
	for g, err := range sudoku.Solutions(ctx, orFail(sudoku.NewGrid(gattai, nil))) {
		solution = orFail(g, err).Shuffle("wide", 1)
		break
	}
	if gattai.Rows() != 21 || gattai.Cols() != 33 || solution.Clues() != 576 || solution.Symmetry() != sudoku.Rotate180 {
		t.Fatalf("%d×%d: %v", gattai.Rows(), gattai.Cols(), solution)
	}
	puzzle := solution
	for place := 0; place < 21*33; place += 2 {
		if lessOne, err := puzzle.With(place/33, place%33, 0); err == nil && countInGrids(lessOne.Digits(), 33, gattaiCorners...) == 1 {
			puzzle = lessOne
		}
	}
	if got, err := sudoku.Solve(ctx, puzzle); got != solution {
		t.Fatalf("%v has the solution %v: %v", puzzle, got, err)
	}
	p := sudoku.Position{Clues: puzzle}
	for step, err := range sudoku.Steps(ctx, p) {
		p = orFail(p.After(orFail(step, err)))
	}
	if p.Entries != solution || len(p.Marks) != 21*33 {
		t.Errorf("the steps end at %v", p.Entries)
	}
	if _, err := (sudoku.Transformation{Transpose: true}).Apply(puzzle); err == nil || puzzle.Transpose() != puzzle {
		t.Error("it was transposed")
	}
	for index := range uint64(8) {
		if moved := puzzle.Shuffle("wide", index); countInGrids(moved.Digits(), 33, gattaiCorners...) != 1 || moved == puzzle {
			t.Errorf("shuffle %d gives %v", index, moved)
		}
	}
}

func TestSeveralGridsAreOneGrid(t *testing.T) {
	ctx, shape := t.Context(), orFail(sudoku.ParseShape("samurai"))
	generator := orFail(sudoku.NewGenerator(sudoku.Options{Seed: "game", Shape: shape, Difficulty: sudoku.Hard.Difficulty()}))
	p, solved := orFail(generator.Puzzle(ctx, 0)), orFail(generator.Grid(ctx, 0))
	line := hardSamurai(t).Grid.String()
	for _, text := range []string{line, " " + line[:21] + "\n" + line[21:], strings.ReplaceAll(line, "0", ".") + "~samurai"} {
		if g, err := sudoku.Parse(text); g != p.Grid || g.String() != line || g.Shape() != shape {
			t.Errorf("%s is read as %v: %v", text, g, err)
		}
	}
	if g := orFail(sudoku.Parse(strings.Repeat(".", 441))); g.Size() != 21 {
		t.Errorf("441 dots are a %v", g.Shape())
	}
	if wide := orFail(sudoku.NewGrid(orFail(sudoku.ParseShape("21")), solved.Digits())); orFail(sudoku.Parse(wide.String())) != wide {
		t.Errorf("a 21×21 with a samurai's digits does not read back from %v", wide)
	}
	if solved.Clues() != 369 || countInGrids(solved.Digits(), 21, samuraiCorners...) != 1 || solved == orFail(generator.Grid(ctx, 1)) {
		t.Errorf("the solved board is %v", solved)
	}
	for _, moved := range []sudoku.Grid{
		p.Grid.Transpose(), orFail(p.Grid.SwapRows(6, 8)), orFail(p.Grid.SwapCols(9, 10)), orFail(p.Grid.SwapBands(0, 1)), orFail(p.Grid.SwapStacks(5, 6)),
	} {
		if moved == p.Grid || moved.Clues() != p.Grid.Clues() || countInGrids(moved.Digits(), 21, samuraiCorners...) != 1 {
			t.Errorf("a move gives %v", moved)
		}
	}
}

func errorOf[T any](_ T, err error) error { return err }

func TestSeveralGridsRefuseWhatCannotApply(t *testing.T) {
	shape := orFail(sudoku.ParseShape("samurai"))
	g := orFail(sudoku.NewGrid(shape, nil))
	inHole, marks := make([]uint8, 441), make([]uint32, 441)
	inHole[9], marks[9] = 1, 1
	_, _, canonicalErr := sudoku.Canonical(g)
	for i, c := range []struct {
		err  error
		want string
	}{
		{canonicalErr, "only classic Sudoku"},
		{errorOf(sudoku.GridNumber(g)), "only classic Sudoku"},
		{errorOf(sudoku.ShiftGrid(shape, sudoku.Wrap, nil)), "only classic Sudoku"},
		{errorOf(sudoku.NewGenerator(sudoku.Options{Mask: g})), "be a mask"},
		{errorOf(sudoku.NewGenerator(sudoku.Options{Shape: shape, Variant: "killer"})), "no rules"},
		{errorOf(g.Box(1)), "a samurai is 5 grids"},
		{errorOf(g.WithBox(1, sudoku.Box{})), "a samurai is 5 grids"},
		{errorOf(shape.With(sudoku.Rule{Kind: "anti-king"})), "takes rules"},
		{errorOf(sudoku.Parse(g.String() + "~anti-king")), "takes rules"},
		{errorOf(g.With(0, 9, 1)), "r1c10 lies outside"},
		{errorOf(g.At(21, 0)), "r22c1 lies outside"},
		{errorOf(sudoku.NewGrid(shape, inHole)), "r1c10 lies outside"},
		{errorOf(sudoku.NewGrid(shape, inHole[:369])), "441"},
		{errorOf(sudoku.Position{Clues: g, Marks: marks}.Candidates()), "r1c10 lies outside"},
		{errorOf(g.SwapRows(2, 3)), "different bands"},
		{errorOf(g.SwapBands(1, 2)), "break the samurai's grid at r7c7"},
		{errorOf(g.SwapStacks(0, 7)), "no stack 8"},
	} {
		if c.err == nil || !strings.Contains(c.err.Error(), c.want) {
			t.Errorf("case %d: want %q, got %v", i, c.want, c.err)
		}
	}
	if err := errorOf(g.Box(1)); !errors.Is(err, errors.ErrUnsupported) {
		t.Errorf("Box gives %v", err)
	}
}

func shapeNumber(n int) sudoku.Shape {
	return orFail(sudoku.ParseShape(fmt.Sprintf("25~candidates=%d@r1c1", n+1)))
}

func TestEqualShapesAreEqualWhoeverMadeThem(t *testing.T) {
	var made [4][200]sudoku.Shape
	var all sync.WaitGroup
	for i := range made {
		all.Go(func() {
			for n := range made[i] {
				if shapeNumber(n); n%50 == 0 {
					runtime.GC() // may drop the shape that was just made
				}
				made[i][n] = shapeNumber(n)
			}
		})
	}
	all.Wait()
	if len(slices.Compact(made[:])) != 1 || made[0][0] == made[0][1] {
		t.Error("== does not tell whether shapes have the same rules")
	}
}

func TestShapesThatAreNoLongerUsedTakeNoMemory(t *testing.T) {
	held := func() int64 {
		runtime.GC()
		var stats runtime.MemStats
		runtime.ReadMemStats(&stats)
		return int64(stats.HeapAlloc)
	}
	const shapes = 20_000
	before := held()
	for n := range shapes {
		shapeNumber(n)
	}
	for try := 0; held()-before > 20*shapes; try++ { // a shape takes hundreds of bytes
		if try == 100 {
			t.Fatalf("%d bytes are still held", held()-before)
		}
		time.Sleep(10 * time.Millisecond) // cleanups run on a goroutine of their own
	}
}

func BenchmarkValidateKiller(b *testing.B) {
	solution := orFail(orFail(sudoku.NewGenerator(sudoku.Options{Seed: "bench", Variant: "killer"})).Puzzle(b.Context(), 0)).Solution
	for b.Loop() {
		if err := solution.Validate(); err != nil {
			b.Fatal(err)
		}
	}
}

func ExampleShape_Has() {
	shape, _ := sudoku.ParseShape("samurai")
	generator, _ := sudoku.NewGenerator(sudoku.Options{Seed: "example", Shape: shape})
	puzzle, _ := generator.Puzzle(context.Background(), 0)
	solution, _ := sudoku.Solve(context.Background(), puzzle.Grid)
	fmt.Println(shape.Rows(), shape.Cols(), shape.Has(0, 8), shape.Has(0, 9), solution.Clues())
	// Output: 21 21 true false 369
}
