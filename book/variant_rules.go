package book

import (
	"context"
	"fmt"
	"maps"
	"slices"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/book/internal/pdf"
	"sudoku.example/sudoku.git/internal/rule"
)

// This file draws the page that opens a variant.

// rulesOfVariant opens a variant with its rules. The example takes only the room that they leave.
func (p *press) rulesOfVariant(page int, s section) {
	name := p.words.variant(s.mixture)
	p.chapter(page, name)
	p.y += p.bodySize()
	var all needs
	var sentences []string
	for _, other := range p.sections {
		if other.variant == s.variant {
			all = all.with(other.needs)
		}
	}
	switch {
	case s.overlapping: // whose longest rows hold digits twice
		sentences = append(sentences, p.words.overlap(s.mixture))
	case !all.boxed:
		sentences = append(sentences, p.words.say("Every row and every column holds each digit once."))
	case !all.boxless:
		sentences = append(sentences, p.words.say("Every row and every column holds each digit once. So does every box."))
	default:
		sentences = append(sentences, p.words.say("Every row and every column holds each digit once. So does every box, if the grid has boxes."))
	}
	oftenAllGiven := false
	for _, name := range slices.Sorted(maps.Keys(all.rules)) {
		sentence := all.rules[name]
		kind, _ := rule.KindNamed(name)
		sentences, oftenAllGiven = append(sentences, p.words.say(sentence.Text, sentence.Args()...)), oftenAllGiven || kind.OftenAllGiven
	}
	if oftenAllGiven { // players expect every such mark to be given
		sentences = append(sentences, p.words.say("A missing mark says nothing, unless a rule here says that it does."))
	}
	p.paragraph(p.wrap(p.words.join(sentences...)), name)
}

// smallExample makes the smallest easy puzzle that shows a variant, with its first steps.
// It has none for rules that no generator invents.
func (d design) smallExample(ctx context.Context, mixture string) lesson {
	const budget = 20 // millions of steps
	const mostSteps = 6
	for _, size := range []string{"6", "9"} {
		shape, _ := sudoku.ParseShape(size)
		generator, err := sudoku.NewGenerator(sudoku.Options{Seed: "example", Shape: shape, Variant: mixture, Difficulty: sudoku.Easy.Difficulty(), Budget: budget})
		if err != nil {
			continue
		}
		puzzle, err := generator.Puzzle(ctx, 0)
		if err != nil {
			continue
		}
		l := lesson{entry: entry{grid: puzzle.Grid, solution: puzzle.Solution}}
		for step, err := range d.steps(ctx, puzzle.Grid) {
			if err != nil || len(l.steps) == mostSteps {
				break
			}
			l.steps = append(l.steps, step)
		}
		return l
	}
	return lesson{}
}

// workedExample draws a puzzle beside its solution if both fit, and as many of its steps as the page holds.
func (p *press) workedExample(l lesson) {
	if l.steps == nil {
		return
	}
	names, caption := []string{p.words.say("An example"), p.words.say("Its solution")}, p.textSize(0.9*p.bodySize())
	example, tallest := section{needs: needsOf(l.grid.Shape())}, 0.55*(p.area.Bottom()-p.y)
	side := min(0.47*p.area.Width, tallest)
	if !p.holdsBoard(side, example) {
		names, side = names[:1], min(p.area.Width, 1.2*tallest)
	}
	if !p.holdsBoard(side, example) {
		return
	}
	for i, name := range names {
		square := pdf.Rect{X: p.area.X + spread(p.area.Width, side, len(names), i), Y: p.y + caption/2, Width: side, Height: side}
		p.drawAnswer(square, l.grid, []sudoku.Grid{l.grid, l.solution}[i])
		p.centre(p.quiet(name, caption), square.X+side/2, square.Bottom()+1.4*caption)
	}
	p.y += side + 3*caption
	if !p.stepsMatch(l) || !p.paragraphIfRoom(p.keyToSteps(l)) {
		return
	}
	for i, step := range l.steps {
		if !p.paragraphIfRoom(fmt.Sprintf("%d. %s", i+1, step.Text)) {
			return
		}
	}
}
