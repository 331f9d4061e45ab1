package search

import (
	"context"
	"math/bits"

	"sudoku.example/sudoku.git/internal/geom"
)

// solver holds one search. Each guess opens a level, and all that follows from it
// belongs to that level. It uses no floating point, so that it takes the same path
// on every machine.
type solver struct {
	cover
	learner
	g     *geom.Geometry
	cells []uint8

	open     []uint32  // for each constraint, a bit for each member not removed
	settled  []bool    // for each constraint, whether a member is placed
	holds    []bool    // for each literal
	facts    []fact    // for each candidate that is placed or removed
	trail    []literal // what holds, oldest first
	followed int       // how much of the trail has had its effects
	guesses  []int     // where each level starts on the trail

	// floor is the level that the search may not jump below. The levels up to
	// it record which solutions were given already, so no clause has to.
	floor int
}

// fact says when and why a candidate was placed or removed.
type fact struct {
	level int32
	cause cause
}

// A cause is why a literal holds. Its lowest two bits are one of the kinds below,
// and the rest is the number of the literal, constraint or clause.
type cause uint32

const (
	guessed      cause = iota
	byRival            // a literal placed another member of a constraint
	byConstraint       // a constraint has no other member left
	byClause           // a learnt clause has no other literal left
)

func (c cause) of(number int) cause { return c | cause(number)<<2 }
func (c cause) kind() cause         { return c & 3 }
func (c cause) number() int         { return int(c >> 2) }

// load starts a search. The solver's memory is reused.
func (s *solver) load(g *geom.Geometry, cells []uint8) {
	s.build(g, cells)
	s.reset(len(s.candidates))
	s.g, s.cells = g, append(s.cells[:0], cells...)
	s.open = resized(s.open, len(s.members))
	s.settled = resized(s.settled, len(s.members))
	s.holds = resized(s.holds, 2*len(s.candidates))
	s.facts = resized(s.facts, len(s.candidates))
	s.trail, s.guesses, s.followed, s.floor = s.trail[:0], s.guesses[:0], 0, 0
	for constraint, members := range s.members {
		s.open[constraint] = 1<<len(members) - 1
	}
}

// run is Solutions for a loaded grid, with a budget of dead ends for each solution.
func (s *solver) run(ctx context.Context, budget int, yield func([]uint8) bool) error {
	for constraint, open := range s.open {
		if open == 0 {
			return ctx.Err()
		}
		s.placeLast(constraint)
	}
	for turn, left := 0, budget; ; turn++ {
		if turn%256 == 0 && ctx.Err() != nil {
			return ctx.Err()
		}
		failed, why, ok := s.propagate()
		switch {
		case ok && s.guess():
			continue
		case ok: // the grid is full
			left = budget
			if !yield(s.cells) || !s.flipLastGuess() {
				return nil
			}
		case left == 0:
			return ErrGaveUp
		case budget-left == pigeonholeDelay && s.failsPigeonhole():
			return nil
		case len(s.guesses) == s.floor: // there is no level to jump back to
			left--
			if !s.flipLastGuess() {
				return nil
			}
		default:
			left--
			s.learn(failed, why)
		}
	}
}

// assign makes a literal hold. Its further effects wait for propagate.
func (s *solver) assign(l literal, why cause) {
	s.holds[l] = true
	s.facts[l.candidate()] = fact{int32(len(s.guesses)), why}
	s.trail = append(s.trail, l)
	c := &s.candidates[l.candidate()]
	if l.removes() {
		for i, constraint := range &c.constraints {
			s.open[constraint] &^= 1 << (c.slots[i] & 31) // the mask spares a test for long shifts
		}
		return
	}
	s.cells[c.cell] = c.digit
	for _, constraint := range &c.constraints {
		s.settled[constraint] = true
	}
}

// placeLast places the member of a constraint that has only one left.
func (s *solver) placeLast(constraint int) {
	open := s.open[constraint]
	if hasAtMostOneBit(open) && !s.settled[constraint] {
		s.assign(s.members[constraint][bits.TrailingZeros32(open)], byConstraint.of(constraint))
	}
}

// hasAtMostOneBit works because x & (x-1) is x without its lowest set bit.
func hasAtMostOneBit(x uint32) bool { return x&(x-1) == 0 }

// propagate follows the singles and the learnt clauses. At a dead end it returns
// a literal that has a cause, although its opposite holds.
func (s *solver) propagate() (failed literal, why cause, ok bool) {
	for s.followed < len(s.trail) {
		l := s.trail[s.followed]
		s.followed++
		c := &s.candidates[l.candidate()]
		for i, constraint := range &c.constraints {
			open := s.open[constraint]
			switch {
			case !l.removes():
				for rest := open &^ (1 << c.slots[i]); rest != 0; rest &= rest - 1 {
					rival := s.members[constraint][bits.TrailingZeros32(rest)]
					if s.holds[rival] {
						return rival.not(), byRival.of(int(l)), false
					}
					s.assign(rival.not(), byRival.of(int(l)))
				}
			case open == 0:
				return l.not(), byConstraint.of(int(constraint)), false
			default:
				s.placeLast(int(constraint))
			}
		}
		if len(s.watchers[l.not()]) > 0 {
			failed, why, ok = s.propagateClauses(l.not())
			if !ok {
				return failed, why, false
			}
		}
	}
	return 0, 0, true
}

// guess places a candidate on a new level, unless the grid is full.
func (s *solver) guess() bool {
	choice, found := s.mostActive()
	if !found {
		choice, found = s.mostConstrained()
	}
	if found {
		s.guesses = append(s.guesses, len(s.trail))
		s.assign(choice, guessed)
	}
	return found
}

// mostActive returns the undecided candidate with the most activity, if any has some.
func (s *solver) mostActive() (choice literal, found bool) {
	var most uint64
	for c, activity := range s.activity {
		if l := placed(c); activity > most && !s.holds[l] && !s.holds[l.not()] {
			choice, most = l, activity
		}
	}
	return choice, most > 0
}

// mostConstrained returns the first member of the unsettled constraint with
// the fewest.
func (s *solver) mostConstrained() (choice literal, found bool) {
	fewest := geom.MaxSize + 1
	for constraint, open := range s.open {
		if n := bits.OnesCount32(open); n < fewest && !s.settled[constraint] {
			choice, found, fewest = s.members[constraint][bits.TrailingZeros32(open)], true, n
			if n == 2 {
				break
			}
		}
	}
	return choice, found
}

// flipLastGuess replaces the last guess, which leads to no more solutions, by its
// opposite. It reports false if there is no guess left.
func (s *solver) flipLastGuess() bool {
	if len(s.guesses) == 0 {
		return false
	}
	s.floor = len(s.guesses) - 1
	last := s.trail[s.guesses[s.floor]]
	s.backjump(s.floor)
	s.assign(last.not(), guessed)
	return true
}

// backjump undoes every level above the given one.
func (s *solver) backjump(level int) {
	if level >= len(s.guesses) {
		return
	}
	start := s.guesses[level]
	for _, l := range s.trail[start:] {
		s.holds[l] = false
		c := &s.candidates[l.candidate()]
		for i, constraint := range &c.constraints {
			if l.removes() {
				s.open[constraint] |= 1 << (c.slots[i] & 31)
			} else {
				s.settled[constraint] = false
			}
		}
	}
	s.trail, s.guesses, s.followed = s.trail[:start], s.guesses[:level], start
}
