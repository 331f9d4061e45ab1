package order

// Rating a puzzle above 8.5 takes from milliseconds to seconds. So the search
// climbs on a measure that takes a tenth of a millisecond, and rates only the
// puzzles that reach its aim.

// hardnessRounds is the number of rounds that hardness looks ahead.
const hardnessRounds = 5

// hardness plays rounds on a settled board. Each strikes out every candidate from
// which singles lead to a contradiction. The result adds up the false candidates
// that outlast each round.
func (b *board) hardness() (sum int) {
	for round := hardnessRounds; round > 0 && !b.open.empty(); round-- {
		var sound, refuted [9]set
		for d := range b.free {
			for cell := range b.places(d).all {
				if sound[d].meets(only(cell)) {
					continue
				}
				trial := *b
				if trial.place(cell, d); !trial.play(allSingles, everyCell, d) {
					refuted[d] = refuted[d].or(only(cell))
					continue
				}
				for e := range sound { // what follows from a sound candidate is sound
					sound[e] = sound[e].or(trial.placed[e])
				}
			}
		}
		for d := range b.free {
			b.free[d] = b.free[d].without(refuted[d])
		}
		left := b.candidates() - b.open.size()
		if refuted == [9]set{} {
			return sum + round*left
		}
		sum += left
		b.settle()
	}
	return sum
}

// usualHardness returns about the hardness of puzzles with a rating, or 0 if the
// rating is cheap enough to climb on.
func usualHardness(rating int) int {
	switch {
	case rating < 85:
		return 0
	case rating <= 90:
		return 60 + 10*(rating-85)
	case rating <= 95:
		return 110 + 90*(rating-90)
	}
	return min(560+20*(rating-95), 850)
}

// judgeByHardness judges a settled board, whose cells are rest.
func (j *job) judgeByHardness(b *board, rest *Cells) verdict {
	candidates := b.candidates()
	if candidates < 130+j.aim/12 {
		return verdict{tooEasy: true, distance: farthest - 2 - candidates/8}
	}
	j.spend(candidates * probeWork)
	hardness := b.hardness()
	distance := max(farthest-100-hardness, 2)
	if hardness < j.aim {
		return verdict{tooEasy: true, distance: distance}
	}
	// The aim follows the ratings, as the measure is only a guide to them.
	v := j.ask(rest)
	switch {
	case v.tooEasy:
		j.aim, v.distance = j.aim+2, distance
	case v.tooHard:
		j.aim = max(j.aim-8, 1)
		v.easable, v.distance = false, max(distance, farthest-100-j.aim/2)
	}
	return v
}
