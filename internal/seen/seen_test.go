package seen

import (
	"crypto/sha256"
	"fmt"
	"runtime"
	"testing"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/internal/corpus"
)

func nthKey(n int) Key {
	return sha256.Sum256([]byte{byte(n), byte(n >> 8), byte(n >> 16), byte(n >> 24)})
}

func TestSetHoldsJustWhatWasAdded(t *testing.T) {
	const n = 30_000
	var set Set
	for i := range n {
		if key := nthKey(i); set.Has(key) || !set.Add(key) || set.Add(key) {
			t.Fatalf("key %d is not new just once", i)
		}
	}
	for i := range 2 * n {
		if set.Has(nthKey(i)) != (i < n) {
			t.Fatalf("Has(key %d) is wrong", i)
		}
	}
}

// BenchmarkSet counts every byte that the set allocates, garbage included.
func BenchmarkSet(b *testing.B) {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	var set Set
	for i := range b.N {
		set.Add(nthKey(i))
	}
	runtime.ReadMemStats(&after)
	b.ReportMetric(float64(after.TotalAlloc-before.TotalAlloc)/float64(b.N), "bytes/key")
}

func parse(t *testing.T, text string) (g sudoku.Grid) {
	t.Helper()
	if err := g.UnmarshalText([]byte(text)); err != nil {
		t.Fatal(err)
	}
	return g
}

func keyOf(t *testing.T, g sudoku.Grid, m Match) Key {
	t.Helper()
	key, err := KeyOf(t.Context(), g, m)
	if err != nil {
		t.Fatal(err)
	}
	return key
}

const hard = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.."

func TestMatches(t *testing.T) {
	puzzle := parse(t, hard)
	sibling, small := parse(t, "81"+hard[2:]), parse(t, "12....1..1.....3")
	for _, c := range []struct {
		name  string
		a, b  sudoku.Grid
		match Match
		want  bool
	}{
		{"disguise", puzzle, puzzle.Shuffle("a", 0), Auto, true},
		{"disguise", puzzle, puzzle.Shuffle("a", 0), BySolution, true},
		{"disguise", puzzle, puzzle.Shuffle("a", 0), Exact, false},
		{"another clue", puzzle, sibling, ByPuzzle, false},
		{"another clue", puzzle, sibling.Shuffle("a", 1), BySolution, true},
		{"4×4 disguise", small, small.Shuffle("a", 0), Auto, false},
		{"4×4 disguise", small, small.Shuffle("a", 0), ByPuzzle, true},
	} {
		if got := keyOf(t, c.a, c.match) == keyOf(t, c.b, c.match); got != c.want {
			t.Errorf("%s, match %v: equal keys is %v", c.name, c.match, got)
		}
	}
}

func TestKeysAreFrozen(t *testing.T) {
	key := keyOf(t, parse(t, hard), Auto)
	if got, want := fmt.Sprintf("%x", key[:]), "345598c02e759388d6406bab02175efbe8db9f0e018ef22fccabb162122125a6"; got != want {
		t.Errorf("the key is %s, want %s", got, want)
	}
}

func TestSeventeenCluePuzzlesAreDistinctAndTheirDisguisesAreNot(t *testing.T) {
	lines := corpus.Lines(t, "17-clue.txt")
	if testing.Short() {
		lines = lines[:1000]
	}
	var set Set
	for i, line := range lines {
		g := parse(t, line)
		if !set.Add(keyOf(t, g, Auto)) || set.Add(keyOf(t, g.Shuffle("17", uint64(i)), Auto)) {
			t.Fatalf("%s is not new just once", line)
		}
	}
}
