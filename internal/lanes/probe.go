package lanes

import (
	"sync"

	"sudoku.example/sudoku.git/internal/geom"
	"sudoku.example/sudoku.git/internal/lanes/layout"
)

// Probe takes, for each digit, the cells that hold it or may. It assumes each candidate of a cell that
// has several, and strikes it out if singles and locked candidates then meet a contradiction.
// No assumption sees what the others strike out.
func Probe(places *[9]geom.CellSet) error {
	k, err := chosenKernel()
	if err == nil {
		probeInLanes(min(k, kernelAVX2), places) // a position has too few candidates for more lanes
	}
	return err
}

// prober holds one position in every lane, each under an assumption of its own.
type prober struct {
	engine
	assumed []candidate
	before  []uint64 // an earlier copy of the boxes' planes
}

type candidate struct{ cell, d int }

var spareProbers [len(kernelNames)]sync.Pool

func probeInLanes(k kernel, places *[9]geom.CellSet) {
	p, ok := spareProbers[k].Get().(*prober)
	if !ok {
		p = new(prober)
		p.init(k)
	}
	defer spareProbers[k].Put(p)
	p.assumed = p.assumed[:0]
	position := *places
	var once, several geom.CellSet
	for _, cells := range position {
		once, several = once.Or(cells), several.Or(once.And(cells))
	}
	for d, cells := range position {
		for cell := range cells.And(several).All() {
			p.assumed = append(p.assumed, candidate{cell, d})
		}
	}
	for first := 0; first < len(p.assumed); first += k.lanes() {
		some := p.assumed[first:min(first+k.lanes(), len(p.assumed))]
		p.assume(&position, some)
		for _, lane := range p.list(p.settle()) {
			places[some[lane].d] = places[some[lane].d].Without(geom.Only(some[lane].cell))
		}
	}
}

// assume puts the position in every lane, and has the first lanes each take one of some candidates.
func (p *prober) assume(position *[9]geom.CellSet, some []candidate) {
	ones := p.plane(layout.Ones)
	allow := func(cell, d int) {
		row, col := cell/9, cell%9
		own := candidatePlane(cell, d)
		first := own - row%3*3 - col%3
		copy(p.plane(own), ones)
		copy(p.plane(first+layout.RowTriads+row%3), ones)
		copy(p.plane(first+layout.ColTriads+col%3), ones)
	}
	clear(p.planes[layout.Boxes*p.words:]) // with the boxes' names, which only a search needs
	for d, cells := range position {
		for cell := range cells.All() {
			allow(cell, d)
		}
	}
	p.busy = laneSet{}
	for lane, c := range some {
		p.busy.add(lane)
		first := candidatePlane(c.cell, 0)
		for d := range 9 {
			if d != c.d {
				p.plane(first + d*layout.DigitPlanes)[lane/64] &^= 1 << (lane % 64)
			}
		}
	}
}

// settle runs passes until they change no living lane, and returns the dead ones.
func (p *prober) settle() (dead laneSet) {
	boxes := p.planes[layout.Boxes*p.words:]
	for mayBeLast := false; ; {
		if mayBeLast {
			p.before = append(p.before[:0], boxes...)
		}
		clear(p.planes[layout.Dead*p.words : layout.Score*p.words])
		for i := range p.boxes {
			box := &p.boxes[i]
			p.kernel.narrowAndJudge(p.at(0), box.own, box.band[0], box.band[1], box.stack[0], box.stack[1])
		}
		var moved laneSet
		copy(moved[:], p.plane(layout.Moved))
		dead = dead.or(p.verdicts().dead)
		living := p.busy.without(dead)
		if mayBeLast && p.changedSince(p.before).and(living).count() == 0 {
			return dead
		}
		mayBeLast = moved.and(living).count() == 0
	}
}

// changedSince returns the lanes in which the boxes' planes differ from a copy.
func (b *block) changedSince(before []uint64) (lanes laneSet) {
	boxes := b.planes[layout.Boxes*b.words:]
	for w := range b.words {
		changed := uint64(0)
		for i := w; i < len(boxes); i += b.words {
			changed |= boxes[i] ^ before[i]
		}
		lanes[w] = changed
	}
	return lanes
}
