package seen_test

import (
	"encoding/hex"
	"strings"
	"testing"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/internal/seen"
)

const puzzle = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"

func keyOf(t *testing.T, g sudoku.Grid, m seen.Match) seen.Key {
	t.Helper()
	key, err := seen.KeyOf(t.Context(), g, m)
	if err != nil {
		t.Fatal(g, err)
	}
	return key
}

func parse(t *testing.T, line string) sudoku.Grid {
	t.Helper()
	g, err := sudoku.Parse(line)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func TestVariantsMatchTheirDisguisesOnly(t *testing.T) {
	empty := strings.Repeat(".", 81)
	keys := map[seen.Key]string{}
	for _, line := range []string{
		puzzle, puzzle + "~even@r1c3", puzzle + "~even@r1c4", puzzle + "~candidates=9@r1c3", puzzle + "~killer=10@r1c3r1c4",
		empty + "~killer=3@r1c1r1c2", empty + "~killer=4@r1c1r1c2", empty + "~arrow=2@r1c1r1c2r2c3r3c3",
		"12" + empty[2:] + "~anti-king", "12" + empty[2:] + "~anti-knight",
		"12" + empty[2:] + "~thermo@r5c5r5c6", "21" + empty[2:] + "~thermo@r5c5r5c6",
		"1.2" + empty[:33] + "~diagonal@r1c1", "1.2" + empty[:22] + "~1x5~diagonal", "1.2" + strings.Repeat(".", 253) + "~windoku",
	} {
		g := parse(t, line)
		key := keyOf(t, g, seen.Auto)
		for _, key := range []seen.Key{key, keyOf(t, g, seen.Exact)} {
			if other := keys[key]; other != "" && other != line {
				t.Errorf("%s matches %s", line, other)
			}
			keys[key] = line
		}
		for i := range uint64(16) {
			if disguise := g.Shuffle("seen", i).Transpose(); keyOf(t, disguise, seen.Auto) != key {
				t.Errorf("%s does not match %v", line, disguise)
			}
		}
	}
}

func TestMatchBySolutionIgnoresRules(t *testing.T) {
	killer := parse(t, puzzle+"~killer=10@r1c3r1c4").Shuffle("seen", 1)
	if keyOf(t, killer, seen.BySolution) != keyOf(t, parse(t, puzzle), seen.BySolution) {
		t.Error("a cage hides the solution")
	}
}

// These keys come from release 7f5f391.
func TestKeysOfVariantsAreFrozen(t *testing.T) {
	for line, want := range map[string]string{
		".123.5365........1....2...3..6...21.~even@r4c4~even@r5c2": "80bcc96d55db3b45",
		"12..............~thermo@r3c1r3c2r3c3":                     "aaad8a865d03f90d",
		"12..............~anti-king":                               "8df1d9b098530d18",
	} {
		if key := keyOf(t, parse(t, line), seen.ByPuzzle); hex.EncodeToString(key[:8]) != want {
			t.Errorf("%s has the key %x, want %s", line, key[:8], want)
		}
	}
}
