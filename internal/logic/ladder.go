package logic

// A rung is one row of the scale, or a part of a row.
type rung struct {
	rating int // the least that its steps can have
	find   func(*solver) bool
	// implied is the rating from which other rungs do this one's work.
	implied int
}

// monotoneRating ends the techniques that no other deduction can spoil. Up to
// here the order of the steps does not change what they achieve together.
const monotoneRating = 44

// lowestRemoval is the rating of pointing, the first technique that places nothing.
const lowestRemoval = 26

// sweeps reports whether the rung only removes, and in any order to the same effect.
func (r *rung) sweeps() bool { return lowestRemoval <= r.rating && r.rating <= monotoneRating }

// ladder is the scale: the first rung that offers a deduction gives the next step.
var ladder = [...]rung{
	{10, (*solver).fullHouse, 10},
	{12, (*solver).boxSingle, 12},
	{15, (*solver).lineSingle, 15},
	{17, func(s *solver) bool { return s.locked(DirectPointing) }, 26},
	{19, func(s *solver) bool { return max(s.BoxRows, s.BoxCols) > 3 && s.locked(DirectClaiming) }, 28},
	{20, func(s *solver) bool { return s.hiddenSet(DirectHiddenPair, 2) }, 34},
	{23, (*solver).nakedSingle, 23},
	{25, func(s *solver) bool { return s.hiddenSet(DirectHiddenTriplet, 3) }, 40},
	{26, func(s *solver) bool { return s.locked(Pointing) }, never},
	{28, func(s *solver) bool { return s.locked(Claiming) }, never},
	{30, func(s *solver) bool { return s.nakedSet(NakedPair, 2) }, never},
	{32, func(s *solver) bool { return s.fish(XWing, 2) }, never},
	{34, func(s *solver) bool { return s.hiddenSet(HiddenPair, 2) }, never},
	{36, func(s *solver) bool { return s.nakedSet(NakedTriplet, 3) }, never},
	{38, func(s *solver) bool { return s.fish(Swordfish, 3) }, never},
	{40, func(s *solver) bool { return s.hiddenSet(HiddenTriplet, 3) }, never},
	{42, func(s *solver) bool { return s.wing(XYWing, 2) }, never},
	{44, func(s *solver) bool { return s.wing(XYZWing, 3) }, never},
	{45, (*solver).uniqueLoop, never},
	{50, func(s *solver) bool { return s.nakedSet(NakedQuad, 4) }, never},
	{52, func(s *solver) bool { return s.fish(Jellyfish, 4) }, never},
	{54, func(s *solver) bool { return s.hiddenSet(HiddenQuad, 4) }, never},
	{56, (*solver).bug, never},
	{62, func(s *solver) bool { return s.alignedExclusion(AlignedPair, 2) }, never},
	{65, func(s *solver) bool { return s.chain(plainChains) }, never},
	{75, func(s *solver) bool { return s.alignedExclusion(AlignedTriplet, 3) }, never},
	{75, func(s *solver) bool { return s.chain(nishio) }, never},
	{80, func(s *solver) bool { return s.chain(multiple) }, never},
	{85, func(s *solver) bool { return s.chain(dynamic) }, never},
	{90, func(s *solver) bool { return s.chain(dynamicPlus) }, never},
	{95, func(s *solver) bool { return s.chain(nestedPlain) }, never},
	{100, func(s *solver) bool { return s.chain(nestedMultiple) }, never},
	{105, func(s *solver) bool { return s.chain(nestedDynamic) }, never},
	{110, func(s *solver) bool { return s.chain(nestedTwice) }, never},
}

const never = MaxRating + 1
