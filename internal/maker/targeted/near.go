package targeted

import (
	"cmp"
	"context"
	"fmt"
	"math/bits"
	"sync"

	"sudoku.example/sudoku.git/internal/geom"
	"sudoku.example/sudoku.git/internal/lanes"
	"sudoku.example/sudoku.git/internal/maker/spec"
	"sudoku.example/sudoku.git/internal/rng"
)

// mostNear bounds the memory of a nearSearch, which holds all that it has found.
const mostNear = 1_000_000

// A nearSearch goes outward from given puzzles. To avoid repeats it must know all its earlier
// finds, so there is one search for the whole request, and puzzle i is its ith find.
type nearSearch struct {
	*maker
	lock    sync.Mutex
	job     *job            // nil until the search begins
	order   []int           // in which the given puzzles are taken
	classes map[uint64]bool // of those, and of the finds
	finds   []puzzle
	steps   int
}

func (*nearSearch) BatchSize() int { return 1 }

func (s *nearSearch) Make(ctx context.Context, first uint64, n int, emit func(spec.Puzzle)) error {
	s.lock.Lock()
	defer s.lock.Unlock()
	for i := range uint64(n) {
		p, err := s.find(ctx, first+i)
		if err != nil {
			return err
		}
		emit(spec.Puzzle{Clues: p.clues[:], Solution: p.solution[:], Minimal: p.minimal})
	}
	return nil
}

// find searches on until it has the puzzle with an index.
func (s *nearSearch) find(ctx context.Context, index uint64) (puzzle, error) {
	if index >= mostNear {
		return puzzle{}, fmt.Errorf("puzzle %d: one search near given puzzles makes at most %d", index, mostNear)
	}
	if err := ctx.Err(); err != nil {
		return puzzle{}, err
	}
	if s.job == nil {
		s.begin()
	}
	j := s.job
	j.ctx = ctx
	for ; int(index) >= len(s.finds) && !j.done(); s.steps++ {
		j.tryStarts([]*job{j}, s.parentsPerStep())
		j.step([]*job{j})
	}
	if j.err != nil && ctx.Err() != nil { // a step that was cut short would change all later finds
		s.job = nil
		return puzzle{}, ctx.Err()
	}
	if int(index) >= len(s.finds) {
		return puzzle{}, j.err
	}
	return s.finds[index], nil
}

func (s *nearSearch) begin() {
	s.job, s.finds, s.steps, s.classes = new(job), nil, 0, map[uint64]bool{}
	s.job.init(&worker{maker: s.maker}, 0)
	s.job.near, s.order = s, rng.Order(&s.job.stream, len(s.Near)/len(grid{}))
	for i := range s.order {
		s.classes[classOf(s.given(i))] = true
	}
}

func (s *nearSearch) given(i int) *grid { return (*grid)(s.Near[s.order[i]*len(grid{}):]) }

// keep adds a puzzle to the finds, unless it is an earlier one in disguise or Accepts refuses it.
// Each find starts the budget afresh.
func (s *nearSearch) keep(a *attempt) {
	j, class := s.job, classOf(&a.clues)
	if s.classes[class] {
		return
	}
	if s.Accepts != nil {
		accepted, work := s.Accepts(j.ctx, a.clues[:])
		j.spend(work)
		if j.fail(j.ctx.Err()); !accepted || j.done() {
			return
		}
	}
	s.classes[class], s.finds, j.work = true, append(s.finds, a.puzzle), 0
}

// pickGiven makes a start of a given puzzle, with the clues added that the symmetry or mask calls for.
// Once all have had a turn they get more and more extra clues, so that digging leads further away.
func (j *job) pickGiven(a *attempt, number uint64) {
	count := uint64(len(j.near.order))
	a.clues = *j.near.given(int(number % count))
	a.solution, a.clueAim = a.clues, j.PickClueAim(&a.stream)
	_, err := lanes.Count(j.ctx, &a.solution, 2)
	j.fail(err)
	filled := cmp.Or(j.mask, geom.Filled(&a.clues))
	for _, group := range j.symmetry.sets {
		if group.Meets(filled) {
			copyCells(&a.clues, &a.solution, group)
		}
	}
	j.addGroups(&a.puzzle, bits.Len64(number/count), &a.stream)
}
