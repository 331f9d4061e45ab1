package invent

import (
	"math/bits"
	"slices"

	"sudoku.example/sudoku.git/internal/board"
	"sudoku.example/sudoku.git/internal/lanes"
	"sudoku.example/sudoku.git/internal/maker/dig"
	"sudoku.example/sudoku.git/internal/maker/spec"
	"sudoku.example/sudoku.git/internal/rule"
	"sudoku.example/sudoku.git/internal/solve"
)

// position returns the puzzle in hand under the rules so far, before any step.
func (a *attempt) position() *dig.Position { return a.Position(a.compiled()) }

const (
	wereTooEasy    = "were too easy"
	hadAPlainStart = "had a start that needs no rule of the variant"
)

// fault checks what a further clue could spoil.
func (a *attempt) fault() string {
	if a.isTooEasy() {
		return wereTooEasy
	}
	if a.opensWithoutRule() {
		return hadAPlainStart
	}
	if a.level == spec.Extreme && !a.position().IsFair() {
		return "needed too much trial and error"
	}
	if a.hasSparePair() {
		return "had a pair of lines to spare"
	}
	for i, v := range a.Mixture {
		if !a.needs(i) {
			return "had one solution even without " + v.Name
		}
	}
	return ""
}

// opensWithoutRule reports whether the puzzle should need a figure, mark or cage for its first digit, and does not.
func (a *attempt) opensWithoutRule() bool {
	if !a.opensWithRule {
		return false
	}
	a.plain.Solves(a.Puzzle, a.Ratings.Max)
	for cell, clue := range a.Puzzle {
		if clue == 0 && !a.plain.IsBlank(cell) {
			return true
		}
	}
	return false
}

// isSparse reports whether the figures of a 9×9 puzzle are too few to carry it. After many setbacks any will do.
func (a *attempt) isSparse() bool {
	const fewestCells = 28
	if len(a.styles) != 1 || a.covers || a.Own.Size() != 9 || a.failures() >= sparsePatience {
		return false
	}
	cells := 0
	for _, figure := range a.figures() {
		cells += len(figure) * len(figure[0].Cells)
	}
	return cells < min(fewestCells, a.styles[0].Room(&a.sketch)/2)
}

// A grade compares a puzzle with the ratings that were asked for.
type grade int

const (
	tooEasy grade = iota
	atLevel
	tooHard // or with several solutions
)

// grade grades the puzzle in hand by solving on from a position, which only steps below its level have moved.
func (a *attempt) grade(at *dig.Position) grade {
	below := a.Ratings.Min - 1
	switch {
	case at.Advance(min(below, dig.HardSteps)):
		return tooEasy
	case at.Advance(min(a.Ratings.Max, dig.HardSteps)):
	case a.Ratings.Max <= dig.HardSteps || at.ShowsSecondSolution():
		return tooHard
	case below > dig.HardSteps && at.Advance(below):
		return tooEasy
	case !at.Advance(a.Ratings.Max) || !at.IsFair():
		return tooHard
	}
	a.noteHardEnough()
	return atLevel
}

// gradeAndMeasure grades the puzzle, and says which blanks and how many candidates hard steps
// leave. With fewer than the least it counts as too easy, which spares the slower steps.
func (a *attempt) gradeAndMeasure(least int) (_ grade, blanks []int, candidates int) {
	at := a.position()
	if at.Advance(min(a.Ratings.Min-1, dig.HardSteps)) {
		return tooEasy, nil, 0
	}
	if at.Advance(min(a.Ratings.Max, dig.HardSteps)) {
		a.noteHardEnough()
		return atLevel, nil, 0
	}
	for cell := range a.Puzzle {
		if at.IsBlank(cell) {
			blanks, candidates = append(blanks, cell), candidates+bits.OnesCount32(at.Candidates(cell))
		}
	}
	if candidates < least {
		return tooEasy, blanks, candidates
	}
	return a.grade(at), blanks, candidates
}

// isTooEasy reports whether steps below the least rating solve the puzzle.
func (a *attempt) isTooEasy() bool {
	if a.Ratings.Min <= spec.Easy.Ratings().Min || a.hardModel == a.compiled() && slices.Equal(a.hardClues, a.Puzzle) {
		return false
	}
	if a.position().Finish(a.Ratings.Min - 1) {
		return true
	}
	a.noteHardEnough()
	return false
}

func (a *attempt) noteHardEnough() {
	a.hardModel, a.hardClues = a.model, append(a.hardClues[:0], a.Puzzle...)
}

// findsOtherDigit reports whether the filler soon finds a solution of a position with another
// digit in a group that is not filled. That spares hard steps from failing.
func (a *attempt) findsOtherDigit(at *dig.Position, group []int) bool {
	if !canFill(a.model) {
		return false
	}
	a.filler.load(a.model)
	a.spendPerCell(briefSearchWork)
	a.candidates = a.candidates[:0]
	for cell := range a.Puzzle {
		a.candidates = append(a.candidates, at.Candidates(cell))
	}
	return a.filler.fillNear(a.Solution, a.candidates, group[slices.IndexFunc(group, at.IsBlank)]) != nil
}

// needs reports whether the puzzle has several solutions without a variant's rules.
func (a *attempt) needs(variant int) bool {
	rest := a.rules.Without(a.ruleOf[variant]...)
	if a.Mixture[variant].InventsRegions() { // which leaves no regions, not boxes
		rest = withoutBoxes(rest)
	}
	switch {
	case len(rest.Rules) > 0:
	case a.CountClues() < rest.Size()-1: // so two digits have no clue, and could trade places
		return true
	case rest.BoxRows == 1 && a.hasBlankRectangle():
		return true
	case rest.Board == board.Classic:
		cells := lanes.Cells(a.Puzzle)
		count, err := lanes.Count(a.Context(), &cells, 2)
		a.Fail(err)
		return count == 2
	}
	model := rest.Compile()
	if rest.Size() > 9 { // where a count can take minutes, but a second solution is mostly near the first
		at := a.Position(model)
		if !at.Advance(dig.MediumSteps) && at.ShowsSecondSolution() {
			return true
		}
		if rest.BoxRows == 1 && a.standalone >= 0 { // another attempt is quicker than a search with no regions or clues
			return false
		}
	}
	return a.countSolutions(model) == 2
}

func withoutBoxes(rules rule.Set) rule.Set {
	rules.Board = board.Board{BoxRows: 1, BoxCols: rules.Size()}
	return rules
}

// hasBlankRectangle reports whether four blanks could trade digits, and keep their rows and columns.
func (w *worker) hasBlankRectangle() bool {
	size, clues, digits := w.Own.Size(), w.Puzzle, w.Solution
	for top := 0; top < len(clues); top += size {
		for bottom := top + size; bottom < len(clues); bottom += size {
			for left := range size {
				for right := range left {
					if digits[top+left] == digits[bottom+right] && digits[top+right] == digits[bottom+left] &&
						clues[top+left]|clues[top+right]|clues[bottom+left]|clues[bottom+right] == 0 {
						return true
					}
				}
			}
		}
	}
	return false
}

// countSolutions counts those of the clues in hand under some rules, up to 2.
func (w *worker) countSolutions(m *rule.Model) int {
	w.spendPerCell(newSolverWork)
	session := solve.Open(m)
	defer session.Close()
	n, _ := w.Count(session, w.Puzzle, 2)
	return n
}
