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

// firstSteps finds a small easy puzzle whose first steps use a variant's rules. Each
// of them places a digit, so that they can be followed with no pencil marks.
func (b *Book) firstSteps(ctx context.Context, mixture string) (best lesson) {
	const tries, mostSteps, enoughUses = 24, 5, 2
	bestScore := 0
	for _, size := range []int{6, 9} {
		for puzzle := range b.examples(ctx, mixture, size, sudoku.Easy, tries) {
			l, uses := lesson{grid: puzzle.Grid, solution: puzzle.Solution}, 0
			for step := range b.design.steps(ctx, puzzle.Grid) {
				if len(step.Place) == 0 || len(l.steps) == mostSteps {
					break
				}
				opening, _, _ := strings.Cut(step.Text, ". ")
				switch {
				case slices.ContainsFunc(l.steps, func(earlier sudoku.Step) bool { return strings.HasPrefix(earlier.Text, opening) }):
					uses-- // the same words again teach nothing
				case len(l.steps) < 3 && b.design.usesVariant(l.grid.Shape(), step): // a small page holds no more
					uses++
				}
				l.steps = append(l.steps, step)
			}
			if score := 1 + 3*min(max(uses, 0), enoughUses) + len(l.steps); score > bestScore {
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

// usesVariant reports whether a step names one of a shape's rules. Overlapping grids have none to name.
func (d design) usesVariant(shape sudoku.Shape, step sudoku.Step) bool {
	return isOverlapping(shape) || slices.ContainsFunc(variant.SetOf(shape).Kinds(), func(kind *rule.Kind) bool {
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
