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

const (
	astray   = 100 // the distance of a puzzle that shows no way to the order
	farthest = 2000
)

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
		return j.judgeBeyondSingles(clues, &b)
	}
	// The first set of singles that solves the puzzle bounds its rating.
	for _, rates := range [...]struct{ from, to int }{
		{fullHouses, fullHouses}, {boxSingles, boxSingles}, {hiddenSingles, hiddenSingles}, {17, allSingles},
	} {
		if rates.from > j.Highest {
			return verdict{tooHard: true, easable: true, distance: b.open.size()}
		}
		switch b.play(rates.to, everyCell, 0); {
		case !b.open.empty():
		case rates.to < j.Lowest:
			return verdict{tooEasy: true, distance: astray + j.Lowest - rates.to}
		case j.Lowest <= rates.from && rates.to <= j.Highest:
			return verdict{}
		}
	}
	v, _ := j.ask(clues)
	return v
}

// judgeBeyondSingles remembers its verdicts by the position that singles leave,
// which settles the rating and which many neighbours share.
func (j *job) judgeBeyondSingles(clues *Cells, b *board) verdict {
	if b.settle(); b.open.empty() {
		return verdict{tooEasy: true, distance: farthest - 1}
	}
	position := b.cells()
	key := hash(&position)
	v, known := j.recall(key)
	switch {
	case known:
		return v
	case j.aim == 0:
		v, _ = j.ask(clues)
	default:
		v = j.judgeByHardness(clues, b)
	}
	j.remember(key, v)
	return v
}

// recall returns an earlier verdict, each time a little further from the order,
// so that the search does not circle one position.
func (j *job) recall(key uint64) (v verdict, known bool) {
	if v, known = j.verdicts[key]; known && !v.fits() {
		step := 1
		if j.summit() >= deepRating {
			step = 40
		}
		v.distance = min(v.distance+step, farthest-1)
		j.verdicts[key] = v
	}
	return v, known
}

func (j *job) remember(key uint64, v verdict) {
	if j.verdicts == nil || len(j.verdicts) >= mostRemembered {
		j.verdicts = map[uint64]verdict{}
	}
	j.verdicts[key] = v
}

// ask leaves the verdict to the rater. The rating is exact if it is too low.
func (j *job) ask(clues *Cells) (v verdict, rating int) {
	ceiling := j.Highest
	if ceiling == logic.MaxRating {
		ceiling = j.Lowest - 1 // to need more than that is enough
	}
	r := j.rate(clues, ceiling)
	_, reached := r.Hardest.Ratings()
	switch {
	case !r.Solved && j.Highest == logic.MaxRating:
	case !r.Solved && reached >= j.Lowest && (j.Needs == logic.None || r.Hardest == j.Needs):
		v = verdict{tooHard: true, easable: true, distance: 1}
	case !r.Solved || j.Needs != logic.None && r.Hardest > j.Needs:
		v = verdict{tooHard: true, distance: astray}
	case r.ER < j.Lowest || r.Hardest < j.Needs:
		v = verdict{tooEasy: true, distance: astray + 1 + max(j.Lowest-r.ER, 0)}
	}
	return v, r.ER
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
