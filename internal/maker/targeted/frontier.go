package targeted

import (
	"cmp"
	"container/heap"
	"slices"
)

// A node is an attempt that missed the request, and that the search may go on
// from. If it has several solutions, solution is one of them or empty.
type node struct {
	clues, solution grid
	solutions       int
	distance        int // from the request
	tieBreak        int
	serial          int64 // higher for a newer node
}

// compare puts the node to go on from first: the nearest, and of equals the newest.
func (a *node) compare(b *node) int {
	return cmp.Or(a.distance-b.distance, a.tieBreak-b.tieBreak, cmp.Compare(b.serial, a.serial))
}

// These bound a search's memory to a few megabytes. Frozen: what is forgotten
// steers seeds.
const (
	maxNodes      = 1 << 12
	maxRemembered = 1 << 16
)

// frontier is the search's priority queue, with a memory of the clues it has met.
type frontier struct {
	nodeHeap
	pushed       int64
	bestDistance int // of any node so far
	// The hashes of the clues met. When seen is full it becomes seenEarlier, and
	// what was there is forgotten.
	seen, seenEarlier map[uint64]bool
}

// push adds a node. If the frontier is full, it first drops the worse half.
func (f *frontier) push(n node) {
	if f.pushed == 0 || n.distance < f.bestDistance {
		f.bestDistance = n.distance
	}
	f.pushed++
	n.serial = f.pushed
	if f.Len() == maxNodes {
		slices.SortFunc(f.nodeHeap, (*node).compare) // a sorted list is still a heap
		f.nodeHeap = f.nodeHeap[:maxNodes/2]
	}
	heap.Push(&f.nodeHeap, &n)
}

func (f *frontier) pop() *node { return heap.Pop(&f.nodeHeap).(*node) }

// visit notes that the search has met some clues, and reports whether they are new.
func (f *frontier) visit(clues *grid) (isNew bool) {
	key := hash(clues)
	if f.seen[key] || f.seenEarlier[key] {
		return false
	}
	if f.seen == nil || len(f.seen) == maxRemembered {
		f.seen, f.seenEarlier = map[uint64]bool{}, f.seen
	}
	f.seen[key] = true
	return true
}

// nodeHeap implements [heap.Interface].
type nodeHeap []*node

func (h nodeHeap) Len() int           { return len(h) }
func (h nodeHeap) Less(i, j int) bool { return h[i].compare(h[j]) < 0 }
func (h nodeHeap) Swap(i, j int)      { h[i], h[j] = h[j], h[i] }
func (h *nodeHeap) Push(n any)        { *h = append(*h, n.(*node)) }

func (h *nodeHeap) Pop() any {
	last := (*h)[len(*h)-1]
	*h = (*h)[:len(*h)-1]
	return last
}
