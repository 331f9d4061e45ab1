package main

import (
	"math"
	"slices"
	"strings"
)

// row is one line of a table.
//
// A command starts with sudoku, or with library for a call that helper.go times.
// In it, {n} is the number of items, {seed} changes from round to round, and {file}
// holds the input, repeated to fill the time.
type row struct {
	name, title string
	job         string // which peers run
	ours        string
	input       func(data string) ([]string, error) // nil if the row makes its items
	check       check
	everyKernel bool // and not only the best

	// A row with a base goes in the second table, and compares ours with that.
	base   string
	metric metric
	// Unless they are 0, these fix {n}, or the repeats of the input, for our command and for the base.
	fixed, fixedBase int
}

const (
	generate = "sudoku generate --threads 1 -n {n} --seed {seed}"
	grid     = "sudoku grid --threads 1 -n {n} --seed {seed}"
)

func allRows() []row {
	rows := []row{{
		name: "generate", title: "Minimal puzzles, whole command", job: "generate",
		ours: generate, check: arePuzzles, everyKernel: true,
	}}
	for _, set := range []string{"17-clue", "top1465", "hardest-11plus", "hardest-1106", "multi-solution"} {
		r := row{
			name: "solve-" + set, title: "Solve `" + set + "`, as a library batch", job: "solve",
			ours: "library batch {file}", input: puzzleSet(set, 0), check: sameLines, everyKernel: true,
		}
		if set == "hardest-11plus" {
			r.title, r.input = "Solve `"+set+"` (first 8,000), as a library batch", puzzleSet(set, 8000)
		}
		rows = append(rows, r)
	}
	rows = append(rows, []row{
		{name: "grid-uniform", title: "Uniform grids", job: "grid", ours: grid, check: areSolved},
		{name: "grid-shift", title: "Shift grids", job: "grid", ours: grid + " --method shift", check: areSolved},
		{
			name: "single-solve", title: "One `Solve` call, on `17-clue`", job: "solve",
			ours: "library single {file}", input: puzzleSet("17-clue", 0), check: sameLines,
		},
		{
			name: "single-solve-hard", title: "One `Solve` call, on `hardest-1106`", job: "solve",
			ours: "library single {file}", input: puzzleSet("hardest-1106", 0), check: sameLines,
		},
		{
			name: "single-puzzle", title: "One `Puzzle(i)` call", job: "generate",
			ours: "library puzzle {n} {seed}", check: arePuzzles,
		},
		{name: "check", title: "`check` on minimal puzzles", job: "check", ours: "sudoku check --threads 1 {file}", input: generated("9", ""), check: sameLines},
		{name: "jsonl", title: "`solve` on JSONL", job: "jsonl", ours: "sudoku solve --threads 1 {file}", input: asJSONL(generated("9", "")), check: sameLines},
		{name: "variants", title: "Solve the published variants", job: variantsJob},
	}...)
	return slices.Concat(rows, smallRows(), ratingRows(), orderRows(), canonRows(), scalingRows())
}

// smallRows time the small sizes, and files of generated variants.
func smallRows() (rows []row) {
	solve := func(name, title, size, variant string) {
		rows = append(rows, row{
			name: "solve-" + name, title: "Solve a file of " + title + " puzzles", job: "solve-" + name,
			ours: "sudoku solve --threads 1 {file}", input: generated(size, variant), check: sameLines,
		})
	}
	for _, size := range []string{"4", "6", "8"} {
		rows = append(rows, row{
			name: "generate-" + size, title: "Minimal " + size + "×" + size + " puzzles", job: "generate-" + size,
			ours: generate + " --size " + size, check: arePuzzles,
		})
		solve(size, size+"×"+size, size, "")
	}
	for _, variant := range []string{"diagonal", "windoku", "anti-knight", "jigsaw", "killer", "thermo"} {
		solve(variant, "`"+variant+"`", "9", variant)
	}
	return rows
}

