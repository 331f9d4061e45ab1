package book

import "slices"

// jigsawWording gives the texts that speak of boxes, as they read where regions take the boxes' place.
var jigsawWording = map[string]string{
	basicRule:        "Fill the empty cells so that every row, every column and every outlined region holds each digit exactly once.",
	scanningTip:      "Pick a digit that appears often. Its rows and columns rule out cells in the other regions. Where a region has only one place left for it, write it in.",
	nearlyFullTip:    "Then try a row, column or region that is nearly full, and ask which digits it still lacks.",
	lockedCandidates: "Locked candidates. If a digit’s places in a region all lie in one row or column, it is nowhere else in that line. The same holds the other way round.",
	pairsAndTriples:  "Pairs and triples. Two cells of a row, column or region with only the same two candidates take both, so no other cell there can. Two digits with only the same two places fill both. Three and four work alike.",
	commonNeighbours: "Common neighbours. If a digit must be in one of a few cells, it is in no cell that all of them rule out, whether by a row, a region or this variant’s own rule.",
	equalCells:       "Equal cells. A cell’s digit, whatever it is, may have only one place in another row, column or region. The two cells are then equal, and keep only the candidates that they share.",
}

// areJigsaws reports whether no grid of some sections has boxes, and all the sections have regions instead.
func areJigsaws(sections ...section) bool {
	return !slices.ContainsFunc(sections, func(s section) bool { return s.boxed || s.needs.rules["jigsaw"].Text == "" })
}

// sayOf translates a text about some sections' puzzles, in the wording that suits them.
func (w words) sayOf(english string, sections ...section) string {
	if reworded, ok := jigsawWording[english]; ok && areJigsaws(sections...) {
		english = reworded
	}
	return w.say(english)
}
