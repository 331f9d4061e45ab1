package order

import (
	"math/bits"

	"sudoku.example/sudoku.git/internal/logic"
)

// Rating a puzzle above 8.5 takes from milliseconds to seconds. So the search
// climbs on hardness, a far cheaper measure, and rates only the puzzles whose
// hardness reaches its aim.

const (
	hardnessRounds = 5
	// From deepHardness on, singles hardly tell puzzles apart. Where the order
	// calls for deepRating or more, stronger probes then take over.
	deepHardness = 550
	deepRating   = 95
)

// summit returns the rating to climb toward. The last two techniques seldom come
// up near their lowest ratings.
func (o *Order) summit() int {
	switch o.Needs {
	case logic.DynamicPlusChain:
		return max(o.Lowest, min(95, o.Highest))
	case logic.NestedChain:
		return max(o.Lowest, min(101, o.Highest))
	}
	return o.Lowest
}

// usualHardness returns the hardness from which a rating is likely enough to ask
// the rater. It is 0 for a rating that is cheap enough to climb on.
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

// judgeByHardness judges a puzzle with the settled board b.
func (j *job) judgeByHardness(clues *Cells, b *board) verdict {
	b.reduce()
	candidates := b.candidates()
	if candidates < min(130+j.aim/10, 195) {
		return verdict{tooEasy: true, distance: farthest - 2 - candidates/8}
	}
	j.spend(candidates * probeWork)
	hardness := b.hardness(false)
	if hardness < deepHardness || j.summit() < deepRating {
		return j.weigh(clues, hardness)
	}
	// Near a summit, many neighbours are an earlier puzzle in disguise.
	key := b.profile()
	v, known := j.recall(key)
	if !known {
		j.spend(candidates * deepProbeWork)
		// Profiles can match by chance, so none may vouch for a puzzle.
		if v = j.weigh(clues, deepHardness+b.hardness(true)); !v.fits() {
			j.remember(key, v)
		}
	}
	return v
}

// weigh rates a puzzle if its hardness reaches the aim. Hardness is only a guide,
// so each rating corrects it and the aim.
func (j *job) weigh(clues *Cells, hardness int) verdict {
	v := verdict{tooEasy: true}
	if hardness >= j.aim {
		var rating int
		switch v, rating = j.ask(clues); {
		case v.fits():
			return v
		case v.tooHard:
			j.aim = max(j.aim-8, 1)
			hardness, v.easable = j.aim/2, false
		default:
			j.aim++
			hardness = min(hardness, usualHardness(rating+2))
		}
	}
	v.distance = max(farthest-astray-hardness, 2)
	return v
}

// hardness plays rounds on a copy of a reduced board. Each round strikes out every
// candidate from which singles, or if deep all of reduce, lead to a contradiction.
// The result adds up the false candidates that outlast each round.
func (b *board) hardness(deep bool) (sum int) {
	position := *b
	for round := hardnessRounds; round > 0 && !position.open.empty(); round-- {
		refuted := position.refuted(deep)
		for d := range refuted {
			position.free[d] = position.free[d].without(refuted[d])
		}
		left := position.candidates() - position.open.size()
		if refuted == [9]set{} {
			return sum + round*left
		}
		sum += left
		position.reduce()
	}
	return sum
}

func (b *board) refuted(deep bool) (refuted [9]set) {
	var sound [9]set
	for d := range b.free {
		for cell := range b.places(d).all {
			if sound[d].meets(only(cell)) {
				continue
			}
			trial := *b
			if trial.place(cell, d); !trial.play(allSingles, everyCell, d) || deep && !trial.reduce() {
				refuted[d] = refuted[d].or(only(cell))
				continue
			}
			for e := range sound { // what follows from a sound candidate is sound
				sound[e] = sound[e].or(trial.placed[e])
			}
		}
	}
	return refuted
}

// profile sums up how the candidates are spread, in a way that no disguise changes.
func (b *board) profile() (sum uint64) {
	for d := range b.free {
		var spread uint64
		for _, h := range house {
			spread += 1 << (5 * b.places(d).and(h).size())
		}
		hi, lo := bits.Mul64(spread, spread*0x9e3779b97f4a7c15)
		sum += hi ^ lo
	}
	return sum
}

// crowding counts the pairs of clues that share a triad. The hardest puzzles have
// few, so the climb shuns them.
func crowding(clues set) (pairs int) {
	for ; !clues.empty(); clues = clues.rest() {
		h := housesOf(clues.first())
		pairs += clues.rest().and(house[h[2]]).and(house[h[0]].or(house[h[1]])).size()
	}
	return pairs
}
