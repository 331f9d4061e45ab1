package minlex

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"sudoku.example/sudoku.git/internal/corpus"
	"sudoku.example/sudoku.git/internal/fill"
	"sudoku.example/sudoku.git/internal/geom"
	"sudoku.example/sudoku.git/internal/rng"
	"sudoku.example/sudoku.git/internal/uniform"
)

func parse(text string) []uint8 {
	cells := make([]uint8, 81)
	for i, c := range []byte(text) {
		if c != '.' {
			cells[i] = c - '0'
		}
	}
	return cells
}

func permutations(n int) (all [][]int) {
	if n == 0 {
		return [][]int{nil}
	}
	for _, p := range permutations(n - 1) {
		for i := range n {
			all = append(all, slices.Insert(slices.Clone(p), i, n-1))
		}
	}
	return all
}

// lineOrders lists the orders of groups × each lines that keep the groups together.
func lineOrders(groups, each int) (all [][]int) {
	inner := permutations(each)
	for _, outer := range permutations(groups) {
		partial := [][]int{nil}
		for _, group := range outer {
			var longer [][]int
			for _, start := range partial {
				for _, p := range inner {
					order := slices.Clone(start)
					for _, line := range p {
						order = append(order, group*each+line)
					}
					longer = append(longer, order)
				}
			}
			partial = longer
		}
		all = append(all, partial...)
	}
	return all
}

// rowArrangements lists the distinct results of transposing a grid and its puzzle,
// if the boxes allow, and reordering their rows.
func rowArrangements(boxRows, boxCols int, both []uint8) map[string]bool {
	size, all := boxRows*boxCols, map[string]bool{}
	steps := [][2]int{{size, 1}}
	if boxRows == boxCols {
		steps = append(steps, [2]int{1, size})
	}
	for _, step := range steps {
		for _, rows := range lineOrders(boxCols, boxRows) {
			var out []uint8
			for cells := range slices.Chunk(both, size*size) {
				for i := range cells {
					out = append(out, cells[rows[i/size]*step[0]+i%size*step[1]])
				}
			}
			all[string(out)] = true
		}
	}
	return all
}

// bruteForce tries every arrangement, and returns the smallest grid followed by
// the smallest puzzle that goes with it.
func bruteForce(boxRows, boxCols int, grid, puzzle []uint8) []uint8 {
	best := bytes.Repeat([]uint8{255}, len(grid)+len(puzzle))
	out, colOrders := make([]uint8, len(best)), lineOrders(boxRows, boxCols)
	for cells := range rowArrangements(boxRows, boxCols, slices.Concat(grid, puzzle)) {
	orders:
		for _, cols := range colOrders {
			var labels [10]uint8
			used, smaller := uint8(0), false
			for row := 0; row < len(cells); row += len(cols) {
				for i, col := range cols {
					digit := cells[row+col]
					if digit != 0 && labels[digit] == 0 {
						used++
						labels[digit] = used
					}
					if !smaller && labels[digit] > best[row+i] {
						continue orders
					}
					smaller = smaller || labels[digit] < best[row+i]
					out[row+i] = labels[digit]
				}
			}
			copy(best, out)
		}
	}
	return best
}

func form(boxRows, boxCols int, grid, puzzle []uint8) []uint8 {
	a, size := BySolution(boxRows, boxCols, grid, puzzle), boxRows*boxCols
	first := a.Apply(size, grid)
	if puzzle == nil {
		return first[:len(grid)]
	}
	second := a.Apply(size, puzzle)
	return slices.Concat(first[:len(grid)], second[:len(grid)])
}

func agreesWithBruteForce(t *testing.T, boxRows, boxCols int, grid, puzzle []uint8) {
	t.Helper()
	if got, want := form(boxRows, boxCols, grid, puzzle), bruteForce(boxRows, boxCols, grid, puzzle); !bytes.Equal(got, want) {
		t.Errorf("%dx%d %v %v:\n got %v\nwant %v", boxRows, boxCols, grid, puzzle, got, want)
	}
}

