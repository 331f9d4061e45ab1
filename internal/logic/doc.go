// Package logic solves a puzzle as a person does, one technique at a time, and
// rates it on the scale of Sudoku Explainer 1.2.1.
package logic
