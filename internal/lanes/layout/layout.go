// Package layout is the memory map that the lane solver shares with the
// generator of its kernels. The unit is a plane: one vector, with a bit for each lane.
package layout

// A node has four bits for each cell. Byte i holds cell i in its low half, and
// cell i+CellBytes in its high half, so that no triad is split between the two.
const (
	CellBytes = 42
	// If the cell named in BarredCell holds BarredDigit, it must differ from that
	// digit instead. A name has the cell's box, from 1, in its high half, and then
	// two bits each for the row and the column in the box.
	BarredCell  = CellBytes
	BarredDigit = BarredCell + 1
	NodeBytes   = 48
	// Nodes turn into planes a chunk at a time.
	ChunkBytes = 16
)

// The planes of one digit in one box.
const (
	Cells       = 0  // nine, in reading order
	RowTriads   = 9  // three: the digit has a place in this row of the box
	ColTriads   = 12 // three: likewise for a column
	DigitPlanes = 15
)

// The planes of one box: those of its nine digits, and then these.
const (
	Open      = 9 * DigitPlanes // nine: the cell had several candidates during the last pass
	Name      = Open + 9        // four constants that spell the box's number, from 1
	BoxPlanes = Name + 4
)

// The planes of one row of a matrix in which subsets are sought: nine columns, and a mark.
const (
	InSubset  = 9
	MatrixRow = 10
)

// The planes of the workspace.
const (
	Zero  = 0
	Ones  = 1
	Masks = 2 // six: mask k has the bits whose place has bit k clear

	Fresh = 8 // the lane has a new node, and must forget its candidates

	// The verdict of a round, which starts as zero.
	Dead      = 9  // the node has no solution
	Moved     = 10 // the last pass settled a cell
	Unsolved  = 11 // some cell is open
	CanSplit  = 12 // and was still open at the very end
	Score     = 13 // of the best cell to split on
	ScoreBits = 7
	// Choice is that cell's name and then its nine candidates. They end as bytes.
	Choice      = Score + ScoreBits
	ChoiceBytes = 4

	Spills = Choice + 8*ChoiceBytes
	// Nodes has a plane for each bit of a node.
	Nodes  = Spills + 180
	Boxes  = Nodes + 8*NodeBytes
	Planes = Boxes + 9*BoxPlanes
)
