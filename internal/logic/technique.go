package logic

import "slices"

// Technique is one way of reasoning on the ladder. The list is frozen: the numbers
// steer generators, and those of the subsets and fish are bits of board.searched.
// Any other technique is only an [Entry].
type Technique uint8

// The techniques, in the order of the scale.
const (
	None Technique = iota
	FullHouse
	HiddenSingle
	DirectPointing
	DirectClaiming
	DirectHiddenPair
	NakedSingle
	DirectHiddenTriplet
	Pointing
	Claiming
	NakedPair
	XWing
	HiddenPair
	NakedTriplet
	Swordfish
	HiddenTriplet
	XYWing
	XYZWing
	UniqueRectangle
	UniqueLoop
	NakedQuad
	Jellyfish
	HiddenQuad
	BUG
	AlignedPair
	XCycle
	YCycle
	XChain
	MixedCycle
	MixedChain
	AlignedTriplet
	Nishio
	CellChain
	RegionChain
	DynamicChain
	DynamicPlusChain
	NestedChain
	// Guess stands for a puzzle that defeats every technique.
	Guess
)

// A techniqueSet has a bit for each Technique.
type techniqueSet uint64

func (t Technique) asSet() techniqueSet     { return 1 << t }
func (s techniqueSet) has(t Technique) bool { return s&t.asSet() != 0 }

// isDirect reports whether the technique places the single that its removals would leave.
func (t Technique) isDirect() bool {
	return t == DirectPointing || t == DirectClaiming || t == DirectHiddenPair || t == DirectHiddenTriplet
}

// MaxRating is the rating of a puzzle that defeats every technique.
const MaxRating = 200

// techniques gives the name and the range of ratings of each technique. A chain
// has no hard limit; its range ends at the greatest length that 9×9 has room for.
var techniques = [...]struct {
	name            string
	lowest, highest int
}{
	FullHouse:           {"full-house", 10, 10},
	HiddenSingle:        {"hidden-single", 12, 15},
	DirectPointing:      {"direct-pointing", 17, 17},
	DirectClaiming:      {"direct-claiming", 19, 19},
	DirectHiddenPair:    {"direct-hidden-pair", 20, 20},
	NakedSingle:         {"naked-single", 23, 23},
	DirectHiddenTriplet: {"direct-hidden-triplet", 25, 25},
	Pointing:            {"pointing", 26, 26},
	Claiming:            {"claiming", 28, 28},
	NakedPair:           {"naked-pair", 30, 30},
	XWing:               {"x-wing", 32, 32},
	HiddenPair:          {"hidden-pair", 34, 34},
	NakedTriplet:        {"naked-triplet", 36, 36},
	Swordfish:           {"swordfish", 38, 38},
	HiddenTriplet:       {"hidden-triplet", 40, 40},
	XYWing:              {"xy-wing", 42, 42},
	XYZWing:             {"xyz-wing", 44, 44},
	UniqueRectangle:     {"unique-rectangle", 45, 48},
	UniqueLoop:          {"unique-loop", 46, 53},
	NakedQuad:           {"naked-quad", 50, 50},
	Jellyfish:           {"jellyfish", 52, 52},
	HiddenQuad:          {"hidden-quad", 54, 54},
	BUG:                 {"bug", 56, 62},
	AlignedPair:         {"aligned-pair-exclusion", 62, 62},
	XCycle:              {"x-cycle", 65, 76},
	YCycle:              {"y-cycle", 65, 76},
	XChain:              {"x-chain", 66, 77},
	MixedCycle:          {"mixed-cycle", 70, 86},
	MixedChain:          {"mixed-chain", 70, 86},
	AlignedTriplet:      {"aligned-triplet-exclusion", 75, 75},
	Nishio:              {"nishio", 75, 87},
	CellChain:           {"cell-chain", 80, 99},
	RegionChain:         {"region-chain", 80, 99},
	DynamicChain:        {"dynamic-chain", 85, 106},
	DynamicPlusChain:    {"dynamic-plus-chain", 90, 111},
	NestedChain:         {"nested-chain", 95, 130},
	Guess:               {"guess", MaxRating, MaxRating},
}

// String returns the technique's public name, such as "x-wing".
func (t Technique) String() string { return techniques[t].name }

// rating returns the least rating of the technique's steps.
func (t Technique) rating() int { return techniques[t].lowest }

// Ratings returns the least and the greatest rating of the technique's steps.
func (t Technique) Ratings() (lowest, highest int) {
	return t.rating(), techniques[t].highest
}

// Named returns the technique with the given public name, or None.
func Named(name string) Technique {
	for t := FullHouse; t <= Guess; t++ {
		if t.String() == name {
			return t
		}
	}
	return None
}

// techniqueOfRung returns the first technique whose steps start at a rung's rating.
func techniqueOfRung(rating int) Technique {
	return ladder[slices.IndexFunc(ladder[:], func(r rung) bool { return r.rating == rating })].first
}

// OnScale reports whether a step of a 9×9 puzzle can have the rating.
func OnScale(rating int) bool {
	// Hidden singles have only their two ends, and something easier always
	// precedes direct claiming unless a box is four cells long.
	if rating == 13 || rating == 14 || rating == 19 {
		return false
	}
	for _, t := range techniques[FullHouse:Guess] {
		if t.lowest <= rating && rating <= t.highest {
			return true
		}
	}
	return false
}
