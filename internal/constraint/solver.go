// Package constraint solves variants. It knows only the primitives of a
// [rule.Model]: it narrows the candidates by each until nothing changes, and then
// branches where the search has failed most. docs/solver.md explains the method.
package constraint

import (
	"math/bits"
)

// A domain is the values that a variable can still take, with bit v for value v.
// The first variables are the cells. The rest are the totals of groups of cells.
type domain = uint64

func isSingle(d domain) bool { return d&(d-1) == 0 }
func least(d domain) int     { return bits.TrailingZeros64(d) }
func greatest(d domain) int  { return bits.Len64(d) - 1 }
func count(d domain) int     { return bits.OnesCount64(d) }

// A propagator narrows domains by one constraint, and returns false if that cannot hold.
type propagator interface{ propagate(s *Solver) bool }

// Solver searches the grids of one model, on one goroutine.
type Solver struct {
	size, cells int
	allDigits   domain
	start       []domain

	peers       [][]uint16 // of each cell: those that must differ from it
	arcs        [][]arc    // of each cell: its pairs
	propagators []propagator
	// watchers has a row of len(pending) words for each variable, with a bit for each propagator that reads it.
	watchers []uint64
	// firstActivity starts the search at the cells with the most rules.
	firstActivity []uint32

	domains []domain
	pending []uint64 // the propagators whose variables have changed
	changed []uint16 // the cells that their peers and pairs have yet to hear of
	cache   *cache

	search
}

// An arc is one direction of a pair: allowed[d] has the other cell's digits when this one holds d.
type arc struct {
	other   uint16
	allowed []domain
}

// narrow leaves a variable only the values of keep, and reports whether any remain.
func (s *Solver) narrow(variable uint16, keep domain) bool {
	return s.domains[variable]&^keep == 0 || s.shrink(variable, keep)
}

// shrink is narrow where the domain is known to lose a value.
func (s *Solver) shrink(variable uint16, keep domain) bool {
	d := s.domains[variable] & keep
	if d == 0 {
		return false
	}
	s.domains[variable] = d
	watchers := s.watchers[int(variable)*len(s.pending):][:len(s.pending)]
	for i, word := range watchers {
		s.pending[i] |= word
	}
	if int(variable) < s.cells && (isSingle(d) || len(s.arcs[variable]) > 0) {
		s.changed = append(s.changed, variable)
	}
	return true
}

// propagate narrows until nothing changes, cheap constraints first, and reports whether all can hold.
func (s *Solver) propagate() bool {
	for s.tellNeighbours() {
		word := 0
		for word < len(s.pending) && s.pending[word] == 0 {
			word++
		}
		if word == len(s.pending) {
			return true
		}
		next := least(s.pending[word])
		s.pending[word] &^= 1 << next
		s.running = word*64 + next
		s.work++
		if !s.propagators[s.running].propagate(s) {
			break
		}
	}
	clear(s.pending)
	s.changed = s.changed[:0]
	return false
}

// settled tells propagate that the running propagator need not see its own changes.
func (s *Solver) settled() { s.pending[s.running/64] &^= 1 << (s.running % 64) }

// tellNeighbours passes each changed cell on to its peers and pairs.
func (s *Solver) tellNeighbours() bool {
	domains := s.domains
	for len(s.changed) > 0 {
		cell := s.changed[len(s.changed)-1]
		s.changed = s.changed[:len(s.changed)-1]
		d := domains[cell]
		if isSingle(d) {
			for _, peer := range s.peers[cell] {
				if domains[peer]&d != 0 && !s.shrink(peer, ^d) {
					return false
				}
			}
		}
		for _, arc := range s.arcs[cell] {
			var supported domain
			for rest := d; rest != 0; rest &= rest - 1 {
				supported |= arc.allowed[least(rest)]
			}
			if !s.narrow(arc.other, supported) {
				return false
			}
		}
	}
	return true
}

func (s *Solver) union(cells []uint16) (digits domain) {
	for _, cell := range cells {
		digits |= s.domains[cell]
	}
	return digits
}