func solvedGrid(boxRows, boxCols, index int) []uint8 {
	key := rng.NewKey("minlex", "test")
	s := key.Stream(uint64(index))
	g := geom.Of(boxRows, boxCols)
	cells := make([]uint8, g.Cells)
	if g.Size == 9 {
		uniform.Fill(&s, (*[81]uint8)(cells))
	} else {
		fill.Random(g, &s, cells)
	}
	return cells
}

func keep(r *rand.Rand, clues int, grid []uint8) []uint8 {
	cells := make([]uint8, len(grid))
	for _, i := range r.Perm(len(grid))[:clues] {
		cells[i] = grid[i]
	}
	return cells
}

func TestSmallSizesAgainstBruteForce(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for _, shape := range []struct{ rows, cols, grids int }{{2, 2, 340}, {2, 3, 111}, {3, 2, 111}, {2, 4, 5}, {4, 2, 5}} {
		if testing.Short() {
			shape.grids /= 6
		}
		for i := range shape.grids {
			grid := solvedGrid(shape.rows, shape.cols, i)
			puzzle := keep(r, (13*i+3)%(len(grid)+1), grid)
			agreesWithBruteForce(t, shape.rows, shape.cols, puzzle, nil)
			agreesWithBruteForce(t, shape.rows, shape.cols, grid, puzzle)
		}
	}
}

func TestPublishedNumbersOfEssentiallyDifferentGrids(t *testing.T) {
	for _, c := range []struct{ rows, cols, draws, classes int }{{2, 2, 50, 2}, {2, 3, 8000, 49}} {
		if testing.Short() && c.draws > 100 {
			continue
		}
		forms := map[string]bool{}
		for i := range c.draws {
			forms[string(form(c.rows, c.cols, solvedGrid(c.rows, c.cols, i), nil))] = true
		}
		if len(forms) != c.classes {
			t.Errorf("size %d has %d classes, want %d", c.rows*c.cols, len(forms), c.classes)
		}
	}
}

// mostSymmetric has 648 automorphisms, more than any other solved grid.
const mostSymmetric = "123456789456789123789123456231564897564897231897231564312645978645978312978312645"

// awkward lists grids in which many arrangements tie.
var awkward = []struct{ name, text string }{
	{"empty", ""},
	{"one clue", "........................................5"},
	{"one row", "123456789"},
	{"one band", mostSymmetric[:27]},
	{"one digit", "1...........1...........1...1...........1...........1...1...........1...........1"},
	{"diagonal", "1.........2.........3.........4.........5.........6.........7.........8.........9"},
	{"diagonal boxes", "123......456......789.........123......456......789.........123......456......789"},
	{"less one digit", "12345678.45678.12378.1234562315648.75648.72318.7231564312645.78645.78312.78312645"},
	{"most symmetric", mostSymmetric},
	{"shifted", "147369258258147369369258147714936825825714936936825714471693582582471693693582471"},
}

func TestNineAgainstBruteForce(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 4))
	agreesWithBruteForce(t, 3, 3, keep(r, 24, solvedGrid(3, 3, 0)), nil)
	if testing.Short() {
		return
	}
	for _, c := range awkward {
		agreesWithBruteForce(t, 3, 3, parse(c.text), nil)
	}
	for i, clues := range []int{3, 7, 17, 45, 80} {
		agreesWithBruteForce(t, 3, 3, keep(r, clues, solvedGrid(3, 3, i)), nil)
	}
	for _, grid := range [][]uint8{parse(mostSymmetric), solvedGrid(3, 3, 1)} {
		agreesWithBruteForce(t, 3, 3, grid, keep(r, 25, grid))
	}
}

// disguiser returns a function that puts grids under one random arrangement.
func disguiser(r *rand.Rand, orders [][]int) func([]uint8) []uint8 {
	a := Arrangement{Transpose: r.IntN(2) == 1}
	rows, cols := orders[r.IntN(len(orders))], orders[r.IntN(len(orders))]
	for i, label := range r.Perm(9) {
		a.Rows[i], a.Cols[i], a.Labels[i+1] = uint8(rows[i]), uint8(cols[i]), uint8(label+1)
	}
	return func(cells []uint8) []uint8 {
		out := a.Apply(9, cells)
		return out[:]
	}
}

