package solve

import "math"

// This file is the search that learns a clause from each conflict. It suits pairs,
// extra houses and large boards, where the same few cells fail again and again.

const (
	restartConflicts = 100  // between restarts, at first
	maxClauses       = 2000 // at first
	candidateLife    = 100  // conflicts, for activity
)

// A tuning steers that search, and so decides which solution comes first.
type tuning struct {
	// The gap between restarts and the number of clauses kept each grow by a percentage of the conflicts.
	restartGrowth, clauseGrowth int
	levelCost                   int // see [clause.worth]
	// byPlacements makes the analysis of a conflict treat a placed digit as one fact, and not as the loss of each other digit.
	byPlacements bool
}

// Large classic grids take long proofs, which pay for more clauses and fewer restarts.
// The variants' tuning is frozen, since the order of their solutions is.
var (
	classicTuning = tuning{restartGrowth: 10, clauseGrowth: 25, levelCost: 1000, byPlacements: true}
	variantTuning = tuning{levelCost: 100}
)

// growthConflicts is where a tuning's growth ends, which bounds the memory.
const growthConflicts = 100_000

// learning is the state of that search. A level is a choice and all that follows from it.
type learning struct {
	starts []int      // the place on the trail of each level's choice
	before []digitSet // a copy of the candidates before each level
	// floor is the number of levels that must stay. The branches that they have left
	// behind are over, and no clause says so.
	floor int

	clauses
	analysis
}

// beforeLevel returns the candidates before a level, counting from 1.
func (s *solver) beforeLevel(level int) []digitSet { return s.before[(level-1)*s.cells:][:s.cells] }

func (s *solver) searchWithLearning() {
	s.clearClauses()
	s.starts, s.before, s.floor, s.clausesPropagated = s.starts[:0], s.before[:0], 0, len(s.trail)
	for _, a := range s.firstActivity {
		for range s.size + 1 {
			s.activity = append(s.activity, a*firstBump/64)
		}
	}
	for found, restartAt := 0, restartConflicts; ; {
		if !s.propagateWithClauses() {
			if !s.learn() || !s.mayGoOn() {
				return
			}
			continue
		}
		if !s.mayGoOn() {
			return
		}
		if s.conflicts >= restartAt {
			restartAt = s.conflicts + s.grown(restartConflicts, s.tuning.restartGrowth)
			if s.restart(); s.floor == 0 && s.size > smallSize && s.failsPigeonhole() {
				return
			}
		}
		if s.lacksWanted() {
			if !s.reverse(len(s.starts)) {
				return
			}
		} else if cell, digit := s.chooseCandidate(); digit != 0 {
			digit = s.preferWanted(cell, digit)
			s.before, s.starts = append(s.before, s.candidates...), append(s.starts, len(s.trail))
			s.cause = byChoice
			s.shrink(cell, digit)
		} else if found++; !s.yieldSolution() || !s.leaveSolution(found) {
			return
		}
	}
}

// grown adds to a number a percentage of the conflicts so far.
func (s *solver) grown(first, percent int) int {
	return first + min(s.conflicts, growthConflicts)*percent/100
}

func (s *solver) restart() {
	s.backtrack(s.floor)
	if most := s.grown(maxClauses, s.tuning.clauseGrowth); len(s.learned) >= most {
		s.forget(most/2, s.tuning.levelCost)
		for i := range s.trail {
			s.trail[i].cause = byChoice // its clause may be gone
		}
	}
}

// backtrack undoes all but some levels.
func (s *solver) backtrack(levels int) {
	if levels < len(s.starts) {
		copy(s.candidates, s.beforeLevel(levels+1))
		s.propagated, s.clausesPropagated = s.starts[levels], s.starts[levels]
		s.before, s.starts, s.trail = s.before[:levels*s.cells], s.starts[:levels], s.trail[:s.propagated]
	}
}

// reverse takes the other branch of a level's choice. It returns false at level 0, where the search is over.
func (s *solver) reverse(level int) bool {
	if level == 0 {
		return false
	}
	choice := s.trail[s.starts[level-1]]
	s.backtrack(level - 1)
	s.floor, s.cause = level-1, byChoice
	return s.shrink(choice.cell, ^choice.after)
}

// leaveSolution rules out the first solution by a clause, which leaves the proof of
// uniqueness free to start anywhere. Later ones could be too many for that.
func (s *solver) leaveSolution(found int) bool {
	if found > 1 || len(s.starts) == 0 {
		return s.reverse(len(s.starts))
	}
	s.newClause = s.newClause[:0]
	for level := len(s.starts); level > 0; level-- {
		choice := s.trail[s.starts[level-1]]
		s.newClause = append(s.newClause, literal{choice.before ^ choice.after, choice.cell})
	}
	s.assertNewClause(len(s.starts)-1, clause{used: math.MaxInt32})
	return true
}

// learn gets out of a conflict, and returns false if the search is over.
func (s *solver) learn() bool {
	s.countConflict(candidateLife)
	if len(s.starts) == s.floor {
		return s.reverse(s.floor)
	}
	if s.conflicts == trimConflicts {
		s.trim()
	}
	cell, level := s.traceConflict()
	if level == s.floor {
		return s.reverse(s.floor)
	}
	backTo, levels := s.buildNewClause(cell, level)
	s.assertNewClause(backTo, clause{used: s.conflicts, levels: levels})
	return true
}

// assertNewClause goes back to a level where only the new clause's first literal can hold, and makes it hold.
func (s *solver) assertNewClause(level int, c clause) {
	s.backtrack(max(level, s.floor))
	s.cause = byChoice
	if len(s.newClause) > 1 {
		s.cause = byClause.with(len(s.learned))
		s.addClause(c, s.newClause)
	}
	s.shrink(s.newClause[0].cell, s.newClause[0].digits)
}

// activityOf returns the activity of each digit of a cell, and at index 0 the most of them.
func (s *solver) activityOf(cell int) []uint64 { return s.activity[cell*(s.size+1):] }

var perCandidate = reciprocals(2)

// chooseCandidate picks the most active candidate, preferring cells with few, or none if every cell is filled.
func (s *solver) chooseCandidate() (cell uint16, digit digitSet) {
	var best uint64
	for c, d := range s.candidates {
		activity := s.activityOf(c)
		if (activity[0]+1)*perCandidate[count(d)] <= best {
			continue
		}
		var most uint64 // the activity, and in the low five bits the digit, counting down
		for rest := d; rest != 0; rest &= rest - 1 {
			i := least(rest) - 1
			most = max(most, activity[i+1]<<5|uint64(31-i))
		}
		if score := (most>>5 + 1) * perCandidate[count(d)]; score > best {
			best, cell, digit = score, uint16(c), 1<<(31-most&31)
		}
	}
	s.work += int64(s.cells / 8)
	return cell, digit
}
