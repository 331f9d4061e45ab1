package lanes

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func reportEach(b *testing.B, items int, unit string) {
	b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*items), "ns/"+unit)
}

func BenchmarkRound(b *testing.B) {
	for _, k := range usableKernels() {
		b.Run(k.String(), func(b *testing.B) {
			block := newBlock(k) // a round takes the same time whatever the nodes hold
			for b.Loop() {
				block.round(hasty, usualPasses)
			}
			reportEach(b, k.lanes(), "node")
		})
	}
}

func BenchmarkCount(b *testing.B) {
	for _, name := range publicSets {
		for _, s := range counters() {
			b.Run(name+"/"+s.name, func(b *testing.B) {
				grids := publicSet(b, name)
				benchmarkCount(b, s, grids[:min(len(grids), 4096)])
			})
		}
	}
}

func BenchmarkHiddenContradiction(b *testing.B) {
	r, grids := rand.New(rand.NewPCG(1, 1)), make([]Cells, 1024)
	for i := range grids {
		grids[i] = disguise(r, parse(hiddenImpossible))
	}
	for _, s := range solvers() {
		b.Run(s.name, func(b *testing.B) { benchmarkCount(b, s, grids) })
	}
}

func benchmarkCount(b *testing.B, s solver, grids []Cells) {
	fresh := questionsFor(grids)
	questions := slices.Clone(fresh)
	for b.Loop() {
		copy(questions, fresh)
		if err := s.count(b.Context(), questions, 2); err != nil {
			b.Fatal(err)
		}
	}
	reportEach(b, len(grids), "puzzle")
}

func BenchmarkDig(b *testing.B) {
	r, fresh := rand.New(rand.NewPCG(1, 1)), make([]Dig, 2048)
	for i := range fresh {
		fresh[i] = randomDig(r, 1)
	}
	digs := slices.Clone(fresh)
	for _, s := range solvers() {
		b.Run(s.name, func(b *testing.B) {
			for b.Loop() {
				copy(digs, fresh)
				if err := s.dig(b.Context(), digs); err != nil {
					b.Fatal(err)
				}
			}
			reportEach(b, len(digs), "puzzle")
		})
	}
}
