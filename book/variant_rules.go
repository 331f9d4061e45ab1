package book

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/book/internal/pdf"
	"sudoku.example/sudoku.git/book/internal/typeset"
	"sudoku.example/sudoku.git/internal/rule"
	"sudoku.example/sudoku.git/internal/variant"
)

// This file draws the page that opens a variant.

// rulesOfVariant opens a variant with its rules. The example takes only the room that they leave.
func (p *press) rulesOfVariant(page int, s section) {
	name := p.words.variant(s.mixture)
	p.chapter(page, name)
	p.y += p.bodySize()
	all := merged(slices.DeleteFunc(slices.Clone(p.sections), func(other section) bool { return other.variant != s.variant }))
	p.paragraph(p.wrap(p.words.join(append([]string{p.words.basicRules(all)}, p.words.furtherRules(all.needs)...)...)), name)
}

// stepsOnASmallPage is how many of an example's steps are sure to be printed.
const stepsOnASmallPage = 3

// firstSteps finds a small easy puzzle whose first steps use a variant's rules.
func (b *Book) firstSteps(ctx context.Context, mixture string) (best lesson) {
	const tries, mostSteps, enoughUses = 24, 5, 2
	bestScore := 0
	for _, size := range []int{6, 9} {
		for puzzle := range b.examples(ctx, mixture, size, sudoku.Easy, tries) {
			l := b.design.opening(ctx, puzzle, mostSteps)
			uses := b.design.countUses(l)
			if score := 1 + 3*min(uses, enoughUses) + len(l.steps); score > bestScore {
				best, bestScore = l, score
			}
			if uses >= enoughUses && len(l.steps) == mostSteps {
				break
			}
		}
		if bestScore > 0 {
			break
		}
	}
	return best
}

// opening returns a puzzle with up to n of its first steps. Each places a digit, so that they can be followed with
// no pencil marks. If the variant's rules would come into use too late for the page, the earliest digits become clues.
func (d design) opening(ctx context.Context, puzzle sudoku.Puzzle, n int) lesson {
	l, set := lesson{grid: puzzle.Grid, solution: puzzle.Solution}, variant.SetOf(puzzle.Grid.Shape())
	for step := range d.steps(ctx, puzzle.Grid) {
		if len(step.Place) == 0 || len(l.steps) == 2*n {
			break
		}
		for _, kind := range set.Kinds() {
			step.Text = strings.TrimPrefix(step.Text, set.Sentence(kind).String()+" ") // which the page has just said
		}
		l.steps = append(l.steps, step)
	}
	if first := slices.IndexFunc(l.steps, func(step sudoku.Step) bool { return d.usesVariant(l.grid.Shape(), step) }); first >= stepsOnASmallPage {
		for _, step := range l.steps[:first-1] {
			for _, c := range step.Place {
				l.grid, _ = l.grid.With(c.Row, c.Col, c.Digit) // which is on the board
			}
		}
		l.steps = l.steps[first-1:]
	}
	l.steps = l.steps[:min(n, len(l.steps))]
	return l
}

// countUses counts the steps of an example that teach a variant's rules.
func (d design) countUses(l lesson) (uses int) {
	for i, step := range l.steps {
		start, _, _ := strings.Cut(step.Text, ". ")
		switch {
		case slices.ContainsFunc(l.steps[:i], func(earlier sudoku.Step) bool { return strings.HasPrefix(earlier.Text, start) }):
			uses-- // the same words again teach nothing
		case i < stepsOnASmallPage && d.usesVariant(l.grid.Shape(), step):
			uses++
		}
	}
	return max(uses, 0)
}

// usesVariant reports whether a step names one of a shape's rules. Overlapping grids have none to name.
func (d design) usesVariant(shape sudoku.Shape, step sudoku.Step) bool {
	return variant.IsOverlapping(shape) || slices.ContainsFunc(variant.SetOf(shape).Kinds(), func(kind *rule.Kind) bool {
		return strings.Contains(strings.ToLower(step.Text), strings.ToLower(d.words.say(kind.Noun)))
	})
}

// workedExample draws a puzzle, beside its solution if both fit, and as many of its steps as the page holds.
func (p *press) workedExample(l lesson, s section) {
	if l.grid == (sudoku.Grid{}) {
		return
	}
	example, caption, rim := section{needs: needsOf(l.grid.Shape())}, p.textSize(0.9*p.bodySize()), p.coordinatesRoom()
	tallest := 0.5 * (p.area.Bottom() - p.y) / example.aspect()
	across, side := 2, min(0.48*p.area.Width-rim, tallest)
	if !p.holdsBoard(side, example) {
		across, side = 1, min(p.area.Width-rim, 1.25*tallest)
	}
	if !p.holdsBoard(side, example) {
		return
	}
	top, height := p.y+caption/2, side*example.aspect()+rim
	place := func(i int, name string) pdf.Rect {
		x := p.area.X + spread(p.area.Width, side+rim, across, i)
		p.centre(p.quiet(name, caption), x+side/2, top+height+1.1*caption)
		return pdf.Rect{X: x, Y: top, Width: side, Height: side}
	}
	b := p.lessonBoard(l.grid.Shape(), l.grid.Digits(), place(0, p.words.say("An example")))
	if across == 2 {
		p.drawAnswer(place(1, p.words.say("Its solution")), l.grid, l.solution.Digits())
	}
	p.y += height + 2.5*caption
	p.highlight(b, p.tellSteps(l, s))
	p.drawBoard(b, midGrey)
	p.digits(b, l.grid.Digits(), nil, typeset.BoldDigits)
	p.coordinates(b)
}

// tellSteps numbers as many of a lesson's steps as the page holds, and returns the cells that those fill.
func (p *press) tellSteps(l lesson, s section) (filled []sudoku.Cell) {
	if p.DigitStyle == Shapes || !p.paragraphIfRoom(p.keyToSteps(l, s)) {
		return nil
	}
	for i, step := range l.steps {
		if !p.paragraphIfRoom(fmt.Sprintf("%d. %s", i+1, step.Text)) {
			break
		}
		filled = append(filled, sudoku.Cell{Row: step.Place[0].Row, Col: step.Place[0].Col})
	}
	return filled
}
