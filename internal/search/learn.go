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

	heat   []uint64 // for each candidate, its part in recent dead ends
	warmth uint64   // what the next dead end adds

	deadEnds, restarts        int64
	nextRestart, nextThinning int64

	marks   []mark // for each candidate
	marked  []int
	pending []literal
	rival   [1]literal
}

// A mark is what tracing a dead end has found out about a candidate.
type mark uint8

const (
	unmarked    mark = iota
	implied          // it is in the clause, or follows from what is
	independent      // it does not follow from the clause
)

const (
	restartUnit = 200 // dead ends
	memory      = 64  // dead ends, over which heat fades to about a third
)

func (k *learner) forget(candidates int) {
	k.clauses = k.clauses[:0]
	k.watchers = slices.Grow(k.watchers[:0], 2*candidates)[:2*candidates]
	for l, list := range k.watchers {
		if len(list) > 0 {
			k.watchers[l] = list[:0]
		}
	}
	k.heat, k.marks = resized(k.heat, candidates), resized(k.marks, candidates)
	k.warmth, k.deadEnds, k.restarts = 1<<10, 0, 0
	k.nextRestart, k.nextThinning = restartUnit, thinningInterval
}

// premises returns literals whose candidates brought a cause about. The one
// that it caused may be among them.
func (s *solver) premises(why cause) []literal {
	switch why.kind() {
	case byRival:
		s.rival[0] = literal(why.number())
		return s.rival[:]
	case byGroup:
		return s.members[why.number()]
	case byClause:
		return s.clauses[why.number()].literals
	}
	return nil
}

// learn turns a dead end into a clause, and jumps back to where the clause has
// one literal left.
func (s *solver) learn(failed literal, why cause) {
	literals := s.shorten(s.trace(failed, why))
	level := s.floor
	for i := 1; i < len(literals); i++ {
		if s.level(literals[i]) > s.level(literals[1]) {
			literals[1], literals[i] = literals[i], literals[1]
		}
		level = max(level, s.level(literals[1]))
	}
	why = s.addClause(literals)
	s.jumpTo(level)
	s.assign(literals[0], why)

	s.cool()
	if s.deadEnds++; s.deadEnds >= s.nextRestart {
		s.restarts++
		s.nextRestart += restartUnit * luby(s.restarts)
		s.jumpTo(s.floor)
	}
	if s.deadEnds >= s.nextThinning {
		s.nextThinning += min(thinningInterval+s.deadEnds/10, 8*thinningInterval)
		s.thinClauses()
	}
}

func (s *solver) level(l literal) int { return int(s.facts[l.candidate()].level) }

// trace follows a dead end back until one fact of this level explains it, with
// facts of earlier levels. It returns their opposites, that one first.
func (s *solver) trace(failed literal, why cause) []literal {
	literals, unexplained := append(s.pending[:0], 0), 0
	visit := func(premises []literal) {
		for _, l := range premises {
			if s.marks[l.candidate()] != unmarked || s.level(l) == 0 {
				continue
			}
			s.mark(l, implied)
			s.heat[l.candidate()] += s.warmth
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
		if unexplained--; unexplained == 0 {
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

// shorten drops the literals that the others imply, and clears the marks.
func (s *solver) shorten(literals []literal) []literal {
	levels := s.levelSet(literals)
	rest := slices.DeleteFunc(literals[1:], func(l literal) bool { return s.follows(l, levels) })
	for _, c := range s.marked {
		s.marks[c] = unmarked
	}
	s.marked = s.marked[:0]
	return literals[:1+len(rest)]
}

// levelSet has a bit for the level of each literal, modulo 64.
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

// cool makes later dead ends count for more than earlier ones.
func (k *learner) cool() {
	if k.warmth += k.warmth / memory; k.warmth < 1<<40 {
		return
	}
	k.warmth >>= 20
	for i := range k.heat {
		k.heat[i] >>= 20
	}
}

// luby returns term i, from 1, of 1 1 2 1 1 2 4 1 1 2 1 1 2 4 8…
func luby(i int64) int64 {
	for i&(i+1) != 0 {
		i -= 1<<(bits.Len64(uint64(i))-1) - 1
	}
	return (i + 1) / 2
}
