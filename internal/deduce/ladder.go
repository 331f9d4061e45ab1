package deduce

import "slices"

// MaxRating is the rating of a guess.
const MaxRating = 200

// Guess is the technique of a step that only reveals a digit.
const Guess = "guess"

// A rung is one search of the ladder. Its find looks at one unit, and only concludes:
// it changes no candidate.
type rung struct {
	rating    int
	technique string
	units     class
	find      func(s *Solver, unit, size int)
	size      int // how far find may go, in its own terms
	// redundantFrom is the rating of a rung that concludes all that this one does, or 0.
	redundantFrom int
}

// unitsToSweep spares an easy puzzle the listing of sums that only harder rungs use.
func (r *rung) unitsToSweep() class {
	if r.units == eachDerivedSum && r.rating <= easyRating {
		return eachOneHouseSum
	}
	return r.units
}

// unlimited is a size that sets no limit.
const unlimited = 1 << 20

const (
	easyRating          = 12 // where that level ends
	mediumRating        = 23
	hardRating          = 44
	contradictionRating = 56 // where contradictions begin
)

// ladder lists the steps from the easiest. It is frozen, since ratings decide the puzzles of a seed.
var ladder []rung

// rungsTo has the rungs that do the work of all up to one, and rungsUpTo of all up to a rating.
var (
	rungsTo   [][]int
	rungsUpTo [MaxRating + 1][]int
)

