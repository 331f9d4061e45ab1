package logic

import (
	"slices"
	"testing"

	"sudoku.example/sudoku.git/internal/corpus"
	"sudoku.example/sudoku.git/internal/fill"
	"sudoku.example/sudoku.git/internal/geom"
	"sudoku.example/sudoku.git/internal/reference"
	"sudoku.example/sudoku.git/internal/rng"
	"sudoku.example/sudoku.git/internal/rule"
	"sudoku.example/sudoku.git/internal/solve"
)

// eachPuzzle digs puzzles of several shapes, and hands over some stages of each.
func eachPuzzle(t *testing.T, use func(r *Rater, cells, solution []uint8)) {
	t.Helper()
	for _, shape := range []struct{ rows, cols, n, blanks int }{
		{2, 2, 20, 16}, {2, 3, 40, 36}, {3, 2, 40, 36}, {4, 2, 15, 64}, {3, 3, 40, 81}, {3, 4, 2, 92}, {4, 4, 1, 150},
	} {
		g := geom.Of(shape.rows, shape.cols)
		r, key := NewRater(g), rng.NewKey("logic", "test")
		if testing.Short() {
			shape.n /= 8
		}
		for i := range shape.n {
			stream, solution := key.Stream(uint64(i)), make([]uint8, g.Cells)
			fill.Random(g, &stream, solution)
			cells, order := slices.Clone(solution), make([]int, g.Cells)
			for cell := range order {
				order[cell] = cell
			}
			rng.Shuffle(&stream, order)
			session, blanks := solve.Open(rule.Set{Board: rule.Board{BoxRows: g.BoxRows, BoxCols: g.BoxCols}}.Compile()), 0
			for _, cell := range order {
				cells[cell] = 0
				if n, _, _ := session.Count(t.Context(), solve.Assumptions{Clues: cells}, 2, solve.DefaultBudget); n != 1 {
					cells[cell] = solution[cell]
					continue
				}
				blanks++
				if blanks == shape.blanks {
					break
				}
				if blanks%(g.Cells/4) == 0 {
					use(r, cells, solution)
				}
			}
			use(r, cells, solution)
		}
	}
}

// rateSlowly follows the scale to the letter: one deduction, then from the top.
func rateSlowly(t *testing.T, g *geom.Geometry, cells, solution []uint8) (result Result) {
	t.Helper()
	s := &NewRater(g).solver
	s.restart(cells)
	s.chainCeiling = aboveScale
	for s.blanks > 0 {
		s.forgetSearches()
		if !slices.ContainsFunc(ladder[:], func(r rung) bool { return r.find(s) }) {
			t.Fatalf("%v: no technique applies", cells)
		}
		d := &s.found
		wrong := slices.ContainsFunc(d.Remove, func(m Marks) bool { return m.Digits&bit(int(solution[m.Cell])-1) != 0 })
		if wrong || d.Places && int(solution[d.Place.Cell]) != d.Place.Digit+1 {
			t.Fatalf("%v: unsound step %+v", cells, d)
		}
		if lowest, highest := d.Technique.Ratings(); d.Rating < lowest || d.Rating > highest {
			t.Fatalf("%v: %v rates %d", cells, d.Technique, d.Rating)
		}
		result.note(d.Technique, d.Rating, d.Places)
		s.apply(&s.found)
	}
	result.Solved = true
	return result
}

func TestShortcutsKeepTheRating(t *testing.T) {
	eachPuzzle(t, func(r *Rater, cells, solution []uint8) {
		want := rateSlowly(t, r.Geometry(), cells, solution)
		if got := r.Rate(cells, MaxRating); got != want {
			t.Fatalf("%v: got %+v, want %+v", cells, got, want)
		}
		checkCeilings(t, r, cells, want)
		if want.ER > MonotoneRating {
			return
		}
		for cell := 0; cell < len(cells); cell += 7 {
			fewer := slices.Clone(cells)
			fewer[cell] = 0
			if r.Recovers(fewer, cell, want.ER) != r.Solves(fewer, want.ER) {
				t.Fatalf("%v: Recovers and Solves differ without cell %d", cells, cell)
			}
		}
	})
}

func checkCeilings(t *testing.T, r *Rater, cells []uint8, want Result) {
	t.Helper()
	if got := r.Rate(cells, want.ER); got != want || !r.Solves(cells, want.ER) {
		t.Fatalf("%v: under its own rating got %+v, want %+v", cells, got, want)
	}
	if got := r.Rate(cells, want.ER-1); got.Solved || got.ER != want.ER || r.Solves(cells, want.ER-1) {
		t.Fatalf("%v: got %+v under a ceiling just below %d", cells, got, want.ER)
	}
}

func TestEveryRatingOfTheScale(t *testing.T) {
	r := NewRater(geom.Of(3, 3))
	for _, row := range ownRows(t) {
		want := rateSlowly(t, r.Geometry(), row.cells, reference.Solutions(3, 3, row.cells, 1)[0])
		checkCeilings(t, r, row.cells, want)
		if !OnScale(want.ER) {
			t.Errorf("%d is not on the scale", want.ER)
		}
	}
	for _, rating := range []int{9, 11, 13, 19, 24, 55, 63, 64, 131} {
		if OnScale(rating) {
			t.Errorf("%d is on the scale", rating)
		}
	}
}

