package targeted

import (
	"math/bits"

	"sudoku.example/sudoku.git/internal/geom"
	"sudoku.example/sudoku.git/internal/logic"
)

// Rating a puzzle above 8.5 takes from milliseconds to seconds. So the search
// steers by hardness, a far cheaper measure, and rates only the puzzles whose
// hardness reaches the job's minHardness.
//
// To probe a candidate is to place it and see whether simple logic then meets a
// contradiction. Hardness counts the false candidates that survive probing.
//
// Ratings are in tenths here, so 85 is 8.5.

// Frozen, as are the numbers in the functions below: they steer seeds.
const (
	hardnessRounds = 5
	// From deepHardness on, probing by singles hardly tells puzzles apart. Where the
	// request calls for deepRating or more, deep probes then take over, which use
	// locked candidates and pairs too. Their count is added to deepHardness, so that
	// both kinds lie on one scale.
	deepHardness = 550
	deepRating   = 95
)

// targetRating returns the rating that the search heads for. That is the lowest
// allowed, but the two hardest techniques seldom come up near their lowest ratings.
func (m *maker) targetRating() int {
	switch m.Needs {
	case logic.DynamicPlusChain:
		return max(m.Ratings.Min, min(95, m.Ratings.Max))
	case logic.NestedChain:
		return max(m.Ratings.Min, min(101, m.Ratings.Max))
	}
	return m.Ratings.Min
}

// usualHardness returns the hardness from which a rating is likely enough to ask
// the rater. It is 0 for a rating that is cheap enough to ask about always.
func usualHardness(rating int) int {
	switch {
	case rating < 85:
		return 0
	case rating <= 90:
		return 40 + 6*(rating-85)
	case rating < deepRating:
		return 70 + 65*(rating-90)
	case rating <= 100:
		return deepHardness + 200 + 90*(rating-deepRating)
	}
	return deepHardness + min(650+30*(rating-100), 870)
}

// judgeByHardness judges a puzzle, given its bitboard with all singles placed.
func (j *job) judgeByHardness(clues *grid, b *bitboard) verdict {
	b.simplify()
	candidates := b.countCandidates()
	if candidates < min(130+j.minHardness/10, 195) { // too few for a puzzle that hard
		return verdict{tooEasy: true, distance: maxRatingDistance - 2 - candidates/8}
	}
	j.spend(candidates * probeWork)
	hardness := b.hardness(false)
	if hardness < deepHardness || j.targetRating() < deepRating {
		return j.rateIfHardEnough(clues, hardness)
	}

	// Among the hardest puzzles, many neighbours are an earlier one in disguise.
	key := b.signature()
	v, known := j.recall(key)
	if known {
		return v
	}
	j.spend(candidates * deepProbeWork)
	v = j.rateIfHardEnough(clues, deepHardness+b.hardness(true))
	if !v.fits() { // signatures can match by chance, so none may vouch for a puzzle
		j.remember(key, v)
	}
	return v
}

// rateIfHardEnough rates a puzzle if its hardness reaches minHardness, and takes it
// as too easy otherwise. The harder a puzzle that does not fit, the less its
// distance. Hardness is only a guide, so each rating corrects it and minHardness.
func (j *job) rateIfHardEnough(clues *grid, hardness int) verdict {
	v := verdict{tooEasy: true}
	if hardness >= j.minHardness {
		var rating int
		v, rating = j.judgeByRater(clues)
		switch {
		case v.fits():
			return v
		case v.tooHard:
			// The wanted ratings lie at a lower hardness than was thought. Rank this
			// puzzle as a middling one, or the search would climb on away from them.
			j.minHardness = max(j.minHardness-8, 1)
			hardness, v.paddable = j.minHardness/2, false
		default:
			// It is too easy, so its hardness flattered it. Ask a little more of the
			// next, and rank this one no higher than is usual just above its rating.
			j.minHardness++
			hardness = min(hardness, usualHardness(rating+2))
		}
	}
	v.distance = max(maxRatingDistance-wrongStepDistance-hardness, 2)
	return v
}

// hardness plays rounds on a copy of a simplified board. Each round strikes out
// every candidate that probing refutes. The result adds up the false candidates
// that outlast each round.
func (b *bitboard) hardness(deep bool) (sum int) {
	position := *b
	for roundsLeft := hardnessRounds; roundsLeft > 0 && !position.blanks.Empty(); roundsLeft-- {
		refuted := position.probe(deep)
		for d := range refuted {
			position.allowed[d] = position.allowed[d].Without(refuted[d])
		}
		falseLeft := position.countCandidates() - position.blanks.Len() // each blank has one true one
		if refuted == [9]geom.CellSet{} {
			return sum + roundsLeft*falseLeft // the other rounds would be the same
		}
		sum += falseLeft
		position.simplify()
	}
	return sum
}

// probe returns, for each digit, the places that lead to a contradiction by singles
// or, if deep, by all of simplify.
func (b *bitboard) probe(deep bool) (refuted [9]geom.CellSet) {
	var survivors [9]geom.CellSet
	for d := range b.allowed {
		for cell := range b.places(d).All() {
			if survivors[d].Has(cell) {
				continue
			}
			trial := *b
			trial.place(cell, d)
			if !trial.placeSingles(allSingles, geom.EveryCell, d) || deep && !trial.simplify() {
				refuted[d] = refuted[d].Or(geom.Only(cell))
				continue
			}
			for e := range survivors { // what follows from a survivor would survive too
				survivors[e] = survivors[e].Or(trial.placed[e])
			}
		}
	}
	return refuted
}

// signature sums up how the candidates are spread, in a way that no disguise
// changes: it only adds over houses and over digits, so their order is lost.
func (b *bitboard) signature() (sum uint64) {
	for d := range b.allowed {
		// Field n, of five bits, counts the houses in which the digit has n places.
		var histogram uint64
		for _, house := range &geom.HouseCells {
			histogram += 1 << (5 * b.places(d).And(house).Len())
		}
		// Scrambling each histogram keeps different ones from having the same sum.
		hi, lo := bits.Mul64(histogram, histogram*0x9e3779b97f4a7c15)
		sum += hi ^ lo
	}
	return sum
}

// pairsInTriads counts the pairs of clues that share both a box and a line. The
// hardest puzzles have few, so a search by hardness adds them to a puzzle's distance.
func pairsInTriads(clues geom.CellSet) (pairs int) {
	for ; !clues.Empty(); clues = clues.Rest() {
		cell := clues.First()
		row, column := lines[cell/9], lines[9+cell%9]
		pairs += clues.Rest().And(boxes[boxOf(cell)]).And(row.Or(column)).Len()
	}
	return pairs
}
