package order

// reduce applies singles, locked candidates and pairs until they give no more. It
// reports false at a contradiction.
func (b *board) reduce() bool {
	for before := (board{}); before != *b && !b.open.empty(); {
		if !b.settle() {
			return false
		}
		before = *b
		b.lockCandidates()
		if before == *b {
			b.applyPairs()
		}
	}
	return true
}

// lockCandidates applies pointing and claiming.
func (b *board) lockCandidates() {
	for d := range b.free {
		places := b.places(d)
		for _, box := range house[18:] {
			if !places.meets(box) {
				continue
			}
			for _, line := range house[:18] {
				if !places.and(box).meets(line) {
					continue
				}
				if inBox, inLine := box.without(line), line.without(box); !places.meets(inBox) || !places.meets(inLine) {
					places = places.without(inBox.or(inLine))
				}
			}
		}
		b.free[d] = b.free[d].without(b.open.without(places))
	}
}

// applyPairs applies naked and hidden pairs.
func (b *board) applyPairs() {
	var places [9]set
	var one, two, three set
	for d := range places {
		places[d] = b.places(d)
		one, two, three = one.or(places[d]), two.or(one.and(places[d])), three.or(two.and(places[d]))
	}
	for d := range places {
		for e := range d {
			both, either := places[d].and(places[e]), places[d].or(places[e])
			if both.rest().empty() {
				continue
			}
			for _, h := range house {
				if both.and(h).rest().empty() {
					continue
				}
				if naked := both.and(h).without(three); naked.size() == 2 {
					b.free[d], b.free[e] = b.free[d].without(h.without(naked)), b.free[e].without(h.without(naked))
				} else if hidden := either.and(h); hidden.size() == 2 {
					for other := range b.free {
						if other != d && other != e {
							b.free[other] = b.free[other].without(hidden)
						}
					}
				}
			}
		}
	}
}
