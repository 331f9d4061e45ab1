package logic

import "math/bits"

// maxPeers is the most peers that a cell has at any size.
const maxPeers = 64

// wing finds a pivot cell {x,y} that sees two pincers, {x,z} and {y,z}. One of the
// pincers must then be z. In an XYZ-wing the pivot is {x,y,z}, and may be z itself.
func (s *solver) wing(technique Technique, pivotSize int) bool {
	if s.shortcuts && !s.mayExclude(2) { // a wing is an aligned pair exclusion too
		return false
	}
	var pairs [maxHouses]uint32 // the positions of the cells with two candidates
	for cell, digits := range s.candidates[:s.Cells] {
		at, isPair := &s.locations[cell], oneIfPair(digits)
		pairs[at.house[0]] |= isPair << (at.pos[0] & 31)
		pairs[at.house[1]] |= isPair << (at.pos[1] & 31)
		pairs[at.house[2]] |= isPair << (at.pos[2] & 31)
	}
	var buffer [maxPeers]int
	for pivot := range s.Cells {
		digits := s.candidates[pivot]
		if count(digits) != pivotSize {
			continue
		}
		s.spend(4)
		pincers := s.appendPincers(buffer[:0], pivot, &pairs)
		for i, a := range pincers {
			for _, b := range pincers[i+1:] {
				first, second := s.candidates[a], s.candidates[b]
				z := first & second
				if first^second != digits&^z || !single(z) { // apart from z, the pincers must hold x and y
					continue
				}
				d := s.begin(technique)
				d.Digits, d.Subset, d.Cells = first|second, z, append(d.Cells, pivot, a, b)
				s.willRemoveSeeing(d.Cells[3-pivotSize:], lowest(z)) // with the pivot only if it has z
				if s.offer() {
					return true
				}
			}
		}
	}
	return false
}

// appendPincers appends, in peer order, the pairs that have all but one of the pivot's digits.
func (b *board) appendPincers(pincers []int, pivot int, pairs *[maxHouses]uint32) []int {
	digits, at := b.candidates[pivot], &b.locations[pivot]
	x, y, z := lowest(digits), lowest(digits&(digits-1)), (bits.Len32(digits)-1)&31
	// For a pivot of two digits, z is y again.
	var fitting [3]uint32
	for kind, house := range at.house {
		places := &b.places[house]
		fit := places[x] ^ places[y] // exactly one of x and y
		if z != y {
			fit = places[x]&places[y] | fit&places[z] // two of the three
		}
		fitting[kind] = fit & pairs[house]
	}
	inRow, inColumn := b.boxInLines(at)
	fitting[1] &^= inRow
	fitting[2] &^= inColumn
	if fitting[1]|fitting[2] == 0 {
		return pincers // within one box, a wing is a naked triplet
	}
	for kind, house := range at.house {
		pincers = b.appendCells(pincers, int(house), fitting[kind])
	}
	return pincers
}
