package rule

import "sudoku.example/sudoku.git/internal/board"

// Board is what rules lie on.
type Board = board.Board
