package logic

// A derivation is how a branch first reached a statement. The zero value means
// that it has not.
type derivation struct {
	// depth counts the statements on one path from the assumption, so the
	// statement depends on at least that many.
	depth uint16
	// cause is a group for a true statement. For a false one it is a true
	// candidate, or byLemma plus the number of a lemma.
	cause uint16
}

const byLemma = 1 << 15

// A branch is the consequences of one assumption.
type branch struct {
	start   statement
	derived []derivation // by statement
	trues   []uint16     // candidates, in the order in which they were reached
	falses  []uint16
	// A branch that contradicts itself ends at clash, whose opposite it had reached.
	clashes bool
	clash   statement

	lemmas   []lemma
	premises []uint16 // of the lemmas
	areas    []area   // of the lemmas
}

func (b *branch) reset(start statement, candidates int) {
	b.start, b.clashes = start, false
	b.derived = resize(b.derived, 2*candidates)
	clear(b.derived)
	b.derived[start].depth = 1
	b.trues, b.falses = resize(b.trues, candidates+1)[:0], resize(b.falses, candidates+1)[:0]
	b.lemmas, b.premises, b.areas = b.lemmas[:0], b.premises[:0], b.areas[:0]
	if start.true() {
		b.trues = append(b.trues, uint16(start.cand()))
	} else {
		b.falses = append(b.falses, uint16(start.cand()))
	}
}

// depthOf is 0 for a statement that the branch does not hold.
func (b *branch) depthOf(s statement) int {
	if b.clashes && s == b.clash {
		return 0
	}
	return int(b.derived[s].depth)
}

// propagate follows an assumption until nothing more follows or it contradicts itself.
// It takes every waiting true statement before the next false one.
func (c *chainSearch) propagate(b *branch, start statement) {
	b.reset(start, len(c.nodes))
	c.live = append(c.live[:0], c.tallies...)
	c.lemmaSearch.applied = -1
	for trues, falses := 0, 0; ; {
		c.followSingles(b, trues, falses)
		trues, falses = len(b.trues), len(b.falses)
		if b.clashes || c.class < dynamicPlus || !c.addLemmas(b) {
			break
		}
	}
	c.spend(4 + len(b.trues) + len(b.falses))
}

// followSingles works through the branch's statements from the given ones on.
func (c *chainSearch) followSingles(b *branch, nextTrue, nextFalse int) {
	l := linkRules{sameDigit: c.class == nishio}
	derived, live, trues, falses := b.derived, c.live, b.trues, b.falses
	shrinks, firstGroup := c.class != multiple, 0
	if l.sameDigit {
		firstGroup = 1
	}
following:
	for {
		for ; nextTrue < len(trues); nextTrue++ {
			cand := trues[nextTrue]
			next := derivation{derived[isTrue(int(cand))].depth + 1, cand}
			for _, other := range c.weakLinks(int(cand), l) {
				s := isFalse(int(other))
				if derived[s].depth != 0 {
					continue
				}
				derived[s] = next
				if derived[s.opposite()].depth != 0 {
					b.clashes, b.clash = true, s
					break following
				}
				falses = append(falses, other)
			}
		}
		if nextFalse == len(falses) {
			break
		}
		cand := falses[nextFalse]
		nextFalse++
		for _, group := range c.nodes[cand].groups[firstGroup:] {
			rest := live[group] - oneMember - tally(cand)
			if shrinks {
				live[group] = rest
			}
			if rest&^memberSum != oneMember {
				continue
			}
			s := isTrue(int(rest & memberSum))
			if derived[s].depth != 0 {
				continue
			}
			derived[s] = (derivation{derived[isFalse(int(cand))].depth + 1, group})
			if derived[s.opposite()].depth != 0 {
				b.clashes, b.clash = true, s
				break following
			}
			trues = append(trues, uint16(s.cand()))
		}
	}
	b.trues, b.falses = trues, falses
}

// A premiseWalk visits the statements that a conclusion depends on.
type premiseWalk struct {
	seen   []uint32 // by statement: the walk that last visited it
	walks  uint32
	found  []statement
	nested []uint64 // the inner chains counted so far
}

// length counts the statements that one depends on, itself included, and those
// of inner chains not counted since nested was emptied. Past limit it may stop.
// The statements are left in c.premiseWalk.found.
func (c *chainSearch) length(b *branch, end statement, limit int) int {
	w := &c.premiseWalk
	w.walks++
	if w.walks == 0 || len(w.seen) < len(b.derived) {
		w.seen, w.walks = resize(w.seen, len(b.derived)), 1
		clear(w.seen)
	}
	found, inner := append(w.found[:0], end), 0
	for i := 0; i < len(found) && len(found)+inner <= limit; i++ {
		s := found[i]
		if s == b.start {
			continue
		}
		var premises []uint16
		switch cause := int(b.derived[s].cause); {
		case s.true():
			premises = c.membersOf(cause)
		case cause < byLemma:
			found = w.visit(found, isTrue(cause))
		default:
			lemma := &b.lemmas[cause-byLemma]
			premises = b.premises[lemma.premises[0]:lemma.premises[1]]
			inner += w.countOnce(lemma)
		}
		for _, cand := range premises {
			if int(cand) != s.cand() {
				found = w.visit(found, isFalse(int(cand)))
			}
		}
	}
	w.found = found
	c.spend(len(found))
	return len(found) + inner
}

func (w *premiseWalk) visit(found []statement, s statement) []statement {
	if w.seen[s] == w.walks {
		return found
	}
	w.seen[s] = w.walks
	return append(found, s)
}

func (w *premiseWalk) countOnce(l *lemma) int {
	if l.length == 0 {
		return 0
	}
	for _, identity := range w.nested {
		if identity == l.identity {
			return 0
		}
	}
	w.nested = append(w.nested, l.identity)
	return l.length
}
