// Package logic solves a puzzle as a person does, one technique at a time, and
// rates it on the scale of Sudoku Explainer 1.2.1.
//
// It has two halves.
//
// The ladder (ladder.go) is that scale: a fixed list of searches, called rungs,
// from the easiest up. [Rater.Rate] climbs it. It is frozen, because generators
// choose puzzles by their ratings and by the work that rating them took: a change
// in what a rung finds first, or in any count passed to spend, changes the
// puzzles that a seed gives. At 9×9 the classic files find the same steps faster:
// see docs/contributing/rater.md.
//
// The table (table.go) is open. Each [Entry] is a name, a finder and a sentence.
// [Rater.Next] and [Rater.All] take a list of entries, so a new technique changes
// nothing for a caller who does not ask for it. The ladder's techniques are in
// the table too.
//
// Throughout, a digit counts from 0, except in a grid of bytes, where 0 is a blank.
// A house is a box, row or column, numbered as in package geom, and a position is
// a cell's index in a house. A set of digits or of positions is a bit mask.
// Ratings are in tenths.
package logic
