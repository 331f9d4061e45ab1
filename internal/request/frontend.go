package request

import "sudoku.example/sudoku.git"

// KnownRules names the switch, of every request that holds puzzles, that goes on with the
// rules that we know, whatever prose and drawings say.
const KnownRules = "known-rules"

// KnownRulesUsage describes that switch.
const KnownRulesUsage = "go on with the rules that are known, whatever a puzzle's prose and drawings say"

// FrontEnd is all that differs between the command, a server and WebAssembly. One serves one request.
//
// Its readers turn a flag's text into grids: to the command the text names a file, and
// elsewhere it is what the file would hold. Their shape is nil unless it is already
// known. A flag whose reader is nil is refused.
type FrontEnd struct {
	// ReadPosition reads one puzzle, with any entries and marks that come with it.
	ReadPosition func(text string, shape *sudoku.Shape) (sudoku.Position, error)
	// ReadMask reads a pattern of clues.
	ReadMask func(text string, shape *sudoku.Shape) (sudoku.Grid, error)
	// ReadGrids reads grids to dig from. It may stop once it has the needed number.
	ReadGrids func(text string, shape *sudoku.Shape, needed uint64) ([]sudoku.Grid, error)
	// UseKnownRules makes the readers go on with the rules that we know. It is nil where they read no others.
	UseKnownRules func()
	// Rewrite, unless it is nil, writes a puzzle's text in another format, with all that the format can hold of it.
	Rewrite func(text, format string) (string, error)

	// Threads is the most threads for one request; 0 means all cores.
	Threads int
	// Limit, unless it is nil, refuses a generation that is too large.
	Limit func(*Generation) error
}

func (f *FrontEnd) useKnownRules(wanted bool) {
	if wanted && f.UseKnownRules != nil {
		f.UseKnownRules()
	}
}
