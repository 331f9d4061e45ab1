package main

import (
	"math/bits"

	"sudoku.example/sudoku.git/internal/lanes/layout"
)

// Nodes become planes in two moves. The first transposes bytes, which leaves
// eight vectors for each byte of a node: vector g holds that byte of lanes g,
// g+8, g+16 and so on. The second transposes bits among those eight vectors.

const (
	segmentBytes  = 16
	segmentStride = 8 * segmentBytes * layout.NodeBytes // a segment holds 128 lanes
)

// gatherBytes is the first move, for one chunk of every eighth node.
func gatherBytes(p *program) {
	const nodes, bytes = 1, 2
	side := min(segmentBytes, p.target.vectorBytes)
	for first := 0; first < layout.ChunkBytes; first += side {
		p.transposeBytes(side, func(i int) *value {
			return p.add(value{op: opGather, at: address{nodes, 8*i*layout.NodeBytes + first}})
		}, func(i int, v *value) { p.store(bytes, 8*(first+i), v) })
	}
}

// scatterBytes undoes gatherBytes.
func scatterBytes(p *program) {
	const nodes, bytes = 1, 2
	side := min(segmentBytes, p.target.vectorBytes)
	for first := 0; first < layout.ChunkBytes; first += side {
		p.transposeBytes(side, func(i int) *value { return p.load(bytes, 8*(first+i)) }, func(i int, v *value) {
			p.add(value{op: opScatter, at: address{nodes, 8*i*layout.NodeBytes + first}, args: []*value{v}})
		})
	}
}

// transposeBits is the second move, for one byte, in place. It undoes itself.
func transposeBits(p *program) {
	const planes = 1
	p.store(planes, 0, p.transposeSquares(p.loadRun(planes, 0, 8), 1)...)
}

// transposeSquares transposes each 8×8 square of fields that are width bits wide,
// by swapping its off-diagonal quarters, then theirs, then theirs.
func (p *program) transposeSquares(rows []*value, width int) []*value {
	for apart := 4; apart > 0; apart /= 2 {
		distance := apart * width
		low := p.load(workspace, layout.Masks+bits.TrailingZeros(uint(distance)))
		for i := range rows {
			a, b := rows[i], rows[i|apart]
			switch {
			case i&apart != 0:
			case p.target.ternary: // where either is one instruction
				rows[i] = p.either(low, a, p.shift(opShiftLeft, b, distance))
				rows[i|apart] = p.either(low, p.shift(opShiftRight, a, distance), b)
			default:
				differ := p.and(p.xor(p.shift(opShiftRight, a, distance), b), low)
				rows[i], rows[i|apart] = p.xor(a, p.shift(opShiftLeft, differ, distance)), p.xor(b, differ)
			}
		}
	}
	return rows
}

// transposeBytes transposes the square of bytes in each segment of side vectors.
func (p *program) transposeBytes(side int, get func(int) *value, put func(int, *value)) {
	rows := make([]*value, side)
	if side < segmentBytes {
		for i := range rows {
			rows[i] = get(i)
		}
		for i, v := range p.transposeSquares(rows, 8) {
			put(i, v)
		}
		return
	}
	// Zipping rows 8, 4, 2 and then 1 apart transposes them. Two such rounds
	// touch only four rows, which keeps few registers in use.
	zip := func(i, j int) {
		rows[i], rows[j] = p.apply(opZipLow, rows[i], rows[j]), p.apply(opZipHigh, rows[i], rows[j])
	}
	zipFour := func(first, apart int) {
		zip(first, first+2*apart)
		zip(first+apart, first+3*apart)
		zip(first, first+apart)
		zip(first+2*apart, first+3*apart)
	}
	for first := range 4 {
		for i := first; i < side; i += 4 {
			rows[i] = get(i)
		}
		zipFour(first, 4)
	}
	for first := 0; first < side; first += 4 {
		zipFour(first, 1)
		for i := first; i < first+4; i++ {
			put(i, rows[i])
		}
	}
}
