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

// A subset is some blanks of a house, and the digits that they have between them.
type subset struct{ positions, digits uint32 }

// largestSet is the most cells in a set that a pattern builds on. Up to 9×9 that is no
// limit. Above, the sets of a house would run to millions, and nobody would see them.
func (b *board) largestSet() int {
	if b.Size <= 9 {
		return b.Size - 1
	}
	return 4
}

// subsets returns the sets of a house's blanks, outside some cells, that have at most
// the given number of digits. The list lasts until the next call.
func (b *board) subsets(house int, outside cellSet, mostDigits int) []subset {
	sets := append(b.memory.subsets[:0], subset{})
	for pos, cell := range b.Houses[house] {
		digits := b.Candidates(int(cell))
		if digits == 0 || outside.has(int(cell)) {
			continue
		}
		for _, set := range sets {
			if count(set.digits|digits) <= mostDigits && count(set.positions) < b.largestSet() {
				sets = append(sets, subset{set.positions | bit(pos), set.digits | digits})
			}
		}
	}
	b.spend(len(sets))
	b.memory.subsets = sets
	return sets[1:]
}
