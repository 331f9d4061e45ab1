package logic

import "sudoku.example/sudoku.git/internal/geom"

// maxKept is the most candidates for which the consequences of all are kept. The
// memory grows with the square, so larger boards work them out again.
const maxKept = 1536

func (c *chainer) searchNishio() {
	for digit := range c.board.Size {
		if places := c.placesByBox(digit); c.nishioFor[digit] != places {
			c.nishioFor[digit], c.noNishio = places, c.noNishio&^bit(digit)
		}
	}
	fruitless := c.board.all
	for cand := range c.nodes {
		digit := bit(int(c.nodes[cand].digit))
		if c.noNishio&digit != 0 {
			continue
		}
		if c.exhausted() {
			return
		}
		for _, start := range [2]statement{isTrue(cand), isFalse(cand)} {
			if c.propagate(&c.falsity, start); c.falsity.clashes {
				fruitless &^= digit
				c.refute(&c.falsity)
			}
		}
	}
	c.noNishio = fruitless
}

func (c *chainer) placesByBox(digit int) (places [32]uint32) {
	for box := range c.board.Size {
		places[box] = c.board.places[box][digit]
	}
	return places
}

// searchForcing takes the kinds of proof one after another, which is as good as
// the scale's order since only proofs of one kind can tie.
func (c *chainer) searchForcing() {
	kept := len(c.nodes) <= maxKept
	if kept {
		c.truths = resize(c.truths, len(c.nodes))
	} else {
		c.truths = resize(c.truths, geom.MaxSize)
	}
	for cand := range c.nodes {
		if c.exhausted() {
			return
		}
		if kept {
			c.propagate(&c.truths[cand], isTrue(cand))
		}
		if c.family == multiple {
			continue
		}
		both := [...]*branch{c.truth(cand, 0), &c.falsity}
		c.propagate(&c.falsity, isFalse(cand))
		c.refute(both[0])
		c.refute(both[1])
		if len(c.cellmates(cand)) >= 2 {
			c.agree(both[:], proof{form: Double, start: isTrue(cand)})
		}
	}
	for cand := range c.nodes {
		if c.family == multiple && len(c.cellmates(cand)) < 2 {
			continue
		}
		for kind, group := range c.nodes[cand].groups {
			if int(c.membersOf(int(group))[0]) != cand || c.exhausted() {
				continue
			}
			p := proof{form: RegionForcing, group: int(group)}
			if kind == 0 {
				p.form = CellForcing
			}
			c.agree(c.branchesOf(&p), p)
		}
	}
}

// truth returns the consequences of a candidate, which is the ith of those in hand.
func (c *chainer) truth(cand, i int) *branch {
	if len(c.nodes) <= maxKept {
		return &c.truths[cand]
	}
	c.propagate(&c.truths[i], isTrue(cand))
	return &c.truths[i]
}

// branchesOf returns the branches that a proof rests on, valid until the next call.
func (c *chainer) branchesOf(p *proof) []*branch {
	branches := c.inHand[:0]
	switch {
	case p.form == Cycle || p.form == Chain:
		c.explore(&c.falsity, p.start, p.links, p.length)
		return append(branches, &c.falsity)
	case p.form == CellForcing || p.form == RegionForcing:
		for i, member := range c.membersOf(p.group) {
			branches = append(branches, c.truth(int(member), i))
		}
		return branches
	case p.form == Double:
		branches = append(branches, c.truth(p.start.cand(), 0))
		c.propagate(&c.falsity, p.start.opposite())
		return append(branches, &c.falsity)
	case p.start.true() && c.family != nishio:
		b := c.truth(p.start.cand(), 0)
		return append(branches, b, b)
	}
	c.propagate(&c.falsity, p.start)
	return append(branches, &c.falsity, &c.falsity)
}

// refute proposes the opposite of an assumption that contradicts itself.
func (c *chainer) refute(b *branch) {
	if !b.clashes {
		return
	}
	f := &families[c.family]
	p := proof{grade: grade{rank: int(Contradiction)}, technique: f.technique, form: Contradiction, start: b.start, end: b.clash}
	limit := c.toBeat(b.start.opposite()).room(f.rating, p.rank)
	other := int(b.derived[b.clash.opposite()].depth)
	if int(b.derived[b.clash].depth)+other > limit {
		return
	}
	c.walker.nested = c.walker.nested[:0]
	p.length = c.length(b, b.clash, limit-other)
	if p.length += c.length(b, b.clash.opposite(), limit-p.length); p.length <= limit {
		c.propose(p, f.rating)
	}
}

// agree proposes each statement that all the branches hold.
func (c *chainer) agree(branches []*branch, p proof) {
	f := &families[c.family]
	if p.rank, p.technique = int(p.form), f.technique; c.family == multiple && p.form == RegionForcing {
		p.technique = RegionChain
	}
	first := branches[0]
	c.spend(1 + (len(first.trues)+len(first.falses))/4)
	for i, cands := range [2][]uint16{first.trues, first.falses} {
	statements:
		for _, cand := range cands {
			p.end = isTrue(int(cand)) ^ statement(i)
			least := int(first.derived[p.end].depth)
			for _, b := range branches[1:] {
				depth := b.depthOf(p.end)
				if depth == 0 {
					continue statements
				}
				least += depth
			}
			limit := c.toBeat(p.end).room(f.rating, p.rank)
			c.walker.nested = c.walker.nested[:0]
			for _, b := range branches {
				if least > limit {
					continue statements
				}
				least -= b.depthOf(p.end)
				least += c.length(b, p.end, limit-least)
			}
			if p.length = least; p.length <= limit {
				c.propose(p, f.rating)
			}
		}
	}
}