func TestGridWithSeveralSolutionsIsNotSolved(t *testing.T) {
	cells := cellsOf("349618572782359...651742389273895...195476238864231957527164893918523764436987125")
	if got := NewRater(geom.Of(3, 3)).Rate(cells, MaxRating); got.Solved || got.Hardest != Guess || got.ER != MaxRating {
		t.Errorf("got %+v", got)
	}
}

func TestWorkIsRepeatableAndAllocatesNothing(t *testing.T) {
	r := NewRater(geom.Of(3, 3))
	for _, row := range ownRows(t) {
		if row.er > 87 {
			continue
		}
		fresh := NewRater(r.Geometry())
		fresh.Rate(row.cells, MaxRating)
		rate := func() {
			before := r.Work()
			if r.Rate(row.cells, MaxRating); r.Work()-before != fresh.Work() {
				t.Errorf("%s: work %d, but %d in a fresh rater", row.line, r.Work()-before, fresh.Work())
			}
		}
		rate() // the buffers grow
		// The count is for the whole process, where the runtime allocates now and then, as when
		// its scavenger sets a timer. An allocation of the rater's would be in every try.
		allocs := testing.AllocsPerRun(1, rate)
		for try := 0; allocs > 0 && try < 5; try++ {
			allocs = testing.AllocsPerRun(1, rate)
		}
		if allocs > 0 {
			t.Errorf("%s: %v allocations", row.line, allocs)
		}
	}
}

func TestGivingUpLeavesALowerBound(t *testing.T) {
	r := NewRater(geom.Of(3, 3))
	for _, row := range ownRows(t) {
		for r.Budget = 1; row.er < 88; r.Budget *= 5 {
			got := r.Rate(row.cells, MaxRating)
			if got.Solved {
				break
			}
			if lowest, highest := got.Hardest.Ratings(); !r.GaveUp() || got.ER > row.er || got.ER < lowest || got.ER > highest {
				t.Fatalf("%s rates %d, but a budget of %d gave %+v", row.line, row.er, r.Budget, got)
			}
		}
	}
}

func TestHardPuzzleIsSolvedSoundly(t *testing.T) {
	if testing.Short() {
		t.Skip("needs nested chains")
	}
	cells := cellsOf(corpus.Lines(t, "hardest-1106.txt")[0])
	if got := rateSlowly(t, geom.Of(3, 3), cells, reference.Solutions(3, 3, cells, 1)[0]); got.Hardest != NestedChain {
		t.Errorf("got %+v", got)
	}
}

// Every family must be sound wherever it is tried, not only where the easier ones
// fail. Nested chains have no reference, so their lengths are pinned: seeds rest on them.
func TestEveryFamilyIsSound(t *testing.T) {
	rows := ownRows(t)
	cells := rows[slices.IndexFunc(rows, func(r row) bool { return r.er == 86 })].cells
	solution := reference.Solutions(3, 3, cells, 1)[0]
	r := NewRater(geom.Of(3, 3))
	r.Rate(cells, 80)
	s := &r.solver
	s.chainCeiling = aboveScale
	for i, want := range []int{2128, 3890, 7858, 27450, 19092} {
		f := dynamic + chainClass(i)
		if testing.Short() && f > nestedPlain {
			break
		}
		if !s.chain(f) {
			t.Fatalf("family %d finds nothing", f)
		}
		c, lengths := s.chains, 0
		for cand := range c.nodes {
			b := &c.ifTrue[cand]
			if at := c.candidate(cand); int(solution[at.Cell]) == at.Digit+1 {
				checkTrueBranch(t, c, b, solution)
			}
			c.premiseWalk.nested = c.premiseWalk.nested[:0]
			lengths += c.length(b, isFalse(int(b.falses[len(b.falses)-1])), noProof.length)
		}
		if lengths != want {
			t.Errorf("family %d: the lengths add up to %d, want %d", f, lengths, want)
		}
	}
}

func checkTrueBranch(t *testing.T, c *chainSearch, b *branch, solution []uint8) {
	t.Helper()
	for s, d := range b.derived {
		at := c.candidate(statement(s).cand())
		if d.depth != 0 && statement(s).true() != (int(solution[at.Cell]) == at.Digit+1) {
			t.Fatalf("family %d: a true assumption leads to a wrong statement about %v", c.class, at)
		}
	}
}

func TestLengthPenalty(t *testing.T) {
	for tenths, limit := range []int{6, 8, 10, 14, 18, 26, 34, 50, 66, 98, 130, 194, 258, 386, 514, 770, 1026} {
		if lengthPenalty(limit) != tenths || lengthPenalty(limit+1) != tenths+1 {
			t.Errorf("%d statements do not end the penalty of %d", limit, tenths)
		}
	}
}
