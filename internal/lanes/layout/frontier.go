package layout

// A frontier's planes have 64 bits for each node. Its boxes are kept in three diagonals, as boxes
// on a diagonal share no house: box i of diagonal k is in band i and stack i+k. A plane holds one
// cell of each box of a diagonal, in the first three words of 16 bits, with a bit for each
// candidate. The fourth word is 0. The workspace keeps Zero, Ones and Spills.
const (
	EveryDigit = 2 // in the first three words
	WordOnes   = 3 // 1 in all four

	// The verdict of a round, in which any bit means yes.
	NodeDead     = 4
	NodeMoved    = 5
	NodeUnsolved = 6
	// BestCell has each band's best cell to split on. The word is less for a better cell. From its
	// low end it has the cell's name, which is four times its plane among NodeCells plus its word;
	// the count of its open peers, inverted; and the size of the cell.
	BestCell           = 7
	NameBits, PeerBits = 7, 5
	PeerField          = (1<<PeerBits - 1) << NameBits

	NodeCells  = 8 // by diagonal, and then by cell of a box
	NodePlanes = 27
	CellNames  = Nodes // for each of those planes, the names of its cells with PeerField set
)
