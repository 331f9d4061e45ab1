package book

import (
	"bytes"
	"cmp"
	"context"
	"slices"
	"strings"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/book/internal/pdf"
	"sudoku.example/sudoku.git/book/internal/typeset"
)

// This file draws the page on a level's techniques.

// typicalStep finds a step of a section's level in other puzzles of its kind. A variant's, and those
// in large print, are small if they can be, to leave room for pencil marks. Failing those, a classic puzzle serves.
func (b *Book) typicalStep(ctx context.Context, s section) lesson {
	if b.design.DigitStyle == Shapes {
		return lesson{} // no sentence names them
	}
	needed := familiesOf(s)
	for _, size := range []int{6, 9} {
		if !s.overlapping && (s.mixture != "" || size == s.size || b.design.LargePrint) {
			if l := b.bestStep(ctx, s.mixture, size, s.level, needed); l.steps != nil {
				return l
			}
		}
	}
	l := b.bestStep(ctx, "", 9, s.level, needed)
	if l.steps == nil || s.mixture != "" && !slices.Contains(needed, familyOf(l.steps[0].Technique)) {
		return lesson{}
	}
	return l
}

// bestStep looks through a few puzzles for the step of a level whose family comes first in a list, and that has the fewest words.
func (b *Book) bestStep(ctx context.Context, mixture string, size int, level sudoku.Level, needed []string) (best lesson) {
	const puzzles = 6
	rank := func(step sudoku.Step) int {
		family := familyOf(step.Technique)
		return slices.Index(append(slices.Clip(needed), family), family)
	}
	for puzzle := range b.examples(ctx, mixture, size, level, puzzles) {
		position, _ := sudoku.Position{Clues: puzzle.Grid}.After(sudoku.Step{}) // which repeats the clues among the entries
		for step := range b.design.steps(ctx, puzzle.Grid) {
			if step.Rating.Level() == level &&
				(best.steps == nil || cmp.Or(rank(step)-rank(best.steps[0]), len(step.Text)-len(best.steps[0].Text)) < 0) {
				best = lesson{grid: position.Entries, steps: []sudoku.Step{step}}
				best.candidates, _ = position.Candidates()
			}
			position, _ = position.After(step)
		}
		if best.steps != nil && rank(best.steps[0]) == 0 {
			break
		}
	}
	return best
}

// A family is the techniques that one paragraph explains, known by a part of their names. The first match counts.
type family struct {
	parts     []string
	paragraph string
}

// The paragraphs that have another wording for a jigsaw.
const (
	lockedCandidates = "Locked candidates. If a digit’s places in a box all lie in one row or column, it is nowhere else in that line. The same holds the other way round."
	pairsAndTriples  = "Pairs and triples. Two cells of a row, column or box with only the same two candidates take both, so no other cell there can. Two digits with only the same two places fill both. Three and four work alike."
	commonNeighbours = "Common neighbours. If a digit must be in one of a few cells, it is in no cell that all of them rule out, whether by a row, a box or this variant’s own rule."
	equalCells       = "Equal cells. A cell’s digit, whatever it is, may have only one place in another row, column or box. The two cells are then equal, and keep only the candidates that they share."
)

var variantFamilies = []family{
	{[]string{"innie", "rule-of-45"}, "Innies and outies. Every row, column and box has the same total: 45 in a 9×9 grid, and 21 in a 6×6. Take away the sums that lie in some of them, and you know the total of the cells left inside, or of those that stick out."},
	{[]string{"sum-bounds", "combined-sums"}, "Least and most. Work out the least and the most that some cells of a sum can add to. What is left of the total then limits its other cells."},
	{[]string{"linked-cells", "related-cells", "rule-fit", "consecutive-run", "two-partners", "clash"}, "Few ways. The cells that a rule ties together can often be filled in only a few ways. List them, and drop any that repeats a digit in a row, column or box, or leaves another cell with none. A candidate in none of the rest goes."},
	{[]string{"parity", "alternation", "digit-count"}, "Kinds of digit. Sort the digits into odd and even, or low and high. A rule often settles a cell’s kind before its digit, and a row, column or box has only so many of each kind."},
	{[]string{"equal-cells"}, equalCells},
	{[]string{"sum-", "combination", "sandwich"}, "Combinations. List the sets of digits that can make a sum, and strike out those that the cells’ candidates can’t hold. A digit in none of the rest goes, and a digit in all of them is certain."},
	{[]string{"leftovers"}, "Leftovers. Lay some rows or columns over as many regions. The cells that stick out on one side hold the same digits as those that are missing on the other."},
	{[]string{"common-peer", "required-digit", "pair-pointing"}, commonNeighbours},
}

