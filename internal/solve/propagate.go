package solve

import "math/bits"

// A propagator narrows candidates by one constraint, and returns false if that cannot hold.
type propagator interface{ propagate(s *solver) bool }

// state is the candidates, and what has yet to follow from them.
type state struct {
	candidates []digitSet
	trail      []change
	propagated int    // how much of the trail has reached peers and pairs
	pending    agenda // the propagators whose cells have changed
	running    int    // the propagator
	cause      cause  // of the changes now being made

	// Scratch.
	touched    []uint16
	copied     []digitSet
	openCells  [32]uint16
	openDigits [32]digitSet
}

// A change is a cell's loss of some candidates.
type change struct {
	before, after digitSet
	cause
	cell uint16
}

// A cause says why a cell lost candidates: a kind, and above it a number.
type cause uint32

// The kinds of cause, and what their numbers are.
const (
	byChoice     cause = iota
	byPeer             // a cell
	byArc              // a cell, and above cellBits one of its arcs
	byHouse            // a propagator that has found a hidden single
	byClause           // a clause
	byPropagator       // a propagator

	kindBits = 3
	cellBits = 11
)

func (c cause) with(number int) cause { return c | cause(number)<<kindBits }
func (c cause) kind() cause           { return c % (1 << kindBits) }
func (c cause) number() int           { return int(c >> kindBits) }
func (c cause) source() uint16        { return uint16(c.number() % (1 << cellBits)) }

// An agenda has a bit for each propagator. If there are more than agendaBits, they share bits.
type agenda [4]uint64

const agendaBits = 64 * len(agenda{})

func (a *agenda) add(i int)    { a[uint(i)/64%4] |= 1 << (uint(i) % 64) }
func (a *agenda) remove(i int) { a[uint(i)/64%4] &^= 1 << (uint(i) % 64) }

func (a *agenda) addAll(b *agenda) {
	a[0] |= b[0]
	a[1] |= b[1]
	a[2] |= b[2]
	a[3] |= b[3]
}

// next returns the first bit at or after from, going round, or -1 if there is none.
func (a *agenda) next(from uint) int {
	at := from / 64 % 4
	word := a[at] >> (from % 64) << (from % 64)
	for range len(a) + 1 {
		if word != 0 {
			return int(at)*64 + bits.TrailingZeros64(word)
		}
		at = (at + 1) % 4
		word = a[at]
	}
	return -1
}

// An arc is one direction of a pair.
type arc struct {
	other         uint16
	forward, back supports
}

// supports gives the digits that one cell of a pair may hold, for each nine digits of the other.
type supports [][smallSets]digitSet

func (t supports) of(d digitSet) (supported digitSet) {
	for i := range t {
		supported |= t[i][d%smallSets]
		d >>= smallSize
	}
	return supported
}

// narrow leaves a cell only the digits of keep, and reports whether any remain.
func (s *solver) narrow(cell uint16, keep digitSet) bool {
	return s.candidates[cell]&^keep == 0 || s.shrink(cell, keep)
}

// shrink is narrow where the cell is known to lose a digit.
func (s *solver) shrink(cell uint16, keep digitSet) bool {
	d, n := s.candidates[cell], len(s.trail)
	keep &= d
	s.candidates[cell] = keep
	s.pending.addAll(&s.watchers[cell])
	s.trail = append(s.trail, change{d, keep, s.cause, cell})
	s.trail = s.trail[:n+(oneIf(isSingle(keep))|int(s.trailsAll[cell]))]
	return keep != 0
}

// propagate narrows until nothing changes, and reports whether all the rules can hold.
// If not, either the last change emptied a cell, or the running propagator failed.
func (s *solver) propagate() bool {
	for bit := 0; s.propagated == len(s.trail) || s.propagateChanges(); bit++ {
		if bit = s.pending.next(uint(bit)); bit < 0 {
			return true
		}
		s.pending.remove(bit)
		if !s.run(bit) {
			break
		}
	}
	s.pending = agenda{}
	return false
}

// run runs the propagators of one bit of the agenda. Each may count on placed digits being gone from their peers.
func (s *solver) run(bit int) bool {
	for i := bit; i < len(s.propagators); i += agendaBits {
		if i != bit && !s.propagateChanges() {
			return false
		}
		s.running, s.cause = i, byPropagator.with(i)
		s.work++
		if !s.propagators[i].propagate(s) {
			return false
		}
	}
	return true
}

// settled says that the running propagator need not see its own changes.
func (s *solver) settled() {
	if len(s.propagators) <= agendaBits {
		s.pending.remove(s.running)
	}
}

// propagateChanges passes each change on to the cell's peers and pairs.
func (s *solver) propagateChanges() bool {
	for ; s.propagated < len(s.trail); s.propagated++ {
		cell := s.trail[s.propagated].cell
		d := s.candidates[cell]
		if d != s.trail[s.propagated].after {
			continue // a later change of the cell does more
		}
		if isSingle(d) && !s.removeFromPeers(cell, d) {
			return false
		}
		arcs := s.arcs[cell]
		s.work += int64(len(arcs) / 4)
		for i := range arcs {
			s.cause = byArc.with(i<<cellBits | int(cell))
			if !s.narrow(arcs[i].other, arcs[i].forward.of(d)) {
				return false
			}
		}
	}
	return true
}

func (s *solver) removeFromPeers(cell uint16, digit digitSet) bool {
	candidates, touched, n := s.candidates, s.touched, 0
	for _, peer := range s.openPeers[cell] {
		touched[n] = peer
		n += oneIf(candidates[peer]&digit != 0)
	}
	s.work++
	s.cause = byPeer.with(int(cell))
	for _, peer := range touched[:n] {
		if !s.shrink(peer, ^digit) {
			return false
		}
	}
	return true
}

// emptied returns the last change if it left its cell no candidate, or else nil.
func (s *solver) emptied() *change {
	if n := len(s.trail); n > 0 && s.trail[n-1].after == 0 {
		return &s.trail[n-1]
	}
	return nil
}

func (s *solver) union(cells []uint16) (digits digitSet) {
	candidates := s.candidates
	for _, cell := range cells {
		digits |= candidates[cell]
	}
	return digits
}
