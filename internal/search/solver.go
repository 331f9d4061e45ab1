package search

import (
	"context"
	"math/bits"

	"sudoku.example/sudoku.git/internal/geom"
)

// solver holds one search. It uses no floating point, so that it takes the same
// path on every machine.
type solver struct {
	cover
	learner
	g     *geom.Geometry
	cells []uint8

	open     []uint32  // for each group, a bit for each member not removed
	settled  []bool    // for each group, whether a member is placed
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

// A cause is a kind in two bits, under the number of a thing of that kind.
type cause uint32

const (
	guessed  cause = iota
	byRival        // a literal placed another member of a group
	byGroup        // a group has no other member left
	byClause       // a learnt clause has no other literal left
)

func (c cause) of(number int) cause { return c | cause(number)<<2 }
func (c cause) kind() cause         { return c & 3 }
func (c cause) number() int         { return int(c >> 2) }

// load starts a search. The solver's memory is reused.
func (s *solver) load(g *geom.Geometry, cells []uint8) {
	s.build(g, cells)
	s.forget(len(s.candidates))
	s.g, s.cells = g, append(s.cells[:0], cells...)
	s.open = resized(s.open, len(s.members))
	s.settled = resized(s.settled, len(s.members))
	s.holds = resized(s.holds, 2*len(s.candidates))
	s.facts = resized(s.facts, len(s.candidates))
	s.trail, s.guesses, s.followed, s.floor = s.trail[:0], s.guesses[:0], 0, 0
	for group, members := range s.members {
		s.open[group] = 1<<len(members) - 1
	}
}

// run is Solutions for a loaded grid, with a budget of dead ends for each solution.
func (s *solver) run(ctx context.Context, budget int, yield func([]uint8) bool) error {
	for group, open := range s.open {
		if open == 0 {
			return ctx.Err()
		}
		s.placeLast(group)
	}
	for turn, left := 0, budget; ; turn++ {
		if turn%256 == 0 && ctx.Err() != nil {
			return ctx.Err()
		}
		failed, why, ok := s.propagate()
		switch {
		case ok && s.guess():
			continue
		case ok:
			if left = budget; !yield(s.cells) || !s.turnBack() {
				return nil
			}
		case left == 0:
			return ErrGaveUp
		case budget-left == crowdingDelay && s.crowded():
			return nil
		case len(s.guesses) == s.floor:
			if left--; !s.turnBack() {
				return nil
			}
		default:
			left--
			s.learn(failed, why)
		}
	}
}

func (s *solver) assign(l literal, why cause) {
	s.holds[l] = true
	s.facts[l.candidate()] = fact{int32(len(s.guesses)), why}
	s.trail = append(s.trail, l)
	c := &s.candidates[l.candidate()]
	if l.removes() {
		for i, group := range &c.groups {
			s.open[group] &^= 1 << (c.slots[i] & 31)
		}
		return
	}
	s.cells[c.cell] = c.digit
	for _, group := range &c.groups {
		s.settled[group] = true
	}
}

// placeLast places the member of a group that has only one left.
func (s *solver) placeLast(group int) {
	if open := s.open[group]; open&(open-1) == 0 && !s.settled[group] {
		s.assign(s.members[group][bits.TrailingZeros32(open)], byGroup.of(group))
	}
}

// propagate follows the singles and the learnt clauses. At a dead end it returns
// a literal that has a cause, although its opposite holds.
func (s *solver) propagate() (failed literal, why cause, ok bool) {
	for s.followed < len(s.trail) {
		l := s.trail[s.followed]
		s.followed++
		c := &s.candidates[l.candidate()]
		for i, group := range &c.groups {
			open := s.open[group]
			switch {
			case !l.removes():
				for rest := open &^ (1 << c.slots[i]); rest != 0; rest &= rest - 1 {
					rival := s.members[group][bits.TrailingZeros32(rest)]
					if s.holds[rival] {
						return rival.not(), byRival.of(int(l)), false
					}
					s.assign(rival.not(), byRival.of(int(l)))
				}
			case open == 0:
				return l.not(), byGroup.of(int(group)), false
			default:
				s.placeLast(int(group))
			}
		}
		if len(s.watchers[l.not()]) > 0 {
			if failed, why, ok = s.followClauses(l.not()); !ok {
				return failed, why, false
			}
		}
	}
	return 0, 0, true
}

// guess places a candidate on a new level, unless the grid is full.
func (s *solver) guess() bool {
	choice, found := s.hottest()
	if !found {
		choice, found = s.tightest()
	}
	if found {
		s.guesses = append(s.guesses, len(s.trail))
		s.assign(choice, guessed)
	}
	return found
}

// hottest returns the undecided candidate with the most heat, if any has some.
func (s *solver) hottest() (choice literal, found bool) {
	var most uint64
	for c, heat := range s.heat {
		if l := placed(c); heat > most && !s.holds[l] && !s.holds[l.not()] {
			choice, most = l, heat
		}
	}
	return choice, most > 0
}

// tightest returns the first member of the unsettled group with the fewest.
func (s *solver) tightest() (choice literal, found bool) {
	fewest := geom.MaxSize + 1
	for group, open := range s.open {
		if n := bits.OnesCount32(open); n < fewest && !s.settled[group] {
			choice, found, fewest = s.members[group][bits.TrailingZeros32(open)], true, n
			if n == 2 {
				break
			}
		}
	}
	return choice, found
}

// turnBack replaces the last guess, which leads to no more solutions, by its
// opposite. It reports false if there is no guess left.
func (s *solver) turnBack() bool {
	if len(s.guesses) == 0 {
		return false
	}
	s.floor = len(s.guesses) - 1
	last := s.trail[s.guesses[s.floor]]
	s.jumpTo(s.floor)
	s.assign(last.not(), guessed)
	return true
}

// jumpTo undoes every level above the given one.
func (s *solver) jumpTo(level int) {
	if level >= len(s.guesses) {
		return
	}
	start := s.guesses[level]
	for _, l := range s.trail[start:] {
		s.holds[l] = false
		c := &s.candidates[l.candidate()]
		for i, group := range &c.groups {
			if l.removes() {
				s.open[group] |= 1 << (c.slots[i] & 31)
			} else {
				s.settled[group] = false
			}
		}
	}
	s.trail, s.guesses, s.followed = s.trail[:start], s.guesses[:level], start
}
