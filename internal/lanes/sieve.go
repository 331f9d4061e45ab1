package lanes

import (
	"context"
	"sync"
	"unsafe"

	"sudoku.example/sudoku.git/internal/geom"
	"sudoku.example/sudoku.git/internal/lanes/layout"
)

// Residue is what [Sieve] leaves of a puzzle.
type Residue struct {
	Places [9]geom.CellSet // for each digit, the cells that hold it or may
	// Stuck says that none of the sieve's techniques applies. The last few puzzles
	// of a call are handed back before that.
	Stuck bool
}

// WorthSieving reports whether [Sieve] beats ordinary code on so many puzzles.
func WorthSieving(puzzles int) bool {
	k, err := chosenKernel()
	return err == nil && k >= kernelAVX2 && puzzles >= k.lanes()/2
}

// Sieve applies singles, locked candidates, pairs, triplets, X-wings and swordfish to
// n puzzles that have solutions. It calls left, in any order, for each that it does not solve.
func Sieve(ctx context.Context, n int, puzzle func(int) *Cells, left func(int, *Residue)) error {
	k, err := chosenKernel()
	if err != nil {
		return err
	}
	return sieveInLanes(ctx, k, n, puzzle, left)
}

// sieve holds a puzzle in each lane, and never guesses.
type sieve struct {
	engine
	puzzles [maxLanes]int32
	views   [4]view
	room    []uint64 // spare planes, for a view or for residues
	before  []uint64 // an earlier copy of the boxes' planes
	residue Residue
}

var spareSieves [len(kernelNames)]sync.Pool

func sieveInLanes(ctx context.Context, k kernel, n int, puzzle func(int) *Cells, left func(int, *Residue)) error {
	s, ok := spareSieves[k].Get().(*sieve)
	if !ok {
		s = &sieve{views: newViews()}
		s.init(k)
		s.room = make([]uint64, 1024*s.words)
	}
	for next := 0; next < n || s.busy.count() > 0; {
		if err := ctx.Err(); err != nil {
			return err // and the sieve, with work left in it, is dropped
		}
		idle := s.idle()
		lanes := s.list(idle)
		for _, lane := range lanes[:min(len(lanes), n-next)] {
			s.nodes[lane].pack(puzzle(next))
			s.puzzles[lane] = int32(next)
			s.busy.add(int(lane))
			next++
		}
		s.markFresh(idle)
		s.round(hasty, longPasses)
		v := s.verdicts()
		s.busy = s.busy.without(v.solved)
		switch waiting := v.stuck.or(v.dead).count(); {
		case next == n && s.busy.count() <= k.lanes()/8:
			s.handBack(s.busy, false, left)
		case 3*waiting >= 2*(s.busy.count()+v.solved.count()): // subsets cost as much as many rounds
			s.handBack(s.tryEverything(), true, left)
		}
	}
	spareSieves[k].Put(s)
	return nil
}

// tryEverything runs a pass and clears the subsets. It returns the lanes that neither changed.
func (s *sieve) tryEverything() (stuck laneSet) {
	boxes := s.planes[layout.Boxes*s.words:]
	s.before = append(s.before[:0], boxes...)
	for i := range s.boxes {
		box := &s.boxes[i]
		s.kernel.narrow(s.at(0), box.own, box.band[0], box.band[1], box.stack[0], box.stack[1])
	}
	s.clearSubsets()
	return s.busy.without(s.changedSince(s.before))
}

// handBack turns the candidates of some lanes into sets of cells, and frees those lanes.
func (s *sieve) handBack(lanes laneSet, stuck bool, left func(int, *Residue)) {
	// A digit's places take 7 bytes for CellSet.Top and 4 for Bottom, padded since bytes are transposed in twos.
	const topBytes, bottomBytes, digitBytes = 7, 4, 12
	for d := range 9 {
		for cell, planes := range &s.views[0].planes {
			if cell >= geom.TopCells {
				cell += 8*topBytes - geom.TopCells
			}
			copy(s.spare(8*digitBytes*d+cell), s.plane(int(planes[d])))
		}
		for i := 0; i < digitBytes; i += 2 {
			s.kernel.transposeBits(s.at(0), s.spareAt(8*(digitBytes*d+i)))
		}
	}
	bytes, stride := unsafe.Slice((*uint8)(s.spareAt(0)), 8*len(s.room)), s.kernel.lanes()
	for _, lane := range s.list(lanes) {
		word := func(first, n int) (word uint64) {
			for at := int(s.byteOf[lane]) + (first+n-1)*stride; n > 0; n, at = n-1, at-stride {
				word = word<<8 | uint64(bytes[at])
			}
			return word
		}
		for d := range s.residue.Places {
			cells := geom.CellSet{Top: word(digitBytes*d, topBytes), Bottom: word(digitBytes*d+topBytes, bottomBytes)}
			s.residue.Places[d] = cells.And(geom.EveryCell)
		}
		s.residue.Stuck = stuck
		left(int(s.puzzles[lane]), &s.residue)
	}
	s.busy = s.busy.without(lanes)
}

func (s *sieve) spare(plane int) []uint64 { return s.room[plane*s.words:][:s.words] }

func (s *sieve) spareAt(plane int) unsafe.Pointer { return unsafe.Pointer(&s.room[plane*s.words]) }
