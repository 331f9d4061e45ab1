package sudoku_test

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/internal/reference"
)

const (
	hardPuzzle   = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.."
	hardSolution = "812753649943682175675491283154237896369845721287169534521974368438526917796318452"
)

// reportedCases are kinds of grid that other solvers have got wrong.
var reportedCases = []struct {
	line  string
	count int // up to 50
	want  string
}{
	{hardPuzzle, 1, hardSolution},
	{hardSolution, 1, hardSolution},
	{"349618572782359...651742389273895...195476238864231957527164893918523764436987125", 2, "more than one solution"},
	{".99..5.1.85.4....2432......1...69.83.9.....6.62.71...9......1945....4.37.4.3..6..", 0, "r1c2 and r1c3 clash"},
	{".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........", 0, "no solution"},
	{".....6....59.....82....8....45........3........6..3.54...325..6..................", 50, "more than one solution"},
	{strings.Repeat(".", 81), 50, "more than one solution"},
	{"491753286753286491286491753947135862135862947862947135514379628379628514628514370", 1, "628514379"},
	{strings.Repeat("123456789", 9), 0, "r1c1 and r2c1 clash"},
	{".....1..1.43.31.", 2, "more than one solution"},
	{"11..............", 0, "r1c1 and r1c2 clash"},
	{"1.3.3..2.1.34.2.", 1, "1234341221434321"},
}

func answerText(solution sudoku.Grid, err error) string {
	if err != nil {
		return err.Error()
	}
	return solution.String()
}

func TestSolveCountAndSolutionsAgree(t *testing.T) {
	for _, c := range reportedCases {
		g, clashes := parsed(t, c.line), strings.Contains(c.want, "clash")
		if got := answerText(sudoku.Solve(t.Context(), g)); !strings.Contains(got, c.want) {
			t.Errorf("Solve(%s) gives %s, want %s", c.line, got, c.want)
		}
		if n, err := sudoku.Count(t.Context(), g, 50); n != c.count || (err != nil) != clashes {
			t.Errorf("Count(%s) gives %d, %v", c.line, n, err)
		}
		seen := map[sudoku.Grid]bool{}
		for solution, err := range sudoku.Solutions(t.Context(), g) {
			if (err != nil) != clashes {
				t.Errorf("Solutions(%s): %v", c.line, err)
			} else if err == nil {
				wantSolved(t, solution)
				if seen[solution] = true; len(seen) == 50 {
					break
				}
			}
		}
		if len(seen) != c.count {
			t.Errorf("Solutions(%s) yields %d", c.line, len(seen))
		}
	}
}

func TestBatchesAnswerAsSingleCallsDo(t *testing.T) {
	var grids []sudoku.Grid
	var solutions, counts []string
	for _, c := range reportedCases {
		g := parsed(t, c.line)
		grids = append(grids, g)
		solutions = append(solutions, answerText(sudoku.Solve(t.Context(), g)))
		counts = append(counts, fmt.Sprint(sudoku.Count(t.Context(), g, 3)))
	}
	// The last size spans two chunks.
	for _, repeats := range []int{0, 1, 20, 350} {
		many, i, j := slices.Repeat(grids, repeats), 0, 0
		for solution, err := range sudoku.SolveEach(t.Context(), many) {
			if got := answerText(solution, err); got != solutions[i%len(grids)] {
				t.Fatalf("grid %d of %d: got %s", i, len(many), got)
			}
			i++
		}
		for n, err := range sudoku.CountEach(t.Context(), many, 3) {
			if got := fmt.Sprint(n, err); got != counts[j%len(grids)] {
				t.Fatalf("grid %d of %d: got %s", j, len(many), got)
			}
			j++
		}
		if i != len(many) || j != len(many) {
			t.Errorf("%d grids give %d solutions and %d counts", len(many), i, j)
		}
	}
}

func TestCountIsExactBelowItsLimit(t *testing.T) {
	g := parsed(t, "8"+hardPuzzle[1:70]+strings.Repeat(".", 2)+hardPuzzle[72:])
	want := reference.Count(3, 3, g.Digits(), 1<<20)
	if n, err := sudoku.Count(t.Context(), g, 1<<20); n != want || want < 100 || err != nil {
		t.Errorf("got %d, %v; want %d", n, err, want)
	}
	wantError(t, second(sudoku.Count(t.Context(), g, 0)), "at least 1")
}

func TestSolveAllocatesNothing(t *testing.T) {
	g, ctx := parsed(t, hardPuzzle), t.Context()
	if n := testing.AllocsPerRun(10, func() {
		if _, err := sudoku.Solve(ctx, g); err != nil {
			t.Fatal(err)
		}
	}); n != 0 {
		t.Errorf("Solve allocates %v times", n)
	}
}

func TestSolvingStopsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var last error
	for _, last = range sudoku.Solutions(ctx, sudoku.Grid{}) {
		cancel()
	}
	errs := []error{last, second(sudoku.Solve(ctx, sudoku.Grid{})), second(sudoku.Count(ctx, sudoku.Grid{}, 1<<30))}
	for _, err := range sudoku.SolveEach(ctx, make([]sudoku.Grid, 500)) {
		errs = append(errs, err)
	}
	if len(errs) != 4 || slices.ContainsFunc(errs, func(err error) bool { return !errors.Is(err, context.Canceled) }) {
		t.Errorf("got %v", errs)
	}
}

func ExampleSolve() {
	puzzle, err := sudoku.Parse("8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..")
	if err != nil {
		panic(err)
	}
	fmt.Println(sudoku.Solve(context.Background(), puzzle))

	_, err = sudoku.Solve(context.Background(), sudoku.Grid{})
	fmt.Println(errors.Is(err, sudoku.ErrMultipleSolutions))
	// Output:
	// 812753649943682175675491283154237896369845721287169534521974368438526917796318452 <nil>
	// true
}

func ExampleSolveEach() {
	puzzle, _ := sudoku.Parse("8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..")
	mistyped, _ := puzzle.With(0, 1, 8)
	for solution, err := range sudoku.SolveEach(context.Background(), []sudoku.Grid{mistyped, puzzle}) {
		if err != nil {
			fmt.Println(err)
			continue
		}
		fmt.Println(solution)
	}
	// Output:
	// r1c1 and r1c2 clash: both hold 8 in one row
	// 812753649943682175675491283154237896369845721287169534521974368438526917796318452
}

func ExampleSolver() {
	sparse, _ := sudoku.Parse(strings.Repeat(".", 81) + "~non-consecutive~windoku")
	_, err := sudoku.Solver{Budget: 1}.Count(context.Background(), sparse, 2)
	fmt.Println(errors.Is(err, sudoku.ErrGaveUp))
	// Output: true
}

func TestSolversBudgetMayBeHugeButNotNegative(t *testing.T) {
	for _, text := range []string{"................", "................~diagonal"} {
		g, err := sudoku.Parse(text)
		if err != nil {
			t.Fatal(err)
		}
		want, _ := sudoku.Count(t.Context(), g, 1000)
		if got, err := (sudoku.Solver{Budget: math.MaxInt}).Count(t.Context(), g, 1000); got != want || err != nil {
			t.Errorf("%s: got %d and %v, want %d", text, got, err, want)
		}
		if _, err := (sudoku.Solver{Budget: -1}).Count(t.Context(), g, 1000); err == nil || errors.Is(err, sudoku.ErrGaveUp) {
			t.Errorf("%s: a negative budget gives %v", text, err)
		}
	}
}
