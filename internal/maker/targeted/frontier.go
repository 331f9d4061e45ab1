package targeted

import (
	"cmp"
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
	nodes        []*node // the best first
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
	if len(f.nodes) == maxNodes {
		f.nodes = f.nodes[:maxNodes/2]
	}
	at, _ := slices.BinarySearchFunc(f.nodes, &n, (*node).compare)
	f.nodes = slices.Insert(f.nodes, at, &n)
}

// pop takes out the best n nodes, or all if there are fewer.
func (f *frontier) pop(n int) (best []*node) {
	n = min(n, len(f.nodes))
	best, f.nodes = f.nodes[:n], f.nodes[n:]
	return best
}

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
