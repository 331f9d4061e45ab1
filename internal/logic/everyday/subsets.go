package everyday

import (
	"slices"

	"sudoku.example/sudoku.git/internal/logic"
)

// A naked pair or triplet that lies where a box meets a line clears both at once.
// Players call it locked.
var nakedPair, nakedTriplet = inBothHouses("naked-pair"), inBothHouses("naked-triplet")

func inBothHouses(name string) *logic.Entry {
	plain := logic.Lookup(name)
	find := func(v logic.View, yield func(logic.Deduction) bool) {
		plain.Find(v, func(d logic.Deduction) bool {
			d.Houses, d.Remove = clearHouses(v, d.Cells, d.Digits)
			return yield(d)
		})
	}
	return &logic.Entry{Name: name, Rating: plain.Rating, Find: find, Sentence: alsoInSecondHouse(plain.Sentence)}
}

// clearHouses removes digits from the rest of each house that holds all the cells, and
// returns the houses that lose any.
func clearHouses(v logic.View, cells []int, digits uint32) (houses []int, remove []logic.Marks) {
	for _, house := range sharedHouses(v, cells) {
		before := len(remove)
		for _, cell := range v.Houses[house] {
			if v.Candidates(int(cell))&digits != 0 && !slices.Contains(cells, int(cell)) {
				remove = append(remove, logic.Marks{Cell: int(cell), Digits: digits})
			}
		}
		if len(remove) > before {
			houses = append(houses, house)
		}
	}
	return houses, remove
}

// alsoInSecondHouse extends a sentence that speaks only of the first house.
func alsoInSecondHouse(explain sentence) sentence {
	return func(w logic.Words, v logic.View, d *logic.Deduction) string {
		if len(d.Houses) < 2 {
			return explain(w, v, d)
		}
		return w.Sentences(explain(w, v, d), w.Say("The same goes for %s.", w.House(d.Houses[1])))
	}
}
