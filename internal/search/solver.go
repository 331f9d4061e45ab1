package search

import (
	"context"
	"math/bits"

	"sudoku.example/sudoku.git/internal/geom"
)

type solver struct {
	cover
	cells []uint8
	open  []uint32
	holds []bool
	trail []literal
	head  int
	steps int
}

func (s *solver) load(g *geom.Geometry, cells []uint8) {
	s.build(g, cells)
	s.cells = append(s.cells[:0], cells...)
	s.open = resized(s.open, len(s.members))
	s.holds = resized(s.holds, 2*len(s.candidates))
	for group, members := range s.members {
		s.open[group] = 1<<len(members) - 1
	}
}

func (s *solver) assign(l literal) {
	s.holds[l] = true
	s.trail = append(s.trail, l)
	s.toggle(l)
}

func (s *solver) toggle(l literal) {
	if c := &s.candidates[l.candidate()]; l.removes() {
		for i, group := range c.groups {
			s.open[group] ^= 1 << c.slots[i]
		}
	}
}

func (s *solver) run(ctx context.Context, budget int, yield func([]uint8) bool) (err error) {
	left := budget
	var visit func() bool
	visit = func() bool {
		if s.steps++; s.steps%1024 == 1 {
			if err = ctx.Err(); err != nil {
				return false
			}
		}
		best, fewest := -1, 99
		for group, open := range s.open {
			n := bits.OnesCount32(open)
			if n < fewest && (n != 1 || !s.holds[s.members[group][bits.TrailingZeros32(open)]]) {
				best, fewest = group, n
			}
		}
		if best < 0 {
			left = budget
			return yield(s.cells)
		}
		if fewest == 0 {
			if left--; left == 0 {
				err = ErrGaveUp
			}
			return left > 0
		}
		for rest := s.open[best]; rest != 0; rest &= rest - 1 {
			l := s.members[best][bits.TrailingZeros32(rest)]
			c := s.candidates[l.candidate()]
			s.head = len(s.trail)
			mark := s.head
			s.assign(l)
			s.cells[c.cell] = c.digit
			for _, group := range c.groups {
				for _, other := range s.members[group] {
					if other != l && !s.holds[other.not()] {
						s.assign(other.not())
					}
				}
			}
			if !visit() {
				return false
			}
			for _, undone := range s.trail[mark:] {
				s.holds[undone] = false
				s.toggle(undone)
			}
			s.trail = s.trail[:mark]
		}
		return true
	}
	visit()
	return err
}
