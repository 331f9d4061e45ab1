package main

import (
	"slices"

	"sudoku.example/sudoku.git/internal/lanes/layout"
)

// nominateBest offers a box's best cell to split on: one with two candidates, or
// else three, and among those the one with the most open peers.
func nominateBest(p *program) {
	const peerBits = layout.ScoreBits - 2
	var rows, cols [3]number
	for i := range 3 {
		rows[i] = p.countOpen(3, []pointer{bandBoxA, bandBoxB}, 3*i, 3*i+1, 3*i+2)
		cols[i] = p.countOpen(3, []pointer{stackBoxA, stackBoxB}, i, i+3, i+6)
	}
	top, choice := p.bestCell(func(cell int, count census) number {
		// 3 for two candidates, 2 for three, 1 for more, and 0 for a settled cell.
		urgency := number{p.andNot(count.two, p.andNot(count.three, count.four)), p.andNot(count.two, count.four)}
		return append(p.sum(peerBits-1, rows[cell/3], cols[cell%3]), urgency...)
	})
	inBox := p.countOpen(4, []pointer{thisBox}, 0, 1, 2, 3, 4, 5, 6, 7, 8)
	p.offer(append(p.sum(peerBits, top[:peerBits-1], inBox), top[peerBits-1:]...), choice)
}

// nominateFirst offers a box's first cell with two candidates, or else its first
// open one. That is as good where the search seldom has to go back.
func nominateFirst(p *program) {
	p.offer(p.bestCell(func(_ int, count census) number { return number{count.two, p.andNot(count.two, count.three)} }))
}

// bestCell scores the cells of the box, given how many candidates each has.
// The choice is the winner's place and its candidates.
func (p *program) bestCell(score func(cell int, count census) number) (top, choice number) {
	b := p.loadBox()
	var scores, choices []number
	for cell := range 9 {
		scores = append(scores, score(cell, p.census(b.cell(cell))))
	}
	b = p.loadBox()
	for cell := range 9 {
		choices = append(choices, append(p.constant(4, cell/3<<2|cell%3), b.cell(cell)...))
	}
	return p.best(scores, choices)
}

// offer makes a cell the round's choice, unless an earlier box had one as good.
// The top two bits of the score are clear if the cell is settled.
func (p *program) offer(score, choice number) {
	first := layout.Choice - len(score)
	better := p.exceeds(score, p.loadRun(workspace, first, len(score)))
	for i, v := range slices.Concat(score, choice[:4], p.loadRun(thisBox, layout.Name, 4), choice[4:]) {
		p.store(workspace, first+i, p.either(better, v, p.load(workspace, first+i)))
	}
	p.raise(layout.CanSplit, p.or(score[len(score)-2:]...))
}

// countOpen counts the open cells at some places of some boxes.
func (p *program) countOpen(bits int, boxes []pointer, cells ...int) number {
	var terms []number
	for _, box := range boxes {
		for _, cell := range cells {
			terms = append(terms, number{p.load(box, layout.Open+cell)})
		}
	}
	return p.sum(bits, terms...)
}
