package logic

import "slices"

// The hardest chains do not stop when singles run out. They look, on the board as the
// assumption has left it, for a simple pattern or an inner chain, and go on from its
// removals. The length of the outer chain must count the statements that made that
// step possible. So each such step records its areas: the cells, and the digits in
// houses, that it needs to be free of other candidates. Whatever the branch removed
// from those areas is a premise of the step.

// A lemma is a pattern or an inner chain that a branch's removals have created.
// Its areas and premises are each a start and an end in the branch's list.
type lemma struct {
	technique Technique
	depth     uint16   // of its deepest premise
	areas     [2]int32 // in branch.areas: where the candidates must be gone
	premises  [2]int32 // in branch.premises: those that the branch removed there
	length    int      // of an inner chain
	identity  uint64   // tells inner chains apart
}

// A lemmaSearch has a copy of the board with a branch's removals made. The branch
// looks for lemmas there when it runs out of singles.
type lemmaSearch struct {
	solver  *solver
	branch  *branch
	applied int // how many of the branch's removals the grid has; -1 before it is copied
}

// patterns lists what a lemma search tries first, in the scale's order. Its solver
// hands every find to takePattern, so none of these stops at its first.
var patterns = [...]func(*solver){
	func(s *solver) {
		s.locked(Pointing)
		s.locked(Claiming)
	},
	func(s *solver) { s.hiddenSet(HiddenPair, 2) },
	func(s *solver) { s.nakedSet(NakedPair, 2) },
	func(s *solver) { s.fish(XWing, 2) },
}

// addLemmas adds all the removals of the first pattern or class of inner chain that has any.
func (c *chainSearch) addLemmas(b *branch) bool {
	search := &c.lemmaSearch
	if search.solver == nil {
		search.solver = &solver{meter: c.meter, each: c.takePattern}
	}
	if search.applied < 0 {
		search.solver.copyFrom(c.board)
		search.applied = 0
	}
	for _, cand := range b.falses[search.applied:] {
		search.solver.remove(int(c.nodes[cand].cell), int(c.nodes[cand].digit))
	}
	search.branch, search.applied = b, len(b.falses)
	for _, find := range &patterns {
		find(search.solver)
		if len(b.falses) > search.applied {
			return true
		}
	}
	for _, class := range chainClasses[c.class].inner {
		c.takeInnerChains(class)
		if len(b.falses) > search.applied {
			return true
		}
	}
	return false
}

// takePattern makes a lemma of the pattern just found. A naked pair needs its cells to
// have no other digits. The others need their digits to have no other places in some houses.
func (c *chainSearch) takePattern() {
	s, b := c.lemmaSearch.solver, c.lemmaSearch.branch
	d, from := &s.found, len(b.areas)
	if d.Technique == NakedPair {
		for _, cell := range d.Cells {
			b.areas = append(b.areas, area{house: -1, index: int16(cell), except: d.Digits})
		}
	} else {
		for _, house := range d.Houses {
			for digits := d.Digits; digits != 0; digits &= digits - 1 {
				b.areas = append(b.areas, area{int16(house), int16(lowest(digits)), s.patternPositions(house)})
			}
		}
	}
	c.addLemma(lemma{technique: d.Technique}, from)
	for _, marks := range d.Remove {
		for digits := marks.Digits; digits != 0; digits &= digits - 1 {
			c.conclude(Candidate{marks.Cell, lowest(digits)})
		}
	}
}

// patternPositions returns where in a house the pattern allows its digits: in
// its cells, or anywhere in the crossing houses.
func (s *solver) patternPositions(house int) (positions uint32) {
	d := &s.found
	for pos, cell := range s.Houses[house] {
		inside := slices.Contains(d.Cells, int(cell))
		for _, cover := range d.Cover {
			kind := cover / s.Size
			inside = inside || int(s.locations[cell].house[kind]) == cover
		}
		if inside {
			positions |= bit(pos)
		}
	}
	return positions
}

// takeInnerChains removes each candidate by its best chain, the best first.
func (c *chainSearch) takeInnerChains(class chainClass) {
	search, inner := &c.lemmaSearch, c.lemmaSearch.solver.chainSearch()
	inner.perRemoval, inner.shortcuts = true, c.shortcuts
	if !c.screened {
		inner.search(class, noProof)
	} else if !inner.searchScreened(class, c) {
		return
	}
	if c.exhausted() {
		return
	}

	serial := 0 // of the last proof: removals that share a proof share a lemma
	for _, cand := range inner.rankRemovals() {
		if p := &inner.bestFor[cand]; p.serial != serial {
			serial = p.serial
			from, l := len(search.branch.areas), lemma{technique: p.technique, length: p.length}
			search.branch.areas, l.identity = inner.appendAreas(p, search.branch.areas)
			if c.exhausted() {
				return
			}
			c.addLemma(l, from)
		}
		c.conclude(inner.candidate(int(cand)))
	}
}

