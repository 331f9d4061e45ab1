package request

import "sudoku.example/sudoku.git"

// FrontEnd is all that differs between the command, a server and WebAssembly.
//
// Its readers turn a flag's text into grids: to the command the text names a file, and
// elsewhere it is what the file would hold. Their shape is nil unless it is already
// known. A flag whose reader is nil is refused.
type FrontEnd struct {
	// ReadPosition reads one puzzle, with any entries and marks that come with it.
	ReadPosition func(text string, shape *sudoku.Shape) (sudoku.Position, error)
	// ReadClues reads one puzzle, and returns it as a grid or else as a samurai.
	ReadClues func(text string) (*sudoku.Grid, *sudoku.Samurai, error)
	// ReadMask reads a pattern of clues.
	ReadMask func(text string, shape *sudoku.Shape) (sudoku.Grid, error)
	// ReadGrids reads grids to dig from. It may stop once it has the needed number.
	ReadGrids func(text string, shape *sudoku.Shape, needed uint64) ([]sudoku.Grid, error)

	// Threads is the most threads for one request; 0 means all cores.
	Threads int
	// Limit, unless it is nil, refuses a generation that is too large.
	Limit func(*Generation) error
}
