package targeted

import (
	"encoding/binary"
	"math/bits"

	"sudoku.example/sudoku.git/internal/geom"
	"sudoku.example/sudoku.git/internal/logic"
	"sudoku.example/sudoku.git/internal/minlex"
)

// verdict says how a puzzle's rating stands to the request. The zero value fits.
type verdict struct {
	tooEasy, tooHard bool
	// paddable means that a puzzle that is too hard took the wanted kind of step
	// first, so that a few more clues may make it fit.
	paddable bool
	// distance is 0 for a puzzle that fits, and below maxRatingDistance for any
	// other. The search goes on from the smallest.
	distance int
}

func (v verdict) fits() bool { return !v.tooEasy && !v.tooHard }

// Frozen: these steer seeds.
const (
	// wrongStepDistance is the least distance of a puzzle that never takes the wanted
	// kind of step. It puts them all behind the paddable ones.
	wrongStepDistance = 100
	// maxRatingDistance is above the distance of any verdict.
	maxRatingDistance = 2000
	// A position that is met again moves this much further from the request.
	revisitPenalty, deepRevisitPenalty = 1, 40
	// aboveHiddenSingles is the next rating on the scale after hiddenSingles.
	aboveHiddenSingles = 17
)

// singlesRatings gives, for each kind of single, the ratings that a puzzle can have
// if that kind is the first to solve it.
var singlesRatings = [...]struct{ kind, lowest, highest int }{
	{fullHouses, fullHouses, fullHouses},
	{boxSingles, boxSingles, boxSingles},
	{hiddenSingles, hiddenSingles, hiddenSingles},
	{allSingles, aboveHiddenSingles, allSingles},
}

// judge judges a puzzle with one solution, as cheaply as it can.
func (j *job) judge(clues, solution *grid) verdict {
	wanted := j.Ratings
	if wanted.Min <= fullHouses && wanted.Max == logic.MaxRating {
		return verdict{}
	}
	j.spend(singlesWork)
	var b bitboard
	b.load(clues)
	if wanted.Min > allSingles {
		return j.judgeBeyondSingles(clues, solution, &b)
	}
	for _, singles := range singlesRatings {
		if singles.lowest > wanted.Max {
			return verdict{tooHard: true, paddable: true, distance: b.blanks.Len()}
		}
		b.placeSingles(singles.kind, geom.EveryCell, 0)
		if !b.blanks.Empty() {
			continue
		}
		if singles.highest < wanted.Min {
			return verdict{tooEasy: true, distance: wrongStepDistance + wanted.Min - singles.highest}
		}
		if wanted.Min <= singles.lowest && singles.highest <= wanted.Max {
			return verdict{}
		}
	}
	v, _ := j.judgeByRater(clues)
	return v
}

// judgeBeyondSingles judges for a request that needs more than singles. It remembers
// its verdicts by the position that singles leave, which settles the rating and
// which many neighbours share.
func (j *job) judgeBeyondSingles(clues, solution *grid, b *bitboard) verdict {
	b.placeAllSingles()
	if b.blanks.Empty() {
		return verdict{tooEasy: true, distance: maxRatingDistance - 1}
	}
	position := b.grid()
	key := hash(&position)
	if j.targetRating() >= deepRating { // among the hardest puzzles, many neighbours are an earlier one in disguise
		key = classOf(&position)
	}
	v, known := j.recall(key)
	switch {
	case known:
		return v
	case j.minHardness == 0:
		v, _ = j.judgeByRater(clues)
	default:
		v = j.judgeByHardness(&puzzle{clues: *clues, solution: *solution}, b)
	}
	if !v.fits() || j.targetRating() < deepRating { // a disguise may rate a little differently
		j.remember(key, v)
	}
	return v
}

// recall returns an earlier verdict, each time a little further from the request,
// so that the search does not circle one position.
func (j *job) recall(key uint64) (v verdict, known bool) {
	v, known = j.verdicts[key]
	if known && !v.fits() {
		penalty := revisitPenalty
		if j.targetRating() >= deepRating {
			penalty = deepRevisitPenalty
		}
		v.distance = min(v.distance+penalty, maxRatingDistance-1)
		j.verdicts[key] = v
	}
	return v, known
}

func (j *job) remember(key uint64, v verdict) {
	if j.verdicts == nil || len(j.verdicts) >= maxRemembered {
		j.verdicts = map[uint64]verdict{}
	}
	j.verdicts[key] = v
}

// judgeByRater leaves the verdict to the rater, which stops at the first step that
// settles it. So the rating that it returns is exact only if it is too low.
func (j *job) judgeByRater(clues *grid) (v verdict, rating int) {
	wanted := j.Ratings
	hasUpperEnd := wanted.Max != logic.MaxRating
	ceiling := wanted.Max
	if !hasUpperEnd {
		ceiling = wanted.Min - 1 // to need more than that is enough
	}
	r := j.rate(clues, ceiling)
	_, reached := r.Hardest.Ratings()
	tookWantedStep := reached >= wanted.Min && (j.Needs == logic.None || r.Hardest == j.Needs)
	switch {
	case !r.Solved && !hasUpperEnd: // it fits
	case !r.Solved && tookWantedStep:
		v = verdict{tooHard: true, paddable: true, distance: 1}
	case !r.Solved || j.Needs != logic.None && r.Hardest > j.Needs:
		v = verdict{tooHard: true, distance: wrongStepDistance}
	case r.ER < wanted.Min || r.Hardest < j.Needs:
		v = verdict{tooEasy: true, distance: wrongStepDistance + 1 + max(wanted.Min-r.ER, 0)}
	}
	return v, r.ER
}

// hash mixes eight cells at a time: it multiplies by a large odd number, and folds
// the two halves of the product together. Frozen, since the rare grids that collide
// steer the search.
func hash(cells *grid) uint64 {
	h := uint64(cells[80]) + 0x9e3779b97f4a7c15
	for i := 0; i < 80; i += 8 {
		hi, lo := bits.Mul64(h^binary.LittleEndian.Uint64(cells[i:]), 0xbf58476d1ce4e5b9)
		h = hi ^ lo
	}
	return h
}

// classOf returns a hash that a grid shares with its disguises.
func classOf(cells *grid) uint64 {
	arrangement := minlex.Find(3, 3, cells[:])
	smallest := arrangement.Apply(9, cells[:])
	return hash(&smallest)
}
