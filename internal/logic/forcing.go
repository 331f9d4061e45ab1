package logic

import "sudoku.example/sudoku.git/internal/geom"

// maxKept is the most candidates for which the consequences of all are kept. The
// memory grows with the square, so larger boards work them out again. That counts
// as work, so the limit is frozen.
const maxKept = 1536

func (c *chainSearch) searchNishio() {
	for digit := range c.board.Size {
		if places := c.placesByBox(digit); c.nishioFor[digit] != places {
			c.nishioFor[digit], c.noNishio = places, c.noNishio&^bit(digit)
		}
		if c.shortcuts && c.noNishio&bit(digit) == 0 && allInTemplates(c.classic.places[digit]) {
			c.noNishio |= bit(digit)
		}
	}
	withoutNishio := c.board.all
	for cand := range c.nodes {
		digit := bit(int(c.nodes[cand].digit))
		if c.noNishio&digit != 0 {
			continue
		}
		if c.exhausted() {
			return
		}
		for _, start := range [2]statement{isTrue(cand), isFalse(cand)} {
			c.propagate(&c.scratch, start)
			if c.scratch.clashes {
				withoutNishio &^= digit
				c.proposeContradiction(&c.scratch)
			}
		}
	}
	c.noNishio = withoutNishio
}

func (c *chainSearch) placesByBox(digit int) (places [32]uint32) {
	for box := range c.board.Size {
		places[box] = c.board.places[box][digit]
	}
	return places
}

// searchForcing takes the kinds of proof one after another, which is as good as
// the scale's order since only proofs of one kind can tie.
func (c *chainSearch) searchForcing() {
	kept := len(c.nodes) <= maxKept
	if kept {
		c.ifTrue = resize(c.ifTrue, len(c.nodes))
	} else {
		c.ifTrue = resize(c.ifTrue, geom.MaxSize)
	}
	for cand := range c.nodes {
		if c.exhausted() {
			return
		}
		if kept {
			c.propagate(&c.ifTrue[cand], isTrue(cand))
		}
		if c.class == multiple {
			continue
		}
		both := [...]*branch{c.assumeTrue(cand, 0), &c.scratch}
		c.propagate(&c.scratch, isFalse(cand))
		c.proposeContradiction(both[0])
		c.proposeContradiction(both[1])
		if len(c.cellmates(cand)) >= 2 {
			c.proposeCommon(both[:], proof{form: Double, start: isTrue(cand)})
		}
	}
	for cand := range c.nodes {
		if c.class == multiple && len(c.cellmates(cand)) < 2 {
			continue
		}
		for kind, group := range c.nodes[cand].groups {
			if int(c.membersOf(int(group))[0]) != cand || c.exhausted() {
				continue
			}
			if c.standalone && len(c.membersOf(int(group))) == 1 {
				continue // that is a single, not a choice of cases
			}
			c.proposeCases(int(group), kind)
		}
	}
}

// proposeCases proposes what follows from every member of a group: a cell for kind 0, or else a region.
func (c *chainSearch) proposeCases(group, kind int) {
	p := proof{form: RegionForcing, group: group}
	if kind == 0 {
		p.form = CellForcing
	}
	c.proposeCommon(c.branchesOf(&p), p)
}

// assumeTrue returns the consequences of a candidate, as the ith branch of a proof.
func (c *chainSearch) assumeTrue(cand, i int) *branch {
	if len(c.nodes) <= maxKept {
		return &c.ifTrue[cand]
	}
	c.propagate(&c.ifTrue[i], isTrue(cand))
	return &c.ifTrue[i]
}

// branchesOf returns the branches that a proof rests on, valid until the next call.
func (c *chainSearch) branchesOf(p *proof) []*branch {
	branches := c.branches[:0]
	switch {
	case p.form == Cycle || p.form == Chain:
		c.explore(&c.scratch, p.start, p.linkRules, p.length)
		return append(branches, &c.scratch)
	case p.form == CellForcing || p.form == RegionForcing:
		for i, member := range c.membersOf(p.group) {
			branches = append(branches, c.assumeTrue(int(member), i))
		}
		return branches
	case p.form == Double:
		branches = append(branches, c.assumeTrue(p.start.cand(), 0))
		c.propagate(&c.scratch, p.start.opposite())
		return append(branches, &c.scratch)
	case p.start.true() && c.class != nishio:
		b := c.assumeTrue(p.start.cand(), 0)
		return append(branches, b, b)
	}
	c.propagate(&c.scratch, p.start)
	return append(branches, &c.scratch, &c.scratch)
}

// proposeContradiction proposes the opposite of an assumption that contradicts itself.
func (c *chainSearch) proposeContradiction(b *branch) {
	if !b.clashes {
		return
	}
	class := &chainClasses[c.class]
	p := proof{cost: cost{rank: int(Contradiction)}, technique: class.technique, form: Contradiction, start: b.start, end: b.clash}
	limit := c.toBeat(b.start.opposite()).maxLength(class.rating, p.rank)
	other := int(b.derived[b.clash.opposite()].depth)
	if int(b.derived[b.clash].depth)+other > limit {
		return
	}
	c.premiseWalk.nested = c.premiseWalk.nested[:0]
	p.length = c.length(b, b.clash, limit-other)
	p.length += c.length(b, b.clash.opposite(), limit-p.length)
	if p.length <= limit {
		c.propose(p, class.rating)
	}
}

// proposeCommon proposes each statement that all the branches hold.
func (c *chainSearch) proposeCommon(branches []*branch, p proof) {
	class := &chainClasses[c.class]
	p.rank, p.technique = int(p.form), class.technique
	if c.class == multiple && p.form == RegionForcing {
		p.technique = RegionChain
	}
	first := branches[0]
	c.spend(1 + (len(first.trues)+len(first.falses))/4)
	for i, candidates := range [2][]uint16{first.trues, first.falses} {
	statements:
		for _, cand := range candidates {
			p.end = isTrue(int(cand)) ^ statement(i) // true for the first list, false for the second
			least := int(first.derived[p.end].depth)
			for _, b := range branches[1:] {
				depth := b.depthOf(p.end)
				if depth == 0 {
					continue statements
				}
				least += depth
			}
			limit := c.toBeat(p.end).maxLength(class.rating, p.rank)
			c.premiseWalk.nested = c.premiseWalk.nested[:0]
			for _, b := range branches {
				if least > limit {
					continue statements
				}
				least -= b.depthOf(p.end)
				least += c.length(b, p.end, limit-least)
			}
			p.length = least
			if p.length <= limit {
				c.propose(p, class.rating)
			}
		}
	}
}
