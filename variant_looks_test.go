package sudoku_test

import (
	"slices"
	"testing"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/internal/variant"
)

// hasRun reports whether three clues in one box count up, in reading order.
func hasRun(g sudoku.Grid) bool {
	var boxes [9][]uint8
	for cell, digit := range g.Digits() {
		if box := cell/27*3 + cell%9/3; digit != 0 {
			boxes[box] = append(boxes[box], digit)
		}
	}
	return slices.ContainsFunc(boxes[:], func(digits []uint8) bool {
		return len(digits) >= 3 && digits[1] == digits[0]+1 && digits[2] == digits[0]+2
	})
}

// By chance, about one such puzzle in thirty would have a run.
func TestCluesOftenCountUp(t *testing.T) {
	runs := 0
	for _, p := range invented(t, sudoku.Options{Variant: "thermo", Difficulty: sudoku.Medium.Difficulty()}, 20) {
		if hasRun(p.Grid) {
			runs++
		}
	}
	if runs < 8 {
		t.Errorf("%d of 20 puzzles have a run of clues", runs)
	}
}

func TestFewCluesAllDiffer(t *testing.T) {
	for _, name := range []string{"thermo", "whispers", "between"} {
		for _, p := range invented(t, sudoku.Options{Variant: name, Difficulty: sudoku.Hard.Difficulty()}, 3) {
			clues := slices.DeleteFunc(p.Grid.Digits(), func(digit uint8) bool { return digit == 0 })
			if slices.Sort(clues); len(clues) > 6 || len(slices.Compact(clues)) < p.Grid.Clues() {
				t.Errorf("%v has too many clues, or a digit twice", p.Grid)
			}
		}
	}
}

func TestLinesBendGentlyAndMeetOnlyAtCircles(t *testing.T) {
	for _, name := range []string{"whispers", "between"} {
		for _, p := range invented(t, sudoku.Options{Variant: name, Difficulty: sudoku.Medium.Difficulty()}, 4) {
			var lines, insides [81]int
			for _, r := range variant.SetOf(p.Grid.Shape()).Rules {
				for i, cell := range r.Cells {
					if lines[cell]++; i == 0 || i == len(r.Cells)-1 {
						continue
					}
					insides[cell]++
					from, to := r.Cells[i-1], r.Cells[i+1]
					if (cell/9-from/9)*(to/9-cell/9)+(cell%9-from%9)*(to%9-cell%9) < 0 {
						t.Errorf("%v bends by more than a right angle in cell %d", p.Grid, cell)
					}
				}
			}
			for cell, n := range lines {
				if n > 1 && (name != "between" || insides[cell] > 0) {
					t.Errorf("%v has lines that meet in cell %d", p.Grid, cell)
				}
			}
		}
	}
}

func TestMarksGiveWayToAFormThatShowsThemAll(t *testing.T) {
	for _, name := range []string{"consecutive+xv", "xv-all+greater-than"} {
		p := invented(t, sudoku.Options{Variant: name, Budget: 100}, 1)[0]
		edges := map[[2]int]bool{}
		for _, r := range variant.SetOf(p.Grid.Shape()).Rules {
			if len(r.Cells) == 2 {
				edge := [2]int{slices.Min(r.Cells), slices.Max(r.Cells)}
				if edges[edge] {
					t.Errorf("%v has two marks between the cells %v", p.Grid, edge)
				}
				edges[edge] = true
			}
		}
		if plainCount(p.Grid, anyKind) != 1 {
			t.Errorf("%v does not have one solution", p.Grid)
		}
	}
}

// With no middle row, a solution can be its own half turn.
func TestAnEvenBoardMayBeSymmetricWithNoClue(t *testing.T) {
	o := sudoku.Options{Variant: "zipper", Shape: mustRead(sudoku.ParseShape, "6"), Symmetry: sudoku.Rotate180, Clues: noClues}
	if g := invented(t, o, 1)[0].Grid; g.Clues() > 0 || plainCount(g, anyKind) != 1 {
		t.Errorf("%v has clues, or not one solution", g)
	}
}