func ratingRows() (rows []row) {
	rate := func(name, title string, input func(string) ([]string, error)) {
		rows = append(rows, row{
			name: "rate-" + name, title: "Rate, " + title, job: "rate",
			ours: "sudoku rate --threads 1 {file}", input: input, check: compareRatings,
		})
	}
	rate("to-3", "up to 3.0", ratedBetween("explainer-ratings", 0, 3.0, 1000))
	rate("to-6", "3.2–6.1", ratedBetween("explainer-ratings", 3.1, 6.1, 1000))
	rate("to-7", "6.2–7.5", ratedBetween("explainer-ratings", 6.2, 7.5, 200))
	rate("to-9", "7.6–9.0", ratedBetween("explainer-ratings", 7.6, 9.0, 40))
	rate("above-9", "above 9.0", ratedBetween("explainer-ratings", 9.1, 20, 12))
	natural := ratedBetween("explainer-natural", 0, 20, math.MaxInt)
	rate("natural", "random minimal puzzles", natural)
	rate("hardest", "ten of `hardest-11plus`", puzzleSet("hardest-11plus", 10))
	return append(rows, row{
		name: "hint-everyday", title: "Whole `everyday` solutions of random minimal puzzles, with their sentences", job: "hint-everyday",
		ours: "sudoku hint --threads 1 --all --techniques everyday {file}", input: natural,
	})
}

func orderRows() (rows []row) {
	order := func(name, title, flags string) {
		rows = append(rows, row{name: name, title: title, job: name, ours: generate + " " + flags, check: arePuzzles})
	}
	levels := []string{"easy", "medium", "hard", "expert", "extreme"}
	for _, level := range levels {
		order("level-"+level, "Puzzles at level `"+level+"`", "--difficulty "+level)
	}
	order("aim-x-wing", "Puzzles that need an X-wing", "--needs x-wing")
	order("aim-20-clues", "Puzzles with 20 clues", "--clues 20")
	order("aim-19-clues", "Puzzles with 19 clues", "--clues 19")
	order("aim-rated-9", "Puzzles rated 9.0 or more", "--difficulty 9.0-")
	for _, size := range []string{"16", "25"} {
		for _, level := range []string{"easy", "medium", "hard"} {
			order("size-"+size+"-"+level, size+"×"+size+" puzzles at level `"+level+"`", "--size "+size+" --difficulty "+level)
		}
	}
	for _, variant := range []string{"diagonal", "jigsaw", "killer"} {
		for _, level := range levels {
			order(variant+"-"+level, "Variant `"+variant+"` at level `"+level+"`", "--variant "+variant+" --difficulty "+level)
		}
	}
	for _, level := range levels {
		order("samurai-"+level, "Samurai at level `"+level+"`", "--variant samurai --format jsonl --difficulty "+level)
	}
	return rows
}

func canonRows() (rows []row) {
	for _, by := range []string{"puzzle", "solution"} {
		rows = append(rows, row{
			name: "canon-" + by, title: "Canonical form by " + by + ", of `17-clue`", job: "canon-" + by,
			ours: "sudoku canon --threads 1 --by " + by + " {file}", input: withDisguises(puzzleSet("17-clue", 2000)), check: sameClasses,
		})
	}
	return rows
}

func scalingRows() []row {
	twoThreads := func(command string) string { return strings.Replace(command, "--threads 1", "--threads 2", 1) }
	const solve = "sudoku solve --threads 1 {file}"
	return []row{
		{
			name: "cost-of-files", title: "`sudoku solve` on half a million 17-clue puzzles, against the library batch",
			ours: solve, base: "library batch {file}", input: puzzleSet("17-clue", 0), check: sameLines, fixed: 10, fixedBase: 10,
		},
		{
			name: "threads-generate", title: "`generate` on one thread, against two", metric: wallTime,
			ours: generate, base: twoThreads(generate), check: sameLines, fixed: 50_000, fixedBase: 50_000,
		},
		{
			name: "threads-solve", title: "`solve` on one thread, against two", metric: wallTime,
			ours: solve, base: twoThreads(solve), input: puzzleSet("17-clue", 0), check: sameLines, fixed: 20, fixedBase: 20,
		},
		{
			name: "tenfold-time", title: "`generate -n 100000`, against `-n 10000`",
			ours: generate, base: generate, check: sameLines, fixed: 100_000, fixedBase: 10_000,
		},
		{
			name: "tenfold-memory", title: "`generate -n 100000`, against `-n 10000`", metric: peakMemory,
			ours: generate, base: generate, check: sameLines, fixed: 100_000, fixedBase: 10_000,
		},
		{
			name: "cold-start", title: "`generate` for one puzzle from a cold start, against `version`", metric: wallTime,
			ours: generate, base: "sudoku version", fixed: 1, fixedBase: 1,
		},
	}
}
