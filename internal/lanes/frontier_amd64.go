//go:build !purego

package lanes

import (
	"math/bits"
	"sync"
	"unsafe"

	"sudoku.example/sudoku.git/internal/lanes/layout"
)

// frontier searches one puzzle, with a node in each 64 bits of a vector. Its round costs a
// fiftieth of a block's, so it pays even while there is only one node.
type frontier struct {
	kernel  kernel
	planes  *[frontierWords]uint64
	width   uint                        // the nodes in a plane
	waiting [][layout.NodePlanes]uint64 // the nodes for which there was no room
}

// frontierWords is a power of two, which aligns the planes and lets a mask spare a bounds check.
const frontierWords = 1 << 12

// mostRounds is many times what a hard puzzle takes. A grid that takes more needs the triad rule.
const mostRounds = 2000

var spareFrontiers [len(kernelNames)]sync.Pool

// countInFrontier is Count, unless it reports false.
func countInFrontier(k kernel, cells *Cells, limit int) (found int, ok bool) {
	if k < kernelAVX2 {
		return 0, false
	}
	f, ok := spareFrontiers[k].Get().(*frontier)
	if !ok {
		f = newFrontier(k)
	}
	found, ok = f.count(cells, limit)
	spareFrontiers[k].Put(f)
	return found, ok
}

func newFrontier(k kernel) *frontier {
	const eachWord = 0x0001_0001_0001_0001
	f := &frontier{kernel: k, planes: new([frontierWords]uint64), width: uint(k.lanes() / 64)}
	for node := range f.width {
		*f.at(layout.Ones, node), *f.at(layout.WordOnes, node), *f.at(layout.EveryDigit, node) = 1<<64-1, eachWord, 511*(eachWord>>16)
		for plane := range uint(layout.NodePlanes) {
			*f.at(layout.CellNames+plane, node) = uint64(4*plane|layout.PeerField)*eachWord + 0x0003_0002_0001_0000
		}
	}
	return f
}

func (f *frontier) at(plane, node uint) *uint64 { return &f.planes[(plane*f.width+node)%frontierWords] }

// planeCells has the cell in each word of each of a node's planes.
var planeCells = func() (table [layout.NodePlanes][3]uint8) {
	for cell := range uint8(81) {
		row, col := cell/9, cell%9
		table[(3+col/3-row/3)%3*9+row%3*3+col%3][row/3] = cell
	}
	return table
}()

// digitsOf has the candidates of a blank and of each clue.
var digitsOf = [16]uint64{511, 1, 2, 4, 8, 16, 32, 64, 128, 256}

func (f *frontier) count(cells *Cells, limit int) (found int, ok bool) {
	for plane, of := range &planeCells {
		*f.at(layout.NodeCells+uint(plane), 0) = digitsOf[cells[of[0]]&15] | digitsOf[cells[of[1]]&15]<<16 | digitsOf[cells[of[2]]&15]<<32
	}
	f.waiting = f.waiting[:0]
	var solution Cells
	every := uint(1<<f.width - 1)
	for round, busy := 0, uint(1); busy != 0 && found < limit; round++ {
		if round == mostRounds {
			return 0, false
		}
		f.kernel.narrowFrontier(unsafe.Pointer(f.planes))
		dead, moved, unsolved := f.verdicts(busy)
		if solved := busy &^ dead &^ unsolved; solved != 0 {
			found += bits.OnesCount(solved)
			f.write(uint(bits.TrailingZeros(solved)), &solution)
		}
		busy &= unsolved &^ dead
		if stuck := busy &^ moved; stuck != 0 {
			busy = every &^ f.split(stuck, every&^busy)
		}
		for ; busy != every && len(f.waiting) > 0; busy |= busy + 1 {
			last := len(f.waiting) - 1
			copyNode(f.node(uint(bits.TrailingZeros(^busy))), f.width, &f.waiting[last][0], 1)
			f.waiting = f.waiting[:last]
		}
	}
	if found > 0 {
		*cells = solution
	}
	return min(found, limit), true
}

// verdicts returns sets of nodes, which are right for the busy ones.
func (f *frontier) verdicts(busy uint) (dead, moved, unsolved uint) {
	for node := range uint(bits.Len(busy)) {
		flag := func(plane uint) uint { return uint(-*f.at(plane, node)>>63) << (node & 63) }
		dead, moved, unsolved = dead|flag(layout.NodeDead), moved|flag(layout.NodeMoved), unsolved|flag(layout.NodeUnsolved)
	}
	return dead, moved, unsolved
}

// split has some nodes try the lowest digit of their best cells. A node with the other digits
// takes an idle place, or waits. It returns the places that are still idle.
func (f *frontier) split(nodes, idle uint) uint {
	f.kernel.nominateInFrontier(unsafe.Pointer(f.planes))
	for ; nodes != 0; nodes &= nodes - 1 {
		node := uint(bits.TrailingZeros(nodes))
		offers := *f.at(layout.BestCell, node)
		best := min(uint16(offers), uint16(offers>>16), uint16(offers>>32))
		if best == 1<<16-1 {
			continue // the last pass settled every cell, and the next will judge them
		}
		name := uint(best) % (1 << layout.NameBits)
		cells, shift := f.at(layout.NodeCells+name/4, node), name%4*16
		digits := *cells & (511 << shift)
		lowest := digits & -digits
		if idle != 0 {
			to := uint(bits.TrailingZeros(idle))
			idle &= idle - 1
			copyNode(f.node(to), f.width, f.node(node), f.width)
			*f.at(layout.NodeCells+name/4, to) ^= lowest
		} else {
			f.waiting = append(f.waiting, [layout.NodePlanes]uint64{})
			others := &f.waiting[len(f.waiting)-1]
			copyNode(&others[0], 1, f.node(node), f.width)
			others[name/4] ^= lowest
		}
		*cells ^= digits ^ lowest
	}
	return idle
}

func (f *frontier) node(i uint) *uint64 { return f.at(layout.NodeCells, i) }

// copyNode copies a node's planes, which lie a stride of words apart.
func copyNode(to *uint64, toStride uint, from *uint64, fromStride uint) {
	move := func(i uint) {
		*(*uint64)(unsafe.Add(unsafe.Pointer(to), 8*i*toStride)) = *(*uint64)(unsafe.Add(unsafe.Pointer(from), 8*i*fromStride))
	}
	for i := uint(0); i < layout.NodePlanes; i += 3 {
		move(i)
		move(i + 1)
		move(i + 2)
	}
}

// write fills cells from a solved node.
func (f *frontier) write(node uint, cells *Cells) {
	for plane, of := range &planeCells {
		words := *f.at(layout.NodeCells+uint(plane), node)
		cells[of[0]], cells[of[1]], cells[of[2]] = lowestDigit[words&511], lowestDigit[words>>16&511], lowestDigit[words>>32&511]
	}
}
