package main

import "sudoku.example/sudoku.git/internal/lanes/layout"

// survey ranks a box's cells by their candidates, and counts each triad's open cells.
func survey(p *program) {
	var weights []number
	for cell := range 9 {
		var digits []*value
		for d := range 9 {
			digits = append(digits, p.load(thisBox, d*layout.DigitPlanes+layout.Cells+cell))
		}
		count := p.atLeast(4, digits)
		three := p.andNot(count[3], count[4])
		p.store(boxNotes, layout.Urgency+2*cell, p.andNot(count[2], three), p.andNot(count[2], count[4]))
		weights = append(weights, number{count[2]})
	}
	for i := range 3 {
		p.store(boxNotes, layout.RowWeights+i*layout.WeightBits, p.sum(layout.WeightBits, weights[3*i:][:3]...)...)
		p.store(boxNotes, layout.ColWeights+i*layout.WeightBits, p.sum(layout.WeightBits, weights[i], weights[i+3], weights[i+6])...)
	}
}

// nominate picks a box's best cell to split on: of the most urgent, the one with
// the most open peers. Here the other boxes' pointers are to notes.
func nominate(p *program) {
	weight := func(notes pointer, triads, i int) number {
		return p.loadRun(notes, triads+i*layout.WeightBits, layout.WeightBits)
	}
	const bits = layout.ScoreBits - 2
	own := p.sum(bits, weight(boxNotes, layout.RowWeights, 0), weight(boxNotes, layout.RowWeights, 1), weight(boxNotes, layout.RowWeights, 2))
	var rows, cols, scores, cells []number
	for i := range 3 {
		rows = append(rows, p.sum(bits-2, weight(bandBoxA, layout.RowWeights, i), weight(bandBoxB, layout.RowWeights, i)))
		cols = append(cols, p.sum(bits-2, weight(stackBoxA, layout.ColWeights, i), weight(stackBoxB, layout.ColWeights, i)))
	}
	for cell := range 9 {
		score := p.sum(bits-1, rows[cell/3], cols[cell%3])
		scores = append(scores, append(score, p.loadRun(boxNotes, layout.Urgency+2*cell, 2)...))
		cells = append(cells, p.constant(4, cell/3<<2|cell%3))
	}
	top, cell := p.best(scores, cells)
	p.store(boxNotes, layout.BestScore, append(p.sum(bits, top[:bits-1], own), top[bits-1:]...)...)
	p.store(boxNotes, layout.BestCell, cell...)
}

// judge gathers the notes on all boxes into a verdict.
func judge(p *program) {
	var scores, cells []number
	alive, moved, open := p.ones, p.zero, p.zero
	for box := range 9 {
		notes := layout.Notes + box*layout.NotePlanes
		alive = p.and(alive, p.load(workspace, notes+layout.BoxAlive))
		moved = p.or(moved, p.load(workspace, notes+layout.BoxMoved))
		open = p.or(open, p.or(p.loadRun(workspace, notes+layout.Open, 9)...))
		scores = append(scores, p.loadRun(workspace, notes+layout.BestScore, layout.ScoreBits))
		cells = append(cells, append(p.loadRun(workspace, notes+layout.BestCell, 4), p.constant(4, box)...))
	}
	p.store(workspace, layout.Dead, p.andNot(p.ones, alive))
	p.store(workspace, layout.Moved, moved)
	_, cell := p.best(scores, cells)
	p.store(workspace, layout.Unsolved, open)
	for bit, v := range cell {
		p.store(workspace, layout.Verdict+planeOfBit(bit), v)
	}
}
