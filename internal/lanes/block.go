package lanes

import (
	"unsafe"

	"sudoku.example/sudoku.git/internal/lanes/layout"
)

// block holds a node for each lane of a kernel, and narrows them all at once.
type block struct {
	kernel kernel
	nodes  []node
	words  int // in a plane
	planes []uint64
}

func newBlock(k kernel) block {
	b := block{kernel: k, nodes: make([]node, k.lanes()), words: k.lanes() / 64}
	// A size that is a power of two makes the allocator align the planes.
	b.planes = make([]uint64, 2048*b.words)[:layout.Planes*b.words]
	constants := [...]uint64{layout.Ones: 1<<64 - 1, layout.Masks: 0x5555555555555555, 0x3333333333333333,
		0x0f0f0f0f0f0f0f0f, 0x00ff00ff00ff00ff, 0x0000ffff0000ffff, 0x00000000ffffffff}
	for i := range len(constants) * b.words {
		b.planes[i] = constants[i/b.words]
	}
	return b
}

// plane returns the words of one plane.
func (b *block) plane(i int) []uint64 { return b.planes[i*b.words:][:b.words] }

func (b *block) at(plane int) unsafe.Pointer { return unsafe.Pointer(&b.planes[plane*b.words]) }

// passes balances the cost of moving nodes in and out against passes wasted on
// nodes that have already stopped. From 2 to 4 the speed is much the same.
const passes = 3

// rules says whether a round applies the triad rule.
type rules bool

const withTriadRule, withoutTriadRule rules = true, false

// round runs a few passes over every node, and leaves a verdict on each.
func (b *block) round(rules rules) {
	k, work, bytes := b.kernel, b.at(0), b.at(layout.Bytes)
	const chunks, chunkPlanes = layout.NodeWords / layout.ChunkWords, layout.ChunkWords * layout.WordPlanes
	nodes := unsafe.Pointer(&b.nodes[0])
	for c := range chunks {
		k.gatherBytes(work, unsafe.Add(nodes, c*layout.ChunkBytes), bytes)
		k.splitBits(work, bytes, b.at(layout.Digits+c*chunkPlanes))
	}

	digits := func(box uint8) unsafe.Pointer { return b.at(layout.Digits + int(box)*layout.BoxPlanes) }
	notes := func(box uint8) unsafe.Pointer { return b.at(layout.Notes + int(box)*layout.NotePlanes) }
	for pass := range passes {
		if rules == withTriadRule && pass == 1 {
			k.fillTriads(work, notes(0), digits(0))
		}
		for _, n := range &neighbours {
			k.narrow(work, notes(n[0]), digits(n[0]), digits(n[1]), digits(n[2]), digits(n[3]), digits(n[4]))
		}
	}
	k.survey(work, notes(0), digits(0))
	for _, n := range &neighbours {
		k.nominate(work, notes(n[0]), nil, notes(n[1]), notes(n[2]), notes(n[3]), notes(n[4]))
	}
	k.judge(work)

	for c := range chunks {
		k.joinBits(work, bytes, b.at(layout.Digits+c*chunkPlanes))
		k.scatterBytes(work, unsafe.Add(nodes, c*layout.ChunkBytes), bytes)
	}
}

// neighbours lists each box, then the other two of its band and of its stack.
// Going by diagonals spreads news a little faster than reading order.
var neighbours = func() (table [9][5]uint8) {
	for i, box := range [9]uint8{0, 4, 8, 1, 5, 6, 2, 3, 7} {
		band, stack := box/3*3, box%3
		table[i] = [5]uint8{box, band + (stack+1)%3, band + (stack+2)%3, (box + 3) % 9, (box + 6) % 9}
	}
	return table
}()
