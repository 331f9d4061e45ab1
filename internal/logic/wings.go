package logic

// maxPeers is the most peers that a cell has at any size.
const maxPeers = 64

// wing finds a pivot whose every candidate puts z in a pincer or in itself.
func (s *solver) wing(technique Technique, pivotSize int) bool {
	var pincers [maxPeers + 1]uint16
	for pivot := range s.Cells {
		digits := s.cands[pivot]
		if count(digits) != pivotSize {
			continue
		}
		s.spend(s.Size / 2)
		n := 0
		for _, peer := range s.Peers[pivot] {
			pincers[n] = peer
			if pair := s.cands[peer]; count(pair)<<8|count(pair&digits) == 2<<8|(pivotSize-1) {
				n++
			}
		}
		for i, a := range pincers[:n] {
			for _, b := range pincers[i+1 : n] {
				first, second := s.cands[a], s.cands[b]
				z := first & second
				if !single(z) || first^second != digits&^z {
					continue
				}
				d := s.begin(technique)
				d.Digits, d.Subset, d.Cells = first|second, z, append(d.Cells, pivot, int(a), int(b))
				s.willRemoveSeeing(d.Cells[3-pivotSize:], z)
				if s.offer() {
					return true
				}
			}
		}
	}
	return false
}
