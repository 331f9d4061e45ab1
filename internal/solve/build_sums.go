package solve

import (
	"encoding/binary"
	"math/bits"

	"sudoku.example/sudoku.git/internal/rule"
)

// This file turns a sum into propagators.

// A derived sum earns its cost only if it is short, or its total is extreme.
const (
	maxDerivedParts = 3
	maxDerivedCells = 5
)

// isNew reports whether a sum has not been seen, either way round.
func (b *builder) isNew(sum rule.Sum) bool {
	sign := min(max(sum.Weights[0], -1), 1)
	b.name = binary.AppendVarint(b.name[:0], int64(sign*sum.Total))
	for i, cell := range sum.Cells {
		b.name = binary.AppendVarint(binary.AppendVarint(b.name, int64(cell)), int64(sign*sum.Weights[i]))
	}
	if b.known[string(b.name)] {
		return false
	}
	b.known[string(b.name)] = true
	return true
}

// addSum adds a sum as a cage if its cells are distinct, and otherwise in parts that are.
func (b *builder) addSum(sum rule.Sum, derived bool) {
	mustBeShort := derived && !isExtreme(sum, b.size)
	if mustBeShort && len(sum.Cells) > maxDerivedCells || !b.isNew(sum) {
		return
	}
	parts := b.parts(sum)
	if mustBeShort && len(parts) > maxDerivedParts {
		return
	}
	cells := b.room(len(sum.Cells))
	for i, p := range parts {
		if cells = append(cells, p.cells...); len(p.cells) > 1 {
			parts[i].group = b.group(p.cells)
		}
	}
	isCage := len(parts) == 1 && abs(parts[0].weight) == 1
	if isCage || derived {
		b.cages = append(b.cages, cells)
	} else {
		for _, cell := range cells {
			b.halves[cell] = true
		}
	}
	if isCage {
		b.addRule(&cage{parts[0].group, parts[0].weight * sum.Total}, cells)
	}
	if !isCage || b.size > smallSize { // where a cage's own reasoning is weak
		b.addRule(&linear{parts, sum.Total, make([]term, len(cells))}, cells)
	}
}

// parts splits a sum greedily, taking the largest part that it finds each time.
func (b *builder) parts(sum rule.Sum) (parts []part) {
	// Bit j of joins[i] says that two terms can be in one part. A long sum goes 64 terms at a time.
	var joins [64]uint64
	for from := 0; from < len(sum.Cells); from += len(joins) {
		cells, weights := sum.Cells[from:min(from+len(joins), len(sum.Cells))], sum.Weights[from:]
		for i, p := range cells {
			joins[i] = 0
			for j, q := range cells {
				joins[i] |= uint64(oneIf(weights[i] == weights[j])&oneIf(b.sees.has(p, q))) << j
			}
		}
		for left := uint64(1)<<len(cells) - 1; left != 0; {
			var best uint64
			for firsts := left; firsts != 0; firsts &= firsts - 1 {
				found := grow(&joins, bits.TrailingZeros64(firsts), left)
				if bits.OnesCount64(found) > bits.OnesCount64(best) {
					best = found
				}
			}
			p := part{group: group{cells: b.room(bits.OnesCount64(best))}, weight: weights[bits.TrailingZeros64(best)]}
			for left &^= best; best != 0; best &= best - 1 {
				p.cells = append(p.cells, uint16(cells[bits.TrailingZeros64(best)]))
			}
			parts = append(parts, p)
		}
	}
	return parts
}

// grow starts a part from one term, and keeps adding the term that leaves the most others to add.
func grow(joins *[64]uint64, term int, among uint64) (found uint64) {
	for {
		if found, among = found|1<<term, among&joins[term]; among == 0 {
			return found
		}
		most := -1
		for rest := among; rest != 0; rest &= rest - 1 {
			next := bits.TrailingZeros64(rest)
			if n := bits.OnesCount64(among & joins[next]); n > most {
				term, most = next, n
			}
		}
	}
}
