package seen

import (
	"cmp"
	"context"
	"math/bits"
	"slices"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/internal/board"
	"sudoku.example/sudoku.git/internal/rng"
)

// This file finds a canonical labelling of a board of any size, by individualisation and
// refinement, as programs for graphs do. The vertices are the rows, the columns, the digits,
// the bands and stacks, and the two axes. Each is coloured by a hash of what it meets, and
// ties are broken in every way that is not a known symmetry of another.
//
// Every hash here is frozen, since together they decide the sides of a data set.

// A feature is a clue, or a rule of one cell.
type feature struct {
	cell   int
	kind   uint64 // a hash of all that no move changes
	digits uint32 // the digits that it names, if they may be relabelled
	second int    // a digit that follows those in an ordered pair, or 0
}

// labelling is the state of one search.
type labelling struct {
	rows, cols int
	features   []feature
	parent     []int // a line's band or stack, and that one's axis; the others are their own
	zone       []int // a line stays among those of its zone, which lie in the same grids

	path       []int    // the vertices that were singled out, in order
	traces     []uint64 // the least hash of the colouring at each depth
	best       []uint64 // the colours at the end of those traces, or nil if it is not reached yet
	bestPath   []int
	symmetries [][]int // each maps vertex to vertex
}

// canonicalMove returns a move that gives the same features for a board and for each of its disguises.
// The board's boxes must be no taller than they are wide. Where grids overlap, each stays in its place.
func canonicalMove(ctx context.Context, b board.Board, features []feature) (sudoku.Transformation, error) {
	rows, cols, spans := b.Rows(), b.Cols(), [2]int{b.BoxRows, b.BoxCols}
	if b.BoxRows == 1 {
		spans[0] = rows // with no boxes, the rows are as free as the columns
	}
	leaves := rows + cols + b.Size()
	l := &labelling{rows: rows, cols: cols, features: features, parent: make([]int, leaves), zone: make([]int, leaves)}
	colours := make([]uint64, leaves)
	add := func(parent int, colour uint64) int {
		l.parent, colours = append(l.parent, parent), append(colours, colour)
		return len(colours) - 1
	}
	for digit := rows + cols; digit < leaves; digit++ {
		l.parent[digit], colours[digit] = digit, 1
	}
	edges := b.GridEdges()
	for i, lines := range [2]int{rows, cols} {
		axis, group, zone := add(len(colours), uint64(spans[i])+2), 0, 0 // only axes of equal spans can trade places
		for line := range lines {
			if !b.IsSingle() && slices.Contains(edges[i], line) {
				zone = i*rows + line
			}
			if line%spans[i] == 0 {
				group = add(axis, 2+uint64(zone)<<8)
			}
			l.parent[i*rows+line], l.zone[i*rows+line] = group, zone
		}
	}
	l.search(ctx, colours)
	if err := ctx.Err(); err != nil {
		return sudoku.Transformation{}, err
	}

	t := sudoku.Transformation{Rows: l.inOrder(0, rows), Cols: l.inOrder(rows, cols), Digits: make([]int, b.Size())}
	for i, digit := range l.inOrder(rows+cols, b.Size()) {
		t.Digits[digit] = i + 1
	}
	if b.IsSingle() && spans[0] == spans[1] && l.best[rows+t.Cols[0]] < l.best[t.Rows[0]] {
		t.Transpose, t.Rows, t.Cols = true, t.Cols, t.Rows
	}
	return t, nil
}

// inOrder sorts the rows, the columns or the digits by their best colours, and keeps bands and stacks whole.
func (l *labelling) inOrder(first, count int) []int {
	order := make([]int, count)
	for i := range order {
		order[i] = i
	}
	slices.SortFunc(order, func(a, b int) int {
		a, b = first+a, first+b
		return cmp.Or(l.zone[a]-l.zone[b], cmp.Compare(l.best[l.parent[a]], l.best[l.parent[b]]), cmp.Compare(l.best[a], l.best[b]))
	})
	return order
}

