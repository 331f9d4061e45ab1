package format

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"sudoku.example/sudoku.git"
)

// A space before each line keeps it from the fast paths, and changes nothing else.
func TestPlainLinesAreReadAsTheGuesserReadsThem(t *testing.T) {
	const nine = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
	sizes := [][]string{
		{".1..4.....2...13", "0100400000200013", "................", "1...............", ".1..4.....2...15", ".1..4.....2...13~diagonal"},
		{".4..26......3...6.2...1..61..4..3...", ".4..26......3...6.2...1..61..4..3... 3x2", ".4..26......3...6.2...1..61..4..3...~3x2~anti-king"},
		{".6....21...2...752..4...6.7......71...5......7.6.....8.....51.6.", strings.Repeat("12.4", 16), strings.Repeat(".", 64)},
		{nine, nine + "~diagonal", nine + "~DIAGONAL~", nine + "~", nine + "~killer=8@r1c1r1c2", nine + "~killer=80@r1c1r1c2", nine + "~x # a", nine + "~2x3"},
	}
	others := []string{"# a comment", "Title", "", "none", "# Variant: killer", "12345"}
	random := rand.New(rand.NewPCG(1, 2))
	read := func(text string, options ReadOptions) (all []string) {
		for r, err := range NewReader(strings.NewReader(text), options).All() {
			all = append(all, fmt.Sprint(r.Grid, r.Solution, r.Marks, r.Name, r.Comment, r.Line, r.Err != nil, err))
		}
		return all
	}
	for trial := range 400 {
		var plain, spaced string
		var options ReadOptions
		if trial%5 == 0 {
			shape, _ := sudoku.ParseShape([]string{"4", "3x2", "8", "9~anti-king"}[trial%len(sizes)])
			options.Shape = &shape
		}
		for range 12 {
			lines := sizes[trial%len(sizes)]
			switch random.IntN(12) {
			case 0:
				lines = others
			case 1:
				lines = sizes[random.IntN(len(sizes))]
			}
			line := lines[random.IntN(len(lines))]
			plain, spaced = plain+line+"\n", spaced+" "+line+"\n"
		}
		if got, want := strings.Join(read(plain, options), "\n"), strings.Join(read(spaced, options), "\n"); got != want {
			t.Fatalf("%s\nwas read as\n%s\nwant\n%s", plain, got, want)
		}
	}
}
