package main

import "sudoku.example/sudoku.git/internal/lanes/layout"

// Naked subsets, hidden subsets and fish are one rule on a matrix of nine rows: if k rows
// have only k columns between them, the other rows lose those columns.

// The pointers of these kernels: nine planes for the columns that some subset has, and then rows.
const (
	claimedColumns pointer = iota + 1
	firstRow
)

// markPair and markTriplet mark their rows, and claim their columns, where those form a subset.
func markPair(p *program)    { p.markSubset(2, func(c census) *value { return c.three }) }
func markTriplet(p *program) { p.markSubset(3, func(c census) *value { return c.four }) }

func (p *program) markSubset(rows pointer, tooMany func(census) *value) {
	union := make([]*value, 9)
	for column := range union {
		union[column] = p.zero
		for row := range rows {
			union[column] = p.or(union[column], p.load(firstRow+row, column))
		}
	}
	isSubset := p.not(tooMany(p.census(union)))
	for column, has := range union {
		p.store(claimedColumns, column, p.or(p.load(claimedColumns, column), p.and(has, isSubset)))
	}
	for row := range rows {
		p.store(firstRow+row, layout.InSubset, p.or(p.load(firstRow+row, layout.InSubset), isSubset))
	}
}

// clearClaimed takes the claimed columns from a row that is in no subset, and unmarks it.
// That misses nothing, since two subsets of one size overlap in a smaller one.
func clearClaimed(p *program) {
	marked := p.load(firstRow, layout.InSubset)
	for column := range 9 {
		lost := p.andNot(p.load(claimedColumns, column), marked)
		p.store(firstRow, column, p.andNot(p.load(firstRow, column), lost))
	}
	p.store(firstRow, layout.InSubset, p.load(workspace, layout.Zero))
}