func TestDisguisesShareOneForm(t *testing.T) {
	r, orders := rand.New(rand.NewPCG(5, 6)), lineOrders(3, 3)
	n := 3000
	if testing.Short() {
		n = 200
	}
	for i := range n {
		grid, disguise := solvedGrid(3, 3, i), disguiser(r, orders)
		if i%10 == 0 {
			grid = parse(mostSymmetric)
		}
		puzzle := keep(r, i%82, grid)
		if !bytes.Equal(form(3, 3, puzzle, nil), form(3, 3, disguise(puzzle), nil)) {
			t.Fatalf("%v and its disguise %v differ", puzzle, disguise(puzzle))
		}
		if !bytes.Equal(form(3, 3, grid, puzzle), form(3, 3, disguise(grid), disguise(puzzle))) {
			t.Fatalf("%v and its disguise %v differ by solution", puzzle, disguise(puzzle))
		}
	}
}

func TestSolvedSearchAgreesWithSearchByRows(t *testing.T) {
	n := 80
	if testing.Short() {
		n = 5
	}
	for i := range n {
		grid := solvedGrid(3, 3, i)
		b := newSearch(9, grid, nil)
		b.searchRows(3, 3)
		if want := b.winner.Apply(9, grid); !bytes.Equal(form(3, 3, grid, nil), want[:]) {
			t.Fatalf("the searches differ on %v", grid)
		}
	}
}

func TestBreadthFirstSearchAgreesWithSearchByRows(t *testing.T) {
	r, found := rand.New(rand.NewPCG(11, 12)), 0
	const n = 4000
	for i := range n {
		puzzle := keep(r, i%50, solvedGrid(3, 3, i/50))
		b := newSearch(9, puzzle, nil)
		b.searchRows(3, 3)
		if got := (Arrangement{}); findNine((*[81]uint8)(puzzle), &got) {
			if found++; got != b.winner {
				t.Fatalf("%v: got %v, want %v", puzzle, got, b.winner)
			}
		}
	}
	if found < n/2 {
		t.Errorf("it gave up on %d of %d", n-found, n)
	}
}

// In about one grid in 100,000 no second row can start 456 or 4571, so the solved search has no shortcut.
func TestGridsWithALateSecondRow(t *testing.T) {
	r, orders := rand.New(rand.NewPCG(9, 10)), lineOrders(3, 3)
	for _, text := range []string{
		"628753194137489526945162837713694285562378419489521763851946372294837651376215948",
		"419736852365482179278591643694217538582643917137859426753168294946325781821974365",
	} {
		want := bruteForce(3, 3, parse(text), nil)
		if !bytes.HasPrefix(want[9:], []uint8{4, 5, 7, 2}) {
			t.Fatalf("%s has the form %v", text, want)
		}
		for range 20 {
			if grid := disguiser(r, orders)(parse(text)); !bytes.Equal(form(3, 3, grid, nil), want) {
				t.Errorf("%v does not give %v", grid, want)
			}
		}
	}
}

func TestAbsentDigitsGetLabelsToo(t *testing.T) {
	for _, c := range awkward {
		labels := Find(3, 3, parse(c.text)).Labels
		if slices.Sort(labels[:]); labels != [...]uint8{0, 1, 2, 3, 4, 5, 6, 7, 8, 9} {
			t.Errorf("%s has the labels %v", c.name, labels)
		}
	}
}

func benchmark(b *testing.B, name string, grids ...[]uint8) {
	b.Run(name, func(b *testing.B) {
		for i := 0; b.Loop(); i++ {
			Find(3, 3, grids[i%len(grids)])
		}
	})
}

func BenchmarkFind(b *testing.B) {
	r := rand.New(rand.NewPCG(7, 8))
	for _, clues := range []int{5, 24, 40, 70, 81} {
		var grids [][]uint8
		for i := range 2000 {
			grids = append(grids, keep(r, clues, solvedGrid(3, 3, i)))
		}
		benchmark(b, fmt.Sprint(clues, " clues"), grids...)
	}
	for _, c := range awkward {
		benchmark(b, c.name, parse(c.text))
	}
	for _, name := range []string{"17-clue.txt", "top1465.txt"} {
		var grids [][]uint8
		for _, line := range corpus.Lines(b, name) {
			grids = append(grids, parse(line[:81]))
		}
		benchmark(b, name, grids...)
	}
}
