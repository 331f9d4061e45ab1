// Sudoku makes, solves, rates and converts Sudoku. Run "sudoku help" for its commands.
package main

import (
	"os"

	"sudoku.example/sudoku.git/internal/cli"
)

func main() { os.Exit(cli.Main()) }
