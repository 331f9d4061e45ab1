module sudoku.example/sudoku.git

go 1.26.0
