package logic

// A nested chain looks for inner chains thousands of times, and most such searches find none. On
// a 9×9 board an innerScreen first works out, on sets, which candidates an inner chain can remove.
// The search then looks only for those, in a copy of the outer graph that keeps its numbers.
type innerScreen struct {
	// These describe the outer graph.
	every   candSet
	rivals  [maxInSet]candSet // by candidate: its weak links
	members [classicGroups]candSet
	ofDigit [classicSize]candSet

	// The rest is for the board as a branch has left it.
	open, linked candSet           // neither true nor false; and with a strong link too
	ifFalse      [maxInSet]candSet // by linked candidate: what a plain chain from it makes false
	ifTrue       [maxInSet]candSet // likewise, by any candidate
	removable    candSet           // by a plain chain
	promising    [classicGroups]bool
	linkedList   []uint8
	hops         [][2]uint8 // the second is false one hop after the first
}

func (s *innerScreen) load(g *graph) {
	s.every, s.ofDigit = candSet{}, [classicSize]candSet{}
	for group := range g.groups {
		var set candSet
		for _, member := range g.membersOf(group) {
			set = set.or(onlyCand[uint8(member)])
		}
		s.members[group], s.every = set, s.every.or(set)
	}
	for cand := range g.nodes {
		n, self := &g.nodes[cand], onlyCand[cand]
		s.rivals[cand] = s.members[n.groups[0]].or(s.members[n.groups[1]]).or(s.members[n.groups[2]]).or(s.members[n.groups[3]]).without(self)
		s.ofDigit[n.digit] = s.ofDigit[n.digit].or(self)
	}
}

// findPlain reports whether a plain chain removes anything once a branch, with those tallies, has run out of singles.
func (s *innerScreen) findPlain(b *branch, live []tally) bool {
	open := s.every
	for _, settled := range [2][]uint16{b.trues, b.falses} {
		for _, cand := range settled {
			open = open.without(onlyCand[uint8(cand)])
		}
	}
	var pairs [classicGroups + 1]uint16
	n := 0
	for group, t := range live {
		pairs[n] = uint16(group)
		n += int(oneIfEmpty(uint32(t>>24) ^ 2))
	}
	var linked candSet
	for _, group := range pairs[:n] {
		linked = linked.or(s.members[group])
	}
	linked = linked.and(open)
	s.open, s.linked, s.linkedList = open, linked, linked.appendTo(s.linkedList[:0])
	for _, cand := range s.linkedList {
		s.ifFalse[cand] = candSet{}
	}
	for _, group := range pairs[:n] {
		x := s.members[group].and(open).first()
		y := uint8(live[group]&memberSum) - x
		s.ifFalse[x], s.ifFalse[y] = s.ifFalse[x].or(s.rivals[y]), s.ifFalse[y].or(s.rivals[x])
	}

	hops := s.hops[:0]
	for _, from := range s.linkedList {
		for to := range s.ifFalse[from].and(linked).without(onlyCand[from]).all {
			hops = append(hops, [2]uint8{from, to})
		}
	}
	for news := uint64(1); news != 0; {
		news = 0
		for _, hop := range hops {
			known, further := s.ifFalse[hop[0]], s.ifFalse[hop[1]]
			s.ifFalse[hop[0]], news = known.or(further), news|further.without(known).any()
		}
	}
	var removable candSet
	for _, cand := range s.linkedList {
		removable = removable.or(s.ifFalse[cand].and(s.rivals[cand]))
	}
	s.hops, s.removable = hops, removable.and(open)
	return s.removable.any() != 0
}

// findMultiple follows a findPlain that found nothing. It marks as promising the
// groups whose members all make some candidate false, and reports whether there are any.
func (s *innerScreen) findMultiple(g *graph, b *branch, live []tally) (found bool) {
	copy(s.ifTrue[:len(g.nodes)], s.rivals[:])
	for _, cand := range b.falses {
		s.ifTrue[uint8(cand)] = s.every
	}
	for _, cand := range s.linkedList {
		follows := s.ifFalse[cand]
		for _, rival := range g.weakLinks(int(cand), linkRules{}) {
			s.ifTrue[uint8(rival)] = s.ifTrue[uint8(rival)].or(follows)
		}
	}
	for group := range live {
		common := s.open
		for _, member := range g.membersOf(group) {
			common = common.and(s.ifTrue[uint8(member)])
		}
		s.promising[group] = common.any() != 0
		found = found || s.promising[group]
	}
	return found
}

