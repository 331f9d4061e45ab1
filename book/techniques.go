package book

import (
	"context"
	"math"
	"slices"
	"strings"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/book/internal/pdf"
	"sudoku.example/sudoku.git/book/internal/typeset"
	"sudoku.example/sudoku.git/internal/drawing"
)

// This file draws the page on a level's techniques.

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

// families sorts techniques under the paragraphs that explain them, by a part of their names. The first match counts.
var families = []struct {
	parts     []string
	paragraph string
}{
	{[]string{"innie", "rule-of-45"}, "Innies and outies. Every row, column and box has the same total: 45 in a 9×9 grid. Take away the sums that lie in some of them, and you know the total of the cells left inside, or of those that stick out."},
	{[]string{"sum-", "combination", "sandwich", "required", "consecutive"}, "Combinations. List the sets of digits that can make a sum, and strike out those that the cells’ candidates can’t hold. A digit in none of the rest goes, and a digit in all of them is certain."},
	{[]string{"leftovers"}, "Leftovers. Lay some rows or columns over as many regions. The cells that stick out on one side hold the same digits as those that are missing on the other."},
	{[]string{"common-peer", "related"}, "Common neighbours. If a digit must be in one of a few cells, it is in no cell that all of them rule out, whether by a row, a box or this variant’s own rule."},
	{[]string{"pointing", "claiming"}, "Locked candidates. If a digit’s places in a box all lie in one row or column, it is nowhere else in that line. The same holds the other way round."},
	{[]string{"unique", "rectangle", "bug"}, "Uniqueness. Four cells in two rows, two columns and two boxes can’t all be left with the same two candidates, or the puzzle would have two solutions. Remove whatever would lead to such a pattern."},
	{[]string{"x-wing", "fish"}, "X-wings and larger fish. If a digit’s places in two rows lie in the same two columns, it is nowhere else in those columns. Three rows make a swordfish, and rows and columns may trade roles."},
	{[]string{"-wing"}, "Wings. One cell sees two others, and whichever digit it takes, one of them must hold a certain digit. No cell that sees all that digit’s places can have it."},
	{[]string{"naked-", "hidden-"}, "Pairs and triples. Two cells of a row, column or box with only the same two candidates take both, so no other cell there can. Two digits with only the same two places fill both. Three and four work alike."},
}

// otherFamily is the paragraph for all other techniques.
const otherFamily = "Chains. Suppose that a candidate is true, or false, and follow what that forces. If it ends in a clash, the supposition was wrong. If every case ends in the same result, that result holds."

func familyOf(technique sudoku.Technique) string {
	for _, family := range families {
		if slices.ContainsFunc(family.parts, func(part string) bool { return strings.Contains(string(technique), part) }) {
			return family.paragraph
		}
	}
	return otherFamily
}

// familiesOf lists the paragraphs on a section's hardest steps, the most frequent first.
func familiesOf(s section) (paragraphs []string) {
	counts := map[string]int{}
	for _, e := range s.entries {
		family := familyOf(e.technique)
		if counts[family]++; counts[family] == 1 {
			paragraphs = append(paragraphs, family)
		}
	}
	slices.SortStableFunc(paragraphs, func(a, b string) int { return counts[b] - counts[a] })
	return paragraphs
}

// techniquesPage explains what a section's puzzles need, and shows one such step if there is room.
func (p *press) techniquesPage(s section, l lesson) {
	p.chapter(s.techniques, p.words.say("What you will need"))
	p.y += p.bodySize()
	for _, family := range familiesOf(s) {
		p.paragraphIfRoom(p.words.say(family))
	}
	if l.steps == nil || !p.stepsMatch(l) {
		return
	}
	step, caption := l.steps[0], p.textSize(0.9*p.bodySize())
	text := p.words.join(step.Text, p.keyToSteps(l))
	side := min(0.8*p.area.Width, p.area.Bottom()-p.y-float64(len(p.wrap(text))+1)*p.leading()-3*caption)
	square := pdf.Rect{X: p.middle() - side/2, Y: p.y + caption/2, Width: side, Height: side}
	b := p.newBoard(drawing.SceneOf(l.grid.Shape()), square)
	if marksOf(b).pitch < 0.75*p.leastSize() { // pencil marks would touch
		return
	}
	for _, c := range step.Because.Cells {
		p.Fill(lightGrey, b.cells(c.Row, c.Col, 1, 1))
	}
	p.drawBoard(b, midGrey)
	p.digits(b, l.grid.Digits(), nil, typeset.RegularDigits)
	p.pencilMarks(b, l.candidates, step)
	p.centre(p.quiet(p.words.say("Part of the way through puzzle %d", l.number), caption), p.middle(), square.Bottom()+1.4*caption)
	p.y += side + 3*caption
	p.paragraphIfRoom(text)
}

// marks is where the pencil marks stand in a cell, in points.
type marks struct {
	across           int
	left, top, pitch float64
}

func marksOf(b board) marks {
	across, left, top := max(3, int(math.Ceil(math.Sqrt(float64(b.Cols))))), 0.08, 0.08
	if b.crowded { // clear of a cage's dashes and its sum
		left, top = 0.2, 0.29
	}
	return marks{across, left * b.cell, top * b.cell, (1 - 2*left) * b.cell / float64(across)}
}

// pencilMarks draws the candidates of the cells that a step is about, and strikes out those that it removes.
func (p *press) pencilMarks(b board, candidates []uint32, step sudoku.Step) {
	m := marksOf(b)
	size := max(m.pitch, p.leastSize())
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
			x, y := cell.X+m.left+(float64(d%m.across)+0.5)*m.pitch, cell.Y+m.top+(float64(d/m.across)+0.5)*m.pitch
			line := p.setter.Line(p.DigitStyle.text(uint8(d+1)), typeset.RegularDigits)
			p.Text(line, size, black, x-line.Width*size/2, y+typeset.DigitHeight*size/2)
			if slices.Contains(step.Remove, sudoku.Candidate{Row: at.Row, Col: at.Col, Digit: d + 1}) {
				p.Stroke(pdf.Pen{Width: minLine}, x-0.45*size, y+0.4*size, x+0.45*size, y-0.4*size)
			}
		}
	}
}
