package search

import (
	"math/bits"
	"slices"
)

// A clause is a set of literals of which one holds in every solution.
type clause struct {
	literals []literal // the first two are watched
	levels   int       // how many it spanned when learnt: the fewer, the more useful
	lastUsed int64     // in dead ends
}

// A watcher asks for a clause to be visited when one of its first two literals fails.
type watcher struct {
	clause uint32
	other  literal // of the clause; while it holds, the clause needs no visit
}

// reductionInterval is the least number of dead ends between reductions. Each drops a
// share of the clauses, which bounds the memory. Frozen, like the ranking in
// reduceClauses: it decides which solution comes first.
const reductionInterval = 2000

func (s *solver) addClause(literals []literal) cause {
	s.clauses = append(s.clauses, clause{slices.Clone(literals), bits.OnesCount64(s.levelSet(literals)), s.deadEnds})
	s.watch(len(s.clauses) - 1)
	return byClause.of(len(s.clauses) - 1)
}

func (k *learner) watch(number int) {
	if literals := k.clauses[number].literals; len(literals) > 1 {
		for i, l := range literals[:2] {
			k.watchers[l] = append(k.watchers[l], watcher{uint32(number), literals[1-i]})
		}
	}
}

func (k *learner) useClause(why cause) {
	if why.kind() == byClause {
		k.clauses[why.number()].lastUsed = k.deadEnds
	}
}

// propagateClauses visits the clauses that watch a literal that has just failed.
// Its results are those of propagate.
func (s *solver) propagateClauses(lost literal) (failed literal, why cause, ok bool) {
	list, kept, holds := s.watchers[lost], 0, s.holds
	ok = true
visits:
	for _, w := range list {
		if ok && !holds[w.other] {
			literals := s.clauses[w.clause].literals
			w.other = literals[0] ^ literals[1] ^ lost // lost cancels out, and leaves the other watched one
			if !holds[w.other] {
				// Watch instead any literal that has not failed.
				for i := 2; i < len(literals); i++ {
					if l := literals[i]; !holds[l.not()] {
						literals[0], literals[1], literals[i] = w.other, l, lost
						s.watchers[l] = append(s.watchers[l], w)
						continue visits
					}
				}
				// There is none, so the other must hold.
				failed, why = w.other, byClause.of(int(w.clause))
				ok = !holds[failed.not()]
				if ok {
					s.assign(failed, why)
				}
			}
		}
		list[kept] = w
		kept++
	}
	s.watchers[lost] = list[:kept]
	return failed, why, ok
}

// reduceClauses drops the least useful third of the clauses, but for those that
// are the cause of a fact.
func (s *solver) reduceClauses() {
	rank := func(c clause) int64 { return int64(c.levels) + (s.deadEnds-c.lastUsed)/1000 }
	ranks := make([]int64, len(s.clauses))
	for i, c := range s.clauses {
		ranks[i] = rank(c)
	}
	slices.Sort(ranks)
	limit := ranks[2*len(ranks)/3]

	causes := map[int]*cause{}
	for _, l := range s.trail {
		if why := &s.facts[l.candidate()].cause; why.kind() == byClause {
			causes[why.number()] = why
		}
	}
	for l := range s.watchers {
		s.watchers[l] = s.watchers[l][:0]
	}
	all := s.clauses
	s.clauses = s.clauses[:0]
	for number, c := range all {
		if why := causes[number]; why != nil {
			*why = byClause.of(len(s.clauses))
		} else if rank(c) >= limit {
			continue
		}
		s.clauses = append(s.clauses, c)
		s.watch(len(s.clauses) - 1)
	}
	clear(all[len(s.clauses):])
}
