package search

import (
	"math/bits"
	"slices"
)

// learner is what a solver remembers of its dead ends. It follows the usual
// design of a SAT solver: first-UIP clauses, two watched literals, decaying
// activity and restarts.
type learner struct {
	clauses  []clause
	watchers [][]watcher // for each literal, the clauses to visit when it fails

	activity  []uint64 // for each candidate, its part in recent dead ends
	increment uint64   // what the next dead end adds

	deadEnds, restarts         int64
	nextRestart, nextReduction int64

	// Memory for analyze.
	marks   []mark     // for each candidate
	marked  []int      // the candidates that have one
	pending []literal  // the clause being learnt
	rival   [1]literal // what premises returns for byRival
}

// A mark is what the analysis of a dead end has found out about a candidate.
type mark uint8

const (
	unmarked    mark = iota
	implied          // it is in the clause, or follows from what is
	independent      // it does not follow from the clause
)

// Frozen: these decide which solution comes first.
const (
	restartUnit = 200 // dead ends
	decayPeriod = 64  // dead ends, over which activity fades to about a third
)

func (k *learner) reset(candidates int) {
	k.clauses = k.clauses[:0]
	k.watchers = slices.Grow(k.watchers[:0], 2*candidates)[:2*candidates]
	for l, list := range k.watchers {
		if len(list) > 0 {
			k.watchers[l] = list[:0]
		}
	}
	k.activity, k.marks = resized(k.activity, candidates), resized(k.marks, candidates)
	k.increment, k.deadEnds, k.restarts = 1<<10, 0, 0
	k.nextRestart, k.nextReduction = restartUnit, reductionInterval
}

// premises returns literals whose candidates brought a cause about. The one
// that it caused may be among them.
func (s *solver) premises(why cause) []literal {
	switch why.kind() {
	case byRival:
		s.rival[0] = literal(why.number())
		return s.rival[:]
	case byConstraint:
		return s.members[why.number()]
	case byClause:
		return s.clauses[why.number()].literals
	}
	return nil
}

// learn turns a dead end into a clause, and jumps back to where the clause has
// one literal left.
func (s *solver) learn(failed literal, why cause) {
	literals := s.minimize(s.analyze(failed, why))
	// The literal of the next highest level goes second, where it is watched.
	level := s.floor
	for i := 1; i < len(literals); i++ {
		if s.level(literals[i]) > s.level(literals[1]) {
			literals[1], literals[i] = literals[i], literals[1]
		}
		level = max(level, s.level(literals[1]))
	}
	why = s.addClause(literals)
	s.backjump(level)
	s.assign(literals[0], why)

	s.decayActivity()
	s.deadEnds++
	if s.deadEnds >= s.nextRestart {
		s.restarts++
		s.nextRestart += restartUnit * luby(s.restarts)
		s.backjump(s.floor)
	}
	if s.deadEnds >= s.nextReduction {
		s.nextReduction += min(reductionInterval+s.deadEnds/10, 8*reductionInterval)
		s.reduceClauses()
	}
}

func (s *solver) level(l literal) int { return int(s.facts[l.candidate()].level) }

// analyze follows a dead end back until one fact of this level explains it, with
// facts of earlier levels. It returns their opposites, that one first.
func (s *solver) analyze(failed literal, why cause) []literal {
	literals, unexplained := append(s.pending[:0], 0), 0
	visit := func(premises []literal) {
		for _, l := range premises {
			if s.marks[l.candidate()] != unmarked || s.level(l) == 0 {
				continue
			}
			s.mark(l, implied)
			s.activity[l.candidate()] += s.increment
			switch {
			case s.level(l) == len(s.guesses):
				unexplained++
			case s.holds[l]:
				literals = append(literals, l.not())
			default:
				literals = append(literals, l)
			}
		}
	}
	visit([]literal{failed})
	for i := len(s.trail) - 1; ; i-- {
		s.useClause(why)
		visit(s.premises(why))
		for s.marks[s.trail[i].candidate()] == unmarked {
			i--
		}
		unexplained--
		if unexplained == 0 {
			literals[0], s.pending = s.trail[i].not(), literals
			return literals
		}
		why = s.facts[s.trail[i].candidate()].cause
	}
}

func (s *solver) mark(l literal, m mark) {
	s.marks[l.candidate()] = m
	s.marked = append(s.marked, l.candidate())
}

// minimize drops the literals that the others imply, and clears the marks.
func (s *solver) minimize(literals []literal) []literal {
	levels := s.levelSet(literals)
	rest := slices.DeleteFunc(literals[1:], func(l literal) bool { return s.follows(l, levels) })
	for _, c := range s.marked {
		s.marks[c] = unmarked
	}
	s.marked = s.marked[:0]
	return literals[:1+len(rest)]
}

// levelSet has a bit for the level of each literal, modulo 64. A fact whose level
// has no bit there cannot follow from those literals.
func (s *solver) levelSet(literals []literal) (levels uint64) {
	for _, l := range literals {
		levels |= 1 << (s.level(l) % 64)
	}
	return levels
}

// follows reports whether the marked facts imply the fact about l's candidate.
func (s *solver) follows(l literal, levels uint64) bool {
	why := s.facts[l.candidate()].cause
	if why == guessed || levels>>(s.level(l)%64)&1 == 0 {
		return false
	}
	for _, premise := range s.premises(why) {
		m := s.marks[premise.candidate()]
		if m == implied || premise.candidate() == l.candidate() || s.level(premise) == 0 {
			continue
		}
		if m == independent || !s.follows(premise, levels) {
			s.mark(premise, independent)
			return false
		}
		s.mark(premise, implied)
	}
	return true
}

// decayActivity makes later dead ends count for more than earlier ones. Raising the
// increment does that without touching every activity, until all must be scaled
// down to keep them from overflowing.
func (k *learner) decayActivity() {
	k.increment += k.increment / decayPeriod
	if k.increment < 1<<40 {
		return
	}
	k.increment >>= 20
	for i := range k.activity {
		k.activity[i] >>= 20
	}
}

// luby returns term i, from 1, of 1 1 2 1 1 2 4 1 1 2 1 1 2 4 8…, which spaces
// the restarts.
func luby(i int64) int64 {
	// Term 2^k-1, whose bits are all ones, is 2^(k-1). The terms after it repeat the
	// sequence from its start.
	for i&(i+1) != 0 {
		i -= 1<<(bits.Len64(uint64(i))-1) - 1
	}
	return (i + 1) / 2
}
