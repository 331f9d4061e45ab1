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
	{fullHouseRating, FullHouse, FullHouse, (*solver).fullHouse, fullHouseRating},
	{boxSingleRating, HiddenSingle, HiddenSingle, (*solver).boxSingle, boxSingleRating},
	{lineSingleRating, HiddenSingle, HiddenSingle, (*solver).lineSingle, lineSingleRating},
	{DirectPointing.rating(), DirectPointing, DirectPointing, func(s *solver) bool { return s.locked(DirectPointing) }, Pointing.rating()},
	{DirectClaiming.rating(), DirectClaiming, DirectClaiming, (*solver).directClaiming, Claiming.rating()},
	sizedRung(DirectHiddenPair, (*solver).hiddenSet, 2, HiddenPair.rating()),
	{nakedSingleRating, NakedSingle, NakedSingle, (*solver).nakedSingle, nakedSingleRating},
	sizedRung(DirectHiddenTriplet, (*solver).hiddenSet, 3, HiddenTriplet.rating()),
	{Pointing.rating(), Pointing, Pointing, func(s *solver) bool { return s.locked(Pointing) }, aboveScale},
	{Claiming.rating(), Claiming, Claiming, func(s *solver) bool { return s.locked(Claiming) }, aboveScale},
	sizedRung(NakedPair, (*solver).nakedSet, 2, aboveScale),
	sizedRung(XWing, (*solver).fish, 2, aboveScale),
	sizedRung(HiddenPair, (*solver).hiddenSet, 2, aboveScale),
	sizedRung(NakedTriplet, (*solver).nakedSet, 3, aboveScale),
	sizedRung(Swordfish, (*solver).fish, 3, aboveScale),
	sizedRung(HiddenTriplet, (*solver).hiddenSet, 3, aboveScale),
	sizedRung(XYWing, (*solver).wing, 2, aboveScale),
	sizedRung(XYZWing, (*solver).wing, 3, aboveScale),
	{UniqueRectangle.rating(), UniqueRectangle, UniqueLoop, (*solver).uniqueLoop, aboveScale},
	sizedRung(NakedQuad, (*solver).nakedSet, 4, aboveScale),
	sizedRung(Jellyfish, (*solver).fish, 4, aboveScale),
	sizedRung(HiddenQuad, (*solver).hiddenSet, 4, aboveScale),
	{BUG.rating(), BUG, BUG, (*solver).bug, aboveScale},
	sizedRung(AlignedPair, (*solver).alignedExclusion, 2, aboveScale),
	chainRung(XCycle, MixedChain, plainChains),
	sizedRung(AlignedTriplet, (*solver).alignedExclusion, 3, aboveScale),
	chainRung(Nishio, Nishio, nishio),
	chainRung(CellChain, RegionChain, multiple),
	chainRung(DynamicChain, DynamicChain, dynamic),
	chainRung(DynamicPlusChain, DynamicPlusChain, dynamicPlus),
	chainRung(NestedChain, NestedChain, nestedPlain),
	chainRung(NestedChain, NestedChain, nestedMultiple),
	chainRung(NestedChain, NestedChain, nestedDynamic),
	chainRung(NestedChain, NestedChain, nestedTwice),
}

// sizedRung is for a pattern that comes in sizes, such as pair, triplet and quad.
func sizedRung(t Technique, find func(*solver, Technique, int) bool, size, redundantFrom int) rung {
	return rung{t.rating(), t, t, func(s *solver) bool { return find(s, t, size) }, redundantFrom}
}

func chainRung(first, last Technique, class chainClass) rung {
	return rung{chainClasses[class].rating, first, last, func(s *solver) bool { return s.chain(class) }, aboveScale}
}
