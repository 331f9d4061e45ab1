package book

import (
	"crypto/sha256"
	"encoding/binary"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/internal/seen"
)

// invariant stands in for the canonical form, which large grids lack. It colours
// each row, column and digit by the colours that its clues meet, again and again
// (Weisfeiler and Leman), so no disguise changes it. Unrelated grids share it
// only if they are as regular as a full one.
func invariant(g sudoku.Grid) seen.Key {
	const rounds = 5
	size, cells := g.Size(), g.Digits()
	bandRows, stackCols := g.Shape().BoxRows(), g.Shape().BoxCols()
	rows, cols, digits := make([]uint64, size), make([]uint64, size), make([]uint64, size+1)
	var total uint64
	for range rounds {
		bands, stacks := make([]uint64, size), make([]uint64, size)
		boxes := make([]uint64, size)
		box := func(i int) int { return i/size/bandRows*bandRows + i%size/stackCols }
		colours := make([]uint64, len(cells))
		for i, digit := range cells {
			if digit != 0 {
				// A sum treats rows and columns alike, as transposing does.
				colours[i] = mix(mix(rows[i/size]) + mix(cols[i%size]) + mix(^digits[digit]))
				boxes[box(i)] += colours[i]
				bands[i/size/bandRows] += colours[i]
				stacks[i%size/stackCols] += colours[i]
			}
		}
		for i, digit := range cells {
			if digit != 0 {
				colour := mix(colours[i] + mix(^boxes[box(i)]) + mix(bands[i/size/bandRows]) + mix(stacks[i%size/stackCols]))
				rows[i/size] += colour
				cols[i%size] += colour
				digits[digit] += colour
				total += colour
			}
		}
	}
	return sha256.Sum256(binary.BigEndian.AppendUint64([]byte{byte(size), byte(min(bandRows, stackCols))}, total))
}

// mix is a step of SplitMix64.
func mix(x uint64) uint64 {
	x += 0x9e3779b97f4a7c15
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}
