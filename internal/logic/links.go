package logic

import "slices"

// A Link is one statement of a chain.
type Link struct {
	Candidate
	True bool
	// Group is set if the statement is that one of several cells holds the digit, or
	// that none does. Cell is the first of them.
	Group []int
	// From lists the earlier links that it follows from. An assumption has none.
	From []int
	// House is where a true candidate is its digit's last place, or else -1.
	House int
	// By is the pattern or inner chain that makes a candidate false, if any.
	By Technique
	// where holds the cells or houses of a pattern.
	where []area
}

// describe fills in the chains of a deduction, one for each branch.
func (c *chainSearch) describe(p *proof, d *Deduction) {
	for i, b := range c.branchesOf(p) {
		if c.exhausted() {
			return
		}
		var chain []Link
		c.addLink(&chain, map[statement]int{}, b, p.endOf(i))
		d.Chains = append(d.Chains, chain)
	}
	switch p.form {
	case Cycle:
		chain := d.Chains[0]
		d.Chains[0] = append(chain,
			Link{Candidate: c.candidate(p.closing), From: []int{len(chain) - 1}, House: -1},
			Link{Candidate: chain[0].Candidate, True: true, From: []int{len(chain)}, House: int(c.groups[c.closingGroup(p)].house)})
	case RegionForcing:
		d.Houses = append(d.Houses, int(c.groups[p.group].house))
	}
}

// addLink appends a statement after all that it depends on, and returns its index.
func (c *chainSearch) addLink(chain *[]Link, added map[statement]int, b *branch, s statement) int {
	if index, ok := added[s]; ok {
		return index
	}
	link := Link{Candidate: c.candidate(s.cand()), True: s.true(), House: -1}
	var premises []uint16
	switch cause := int(b.derived[s].cause); {
	case s == b.start:
	case s.true():
		premises, link.House = c.membersOf(cause), int(c.groups[cause].house)
	case cause < byLemma:
		link.From = []int{c.addLink(chain, added, b, isTrue(cause))}
	default:
		l := &b.lemmas[cause-byLemma]
		premises, link.By = b.premises[l.premises[0]:l.premises[1]], l.technique
		if l.length == 0 {
			link.where = slices.Clone(b.areas[l.areas[0]:l.areas[1]])
		}
	}
	for _, cand := range premises {
		if int(cand) != s.cand() {
			link.From = append(link.From, c.addLink(chain, added, b, isFalse(int(cand))))
		}
	}
	slices.Sort(link.From)
	link.From = slices.Compact(link.From)
	added[s], *chain = len(*chain), append(*chain, link)
	return added[s]
}
