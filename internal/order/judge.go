package order

import (
	"encoding/binary"
	"math/bits"

	"sudoku.example/sudoku.git/internal/logic"
)

// verdict says how a puzzle's rating stands to the order.
type verdict struct {
	tooEasy, tooHard bool
	// easable means that a puzzle that is too hard took the wanted kind of step
	// first, so that a few more clues may make it fit.
	easable bool
	// distance is 0 for a puzzle that fits, and below farthest for any other.
	distance int
}

const farthest = 2000

func (v verdict) fits() bool { return !v.tooEasy && !v.tooHard }

// judge judges a puzzle with one solution, as cheaply as it can.
func (j *job) judge(clues *Cells) verdict {
	if j.Lowest <= fullHouses && j.Highest == logic.MaxRating {
		return verdict{}
	}
	j.spend(singlesWork)
	var b board
	b.read(clues)
	if j.Lowest > allSingles {
		return j.judgeRest(&b)
	}
	// The first set of singles that solves the puzzle gives its rating, or a
	// range from 1.7 to 2.3 in which the rater must decide.
	least := 0
	for _, singles := range [...]int{fullHouses, boxSingles, hiddenSingles, allSingles} {
		if least > j.Highest {
			break
		}
		if b.play(singles, everyCell, 0); !b.open.empty() {
			least = singles + 2
		} else if singles < j.Lowest {
			return verdict{tooEasy: true, distance: 100 + j.Lowest - singles}
		} else if singles <= j.Highest && (singles < allSingles || j.Lowest <= least) {
			return verdict{}
		}
		if singles == allSingles {
			least = 0
		}
	}
	if least > j.Highest {
		return verdict{tooHard: true, easable: true, distance: b.open.size()}
	}
	return j.ask(clues)
}

// judgeRest judges by the position that singles leave, which many puzzles share.
func (j *job) judgeRest(b *board) verdict {
	if b.settle(); b.open.empty() {
		return verdict{tooEasy: true, distance: farthest - 1}
	}
	rest := b.cells()
	key := hash(&rest)
	v, known := j.verdicts[key]
	if known {
		if !v.fits() && v.distance < farthest-1 {
			v.distance++ // so that the search does not circle one position
		}
	} else if j.aim == 0 {
		v = j.ask(&rest)
	} else {
		v = j.judgeByHardness(b, &rest)
	}
	if j.verdicts == nil || len(j.verdicts) == mostRemembered {
		j.verdicts = map[uint64]verdict{}
	}
	j.verdicts[key] = v
	return v
}

// ask leaves the verdict to the rater.
func (j *job) ask(clues *Cells) verdict {
	ceiling := j.Highest
	if ceiling == logic.MaxRating {
		ceiling = j.Lowest - 1 // to need more than that is enough
	}
	r := j.rate(clues, ceiling)
	_, reached := r.Hardest.Ratings()
	switch {
	case !r.Solved && j.Highest == logic.MaxRating:
		return verdict{}
	case !r.Solved && reached >= j.Lowest && (j.Needs == logic.None || r.Hardest == j.Needs):
		return verdict{tooHard: true, easable: true, distance: 1}
	case !r.Solved || j.Needs != logic.None && r.Hardest > j.Needs:
		return verdict{tooHard: true, distance: 100}
	case r.ER < j.Lowest || r.Hardest < j.Needs:
		return verdict{tooEasy: true, distance: 101 + max(j.Lowest-r.ER, 0)}
	}
	return verdict{}
}

// hash is frozen, since the rare grids that collide steer the search.
func hash(cells *Cells) uint64 {
	h := uint64(cells[80]) + 0x9e3779b97f4a7c15
	for i := 0; i < 80; i += 8 {
		hi, lo := bits.Mul64(h^binary.LittleEndian.Uint64(cells[i:]), 0xbf58476d1ce4e5b9)
		h = hi ^ lo
	}
	return h
}
