package sudoku

import (
	"context"
	"math"
	"slices"

	"sudoku.example/sudoku.git/internal/geom"
	"sudoku.example/sudoku.git/internal/logic"
	"sudoku.example/sudoku.git/internal/rng"
	"sudoku.example/sudoku.git/internal/search"
)

// hunter looks for one puzzle of a sizedMaker at a time. Every choice rests on
// the item's stream and on answers about puzzles, never on how a search went.
type hunter struct {
	*sizedMaker
	geometry *geom.Geometry
	digger   *search.Digger
	prover   search.Prover
	rater    *logic.Rater

	ctx      context.Context
	index    uint64
	stream   rng.Stream
	deadline int64 // in work
	err      error // once set, answers mean nothing
}

const (
	// freshTries is how many tries start from a fresh grid before any builds on
	// another, so that puzzles that are common come as chance gives them.
	freshTries = 16
	// patience is how many tries build on one grid.
	patience = 2000
	// glance is the work of a short search. It changes only the speed.
	glance = 300_000
	// farOff is the miss of a try that is not worth building on.
	farOff = math.MaxInt32
)

func (h *hunter) hunt(ctx context.Context, index uint64) (Puzzle, error) {
	h.ctx, h.index, h.stream, h.err = ctx, index, h.key.Stream(index), nil
	h.deadline = h.work() + workUnits(h.options.Budget)
	h.rater.Stop = func() bool { return ctx.Err() != nil }
	p := Puzzle{Index: index}
	h.source.fill(index, &p.Solution)
	if h.options.Mask != (Grid{}) {
		h.fitMask(&p)
	} else {
		h.dig(&p)
	}
	if h.err != nil {
		return Puzzle{}, h.err
	}
	return p, nil
}

func (h *hunter) work() int64 { return h.digger.Work() + h.prover.Work() + h.rater.Work() }

// going reports whether the budget and the context still allow work.
func (h *hunter) going() bool {
	if h.err == nil {
		h.err = h.ctx.Err()
	}
	if h.rater.Budget = h.deadline - h.work(); h.err == nil && h.rater.Budget <= 0 {
		h.err = search.ErrGaveUp
	}
	return h.err == nil
}

// dig digs p's solution until it meets the goal. After a miss it puts a few
// clues back and digs in another order, and keeps whatever misses by no more.
func (h *hunter) dig(p *Puzzle) {
	var groups [][]int
	for groups == nil {
		groups = slices.Clone(h.groups[h.options.Symmetry.settle(&h.stream)])
	}
	best, leastMiss := p.Solution.Digits(), farOff
	for try := 0; h.going(); try++ {
		if try > 0 && (try < freshTries || try%patience == 0) {
			h.source.draw(h.index, &h.stream, &p.Solution)
			best, leastMiss = p.Solution.Digits(), farOff
		}
		pass := search.Dig{Solution: p.Solution.cells(), Cells: slices.Clone(best), Logic: h.goal.logic}
		h.plan(&pass, groups)
		miss, minimal := h.run(pass)
		if miss == 0 && h.going() {
			p.Grid, p.Minimal = gridOf(p.Solution.shape, pass.Cells), minimal
			return
		}
		if miss <= leastMiss {
			best, leastMiss = pass.Cells, miss
		}
	}
}

// plan sets where a pass stops, and the order of its groups: those that hold
// clues, and then a few that it puts back.
func (h *hunter) plan(pass *search.Dig, groups [][]int) {
	if pass.Fewest = h.goal.clues.Min; h.goal.varied {
		pass.Fewest += h.stream.IntN(h.goal.clues.Max - pass.Fewest + 1)
	}
	rng.Shuffle(&h.stream, groups)
	pass.Groups = make([][]int, 0, len(groups))
	var restored [][]int
	for _, group := range groups {
		if pass.Cells[group[0]] != 0 {
			pass.Groups = append(pass.Groups, group)
		} else if len(restored) < 2 {
			restored = append(restored, group)
			for _, cell := range group {
				pass.Cells[cell] = pass.Solution[cell]
			}
		}
	}
	pass.Groups = append(pass.Groups, restored...)
}

