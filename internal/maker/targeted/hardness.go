package targeted

import (
	"sudoku.example/sudoku.git/internal/geom"
	"sudoku.example/sudoku.git/internal/lanes"
	"sudoku.example/sudoku.git/internal/logic"
)

// Rating a puzzle above 8.5 takes from milliseconds to seconds. So the search
// steers by hardness, a far cheaper measure, and rates only the puzzles whose
// hardness reaches the job's minHardness.
//
// To probe a candidate is to assume it and see whether simple logic then meets a
// contradiction. Hardness counts the false candidates that survive probing.
//
// Ratings are in tenths here, so 85 is 8.5.

// Frozen, as are the numbers in the functions below: they steer seeds.
const (
	hardnessRounds = 5
	// Below deepRating, only a board with about manyCandidates or more is probed.
	// That alone counts for baseHardness.
	manyCandidates, baseHardness = 150, 20
	// From deepRating on, hardly any candidate falls to a probe. A puzzle that probes cannot solve
	// is then probed under a second assumption, and scores from deepHardness up.
	deepHardness = 1000
	deepRating   = 100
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
		return 40 + 5*(rating-85)
	case rating < deepRating:
		return 65 + 50*(rating-90)
	case rating <= 105:
		return deepHardness + 15*(rating-deepRating)
	}
	return deepHardness + 75 + 45*(min(rating, 112)-105)
}

// judgeByHardness rates a puzzle if its hardness reaches minHardness, and takes it
// as too easy otherwise. The harder a puzzle that does not fit, the less its
// distance. Hardness is only a guide, so each rating corrects it and minHardness.
func (j *job) judgeByHardness(p *puzzle, b *bitboard) verdict {
	if j.targetRating() < deepRating {
		if b.countCandidates() >= manyCandidates {
			b.simplify()
		}
		if n := b.countCandidates(); n < min(manyCandidates+(j.minHardness-baseHardness)/10, 195) {
			return verdict{tooEasy: true, distance: maxRatingDistance - 2 - n/8}
		}
	}
	v, hardness := verdict{tooEasy: true}, j.hardness(b, &p.solution)
	if hardness >= j.minHardness {
		var rating int
		v, rating = j.judgeByRater(&p.clues)
		switch {
		case v.fits():
			return v
		case v.tooHard:
			// The wanted ratings lie at a lower hardness than was thought. Rank this
			// puzzle as a middling one, or the search would climb on away from them.
			j.minHardness = max(j.minHardness-8, 1)
			hardness, v.paddable = j.minHardness/2, false
		case j.startsSuffice(): // the next start is as likely to fit
		case hardness >= deepHardness:
			j.minHardness += 1 + (hardness-j.minHardness)/8
		default:
			// It is too easy, so its hardness flattered it. Ask a little more of the
			// next, and rank this one no higher than is usual just above its rating.
			j.minHardness++
			hardness = min(hardness, usualHardness(rating+2))
		}
	}
	v.distance = max(maxRatingDistance-2-hardness, 2)
	return v
}

// position holds, for each digit, the cells that hold it or may.
type position [9]geom.CellSet

func (b *bitboard) position() (p position) {
	for d := range p {
		p[d] = b.places(d).Or(b.placed[d])
	}
	return p
}

// surplus counts the candidates beyond one for each cell. It is 0 if a cell has none.
func (p *position) surplus() int {
	n, filled := 0, geom.CellSet{}
	for _, cells := range p {
		n, filled = n+cells.Len(), filled.Or(cells)
	}
	if filled != geom.EveryCell {
		return 0
	}
	return n - len(grid{})
}

// probe strikes out the candidates that probing refutes, and returns the surplus that is left.
func (j *job) probe(p *position) int {
	j.spend(probeWork)
	j.fail(lanes.Probe((*[9]geom.CellSet)(p)))
	return p.surplus()
}

// hardness probes a board in rounds, and adds up the false candidates that outlast each.
// It may change the board.
func (j *job) hardness(b *bitboard, solution *grid) (sum int) {
	p, deep := b.position(), j.targetRating() >= deepRating
	if !deep {
		sum = baseHardness
	}
	for round, left := 0, p.surplus(); round < hardnessRounds && left > 0; round++ {
		before := left
		left = j.probe(&p)
		switch {
		case left < before && !deep:
			// Probes miss pairs, so a board that pairs would open would seem hard.
			for d := range p {
				b.allowed[d] = b.allowed[d].And(p[d])
			}
			b.simplify()
			p = b.position()
			sum, left = sum+left, p.surplus()
		case left < before:
			sum += left
		case j.startsSuffice(): // where the survivors alone say enough
			return deepHardness + 5*(left-85)/2
		case deep:
			return deepHardness + j.depth(p, solution)
		default:
			return sum + (hardnessRounds-round)*left // the other rounds would be the same
		}
	}
	return min(sum, deepHardness-1)
}

// depth is hardness one level down. Each round strikes out the false candidates under which probing
// meets a contradiction. When that strikes out none, probing gets a further round of its own.
func (j *job) depth(p position, solution *grid) (sum int) {
	const rounds = 6
	for round, probes := 0, 1; round < rounds && p.surplus() > 0; round++ {
		before := p
		for d, cells := range before {
			for cell := range cells.All() {
				if int(solution[cell]) != d+1 && j.refutes(before, cell, d, probes) {
					p[d] = p[d].Without(geom.Only(cell))
				}
			}
		}
		if sum += p.surplus(); p == before {
			probes++
		}
		for p != before {
			before = p
			j.probe(&p)
		}
	}
	return sum
}

// refutes reports whether a candidate leads to a contradiction within some rounds of probing.
func (j *job) refutes(p position, cell, d, probes int) bool {
	for other := range p {
		p[other] = p[other].Without(geom.Only(cell))
	}
	p[d] = p[d].Without(geom.Reach[cell]).Or(geom.Only(cell))
	for ; probes > 0 && p.surplus() > 0; probes-- {
		j.probe(&p)
	}
	return p.surplus() == 0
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
