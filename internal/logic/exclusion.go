package logic

import (
	"math/bits"

	"sudoku.example/sudoku.git/internal/geom"
)

// An exclusionSearch finds aligned exclusion. It tries every way to fill two or three
// base cells against their excluders: the cells with few candidates that see them all.
// A way that leaves an excluder no candidate is impossible.
type exclusionSearch struct {
	small     [][]uint16       // the peers of each cell that are small enough to exclude
	excluders []uint16         // of the pair's later cell
	seen      [maxCells]uint64 // which of those each cell sees
	noPair    placeSets        // the last 9×9 board on which mayExclude found no pair
	noTriplet placeSets        // and no triplet
	unaligned geom.CellSet     // the cells of that board that lacked only a small base cell
}

// alignedExclusion looks at n base cells, two or three.
func (s *solver) alignedExclusion(technique Technique, n int) bool {
	if s.shortcuts && !s.mayExclude(n) {
		return false
	}
	e := &s.exclusion
	s.listSmallPeers(n)
	for second := range s.Cells {
		e.excluders = e.small[second]
		if len(e.excluders) < 2 {
			continue
		}
		s.spend(s.Cells / 2)
		if s.exhausted() {
			return false
		}
		clear(e.seen[:s.Cells])
		for i, excluder := range e.excluders {
			for _, peer := range s.Peers[excluder] {
				e.seen[peer] |= 1 << (i & 63)
			}
		}
		for first, common := range e.seen[:second] {
			if common&(common-1) == 0 || s.candidates[first] == 0 { // it takes two excluders
				continue
			}
			if n == 2 && s.exclude(technique, first, second, -1, common) || n == 3 && s.addThird(first, second, common) {
				return true
			}
		}
	}
	return false
}

func (s *solver) listSmallPeers(limit int) {
	e := &s.exclusion
	if e.small == nil {
		e.small = make([][]uint16, s.Cells)
		buffer := make([]uint16, s.Cells*len(s.Peers[0]))
		for cell, peers := range s.Peers {
			e.small[cell], buffer = buffer[:0:len(peers)], buffer[len(peers):]
		}
	}
	for cell, peers := range s.Peers {
		small, n := e.small[cell][:len(peers)], 0
		if s.candidates[cell] != 0 {
			for _, peer := range peers {
				small[n] = peer
				if uint(count(s.candidates[peer])-2) <= uint(limit-2) { // from 2 to limit: less wraps round
					n++
				}
			}
		}
		e.small[cell] = small[:n]
	}
}

// addThird tries each small peer of two base cells as the third. Common is the excluders that see both.
func (s *solver) addThird(first, second int, common uint64) bool {
	e := &s.exclusion
	for _, base := range [2]int{first, second} {
		s.spend(len(e.small[base]) / 2)
		for _, cell := range e.small[base] {
			third, shared := int(cell), common&e.seen[cell]
			if shared&(shared-1) == 0 || third == first || third == second || base == second && s.sees(third, first) {
				continue
			}
			if s.exclude(AlignedTriplet, first, second, third, shared) {
				return true
			}
		}
	}
	return false
}

// exclude removes the base candidates that no joint assignment uses. A pair has
// -1 for its third cell, and is treated as if that held a digit of its own.
func (s *solver) exclude(technique Technique, first, second, third int, shared uint64) bool {
	const spareDigit = 1 << 31
	as, bs, cs := s.candidates[first], s.candidates[second], uint32(spareDigit)
	if third >= 0 {
		cs = s.candidates[third]
	}
	var excluders [maxPeers]uint32
	n := 0
	for rest := shared; rest != 0; rest &= rest - 1 {
		digits := s.candidates[s.exclusion.excluders[bits.TrailingZeros64(rest)]]
		excluders[n] = digits
		if digits&^(as|bs|cs) == 0 {
			n++
		}
	}
	s.spend(1)
	if n == 0 {
		return false
	}
	s.spend(4)
	ab, ac, bc := s.clashMask(first, second), s.clashMask(first, third), s.clashMask(second, third)
	var usedA, usedB, usedC uint32
	for restA := as; restA != 0; restA &= restA - 1 {
		a := restA & -restA
		for restB := bs &^ (a & ab); restB != 0; restB &= restB - 1 {
			b := restB & -restB
			c := cs &^ (a&ac | b&bc)
			for _, digits := range excluders[:n] {
				left := digits &^ (a | b)
				c &^= keepIf(left, oneIfAtMostOne(left)) // the third cell may not take an excluder's last digit
				if left == 0 {
					c = 0
				}
			}
			if c != 0 {
				usedA, usedB, usedC = usedA|a, usedB|b, usedC|c
			}
		}
	}
	if usedA == as && usedB == bs && usedC == cs {
		return false
	}
	d := s.begin(technique)
	d.Digits, d.Subset, d.Cells = s.all, s.all, append(d.Cells, first, second)
	s.willRemove(first, ^usedA)
	s.willRemove(second, ^usedB)
	if third >= 0 {
		d.Cells = append(d.Cells, third)
		s.willRemove(third, ^usedC)
	}
	for ; shared != 0; shared &= shared - 1 {
		if cell := s.exclusion.excluders[bits.TrailingZeros64(shared)]; s.candidates[cell]&^(as|bs|cs) == 0 {
			d.Helpers = append(d.Helpers, int(cell))
		}
	}
	return s.offer()
}

// clashMask holds the digits that two cells cannot share: all or none.
func (l *houseIndex) clashMask(a, b int) uint32 {
	if b >= 0 && l.sees(a, b) {
		return l.all
	}
	return 0
}