// run makes a pass, and returns how far its puzzle is from the goal.
func (h *hunter) run(pass search.Dig) (miss int, minimal bool) {
	if h.goal.bounded {
		return h.runBounded(pass), false
	}
	minimal = true
	pass.Beyond = func(group []int, known []uint8) bool {
		if !h.forced(known, pass.Solution, group) {
			return false
		}
		allowed := h.rates(known, h.goal.highest)
		minimal = minimal && allowed
		return allowed
	}
	clues := h.digger.Run(pass)
	spared := func(group []int) bool { return pass.Cells[group[0]] != 0 && clues-len(group) < pass.Fewest }
	if pass.Fewest > fewestClues(h.options.Shape) && slices.ContainsFunc(pass.Groups, spared) {
		minimal = false
	}
	return h.miss(pass.Cells), minimal
}

// runBounded digs by quick logic, and then by the rater for as long as it must.
func (h *hunter) runBounded(pass search.Dig) (miss int) {
	h.digger.Run(pass)
	if miss = h.miss(pass.Cells); miss == 0 || h.goal.ceiling() <= logicRatings[pass.Logic] {
		return miss
	}
	pass.Groups = slices.DeleteFunc(pass.Groups, func(group []int) bool { return pass.Cells[group[0]] == 0 })
	pass.Beyond = func(group []int, known []uint8) bool {
		allowed := miss > 0 && h.withinCeiling(known, pass.Solution, group)
		if allowed {
			miss = h.miss(pass.Cells)
		}
		return allowed
	}
	h.digger.Run(pass)
	return h.miss(pass.Cells)
}

// withinCeiling reports whether a large puzzle, without a group of its clues, is
// still a puzzle and rates no higher than the goal's ceiling.
func (h *hunter) withinCeiling(cells, solution []uint8, group []int) bool {
	ceiling := h.goal.ceiling()
	if ceiling <= int(Hard.Difficulty().Max) {
		return h.rates(cells, ceiling) // these techniques assume nothing
	}
	// Harder ones are slow to fail, and a short search often finds a second solution.
	forced, err := h.prover.Forced(h.ctx, h.geometry, cells, solution, group, glance)
	return (forced || err != nil) && h.rates(cells, ceiling) && (forced || h.forced(cells, solution, group))
}

// forced reports whether a puzzle is still one without a group of its clues.
func (h *hunter) forced(cells, solution []uint8, group []int) (forced bool) {
	if h.going() {
		forced, h.err = h.prover.Forced(h.ctx, h.geometry, cells, solution, group, h.deadline-h.work())
	}
	return forced
}

// rates reports whether a puzzle rates no higher than a ceiling.
func (h *hunter) rates(cells []uint8, ceiling int) bool {
	return ceiling >= logic.MaxRating || h.going() && h.rater.Solves(cells, ceiling)
}

// miss says how far a puzzle is from the goal, which it meets at 0.
func (h *hunter) miss(cells []uint8) int {
	goal, clues := &h.goal, 0
	for _, digit := range cells {
		if digit != 0 {
			clues++
		}
	}
	const perClue = 10 // tenths of a rating
	miss := perClue * max(clues-goal.clues.Max, 0)
	isOpen := goal.highest >= logic.MaxRating
	if isOpen && goal.lowest <= 10 || !h.going() {
		return miss
	}
	// With no upper end, it is enough that easier steps fall short.
	ceiling := goal.highest
	if isOpen {
		ceiling = goal.lowest - 1
	}
	rated := h.rater.Rate(cells, ceiling)
	switch {
	case !rated.Solved && !isOpen:
		return farOff
	case rated.ER < goal.lowest:
		return miss + goal.lowest - rated.ER
	case goal.needs != logic.None && rated.Hardest != goal.needs:
		return miss + 1
	}
	return miss
}