// appendAreas appends the areas in which a further candidate would spoil a proof, and
// returns a hash of its statements. The hash is frozen: inner chains with the same
// one count once toward a length.
func (c *chainSearch) appendAreas(p *proof, areas []area) (_ []area, hash uint64) {
	switch p.form {
	case CellForcing, RegionForcing:
		areas = append(areas, c.groups[p.group].area)
	case Cycle:
		areas = append(areas, c.groups[c.closingGroup(p)].area)
	}
	for i, b := range c.branchesOf(p) {
		if c.exhausted() {
			break
		}
		c.length(b, p.endOf(i), noProof.length)
		for _, s := range c.premiseWalk.found {
			n := &c.nodes[s.cand()]
			hash = (hash ^ uint64(n.cell)<<6 ^ uint64(n.digit)<<1 ^ uint64(s&1) + 1) * 0x9e3779b97f4a7c15
			switch cause := int(b.derived[s].cause); {
			case s == b.start:
			case s.true():
				areas = append(areas, c.groups[cause].area)
			case cause >= byLemma:
				l := &b.lemmas[cause-byLemma]
				areas = append(areas, b.areas[l.areas[0]:l.areas[1]]...)
			}
		}
	}
	return areas, hash
}

// endOf returns the statement at which the proof's ith branch ends. The two
// branches of a contradiction end at one candidate: first true, then false.
func (p *proof) endOf(i int) statement {
	if p.form == Contradiction {
		return isTrue(p.end.cand()) ^ statement(i)
	}
	return p.end
}

// closingGroup returns the group that leads a cycle back to its start.
func (c *chainSearch) closingGroup(p *proof) uint16 {
	partners := c.strongLinks(p.closing, p.linkRules)
	return partners[slices.IndexFunc(partners, func(other strongLink) bool { return int(other.cand) == p.start.cand() })].group
}

// addLemma takes the branch's areas from the given one on as the lemma's, and works
// out its premises. Calls of conclude then add its removals.
func (c *chainSearch) addLemma(l lemma, firstArea int) {
	b, before, after := c.lemmaSearch.branch, c.board, &c.lemmaSearch.solver.board
	from := len(b.premises)
	premise := func(cell, digit int) {
		cand := c.numbers[cell<<5|digit]
		b.premises, l.depth = append(b.premises, cand), max(l.depth, b.derived[isFalse(int(cand))].depth)
	}
	for _, a := range b.areas[firstArea:] {
		house, index := int(a.house), int(a.index)
		if house < 0 {
			for gone := before.candidates[index] &^ after.candidates[index] &^ a.except; gone != 0; gone &= gone - 1 {
				premise(index, lowest(gone))
			}
			continue
		}
		for gone := before.places[house][index] &^ after.places[house][index] &^ a.except; gone != 0; gone &= gone - 1 {
			premise(before.cellAt(house, lowest(gone)), index)
		}
	}
	c.spend(4 + len(b.areas) - firstArea)
	l.areas, l.premises = [2]int32{int32(firstArea), int32(len(b.areas))}, [2]int32{int32(from), int32(len(b.premises))}
	// The lemma before this one removed nothing new if the latest removal has another
	// cause. That test holds only once this call of addLemmas has removed something.
	previous := len(b.lemmas) - 1
	if previous >= 0 && len(b.falses) > c.lemmaSearch.applied {
		latest := isFalse(int(b.falses[len(b.falses)-1]))
		if int(b.derived[latest].cause) != byLemma+previous {
			b.lemmas = b.lemmas[:previous]
		}
	}
	b.lemmas = append(b.lemmas, l)
}

// conclude makes a candidate false by the latest lemma, unless it is already.
func (c *chainSearch) conclude(removed Candidate) {
	b, cand := c.lemmaSearch.branch, c.numbers[removed.Cell<<5|removed.Digit]
	d, last := &b.derived[isFalse(int(cand))], len(b.lemmas)-1
	if d.depth == 0 { // the branch has not reached it
		*d = derivation{depth: b.lemmas[last].depth + 1, cause: uint16(byLemma + last)}
		b.falses = append(b.falses, cand)
	}
}
