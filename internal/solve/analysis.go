package solve

// analysis traces a conflict back through the trail.
type analysis struct {
	// blamed has some lost digits of each cell. Every solution has one of them.
	blamed    []digitSet
	atStart   []digitSet // the candidates before the level being traced
	recent    int        // how many cells are blamed for a loss at that level
	newClause []literal  // what is learned from it

	// Scratch.
	listed  []bool
	widened []digitSet
}

// atRoot returns a cell's candidates before any choice. Other digits need no blame.
func (s *solver) atRoot(cell uint16) digitSet { return s.before[cell] }

func (s *solver) blame(cell uint16, digits digitSet) {
	was, recent := s.blamed[cell], s.atStart[cell]
	s.blamed[cell] = was | digits&s.atRoot(cell)
	s.recent += oneIf(was&recent == 0) & oneIf(digits&recent != 0)
}

// reasons lists the earlier losses that made a change take some digits, while yield returns true.
// It returns false if it was stopped, or if the cause is a choice or is costly to explain.
func (s *solver) reasons(c *change, digits digitSet, yield func(cell uint16, digits digitSet) bool) bool {
	switch n := c.number(); c.kind() {
	case byPeer:
		return yield(c.source(), ^digits)
	case byArc:
		return yield(c.source(), s.arcs[c.source()][n>>cellBits].back.of(digits))
	case byHouse:
		for _, cell := range s.houses[n].open {
			if cell != c.cell && !yield(cell, c.after) {
				return false
			}
		}
		return true
	case byClause:
		for _, l := range s.literalsOf(n) {
			if l.cell != c.cell && !yield(l.cell, l.digits) {
				return false
			}
		}
		return true
	}
	return false
}

// traceConflict replaces the latest blamed loss by its reasons, until just one cell is blamed for a loss
// at the last level that matters. It returns both, or the floor if no choice above that is to blame.
// It undoes changes as it goes, so that each propagator explains from the candidates that it saw.
func (s *solver) traceConflict() (cell uint16, level int) {
	clear(s.blamed)
	level = len(s.starts)
	s.recent, s.atStart = 0, s.beforeLevel(level)
	if c := s.emptied(); c != nil {
		s.blame(c.cell, s.allDigits)
	} else {
		s.blamePropagator(s.running, noTarget, 0, 0)
	}
	blame := func(cell uint16, digits digitSet) bool { s.blame(cell, digits); return true }
	for at := len(s.trail) - 1; ; at-- {
		for s.recent == 0 { // a propagator has missed something, and the conflict is older
			if level--; level == s.floor {
				return 0, level
			}
			s.atStart = s.beforeLevel(level)
			for cell, digits := range s.blamed {
				s.recent += oneIf(digits&s.atStart[cell] != 0)
			}
		}
		c := &s.trail[at]
		s.candidates[c.cell] = c.before
		digits := s.blamed[c.cell] & c.before
		if digits == 0 {
			continue
		}
		if s.recent == 1 && s.atStart[c.cell]&^s.blamed[c.cell] != 0 {
			return c.cell, level
		}
		s.bumpCandidates(c.cell, digits)
		s.blamed[c.cell] &^= s.explained(c, digits)
		s.recent -= oneIf(s.blamed[c.cell]&s.atStart[c.cell] == 0)
		s.work++
		if c.kind() == byClause {
			s.learned[c.number()].used = max(s.learned[c.number()].used, s.conflicts)
		}
		if !s.reasons(c, digits, blame) {
			s.blameNarrowing(c.number(), c, digits)
		}
	}
}

// explained returns the losses of a cell that follow from the reasons for a change to take some
// digits. Those for a hidden single rule out every other digit, however early it was lost.
func (s *solver) explained(c *change, digits digitSet) digitSet {
	if s.tuning.byPlacements && c.kind() == byHouse {
		return ^c.after
	}
	return digits
}

// bumpCandidates adds activity to some blamed digits of a cell, and by placements to the one digit that
// is not blamed. Otherwise it adds it to the cell's other digits instead, if they are fewer.
func (s *solver) bumpCandidates(cell uint16, digits digitSet) {
	if s.tuning.byPlacements {
		left := s.atRoot(cell) &^ s.blamed[cell]
		digits |= left & allIf(isSingle(left))
	} else if others := s.atRoot(cell) &^ digits; others != 0 && count(others) < count(digits) {
		digits = others
	}
	for activity := s.activityOf(int(cell)); digits != 0; digits &= digits - 1 {
		activity[least(digits)] += s.bump
		activity[0] = max(activity[0], activity[least(digits)])
	}
}

// buildNewClause makes a literal of each blamed cell, from the latest loss to the earliest, and leaves out
// the losses that follow from others. It returns the level of the second, and how many levels have one.
func (s *solver) buildNewClause(first uint16, level int) (backTo, levels int) {
	isBlamed := func(cell uint16, digits digitSet) bool { return digits&s.atRoot(cell)&^s.blamed[cell] == 0 }
	clear(s.listed)
	s.newClause, s.listed[first] = append(s.newClause[:0], literal{cell: first}), true
	for level--; level > 0; level-- {
		listed := len(s.newClause)
		changes := s.trail[s.starts[level-1]:s.starts[level]]
		for i := len(changes) - 1; i >= 0; i-- {
			c := &changes[i]
			switch digits := s.blamed[c.cell] & (c.before ^ c.after); {
			case digits == 0:
			case s.reasons(c, digits, isBlamed):
				s.blamed[c.cell] &^= s.explained(c, digits)
			case !s.listed[c.cell]:
				s.newClause, s.listed[c.cell] = append(s.newClause, literal{cell: c.cell}), true
			}
		}
		if len(s.newClause) > listed {
			backTo, levels = max(backTo, level), levels+1
		}
	}
	for i := range s.newClause {
		l := &s.newClause[i]
		l.digits = s.blamed[l.cell]
		s.bumpCandidates(l.cell, l.digits)
	}
	s.work += int64(len(s.trail)/16 + len(s.newClause))
	return backTo, levels
}
