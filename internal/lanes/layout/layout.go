// Package layout is the memory map that the lane solver shares with the
// generator of its kernels. The unit is a plane: one vector, with a bit for each lane.
package layout

// A node is 28 words: one for each digit and band, then the verdict.
const (
	NodeWords = 28
	NodeBytes = 4 * NodeWords
	// Nodes turn into planes a chunk of four words at a time.
	ChunkWords = 4
	ChunkBytes = 4 * ChunkWords
)

// The planes of one digit in one box.
const (
	Cells      = 0  // nine, in reading order
	RowTriads  = 9  // three: the digit has a place in this row of the box
	ColTriads  = 12 // three: likewise for a column
	BoxPlanes  = 15
	WordPlanes = 3 * BoxPlanes
	// DigitPlanes is the distance from a digit's planes to the next digit's.
	DigitPlanes = 9 * BoxPlanes
)

// The planes of notes on one box.
const (
	Open       = 0  // nine: the cell had several candidates during the last pass
	Urgency    = 9  // nine numbers: 3 for a cell with two candidates, 2 for three, 1 for more, 0 if settled
	BoxAlive   = 27 // no contradiction shows in the box
	BoxMoved   = 28 // the last pass settled a cell
	RowWeights = 29 // three numbers: the open cells of each triad
	ColWeights = RowWeights + 3*WeightBits
	BestScore  = ColWeights + 3*WeightBits
	BestCell   = BestScore + ScoreBits // a cell of the box, as two bits of row and two of column
	NotePlanes = BestCell + 4

	WeightBits = 2
	ScoreBits  = 7
)

// The planes at the start of the workspace.
const (
	Zero  = 0
	Ones  = 1
	Masks = 2 // six: mask k has the bits whose place has bit k clear

	Dead     = 8  // the node has no solution
	Unsolved = 9  // some cell is open
	Moved    = 10 // the last pass settled a cell

	Spills = 12
	// Bytes holds a chunk that is half way between nodes and planes.
	Bytes  = Spills + 180
	Notes  = Bytes + 8*ChunkBytes
	Digits = Notes + 9*NotePlanes
	// Verdict is the last word's planes, which spell the cell to split on.
	Verdict = Digits + 9*DigitPlanes
	Planes  = Verdict + WordPlanes
)
