package order

import (
	"cmp"
	"container/heap"
	"slices"
)

// node is a set of clues that the search may go on from. If it has several
// solutions, solution is one of them or empty.
type node struct {
	clues, solution Cells
	solutions       int
	distance        int // from the order
	tie             int
	serial          int64
}

func (a *node) compare(b *node) int {
	return cmp.Or(a.distance-b.distance, a.tie-b.tie, cmp.Compare(b.serial, a.serial))
}

// These bound a search's memory to a few megabytes.
const (
	mostNodes      = 1 << 12
	mostRemembered = 1 << 16
)

// pool hands out the nodes nearest to the order first, and of those the newest.
type pool struct {
	nodes
	pushed int64
	best   int
	seen   [2]map[uint64]bool // the newer and the older half
}

func (p *pool) push(n node) {
	if p.pushed == 0 || n.distance < p.best {
		p.best = n.distance
	}
	p.pushed++
	n.serial = p.pushed
	if len(p.nodes) == mostNodes {
		slices.SortFunc(p.nodes, (*node).compare)
		p.nodes = p.nodes[:mostNodes/2]
	}
	heap.Push(&p.nodes, &n)
}

func (p *pool) pop() *node { return heap.Pop(&p.nodes).(*node) }

// isNew reports whether the search has not lately met the cells, and notes them.
func (p *pool) isNew(cells *Cells) bool {
	key := hash(cells)
	if p.seen[0][key] || p.seen[1][key] {
		return false
	}
	if p.seen[0] == nil || len(p.seen[0]) == mostRemembered {
		p.seen = [2]map[uint64]bool{{}, p.seen[0]}
	}
	p.seen[0][key] = true
	return true
}

// nodes implements [heap.Interface].
type nodes []*node

func (h nodes) Len() int           { return len(h) }
func (h nodes) Less(i, j int) bool { return h[i].compare(h[j]) < 0 }
func (h nodes) Swap(i, j int)      { h[i], h[j] = h[j], h[i] }
func (h *nodes) Push(n any)        { *h = append(*h, n.(*node)) }

func (h *nodes) Pop() any {
	last := (*h)[len(*h)-1]
	*h = (*h)[:len(*h)-1]
	return last
}
