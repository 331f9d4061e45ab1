// Package order makes 9×9 puzzles to order: by rating, technique, number of
// clues and pattern. docs/generating.md explains how.
//
// A seed's puzzles are frozen. So every choice here rests on an answer, such as
// a count of solutions or a rating, and never on how the answer was found.
package order

import (
	"context"
	"errors"

	"sudoku.example/sudoku.git/internal/geom"
	"sudoku.example/sudoku.git/internal/logic"
	"sudoku.example/sudoku.git/internal/rng"
)

// ErrGaveUp means that a puzzle's budget ran out.
var ErrGaveUp = errors.New("gave up")

// Order says what to make. Its methods are safe for concurrent use.
type Order struct {
	Key rng.Key
	// Draw gives a solved grid for a puzzle. With KeepGrid, the search never
	// changes the digits of such a grid.
	Draw     func(index uint64, s *rng.Stream) Cells
	KeepGrid bool

	// Lowest and Highest bound the rating, from 0 to [logic.MaxRating].
	Lowest, Highest int
	Needs           logic.Technique
	// Fewest and Most bound the number of clues, from 0 to 80.
	Fewest, Most int
	// Spread aims each puzzle at a random number of clues in that range, and
	// not at the fewest.
	Spread bool
	// Each puzzle has one of the Symmetries, unless the Mask has filled cells.
	Symmetries []Symmetry
	Mask       Cells

	// Budget is the work allowed for one puzzle, in the unit of [logic.Rater.Work].
	Budget int64
	// OneTry gives up after the first start, since all others would be the same.
	OneTry bool
}

// Symmetry lists the groups of cells that are clues or blanks together.
type Symmetry []set

// NewSymmetry returns the symmetry with the given groups of cells.
func NewSymmetry(groups [][]int) Symmetry {
	s := make(Symmetry, len(groups))
	for i, group := range groups {
		s[i] = setOf(group)
	}
	return s
}

// Puzzle is a puzzle with one solution.
type Puzzle struct {
	Clues, Solution Cells
	Minimal         bool // it is proven that no group of clues can go
}

// job is the making of one puzzle.
type job struct {
	*Order
	*tools
	index    uint64
	key      rng.Key // gives each start a stream, so that any may be dug ahead
	stream   rng.Stream
	symmetry Symmetry
	started  uint64 // the starts that have been looked at
	judged   uint64 // those of them that were unique and had few enough clues
	work     int64

	pool     pool
	verdicts map[uint64]verdict // by the hash or profile of a position
	aim      int                // the hardness from which a puzzle is worth rating

	made *Puzzle
	err  error
}

// tools is what the jobs of one call share.
type tools struct {
	ctx   context.Context
	rater *logic.Rater
	mask  set
	scanner
}

// Make fills puzzles with the items from index first on. It returns how many it
// made, which is fewer than all only with an error.
func (o *Order) Make(ctx context.Context, first uint64, puzzles []Puzzle) (int, error) {
	t := &tools{ctx: ctx, mask: filled(&o.Mask)}
	jobs := make([]job, len(puzzles))
	pending := make([]*job, len(puzzles))
	for i := range jobs {
		j := &jobs[i]
		*j = job{Order: o, tools: t, index: first + uint64(i), aim: usualHardness(o.summit())}
		j.stream = o.Key.Stream(j.index)
		for k := range j.key {
			j.key[k] = j.stream.Uint64()
		}
		j.drawSymmetry()
		pending[i] = j
	}
	start(pending, firstStarts)
	for i := range jobs {
		j := &jobs[i]
		if j.search(); j.made == nil {
			return i, j.err
		}
		puzzles[i], *j = *j.made, job{}
	}
	return len(puzzles), nil
}

// Quick reports whether the first few starts usually meet the order, so that it
// pays to make many puzzles at once.
func (o *Order) Quick() bool {
	isWide := o.Highest <= allSingles || o.Highest-o.Lowest >= 15
	return o.Mask == Cells{} && o.Needs == logic.None && o.Lowest <= 70 && isWide &&
		o.Most >= 26 && (o.Fewest <= 36 || o.Lowest <= boxSingles)
}

func (j *job) drawSymmetry() { j.symmetry = j.Symmetries[j.stream.IntN(len(j.Symmetries))] }

func (j *job) over() bool { return j.made != nil || j.err != nil }

// The work that each kind of question counts for, however it is answered.
const (
	stepWork      = 5000
	digWork       = 1200
	singlesWork   = 100
	questionWork  = 60
	solutionWork  = 20
	swapWork      = 35
	probeWork     = 30
	deepProbeWork = 2000
)

func countWork(solutions int) int { return questionWork + min(solutions, manySolutions)*solutionWork }

func (j *job) spend(work int) {
	if j.work += int64(work); j.work > j.Budget {
		j.fail(ErrGaveUp)
	}
}

// fail ends the job if err is not nil.
func (j *job) fail(err error) {
	if !j.over() {
		j.err = err
	}
}

// rate asks the rater, on the job's budget.
func (j *job) rate(cells *Cells, ceiling int) logic.Result {
	if j.rater == nil {
		ctx := j.ctx
		j.rater = logic.NewRater(geom.Of(3, 3))
		j.rater.Stop = func() bool { return ctx.Err() != nil }
	}
	before := j.rater.Work()
	j.rater.Budget = max(j.Budget-j.work, 1)
	result := j.rater.Rate(cells[:], ceiling)
	if j.work += j.rater.Work() - before; j.rater.GaveUp() {
		j.fail(j.ctx.Err())
		j.fail(ErrGaveUp)
	}
	return result
}

// shuffled returns the symmetry's groups in a random order.
func (s Symmetry) shuffled(stream *rng.Stream, buffer *[81]set) []set {
	groups := buffer[:copy(buffer[:], s)]
	rng.Shuffle(stream, groups)
	return groups
}

func filled(cells *Cells) (s set) {
	for cell, digit := range cells {
		if digit != 0 {
			s = s.or(only(cell))
		}
	}
	return s
}

func blank(grid *Cells, cells set) {
	for cell := range cells.all {
		grid[cell] = 0
	}
}

// copyCells copies some cells of one grid to another.
func copyCells(to, from *Cells, cells set) {
	for cell := range cells.all {
		to[cell] = from[cell]
	}
}