// A contradiction uses the easier rungs, so the ladder cannot be a variable's first value.
func init() {
	ladder = []rung{
		{10, "full-house", eachHouse, (*Solver).fullHouse, 0, 15},
		{11, "sum-remainder", eachSum, (*Solver).sumFit, 1, 16},
		{12, "hidden-single", eachHouse, (*Solver).boxSingle, 0, 15},
		{12, "rule-of-45", eachDerivedSum, (*Solver).oneHouseInnie, 0, 17},
		{12, "combination", eachSum, (*Solver).sumCombinations, 4, 20},
		{12, "related-cells", eachRelation, (*Solver).relatedByDigits, 0, 18},
		{12, "sum-bounds", eachSum, (*Solver).sumBounds, 4, 19},
		{12, "consecutive-run", eachRun, (*Solver).runRanges, 0, 21},
		{12, "sandwich", eachSandwich, (*Solver).sandwich, 1, 19},
		{15, "hidden-single", eachHouse, (*Solver).hiddenSingle, 0, 0},
		{16, "sum-fit", eachSum, (*Solver).sumFit, 2, 22},
		{17, "rule-of-45", eachDerivedSum, (*Solver).innies, 1, 22},
		{18, "related-cells", eachRelation, (*Solver).relatedByCandidates, 0, 0},
		{19, "sum-bounds", eachSum, (*Solver).sumBounds, unlimited, 0},
		{19, "sandwich", eachSandwich, (*Solver).sandwich, 3, 33},
		{20, "combination", eachSum, (*Solver).sumCombinations, unlimited, 21},
		{20, "leftovers", eachLeftover, (*Solver).matchLeftovers, 1, 27},
		{20, "sandwich", eachSandwich, (*Solver).sandwichEnds, 0, 33},
		{21, "required-digit", eachSum, (*Solver).sumRequires, 0, 0},
		{21, "required-digit", eachRun, (*Solver).runRequires, 0, 0},
		{22, "sum-fit", eachSum, (*Solver).sumFit, 3, 33},
		{22, "innies-outies", eachDerivedSum, (*Solver).innies, 2, 31},
		{23, "naked-single", eachCell, (*Solver).nakedSingle, 0, 0},
		{26, "pointing", eachHouse, (*Solver).pointing, 0, 29},
		{27, "leftovers", eachLeftover, (*Solver).matchLeftovers, 3, 35},
		{28, "claiming", eachHouse, (*Solver).claiming, 0, 29},
		{29, "common-peer", eachHouse, (*Solver).commonPeer, 0, 0},
		{30, "naked-pair", eachGroup, (*Solver).nakedSubset, 2, 36},
		{31, "innies-outies", eachDerivedSum, (*Solver).innies, 3, 41},
		{32, "x-wing", wholeBoard, (*Solver).fish, 2, 38},
		{33, "sum-fit", eachSum, (*Solver).sumFit, 4, 47},
		{33, "sandwich", eachSandwich, (*Solver).sandwich, unlimited, 0},
		{34, "hidden-pair", eachHouse, (*Solver).hiddenSubset, 2, 40},
		{35, "leftovers", eachLeftover, (*Solver).matchLeftovers, unlimited, 0},
		{36, "naked-triplet", eachGroup, (*Solver).nakedSubset, 3, 50},
		{37, "required-digit", eachRelation, (*Solver).pairRequires, 0, 0},
		{38, "swordfish", wholeBoard, (*Solver).fish, 3, 52},
		{39, "innie-outie-difference", eachDerivedSum, (*Solver).difference, 3, 49},
		{40, "hidden-triplet", eachHouse, (*Solver).hiddenSubset, 3, 54},
		{41, "innies-outies", eachDerivedSum, (*Solver).innies, 4, 48},
		{42, "xy-wing", wholeBoard, (*Solver).wing, 2, 0},
		{44, "xyz-wing", wholeBoard, (*Solver).wing, 3, 0},
		{47, "sum-fit", eachSum, (*Solver).sumFit, 5, 0},
		{48, "innies-outies", eachDerivedSum, (*Solver).innies, 5, 0},
		{49, "innie-outie-difference", eachDerivedSum, (*Solver).difference, 5, 0},
		{50, "naked-quad", eachGroup, (*Solver).nakedSubset, 4, 0},
		{52, "jellyfish", wholeBoard, (*Solver).fish, 4, 0},
		{54, "hidden-quad", eachHouse, (*Solver).hiddenSubset, 4, 0},
		{56, "contradiction", wholeBoard, (*Solver).contradiction, 1, 62},
		{62, "contradiction", wholeBoard, (*Solver).contradiction, 2, 67},
		{67, "contradiction", wholeBoard, (*Solver).contradiction, 3, 72},
		{72, "contradiction", wholeBoard, (*Solver).contradiction, 4, 78},
		{78, "contradiction", wholeBoard, (*Solver).contradiction, 6, 85},
		{85, "contradiction", wholeBoard, (*Solver).contradiction, unlimited, 0},
		{92, "deep-contradiction", wholeBoard, (*Solver).deepContradiction, 0, 0},
	}
	var rungs []int
	for top := range ladder {
		rungs = withRung(rungs, top)
		rungsTo = append(rungsTo, rungs)
		for rating := ladder[top].rating; rating <= MaxRating; rating++ {
			rungsUpTo[rating] = rungsTo[top]
		}
	}
}

// withRung adds a rung to those that do the work of all below it. It leaves out the ones
// that the new rung makes redundant, and puts first the quickest.
func withRung(below []int, top int) []int {
	added := &ladder[top]
	rungs := append(make([]int, 0, len(below)+1), below...)
	rungs = slices.DeleteFunc(rungs, func(i int) bool {
		return ladder[i].redundantFrom == added.rating && ladder[i].units == added.units
	})
	if added.units == eachCell {
		return slices.Insert(rungs, 0, top)
	}
	return append(rungs, top)
}

// Ratings returns the least and the greatest rating of a technique's steps, or
// zeros if there is no such technique.
func Ratings(technique string) (lowest, highest int) {
	for _, r := range ladder {
		if r.technique == technique {
			if highest = r.rating; lowest == 0 {
				lowest = r.rating
			}
		}
	}
	return lowest, highest
}

// OnScale reports whether some step has the rating.
func OnScale(rating int) bool {
	for _, r := range ladder {
		if r.rating == rating {
			return true
		}
	}
	return false
}
