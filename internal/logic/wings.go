package logic

import "math/bits"

// maxPeers is the most peers that a cell has at any size.
const maxPeers = 64

// wing finds a pivot whose every candidate puts z in a pincer or in itself.
func (s *solver) wing(technique Technique, pivotSize int) bool {
	var pairs [maxHouses]uint32 // the positions of the cells with two candidates
	for cell, digits := range s.cands[:s.Cells] {
		at, isPair := &s.spots[cell], atMostOne(digits&(digits-1))&^atMostOne(digits)
		pairs[at.house[0]] |= isPair << (at.pos[0] & 31)
		pairs[at.house[1]] |= isPair << (at.pos[1] & 31)
		pairs[at.house[2]] |= isPair << (at.pos[2] & 31)
	}
	var room [maxPeers]int
	for pivot := range s.Cells {
		digits := s.cands[pivot]
		if count(digits) != pivotSize {
			continue
		}
		s.spend(4)
		pincers := s.appendPincers(room[:0], pivot, &pairs)
		for i, a := range pincers {
			for _, b := range pincers[i+1:] {
				first, second := s.cands[a], s.cands[b]
				z := first & second
				if first^second != digits&^z || !single(z) {
					continue
				}
				d := s.begin(technique)
				d.Digits, d.Subset, d.Cells = first|second, z, append(d.Cells, pivot, a, b)
				s.willRemoveSeeing(d.Cells[3-pivotSize:], lowest(z))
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
	digits, at := b.cands[pivot], &b.spots[pivot]
	x, y, z := lowest(digits), lowest(digits&(digits-1)), (bits.Len32(digits)-1)&31
	var fitting [3]uint32
	for kind, house := range at.house {
		places := &b.places[house]
		fit := places[x] ^ places[y]
		if z != y {
			fit = places[x]&places[y] | fit&places[z]
		}
		fitting[kind] = fit & pairs[house]
	}
	box := int(at.house[0])*b.Size + int(at.pos[0])
	fitting[1] &^= b.overlaps[1][box].inCross
	fitting[2] &^= b.overlaps[0][box].inCross
	if fitting[1]|fitting[2] == 0 {
		return pincers // within one box, a wing is a naked triplet
	}
	for kind, house := range at.house {
		pincers = b.appendCells(pincers, int(house), fitting[kind])
	}
	return pincers
}
