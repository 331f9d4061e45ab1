package book

import (
	"context"
	"fmt"
	"slices"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/book/internal/pdf"
	"sudoku.example/sudoku.git/book/internal/typeset"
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
				l.steps = append(l.steps, step)
				if len(l.steps) <= 3 && (usesVariant(step) || isOverlapping(l.grid.Shape())) { // a small page holds no more
					uses++
				}
			}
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

// usesVariant reports whether an easy step is more than a single in a row, column or box.
func usesVariant(step sudoku.Step) bool {
	return step.Because.Regions != nil || !slices.Contains([]sudoku.Technique{"full-house", "hidden-single", "naked-single"}, step.Technique)
}

// workedExample draws a puzzle, beside its solution if both fit, and as many of its steps as the page holds.
func (p *press) workedExample(l lesson) {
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
		p.drawAnswer(place(1, p.words.say("Its solution")), l.grid, l.solution)
	}
	p.y += height + 2.5*caption
	p.highlight(b, p.tellSteps(l))
	p.drawBoard(b, midGrey)
	p.digits(b, l.grid.Digits(), nil, typeset.BoldDigits)
	p.coordinates(b)
}

// tellSteps numbers as many of a lesson's steps as the page holds, and returns the cells that those fill.
func (p *press) tellSteps(l lesson) (filled []sudoku.Cell) {
	if l.steps == nil || p.DigitStyle == Shapes || !p.paragraphIfRoom(p.keyToSteps(l)) {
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
