package sudoku_test

import (
	"testing"

	"sudoku.example/sudoku.git"
)

func BenchmarkVariants(b *testing.B) {
	for _, name := range sudoku.Variants() {
		for level := sudoku.Easy; level <= sudoku.Extreme; level++ {
			b.Run(name+"/"+level.String(), func(b *testing.B) {
				g, err := sudoku.NewGenerator(sudoku.Options{Seed: "bench", Variant: name, Difficulty: mustRead(sudoku.ParseDifficulty, level.String())})
				for i := uint64(0); err == nil && b.Loop(); i++ {
					_, err = g.Puzzle(b.Context(), i)
				}
				if err != nil {
					b.Fatal(err)
				}
			})
		}
	}
}
