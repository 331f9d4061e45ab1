package order

import (
	"math/bits"
)

const firstStarts = 64

// search walks from the best puzzles so far to their neighbours. When it has not
// come nearer for a while it starts afresh, with more patience.
func (j *job) search() {
	for patience := kPat; !j.over(); patience += patience / 4 {
		for waited := 0; waited < patience && !j.over() && j.pool.Len() > 0; waited++ {
			best := j.pool.best
			if j.step(); j.pool.best < best {
				waited = 0
			}
		}
		if !j.over() {
			j.pool = pool{}
			j.drawSymmetry()
			start([]*job{j}, kFresh)
			patience = min(patience, 1<<20)
		}
	}
}

// step considers the neighbours of the best few puzzles.
func (j *job) step() {
	var parents []node
	for len(parents) < kWidth && j.pool.Len() > 0 {
		parents = append(parents, j.pool.pop())
	}
	var found []draft
	var err error
	if len(j.symmetry) == 81 && j.mask.empty() {
		found, err = j.swapClues(parents)
	} else {
		found, err = j.swapGroups(parents)
	}
	unique := found[:0:0]
	for i := range found {
		d := &found[i]
		d.stream = j.key.Stream(j.stream.Uint64())
		d.want = j.drawWant(&d.stream)
		if d.solutions == 1 && j.mask.empty() {
			unique = append(unique, *d)
		} else if err == nil {
			j.consider(d)
		}
	}
	j.fail(err)
	j.spend(digWork * len(unique))
	j.fail(j.digMinimal(unique, func(int) Symmetry { return j.symmetry }))
	for i := range unique {
		j.consider(&unique[i])
	}
	j.fail(j.ctx.Err())
}

// consider ends the job if the draft meets the order or can be padded to meet
// it, and otherwise keeps it for the search.
func (j *job) consider(d *draft) {
	if j.over() {
		return
	}
	n := node{Puzzle: d.Puzzle, solutions: d.solutions}
	clues := filled(&d.Clues).size()
	distance := farthest * (max(clues-j.Most, 0) + 1)
	if d.solutions > 1 {
		if j.KeepGrid && !j.mask.empty() {
			return
		}
		distance += farthest/2 + kSol*bits.Len(uint(d.solutions)) + d.solutions
	} else if clues <= j.Most {
		v := j.judge(&d.Clues)
		distance = v.distance
		if j.mask.empty() && (v.easable || v.fits() && clues < d.want) {
			v = j.pad(d, v)
			distance += max(j.Fewest-filled(&d.Clues).size(), 0)
		}
		if v.fits() && filled(&d.Clues).size() >= j.Fewest && !j.over() {
			made := d.Puzzle
			j.made = &made
			return
		}
	}
	var b board
	b.read(&n.Clues)
	switch kTie {
	case 1:
		n.tie = b.candidates()
	case 2:
		n.tie = b.candidates() + j.stream.IntN(8)
	case 3:
		n.tie = d.stream.IntN(1000)
	}
	n.distance = distance
	j.pool.push(n)
}
