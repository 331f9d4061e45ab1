package book

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"sudoku.example/sudoku.git"
)

func TestALessonIsTrueToItsMarksAndSpoilsNoPuzzle(t *testing.T) {
	for _, mixture := range []string{"", "killer", "jigsaw", "arrow"} {
		b, _ := New(Options{Title: "T"})
		s := section{mixture: mixture, place: place{size: 9, level: sudoku.Hard}}
		first := b.typicalStep(t.Context(), s)
		// Put the first puzzle that a lesson would use in the book.
		var taken []sudoku.Puzzle
		for puzzle := range b.examples(t.Context(), mixture, first.grid.Size(), sudoku.Hard, 1) {
			taken = append(taken, puzzle)
		}
		if err := b.Add(t.Context(), taken[0].Grid); err != nil {
			t.Fatal(err)
		}
		l := b.typicalStep(t.Context(), s)
		if solution, err := sudoku.Solve(t.Context(), l.grid); err != nil || solution == taken[0].Solution {
			t.Fatalf("%q: the lesson is %v, of the book's own puzzle or with the error %v", mixture, l.grid, err)
		}
		step, size := l.steps[0], l.grid.Size()
		for _, c := range slices.Concat(step.Because.Candidates, step.Remove, step.Place) {
			if l.candidates[c.Row*size+c.Col]>>(c.Digit-1)&1 == 0 {
				t.Errorf("%q: %+v is not among the marks of %q", mixture, c, step.Text)
			}
		}
		for _, name := range regexp.MustCompile(`r(\d)c(\d)`).FindAllStringSubmatch(step.Text, -1) {
			row, _ := strconv.Atoi(name[1])
			col, _ := strconv.Atoi(name[2])
			if i := (row-1)*size + col - 1; l.candidates[i] == 0 && l.grid.Digits()[i] == 0 {
				t.Errorf("%q: %s is empty, and %q cites it", mixture, name[0], step.Text)
			}
		}
	}
}

func TestAVariantsExampleUsesItsRuleAndDoesNotRestateIt(t *testing.T) {
	for mixture, noun := range map[string]string{"quadruple": "quadruple (", "skyscraper": "skyscraper clue (", "nabner": "nabner line at"} {
		b, _ := New(Options{Title: "T"})
		l, text := b.firstSteps(t.Context(), mixture), ""
		for _, step := range l.steps {
			text += step.Text + " "
		}
		if !strings.Contains(text, noun) || strings.Contains(text, needsOf(l.grid.Shape()).rules[mixture].String()) {
			t.Errorf("%s: %s", mixture, text)
		}
	}
}

func TestTheRulesSayWhereMarksMayBeLeftOut(t *testing.T) {
	for rules, last := range map[string]string{
		"~xv=5@r1c1r1c2":                                    "Some of the possible marks",
		"~xv=5@r1c1r1c2~negative-xv":                        "Digits that share an edge add to neither",
		"~white-dot@r1c1r1c2~non-consecutive":               "Digits that share an edge never differ",
		"~white-dot@r1c1r1c2~non-consecutive~xv=5@r2c1r2c2": "Some of the possible marks",
	} {
		shape, err := sudoku.ParseShape("6" + rules)
		if got := (words{}).furtherRules(needsOf(shape)); err != nil || !strings.HasPrefix(got[len(got)-1], last) {
			t.Errorf("%s: %q, %v", rules, got, err)
		}
	}
}