// search visits a node of the tree, and returns the depth at which to go on.
func (l *labelling) search(ctx context.Context, colours []uint64) int {
	depth := len(l.path)
	trace, tied := l.refine(colours)
	switch {
	case ctx.Err() != nil:
		return -1
	case depth == len(l.traces) || trace < l.traces[depth]:
		l.traces, l.best = append(l.traces[:depth], trace), nil
	case trace > l.traces[depth]:
		return depth
	}
	if tied == nil {
		return l.visitLeaf(colours)
	}
	var tried []int
	for _, v := range tied {
		if l.sharesOrbit(v, tried) {
			continue
		}
		tried = append(tried, v)
		next := slices.Clone(colours)
		next[v] = mix(^next[v])
		l.path = append(l.path, v)
		resume := l.search(ctx, next)
		if l.path = l.path[:depth]; resume < depth {
			return resume
		}
	}
	return depth
}

// visitLeaf takes a colouring with no ties. If it has the best one's colours, it shows a symmetry,
// and the rest of its branch would only repeat the best one's.
func (l *labelling) visitLeaf(colours []uint64) (depth int) {
	if l.best == nil {
		l.best, l.bestPath = colours, slices.Clone(l.path)
		return len(l.path)
	}
	symmetry := make([]int, len(colours))
	for v, colour := range colours {
		symmetry[v] = slices.Index(l.best, colour)
	}
	l.symmetries = append(l.symmetries, symmetry)
	for l.path[depth] == l.bestPath[depth] {
		depth++
	}
	return depth
}

// sharesOrbit reports whether the symmetries that leave the path alone take a vertex to one that was tried.
func (l *labelling) sharesOrbit(v int, tried []int) bool {
	usable := slices.DeleteFunc(slices.Clone(l.symmetries), func(symmetry []int) bool {
		return slices.ContainsFunc(l.path, func(fixed int) bool { return symmetry[fixed] != fixed })
	})
	orbit := []int{v}
	for i := 0; i < len(orbit); i++ {
		for _, symmetry := range usable {
			if image := symmetry[orbit[i]]; !slices.Contains(orbit, image) {
				orbit = append(orbit, image)
			}
		}
	}
	return slices.ContainsFunc(orbit, func(u int) bool { return slices.Contains(tried, u) })
}

// refine recolours until that tells no more vertices apart. It returns a hash of
// the colouring, and the largest group of vertices that are still tied.
func (l *labelling) refine(colours []uint64) (trace uint64, tied []int) {
	var commonest uint64
	for before, count := -1, 0; count > before; {
		l.recolour(colours)
		sorted := slices.Sorted(slices.Values(colours))
		before, count, trace = count, 0, 0
		for start, end, most := 0, 0, 0; start < len(sorted); start = end {
			for ; end < len(sorted) && sorted[end] == sorted[start]; end++ {
				trace += sorted[end]
			}
			if count++; end-start > most {
				commonest, most = sorted[start], end-start
			}
		}
	}
	for v, colour := range colours {
		if colour == commonest {
			tied = append(tied, v)
		}
	}
	if len(tied) == 1 {
		return trace, nil
	}
	return trace, tied
}

// recolour mixes into each vertex's colour those of its parent, its children and its features.
func (l *labelling) recolour(colours []uint64) {
	met := make([]uint64, len(colours))
	for v, parent := range l.parent {
		met[v] += mix(colours[parent] + 1)
		met[parent] += mix(colours[v] + 2)
	}
	digits, digitsMet := colours[l.rows+l.cols:], met[l.rows+l.cols:]
	for _, f := range l.features {
		row, col := f.cell/l.cols, l.rows+f.cell%l.cols
		hash := f.kind + colours[row] + colours[col] // a sum treats both alike, as transposing does
		for set := f.digits; set != 0; set &= set - 1 {
			hash += digits[bits.TrailingZeros32(set)]
		}
		if f.second != 0 {
			hash = mix(hash) + digits[f.second-1]
			digitsMet[f.second-1] += mix(^hash)
		}
		hash = mix(hash)
		met[row] += hash
		met[col] += hash
		for set := f.digits; set != 0; set &= set - 1 {
			digitsMet[bits.TrailingZeros32(set)] += hash
		}
	}
	for v := range colours {
		colours[v] = mix(mix(colours[v]) + met[v])
	}
}

// mix is a step of SplitMix64.
func mix(x uint64) uint64 { return rng.Mix(x + 0x9e3779b97f4a7c15) }
