package book

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/book/internal/pdf"
	"sudoku.example/sudoku.git/book/internal/typeset"
	"sudoku.example/sudoku.git/internal/rule/samurai"
)

// This file holds the pages that teach: a variant's rules, and a level's techniques.

// rulesOfVariant opens a variant with its rules. The example takes only the room that they leave.
func (p *press) rulesOfVariant(page int, s section) {
	name := p.words.variant(s.mixture)
	p.chapter(page, name)
	p.y += p.bodySize()
	var kinds []string
	for _, other := range p.sections {
		for i := range other.entries {
			if other.variant == s.variant {
				kinds = append(kinds, other.entries[i].ruleNames()...)
			}
		}
	}
	slices.Sort(kinds)
	sentences := []string{p.words.VariantRule}
	for _, kind := range slices.Compact(kinds) {
		sentences = append(sentences, p.words.rule(kind))
	}
	if strings.Contains(s.mixture, "kropki") || strings.Contains(s.mixture, "xv") { // players expect every such mark to be given
		sentences = append(sentences, p.words.MissingMarks)
	}
	p.paragraph(p.wrap(strings.Join(sentences, p.words.Space)), name)
}

// A lesson is a position, and the steps that follow from it.
type lesson struct {
	entry      // whose grid is the position
	steps      []sudoku.Step
	candidates []uint32
	number     int // of the book's puzzle that it comes from, if any
}

// prepareLessons works out the examples of the pages that teach, by page.
func (p *plan) prepareLessons(ctx context.Context) (map[int]lesson, error) {
	lessons := map[int]lesson{}
	for _, s := range p.sections {
		if s.rules != 0 {
			lessons[s.rules] = p.smallExample(ctx, s.mixture)
		}
		if s.techniques != 0 && s.mixture != samurai.Name { // whose cells are too small for pencil marks
			lessons[s.techniques] = p.typicalStep(ctx, s)
		}
	}
	return lessons, ctx.Err()
}

// smallExample makes the smallest easy puzzle that shows a variant, with its first steps.
// It has none for rules that no generator invents.
func (d design) smallExample(ctx context.Context, mixture string) (l lesson) {
	const budget, steps = 20, 6
	if mixture == samurai.Name {
		return d.samuraiExample(ctx, steps)
	}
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
		l.grid, l.solution = puzzle.Grid, puzzle.Solution
		for step, err := range d.steps(ctx, puzzle.Grid) {
			if err != nil || len(l.steps) == steps {
				break
			}
			l.steps = append(l.steps, step)
		}
		break
	}
	return l
}

// typicalStep finds, in a section's first few puzzles, the step of its level that has the fewest words.
func (d design) typicalStep(ctx context.Context, s section) (best lesson) {
	const puzzles = 3
	for i, e := range s.entries[:min(puzzles, s.count)] {
		position := sudoku.Position{Clues: e.grid}
		for step, err := range d.steps(ctx, e.grid) {
			if err != nil {
				break
			}
			if step.Rating.Level() < s.level {
				position, _ = position.After(step)
				continue
			}
			if best.steps == nil || len(step.Text) < len(best.steps[0].Text) {
				position, _ = position.After(sudoku.Step{}) // which repeats the clues among the entries
				best = lesson{entry: entry{grid: position.Entries}, steps: []sudoku.Step{step}, number: s.first + i + 1}
				best.candidates, _ = position.Candidates()
			}
			break
		}
	}
	return best
}

// workedExample draws a puzzle beside its solution, and as many of its steps as the page holds.
func (p *press) workedExample(l lesson) {
	caption := p.textSize(0.9 * p.bodySize())
	side := min(0.47*p.area.Width, 0.55*(p.area.Bottom()-p.y))
	if l.steps == nil || !p.holdsDigits(side, spanOf(l.scene())) {
		return
	}
	for i, name := range []string{p.words.Example, p.words.ExampleSolved} {
		square := pdf.Rect{X: p.middle() - (1.06-1.12*float64(i))*side, Y: p.y + caption/2, Width: side, Height: side}
		square.X = min(max(square.X, p.area.X), p.area.Right()-side)
		b := p.newBoard(l.scene(), square)
		p.drawBoard(b, midGrey)
		p.digits(b, l.clues(), nil, typeset.BoldDigits)
		if i == 1 {
			p.digits(b, l.answer(), l.clues(), typeset.RegularDigits)
		}
		p.centre(p.quiet(name, caption), square.X+side/2, square.Bottom()+1.4*caption)
	}
	p.y += side + 3*caption
	stepsMatchGrid := p.DigitStyle != Shapes && (p.DigitStyle != Letters || l.samurai == nil)
	if !stepsMatchGrid || !p.paragraphIfRoom(p.words.CellNames) {
		return
	}
	for i, step := range l.steps {
		if !p.paragraphIfRoom(fmt.Sprintf("%d. %s", i+1, step.Text)) {
			return
		}
	}
}

