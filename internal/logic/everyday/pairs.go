package everyday

import (
	"slices"

	"sudoku.example/sudoku.git/internal/logic"
)

// These rest on cells that have the same two candidates.
var (
	remotePair = technique("remote-pair", 40, findRemotePairs, explainRemotePair)
	wWing      = technique("w-wing", 44, findWWings, explainWWing)
)

// twins returns the cells with two candidates, in lists of those that have the same two.
func (b *board) twins() (lists [][]int) {
	for cell := range b.Cells {
		digits := b.Candidates(cell)
		if count(digits) != 2 {
			continue
		}
		if i := slices.IndexFunc(lists, func(cells []int) bool { return b.Candidates(cells[0]) == digits }); i >= 0 {
			lists[i] = append(lists[i], cell)
		} else {
			lists = append(lists, []int{cell})
		}
	}
	return lists
}

// findRemotePairs colours twins that see each other in turn. The two colours hold different digits.
func findRemotePairs(b *board) {
	for _, cells := range b.twins() {
		if len(cells) < 4 || !b.spend(len(cells)*len(cells)) {
			continue
		}
		digits := b.Candidates(cells[0])
		var links []conjugatePair
		for _, from := range cells {
			for _, to := range cells {
				if b.Sees(from, to) {
					links = append(links, conjugatePair{from: from, to: to})
				}
			}
		}
		for _, c := range b.clusters(links) {
			remote := false // whether it does more than its naked pairs
			for x := range c[0].cells.all() {
				for y := range c[1].cells.without(b.peers[x]).all() {
					for digit := range logic.Members(digits) {
						remote = remote || !b.seeingAll(digit, x, y).empty()
					}
				}
			}
			if remote {
				b.offer(logic.Deduction{Digits: digits, Parts: c.parts(digits), Remove: marks(c[0].seen.and(c[1].seen), digits)})
			}
		}
	}
}

func explainRemotePair(w logic.Words, _ logic.View, d *logic.Deduction) string {
	return w.Say("Remote pair: %s take turns along a chain of cells that hold nothing else. One digit is in %s, and the other in %s. "+
		"A cell that sees both groups can hold neither.", w.Digits(d.Digits), w.Cells(cellsOf(d.Parts[0])), w.Cells(cellsOf(d.Parts[1])))
}

// findWWings looks for twins {x,z} that would leave a house no place for x if both were x.
func findWWings(b *board) {
	for _, cells := range b.twins() {
		for i, first := range cells {
			for _, second := range cells[i+1:] {
				if !b.Sees(first, second) && b.spend(b.Size) {
					b.joinWings(first, second)
				}
			}
		}
	}
}

func (b *board) joinWings(first, second int) {
	digits := b.Candidates(first)
	for z := range logic.Members(digits) {
		x, targets := lowest(digits&^bit(z)), b.seeingAll(z, first, second)
		if targets.empty() {
			continue
		}
		unseen := b.holders[x].without(b.peers[first]).without(b.peers[second])
		for house := range b.Houses {
			if b.Places(house, x) == 0 || unseen.meets(&b.houses[house]) {
				continue
			}
			places := b.holders[x].and(b.houses[house])
			if places.within(&b.peers[first]) || places.within(&b.peers[second]) {
				continue // these are locked candidates
			}
			b.offer(logic.Deduction{
				Digits: digits, Subset: bit(z), Houses: []int{house}, Cells: []int{first, second}, Remove: marks(targets, bit(z)),
				Chains: alternate(claim(z, first), claim(x, first), claim(x, places.and(b.peers[first]).list()...),
					claim(x, places.without(b.peers[first]).list()...), claim(x, second), claim(z, second)),
			})
		}
	}
}

func explainWWing(w logic.Words, _ logic.View, d *logic.Deduction) string {
	return w.Say("W-wing: %s are each %s. If both were %s, it would have no place in %s. So one of them is %s, and no cell that sees both can be.",
		w.Cells(d.Cells), w.AnyDigit(d.Digits), w.Digits(d.Digits&^d.Subset), w.House(d.Houses[0]), w.Digits(d.Subset))
}
