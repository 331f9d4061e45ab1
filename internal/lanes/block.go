package lanes

import (
	"encoding/binary"
	"slices"
	"unsafe"

	"sudoku.example/sudoku.git/internal/lanes/layout"
)

// block holds a node and its candidates for each lane of a kernel, and narrows
// them all at once.
type block struct {
	nodes     [maxLanes]node
	solutions [maxLanes]node // see writeSolutions
	kernel    kernel
	words     int // in a plane
	planes    []uint64
	boxes     [9]boxPlanes // in the order of a pass

	// After a round, choices[n][byteOf[lane]] is byte n of a lane's [layout.Choice].
	choices [3]*[maxLanes]uint8
	byteOf  [maxLanes]uint16
}

// boxPlanes points to the planes of a box, of the other two in its band and in
// its stack, and of the givens in its three rows.
type boxPlanes struct {
	own                 unsafe.Pointer
	band, stack         [2]unsafe.Pointer
	top, middle, bottom unsafe.Pointer
}

// boxOrder is the order in which a pass visits the boxes. Going by diagonals, a removal
// reaches the other boxes a little sooner than in reading order.
var boxOrder = []int{0, 4, 8, 1, 5, 6, 2, 3, 7}

func firstPlane(box int) int { return layout.Boxes + slices.Index(boxOrder, box)*layout.BoxPlanes }

// candidatePlane returns the plane that says whether a digit, from 0, may go in a cell.
func candidatePlane(cell, d int) int {
	row, col := cell/9, cell%9
	return firstPlane(row/3*3+col/3) + d*layout.DigitPlanes + layout.Cells + row%3*3 + col%3
}

func (b *block) init(k kernel) {
	b.kernel, b.words = k, k.lanes()/64
	const alignedPlanes = 2048 // a size that is a power of two makes the allocator align the planes
	b.planes = make([]uint64, alignedPlanes*b.words)[:layout.Planes*b.words]
	constants := [...]uint64{layout.Ones: 1<<64 - 1, layout.Masks: 0x5555555555555555, 0x3333333333333333,
		0x0f0f0f0f0f0f0f0f, 0x00ff00ff00ff00ff, 0x0000ffff0000ffff, 0x00000000ffffffff}
	for i := range len(constants) * b.words {
		b.planes[i] = constants[i/b.words]
	}

	for n := range b.choices {
		b.choices[n] = (*[maxLanes]uint8)(b.at(layout.Choice + 8*n))
	}
	// Lane 8j+g has byte j of plane g, counting from the low end of each word.
	lowEnd := int(binary.NativeEndian.Uint16([]byte{0, 7}) & 7)
	for lane := range k.lanes() {
		b.byteOf[lane] = uint16(lane&7*8*b.words + (lane>>3 ^ lowEnd))
	}

	givens := func(cell int) unsafe.Pointer {
		return b.at(layout.Nodes + cell%layout.CellBytes*8 + cell/layout.CellBytes*4)
	}
	for i, box := range boxOrder {
		band, stack, corner := box/3*3, box%3, box/3*27+box%3*3
		b.boxes[i] = boxPlanes{
			own:   b.at(firstPlane(box)),
			band:  [2]unsafe.Pointer{b.at(firstPlane(band + (stack+1)%3)), b.at(firstPlane(band + (stack+2)%3))},
			stack: [2]unsafe.Pointer{b.at(firstPlane((box + 3) % 9)), b.at(firstPlane((box + 6) % 9))},
			top:   givens(corner), middle: givens(corner + 9), bottom: givens(corner + 18),
		}
		for bit := range 4 {
			copy(b.plane(firstPlane(box)+layout.Name+bit), b.plane([2]int{layout.Zero, layout.Ones}[(box+1)>>bit&1]))
		}
	}
}

// plane returns the words of one plane.
func (b *block) plane(i int) []uint64 { return b.planes[i*b.words:][:b.words] }

func (b *block) at(plane int) unsafe.Pointer { return unsafe.Pointer(&b.planes[plane*b.words]) }

// tactics says what kind of search a round is part of.
type tactics bool

const (
	// thorough is for searches that may meet many dead ends. It adds the triad
	// rule, and chooses the cell to split on with care.
	thorough tactics = true
	// hasty is for searches in which most guesses are right.
	hasty tactics = false
)

// The length of a round balances its fixed cost against passes wasted on nodes
// that have already stopped.
const usualPasses, longPasses = 3, 5

// round applies every lane's node, runs a few passes, and leaves a verdict. It
// does all that it can to a box while that is in the cache.
func (b *block) round(tactics tactics, passes int) {
	k, work := b.kernel, b.at(0)
	b.load()
	for pass := range passes - 1 {
		for i := range b.boxes {
			box := &b.boxes[i]
			k.narrow(work, box.own, box.band[0], box.band[1], box.stack[0], box.stack[1])
			if tactics == thorough && pass == passes-2 {
				k.fillTriads(work, box.own)
			}
		}
	}
	clear(b.planes[layout.Fresh*b.words : layout.Spills*b.words])
	for i := range b.boxes {
		box := &b.boxes[i]
		k.narrowAndJudge(work, box.own, box.band[0], box.band[1], box.stack[0], box.stack[1])
		if tactics == thorough {
			k.nominateBest(work, box.own, box.band[0], box.band[1], box.stack[0], box.stack[1])
		} else {
			k.nominateFirst(work, box.own)
		}
	}
	b.transpose(layout.Choice, layout.ChoiceBytes)
}

// load applies the nodes to the candidates. Those of fresh lanes start over.
func (b *block) load() {
	k, work := b.kernel, b.at(0)
	for first := 0; first < layout.NodeBytes; first += layout.ChunkBytes {
		k.gatherBytes(work, unsafe.Pointer(&b.nodes[0][first]), b.at(layout.Nodes+8*first))
		b.transpose(layout.Nodes+8*first, min(layout.ChunkBytes, layout.BarredDigit+1-first))
	}
	for i := range b.boxes {
		box := &b.boxes[i]
		k.impose(work, box.own, box.top, box.middle, box.bottom)
	}
}

// writeSolutions puts the grid of every solved lane in solutions.
func (b *block) writeSolutions() {
	k, work := b.kernel, b.at(0)
	for i := range b.boxes {
		box := &b.boxes[len(b.boxes)-1-i] // the last are still in the cache
		k.writeDigits(work, box.own, box.top, box.middle, box.bottom)
	}
	for first := 0; first < layout.NodeBytes; first += layout.ChunkBytes {
		b.transpose(layout.Nodes+8*first, min(layout.ChunkBytes, layout.CellBytes-first))
		k.scatterBytes(work, unsafe.Pointer(&b.solutions[0][first]), b.at(layout.Nodes+8*first))
	}
}

// transpose changes some bytes of every lane to eight planes each, or back.
func (b *block) transpose(plane, bytes int) {
	for i := 0; i < bytes; i += 2 {
		b.kernel.transposeBits(b.at(0), b.at(plane+8*i))
	}
}