// families sorts techniques under the paragraphs of a language's file, by a part of their names. The first match counts.
var families = [][]string{
	{"innies", "innie", "rule-of-45"}, {"sums", "sum-", "combination", "sandwich", "required", "consecutive"},
	{"leftovers", "leftovers"}, {"peers", "common-peer", "related"}, {"locked", "pointing", "claiming"},
	{"uniqueness", "unique", "rectangle", "bug"}, {"fish", "x-wing", "fish"}, {"wings", "-wing"},
	{"subsets", "naked-", "hidden-"}, {"chains", ""},
}

// familiesOf lists the families of a section's hardest steps, the most frequent first.
func familiesOf(s section) (names []string) {
	counts := map[string]int{}
	for _, e := range s.entries {
		has := func(part string) bool { return strings.Contains(string(e.technique), part) }
		name := families[slices.IndexFunc(families, func(f []string) bool { return slices.ContainsFunc(f[1:], has) })][0]
		if counts[name]++; counts[name] == 1 {
			names = append(names, name)
		}
	}
	slices.SortStableFunc(names, func(a, b string) int { return counts[b] - counts[a] })
	return names
}

// techniquesPage explains what a section's puzzles need, and shows one such step if there is room.
func (p *press) techniquesPage(s section, l lesson) {
	p.chapter(s.techniques, p.words.TechniquesHeading)
	p.y += p.bodySize()
	for _, family := range familiesOf(s) {
		p.paragraphIfRoom(p.words.Techniques[family])
	}
	if l.steps == nil || p.DigitStyle == Shapes {
		return
	}
	step, caption := l.steps[0], p.textSize(0.9*p.bodySize())
	text := step.Text + p.words.Space + p.words.CellNames
	side := min(0.8*p.area.Width, p.area.Bottom()-p.y-float64(len(p.wrap(text))+1)*p.leading()-3*caption)
	square := pdf.Rect{X: p.middle() - side/2, Y: p.y + caption/2, Width: side, Height: side}
	b := p.newBoard(l.scene(), square)
	if b.cell < 2.6*p.leastSize() || b.crowded && b.cell < 4*p.leastSize() { // too small for pencil marks
		return
	}
	for _, c := range step.Because.Cells {
		p.Fill(lightGrey, b.cells(c.Row, c.Col, 1, 1))
	}
	p.drawBoard(b, midGrey)
	p.digits(b, l.clues(), nil, typeset.RegularDigits)
	p.pencilMarks(b, l.candidates, step)
	p.centre(p.quiet(fmt.Sprintf(p.words.FromPuzzle, l.number), caption), p.middle(), square.Bottom()+1.4*caption)
	p.y += side + 3*caption
	p.paragraphIfRoom(text)
}

// pencilMarks draws the candidates of the cells that a step is about, and strikes out those that it removes.
func (p *press) pencilMarks(b board, candidates []uint32, step sudoku.Step) {
	across := 3
	for across*across < b.Cols {
		across++
	}
	left, top := 0.08, 0.08
	if b.crowded { // clear of a cage's dashes and its sum
		left, top = 0.2, 0.29
	}
	pitch := (1 - 2*left) * b.cell / float64(across)
	size := max(pitch, p.leastSize())
	for i, digits := range candidates {
		at := sudoku.Cell{Row: i / b.Cols, Col: i % b.Cols}
		here := func(c sudoku.Candidate) bool { return c.Row == at.Row && c.Col == at.Col }
		if !slices.Contains(step.Because.Cells, at) && !slices.ContainsFunc(step.Remove, here) {
			continue
		}
		cell := b.cells(at.Row, at.Col, 1, 1)
		for d := range b.Cols {
			if digits>>d&1 == 0 {
				continue
			}
			x, y := cell.X+left*b.cell+(float64(d%across)+0.5)*pitch, cell.Y+top*b.cell+(float64(d/across)+0.5)*pitch
			line := p.setter.Line(p.DigitStyle.text(uint8(d+1)), typeset.RegularDigits)
			p.Text(line, size, black, x-line.Width*size/2, y+typeset.DigitHeight*size/2)
			if slices.Contains(step.Remove, sudoku.Candidate{Row: at.Row, Col: at.Col, Digit: d + 1}) {
				p.Stroke(pdf.Pen{Width: minLine}, x-0.45*size, y+0.4*size, x+0.45*size, y-0.4*size)
			}
		}
	}
}
