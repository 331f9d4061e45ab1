package lanes

import (
	"testing"

	"sudoku.example/sudoku.git/internal/corpus"
)

var publicSets = []string{"17-clue", "top1465", "hardest-11plus", "hardest-1106", "multi-solution"}

func parse(line string) (cells Cells) {
	for i := range cells {
		if line[i] != '.' {
			cells[i] = line[i] - '0'
		}
	}
	return cells
}

func publicSet(tb testing.TB, name string) (grids []Cells) {
	for _, line := range corpus.Lines(tb, name+".txt") {
		grids = append(grids, parse(line))
	}
	return grids
}

func BenchmarkCount(b *testing.B) {
	for _, name := range publicSets {
		b.Run(name, func(b *testing.B) {
			grids := publicSet(b, name)
			for i := 0; b.Loop(); i++ {
				cells := grids[i*7919%len(grids)]
				if n, err := Count(b.Context(), &cells, 2); n == 0 || err != nil {
					b.Fatal(n, err)
				}
			}
		})
	}
}
