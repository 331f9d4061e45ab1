package logic

// A rung is one search of the scale. Most find one technique.
type rung struct {
	rating      int       // the least that its steps can have
	first, last Technique // the techniques that it finds: these two and those between
	find        func(*solver) bool
	// redundantFrom is the rating from which other steps do this rung's work. Once a
	// puzzle is known to rate that high, rating skips the rung.
	redundantFrom int
}

const (
	// lowestRemoval is the rating of pointing, the first technique that places nothing.
	lowestRemoval = 26
	// MonotoneRating ends the techniques that no other deduction can spoil. Up to
	// here the sequence of the steps does not change what they achieve together.
	MonotoneRating = 44
	// aboveScale is higher than any rating.
	aboveScale = MaxRating + 1
)

// appliesAll reports whether rating may make all of the rung's deductions in one
// go: they only remove candidates, and to the same effect in any sequence.
func (r *rung) appliesAll() bool { return lowestRemoval <= r.rating && r.rating <= MonotoneRating }

// ladder is the scale: the first rung that offers a deduction gives the next step.
// It is frozen. A new technique goes in the table: see [Register].
var ladder = [...]rung{
	{10, FullHouse, FullHouse, (*solver).fullHouse, 10},
	{12, HiddenSingle, HiddenSingle, (*solver).boxSingle, 12},
	{15, HiddenSingle, HiddenSingle, (*solver).lineSingle, 15},
	{17, DirectPointing, DirectPointing, func(s *solver) bool { return s.locked(DirectPointing) }, 26},
	{19, DirectClaiming, DirectClaiming, (*solver).directClaiming, 28},
	sizedRung(DirectHiddenPair, (*solver).hiddenSet, 2, 34),
	{23, NakedSingle, NakedSingle, (*solver).nakedSingle, 23},
	sizedRung(DirectHiddenTriplet, (*solver).hiddenSet, 3, 40),
	{26, Pointing, Pointing, func(s *solver) bool { return s.locked(Pointing) }, aboveScale},
	{28, Claiming, Claiming, func(s *solver) bool { return s.locked(Claiming) }, aboveScale},
	sizedRung(NakedPair, (*solver).nakedSet, 2, aboveScale),
	sizedRung(XWing, (*solver).fish, 2, aboveScale),
	sizedRung(HiddenPair, (*solver).hiddenSet, 2, aboveScale),
	sizedRung(NakedTriplet, (*solver).nakedSet, 3, aboveScale),
	sizedRung(Swordfish, (*solver).fish, 3, aboveScale),
	sizedRung(HiddenTriplet, (*solver).hiddenSet, 3, aboveScale),
	sizedRung(XYWing, (*solver).wing, 2, aboveScale),
	sizedRung(XYZWing, (*solver).wing, 3, aboveScale),
	{45, UniqueRectangle, UniqueLoop, (*solver).uniqueLoop, aboveScale},
	sizedRung(NakedQuad, (*solver).nakedSet, 4, aboveScale),
	sizedRung(Jellyfish, (*solver).fish, 4, aboveScale),
	sizedRung(HiddenQuad, (*solver).hiddenSet, 4, aboveScale),
	{56, BUG, BUG, (*solver).bug, aboveScale},
	sizedRung(AlignedPair, (*solver).alignedExclusion, 2, aboveScale),
	chainRung(65, XCycle, MixedChain, plainChains),
	sizedRung(AlignedTriplet, (*solver).alignedExclusion, 3, aboveScale),
	chainRung(75, Nishio, Nishio, nishio),
	chainRung(80, CellChain, RegionChain, multiple),
	chainRung(85, DynamicChain, DynamicChain, dynamic),
	chainRung(90, DynamicPlusChain, DynamicPlusChain, dynamicPlus),
	chainRung(95, NestedChain, NestedChain, nestedPlain),
	chainRung(100, NestedChain, NestedChain, nestedMultiple),
	chainRung(105, NestedChain, NestedChain, nestedDynamic),
	chainRung(110, NestedChain, NestedChain, nestedTwice),
}

// sizedRung is for a pattern that comes in sizes, such as pair, triplet and quad.
func sizedRung(t Technique, find func(*solver, Technique, int) bool, size, redundantFrom int) rung {
	return rung{techniques[t].lowest, t, t, func(s *solver) bool { return find(s, t, size) }, redundantFrom}
}

func chainRung(rating int, first, last Technique, class chainClass) rung {
	return rung{rating, first, last, func(s *solver) bool { return s.chain(class) }, aboveScale}
}
