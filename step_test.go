package sudoku_test

import (
	"encoding/json"
	"errors"
	"reflect"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/internal/reference"
)

func TestSentencesGiveEveryReason(t *testing.T) {
	for line, want := range map[string]string{
		"...3..91..6.8....3.....92....4.7....6...15....8.........1.5.64.7.......25...3...9": "If r4c2 is 5, the same goes " +
			"for every way to fill r4c1. Remove 2 from r4c1; 5 from r4c2.",
		"4........1...495...69...41..7......69.4..2758....35.2...63...9.28...........24...": "Elsewhere in box 9, " +
			"the digits 1 and 5 fit only in r7c9, which leaves no room there for any other digit. Remove 2 from r7c9.",
		".986...3..6...3.....5..9.8....5.43....6....5..1..9..2..2.8.51.3........68..3....5": "In row 9, the 9 fits only " +
			"in r9c3 and r9c8, so a 7 in either would complete that pattern.",
		"4......15.1.6...9.2.....7.478...3....9..4...6..4.7...88.....25....5.......3..7.41": "So r7c5 is 6, or r7c6 is 1. " +
			"The other cell must then take the 9, which fits nowhere else in box 8.",
		"2....589.........3..8.7.2..82..64....5.....48..7...32.......7.134.1....27.1..8.3.": "Either way, r8c3 or r9c2 is 6. " +
			"No cell that sees both of a pair can hold their digit. Remove 6 from r7c1.",
		"1.8.35....2.9.....3......1....7.45.....2....9.....8..4..1.8...3.9....76.4...2....": "then r2c3 is 6 (the last place " +
			"in box 1). But it also follows that r2c3 is not 6 (since r2c6 is 6). That is a contradiction.",
	} {
		var all strings.Builder
		puzzle := parsed(t, line)
		checkSteps(t, puzzle, reference.Solutions(3, 3, puzzle.Digits(), 1)[0], func(step sudoku.Step) { all.WriteString(step.Text) })
		if !strings.Contains(all.String(), want) {
			t.Errorf("%s: no step says %q", line, want)
		}
	}
}

func TestWhatACycleSaysIsTrue(t *testing.T) {
	pair := regexp.MustCompile(`r(\d)c(\d) or r(\d)c(\d) is (\d)`)
	pairs := 0
	for _, puzzle := range ratedPuzzles(t)[:45] {
		solution := reference.Solutions(3, 3, puzzle.Digits(), 1)[0]
		checkSteps(t, puzzle, solution, func(step sudoku.Step) {
			for _, match := range pair.FindAllStringSubmatch(step.Text, -1) {
				n := func(i int) int { number, _ := strconv.Atoi(match[i]); return number }
				pairs++
				if int(solution[n(1)*9+n(2)-10]) != n(5) && int(solution[n(3)*9+n(4)-10]) != n(5) {
					t.Errorf("%v: it is not true that %s", puzzle, match[0])
				}
			}
		})
	}
	if pairs == 0 {
		t.Error("no step was a cycle")
	}
}

func TestSentencesUseThePositionsSymbols(t *testing.T) {
	position := sudoku.Position{Clues: parsed(t, "1......2..4..3.."), Entries: parsed(t, ".4.............."), Symbols: "♠♥♦♣"}
	for _, want := range []string{"The ♣ in r1c2 is wrong", "In box 1, only r1c2 can hold a ♥."} {
		step, err := sudoku.Hint(t.Context(), position)
		if err != nil || !strings.HasPrefix(step.Text, want) {
			t.Errorf("got %q, %v; want %q", step.Text, err, want)
		}
		position, _ = position.After(step)
	}
}

func TestStepJSON(t *testing.T) {
	puzzles := ratedPuzzles(t)
	for step, err := range sudoku.Steps(t.Context(), sudoku.Position{Clues: puzzles[len(puzzles)-10]}) {
		if err != nil {
			t.Fatal(err)
		}
		var back sudoku.Step
		text, err := json.Marshal(step)
		err = errors.Join(err, json.Unmarshal(text, &back))
		if err != nil || !reflect.DeepEqual(back, step) {
			t.Fatalf("%s reads back as %+v, %v", text, back, err)
		}
	}
}
