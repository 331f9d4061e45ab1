package solve

import "slices"

// A literal says that a cell holds one of some digits.
type literal struct {
	digits digitSet
	cell   uint16
}

// A clause says that one of its literals holds. It has at most one for each cell,
// and is looked at only when one of the first two becomes false.
type clause struct {
	start, end int // in literals
	used       int // the last conflict that it had a part in
	levels     int // how many its literals came from
}

// worth is how late a clause was used, less a cost for each level.
func (c *clause) worth(levelCost int) int { return c.used - levelCost*c.levels }

// A watch is one of the first two literals of a clause, in the list of its cell.
type watch struct {
	digits digitSet
	clause int32
	other  literal // of the clause, which needs no look while this holds
}

// clauses are what one search has learned.
type clauses struct {
	learned           []clause
	literals          []literal
	watches           [][]watch // of each cell
	clausesPropagated int       // how much of the trail has reached them
}

func (c *clauses) literalsOf(i int) []literal { return c.literals[c.learned[i].start:c.learned[i].end] }

func (c *clauses) addClause(added clause, literals []literal) {
	added.start, added.end = len(c.literals), len(c.literals)+len(literals)
	c.literals = append(c.literals, literals...)
	pair := c.literals[added.start:][:2]
	for i, l := range pair {
		c.watches[l.cell] = append(c.watches[l.cell], watch{l.digits, int32(len(c.learned)), pair[1-i]})
	}
	c.learned = append(c.learned, added)
}

func (c *clauses) clearClauses() {
	c.learned, c.literals = c.learned[:0], c.literals[:0]
	for cell := range c.watches {
		c.watches[cell] = c.watches[cell][:0]
	}
}

// forget drops some clauses, those of the least worth.
func (c *clauses) forget(some, levelCost int) {
	old, literals := c.learned, c.literals
	worths := make([]int, len(old))
	for i := range old {
		worths[i] = old[i].worth(levelCost)
	}
	slices.Sort(worths)
	c.clearClauses()
	for _, kept := range old {
		if kept.worth(levelCost) > worths[some-1] {
			c.addClause(kept, literals[kept.start:kept.end])
		}
	}
}

// propagateWithClauses is propagate, with the clauses last because they cost the most.
func (s *solver) propagateWithClauses() bool {
	for s.propagate() {
		if s.clausesPropagated == len(s.trail) {
			return true
		}
		for end := len(s.trail); s.clausesPropagated < end && len(s.trail) == end; s.clausesPropagated++ {
			if c := s.trail[s.clausesPropagated]; c.after == s.candidates[c.cell] && !s.visitWatches(c.cell) {
				s.pending = agenda{}
				return false
			}
		}
	}
	return false
}

// visitWatches finds another literal to watch for each that a cell has made false, or else applies the clause.
func (s *solver) visitWatches(cell uint16) bool {
	candidates, watches := s.candidates, s.watches[cell]
	d, visits, ok := candidates[cell], 0, true
	s.work += int64(len(watches) / 16)
next:
	for i := len(watches) - 1; i >= 0 && ok; i-- {
		w := &watches[i]
		if oneIf(w.digits&d != 0)|oneIf(candidates[w.other.cell]&^w.other.digits == 0) != 0 {
			continue
		}
		visits++
		literals := s.literalsOf(int(w.clause))
		other := literals[oneIf(literals[0].cell == cell)]
		if w.other = other; candidates[other.cell]&^other.digits == 0 {
			continue
		}
		for j := 2; j < len(literals); j++ {
			if l := literals[j]; candidates[l.cell]&l.digits != 0 {
				if candidates[l.cell]&^l.digits == 0 {
					w.other = l
					continue next
				}
				literals[0], literals[1], literals[j] = other, l, literal{w.digits, cell}
				s.watches[l.cell] = append(s.watches[l.cell], watch{l.digits, w.clause, other})
				*w, watches = watches[len(watches)-1], watches[:len(watches)-1]
				continue next
			}
		}
		s.cause = byClause.with(int(w.clause))
		ok = s.shrink(other.cell, other.digits)
	}
	s.watches[cell] = watches
	s.work += int64(visits / 2)
	return ok
}
