// Package sudoku makes, solves and rates Sudoku.
//
// A [Grid] is the board, full or not. A puzzle is a grid with one solution, and
// its filled cells are clues. A house is a row, column or box. A band is a row
// of boxes and a stack is a column of boxes.
//
// Start with [NewGenerator] to make puzzles, or with [Parse] and [Solve]. [Rate] and
// [Hint] use the techniques of the rating scale, and a [Tutor] those that you choose.
// A variant is a grid whose [Shape] has rules, or several grids that overlap.
//
// Go code counts rows and columns from 0. Text for people, errors included,
// counts them from 1: r1c1 is the top left cell.
package sudoku
