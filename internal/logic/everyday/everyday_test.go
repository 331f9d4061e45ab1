package everyday

import (
	"crypto/sha256"
	"flag"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"sudoku.example/sudoku.git/internal/geom"
	"sudoku.example/sudoku.git/internal/logic"
	"sudoku.example/sudoku.git/internal/reference"
	"sudoku.example/sudoku.git/internal/rng"
)

var rounds = flag.Int("rounds", 1, "how many times as many random puzzles to test")

// randomPuzzle uses only the plain solver: it completes a few random digits, and digs.
func randomPuzzle(g *geom.Geometry, s *rng.Stream, fewestClues int) (cells, solution []uint8) {
	var solutions [][]uint8
	for solutions == nil {
		cells = make([]uint8, g.Cells)
		for digit := range g.Size {
			cells[s.IntN(g.Cells)] = uint8(digit + 1)
		}
		solutions = reference.Solutions(g.BoxRows, g.BoxCols, cells, 1)
	}
	solution, cells = solutions[0], slices.Clone(solutions[0])
	order := make([]int, g.Cells)
	for i := range order {
		order[i] = i
	}
	rng.Shuffle(s, order)
	for _, cell := range order {
		cells[cell] = 0
		if geom.CountClues(cells) < fewestClues || len(reference.Solutions(g.BoxRows, g.BoxCols, cells, 2)) > 1 {
			cells[cell] = solution[cell]
		}
	}
	return cells, solution
}

// Every finder runs by itself, so also where easier steps are open. Some positions have
// lost false candidates at random, as a player's may have.
func TestEveryStepIsSoundAndExplained(t *testing.T) {
	key, found := rng.NewKey("everyday", "test"), map[*logic.Entry]int{}
	ours := slices.DeleteFunc(slices.Clone(list), func(e *logic.Entry) bool { return slices.Contains(logic.Scale(), e) })
	for _, shape := range []struct{ rows, cols, puzzles, fewestClues int }{
		{2, 2, 5, 0}, {2, 3, 10, 0}, {3, 2, 10, 0}, {2, 4, 2, 0}, {3, 3, 16, 0}, {3, 4, 1, 66},
	} {
		g := geom.Of(shape.rows, shape.cols)
		r := logic.NewRater(g)
		for i := range shape.puzzles * *rounds {
			s := key.Stream(uint64(i))
			cells, solution := randomPuzzle(g, &s, shape.fewestClues)
			marks := make([]uint32, g.Cells)
			for cell := range marks {
				if i%2 == 1 && s.IntN(6) == 0 {
					marks[cell] = uint32(s.Uint64()) | bit(int(solution[cell])-1)
				}
			}
			r.Start(cells, cells, marks)
			for step := 0; ; step++ {
				next := r.Next(list)
				if next == nil {
					break
				}
				checkSound(t, next, solution, cells)
				if next.Rating > 30 || step%20 == 19 {
					for _, e := range ours {
						found[e] += checkEntry(t, r, e, solution, cells)
					}
				}
				r.Apply(r.Next(list))
			}
			if !r.Follow(cells, list).Solved {
				t.Errorf("%v was not solved", cells)
			}
		}
	}
	for _, e := range ours {
		if found[e] == 0 {
			t.Errorf("%s was never found, so nothing checked it", e.Name)
		}
	}
}

var (
	verbs    = regexp.MustCompile(`%(\[\d\])?s`)
	cellName = regexp.MustCompile(`r\d+c\d+`)
)

// checkEntry checks an entry's first steps, and returns how many there were.
func checkEntry(t *testing.T, r *logic.Rater, e *logic.Entry, solution, puzzle []uint8) int {
	t.Helper()
	r.Budget = 1e6
	defer func() { r.Budget = 0 }()
	steps := r.All([]*logic.Entry{e})
	for i, d := range steps {
		checkSound(t, d, solution, puzzle)
		for _, chain := range d.Chains {
			checkChain(t, chain, solution)
		}
		if i > 3 {
			continue
		}
		w := logic.Words{Symbols: []rune("123456789ABC")[:r.Geometry().Size]}
		if text := r.Explain(d, w); !strings.HasSuffix(text, ".") || strings.Contains(text, "%!") || len(r.Evidence(d)) == 0 {
			t.Fatalf("%v: %s says %q, with the evidence %v", puzzle, e.Name, text, r.Evidence(d))
		}
		// In a language with no words, any that are left were not in a template.
		w.Translate = func(template string) string { return strings.Join(verbs.FindAllString(template, -1), " ") }
		if text := cellName.ReplaceAllString(r.Explain(d, w), ""); text != strings.ToUpper(text) {
			t.Fatalf("%s has words that cannot be translated: %q", e.Name, text)
		}
	}
	return len(steps)
}

// checkChain checks that each link holds in the solution if the one before it does.
func checkChain(t *testing.T, chain []logic.Link, solution []uint8) {
	t.Helper()
	holds := func(link logic.Link) bool {
		return link.True == slices.ContainsFunc(append([]int{link.Cell}, link.Group...), func(cell int) bool { return int(solution[cell]) == link.Digit+1 })
	}
	for _, link := range chain[1:] {
		if holds(chain[link.From[0]]) && !holds(link) {
			t.Fatalf("%v: %+v does not follow in %+v", solution, link, chain)
		}
	}
}

func TestListIsEasiestFirst(t *testing.T) {
	if got := Select(Names(list)); !slices.Equal(got, list) {
		t.Errorf("by rating, the order is %v", Names(got))
	}
}

func TestListIsFrozen(t *testing.T) {
	digest := sha256.New()
	for _, e := range list {
		_, _ = fmt.Fprintln(digest, e.Name, e.Rating)
	}
	if got, want := fmt.Sprintf("%.4x", digest.Sum(nil)), "29d46df4"; got != want {
		t.Errorf("the digest is %s, want %s: the list steers seeds", got, want)
	}
}

// A 25×25 board with three candidates in each cell has a great many sets, links and fish.
func TestFindersHeedTheBudget(t *testing.T) {
	g := geom.Of(5, 5)
	r, cells, key := logic.NewRater(g), make([]uint8, g.Cells), rng.NewKey("everyday", "budget")
	s, marks := key.Stream(0), make([]uint32, g.Cells)
	for cell := range marks {
		row, column := cell/25, cell%25
		marks[cell] = bit((row*5+row/5+column)%25) | bit(s.IntN(25)) | bit(s.IntN(25))
	}
	r.Budget = 200_000
	for _, e := range list[:len(list)-len(forcing)] {
		r.Start(cells, cells, marks)
		before := r.Work()
		if r.All([]*logic.Entry{e}); r.Work()-before > 5*r.Budget {
			t.Errorf("%s did %d units of work", e.Name, r.Work()-before)
		}
	}
}