// searchScreened is the search for the inner chains of a class, plainChains or multiple, in
// the outer search's branch. It reports false if there are none.
func (c *chainSearch) searchScreened(class chainClass, outer *chainSearch) bool {
	s, b := outer.screen, outer.lemmaSearch.branch
	c.spend(len(outer.nodes) / 2)
	if class == plainChains && !s.findPlain(b, outer.live) || class == multiple && !s.findMultiple(&outer.graph, b, outer.live) {
		return false
	}
	c.builtFor = c.builtFor[:0]
	c.restrict(&outer.graph, b, outer.live)
	c.spend(len(c.nodes))
	if c.begin(class, noProof); class == plainChains {
		c.searchPlain(func(l linkRules, _ int) (int, int) { return c.measureRemovable(s, l) })
		return true
	}
	c.ifTrue = resize(c.ifTrue, len(c.nodes))
	var followed [classicCells * classicSize]bool
	for group, kind := range c.multipleGroups {
		if s.promising[group] {
			c.followCases(group, kind, &followed, c.propagate)
		}
	}
	return true
}

// measureRemovable is measureChains, given the only candidates that have a chain. It also
// returns the length of the longest proof that can be the best for some removal.
func (c *chainSearch) measureRemovable(s *innerScreen, l linkRules) (shortest, longest int) {
	search, mixed := &c.lengthSearch, l == linkRules{}
	search.reset(len(c.nodes))
	shortest = noProof.length
	for start := range s.removable.all {
		within := s.linked.or(onlyCand[start])
		if l.sameDigit {
			within = within.and(s.ofDigit[c.nodes[start].digit])
		}
		var trues, falses candSet
		length, limit := 0, noProof.length
		for depth, fresh := 2, s.rivals[start].and(within); depth <= limit && fresh.any() != 0; depth += 2 {
			if falses = falses.or(fresh); fresh.has(start) {
				if length = depth; mixed {
					limit = length + 2 // a longer cycle loses to the chain
				}
			}
			var next candSet
			for cand := range fresh.all {
				for _, link := range c.strongLinks(int(cand), l) {
					trues, next = trues.or(onlyCand[uint8(link.cand)]), next.or(s.rivals[uint8(link.cand)])
				}
			}
			fresh = next.and(within).without(falses)
		}
		if length == 0 {
			continue
		}
		search.lengths[start], shortest, longest = uint16(length), min(shortest, length), max(longest, length)
		if s.mayLoseToCycle(start, c.nodes[start].digit) {
			for cand := range trues.or(onlyCand[start]).and(falses).all {
				search.mayCycle[cand] = true
			}
		}
	}
	if longest == 0 {
		return 0, 0
	}
	if !mixed {
		longest = noProof.length
	}
	return shortest, longest
}

// mayLoseToCycle reports false if no cycle removes a candidate. It would see two of its digit
// on the cycle, each of which is true just when the other is false.
func (s *innerScreen) mayLoseToCycle(cand uint8, digit uint16) bool {
	var ends, implied candSet
	for end := range s.rivals[cand].and(s.ofDigit[digit]).and(s.linked).all {
		if s.ifFalse[end].has(cand) {
			ends, implied = ends.or(onlyCand[end]), implied.or(s.rivals[end])
		}
	}
	for next := range implied.and(s.linked).all {
		implied = implied.or(s.ifFalse[next])
	}
	return implied.and(ends).any() != 0
}

// restrict copies a graph, but leaves no links to or from the candidates that a branch has settled.
func (g *graph) restrict(from *graph, b *branch, live []tally) {
	g.nodes, g.groups, g.tallies = append(g.nodes[:0], from.nodes...), append(g.groups[:0], from.groups...), append(g.tallies[:0], live...)
	g.members, g.weak = resize(g.members, len(from.members)), resize(g.weak, len(from.weak))
	var isSettled [maxInSet]uint8
	for _, settled := range [2][]uint16{b.trues, b.falses} {
		for _, cand := range settled {
			isSettled[uint8(cand)] = 1
		}
	}
	keepOpen := func(to, list []uint16, end int32) int32 {
		for _, cand := range list {
			to[end] = cand
			end += int32(1 - isSettled[uint8(cand)])
		}
		return end
	}
	for i := range g.groups {
		g.groups[i].to = keepOpen(g.members, from.membersOf(i), g.groups[i].from)
	}
	for cand := range g.nodes {
		n := &g.nodes[cand]
		if isSettled[cand] != 0 {
			n.inHouses, n.to, n.strongInCell, n.strongCount = n.from, n.from, 0, 0
			continue
		}
		inCell, inHouses := from.weak[n.from:n.inHouses], from.weak[n.inHouses:n.to]
		n.inHouses = keepOpen(g.weak, inCell, n.from)
		n.to = keepOpen(g.weak, inHouses, n.inHouses)
		g.linkStrongly(cand)
	}
}