var classicFamilies = []family{
	{[]string{"pointing", "claiming"}, lockedCandidates},
	{[]string{"unique", "rectangle", "bug"}, "Uniqueness. Four cells in two rows, two columns and two boxes can’t all be left with the same two candidates, or the puzzle would have two solutions. Remove whatever would lead to such a pattern."},
	{[]string{"x-wing", "fish"}, "X-wings and larger fish. If a digit’s places in two rows lie in the same two columns, it is nowhere else in those columns. Three rows make a swordfish, and rows and columns may trade roles."},
	{[]string{"-wing"}, "Wings. One cell sees two others, and whichever digit it takes, one of them must hold a certain digit. No cell that sees all that digit’s places can have it."},
	{[]string{"naked-", "hidden-"}, pairsAndTriples},
}

// otherFamily is the paragraph for all other techniques.
const otherFamily = "Chains. Suppose that a candidate is true, or false, and follow what that forces. If it ends in a clash, the supposition was wrong. If every case ends in the same result, that result holds."

func familyOf(technique sudoku.Technique) string {
	for _, family := range slices.Concat(variantFamilies, classicFamilies) {
		if slices.ContainsFunc(family.parts, func(part string) bool { return strings.Contains(string(technique), part) }) {
			return family.paragraph
		}
	}
	return otherFamily
}

// familiesOf lists the paragraphs on a section's hardest steps: those of variants, and then the most frequent, come first.
func familiesOf(s section) (paragraphs []string) {
	counts := map[string]int{}
	for _, e := range s.entries {
		family := familyOf(e.technique)
		if counts[family]++; counts[family] == 1 {
			paragraphs = append(paragraphs, family)
		}
	}
	for _, f := range variantFamilies {
		counts[f.paragraph] += len(s.entries)
	}
	slices.SortStableFunc(paragraphs, func(a, b string) int { return counts[b] - counts[a] })
	return paragraphs
}

// techniquesPage shows one step, below the paragraph that explains it, and then
// explains as much else of what a section's puzzles need as the page holds.
func (p *press) techniquesPage(s section, l lesson) {
	p.chapter(s.techniques, p.words.say("What you will need"))
	p.y += p.bodySize()
	needed := familiesOf(s)
	if l.steps != nil && p.showStep(l, s) {
		needed = slices.DeleteFunc(needed, func(family string) bool { return family == familyOf(l.steps[0].Technique) })
	}
	for _, family := range needed {
		p.paragraphIfRoom(p.words.sayOf(family, s))
	}
}

// showStep draws a lesson's one step, and reports whether the page had room for it.
func (p *press) showStep(l lesson, s section) bool {
	step, rim, everyCell := l.steps[0], p.coordinatesRoom(), bytes.Repeat([]byte{1}, len(l.grid.Digits()))
	family, text := p.wrap(p.words.sayOf(familyOf(step.Technique), section{needs: needsOf(l.grid.Shape())})), p.wrap(step.Text)
	key := p.setter.Balance(p.words.join(p.words.say("The small digits are the candidates that are left, part of the way through an example."), p.keyToSteps(l, s)),
		typeset.Regular, p.area.Width/p.footerSize())
	keyHeight := noteLeading * p.footerSize() * float64(len(key))
	room := p.area.Bottom() - p.y - float64(len(family)+len(text)+2)*p.leading() - keyHeight - rim

	// The board is no larger than its marks need, to leave room for the other paragraphs.
	var b board
	var m marks
	fit, largest := false, min(p.area.Width-2*rim, room)
	for side := min(0.65*p.area.Width, largest); !fit && 0 < side && side <= largest; side += 2 {
		top := p.y + float64(len(family)+1)*p.leading() - p.bodySize()/2
		b = p.lessonBoard(l.grid.Shape(), everyCell, pdf.Rect{X: p.middle() - side/2, Y: top, Width: side, Height: side})
		m, fit = p.marksOf(b)
	}
	if !fit {
		return false
	}
	p.paragraph(family, "")
	p.highlight(b, step.Because.Cells)
	p.drawBoard(b, midGrey)
	p.digits(b, l.grid.Digits(), nil, typeset.RegularDigits)
	p.pencilMarks(b, m, l.candidates, step)
	p.coordinates(b)
	p.y = b.frame.Bottom() + float64(b.Margin().Bottom)*b.cell + rim
	for i, line := range key {
		p.centre(label{line, p.footerSize(), p.quietGrey()}, p.middle(), p.y+(1+noteLeading*float64(i))*p.footerSize())
	}
	p.y += keyHeight + 0.4*p.bodySize()
	p.paragraph(text, "")
	return true
}
