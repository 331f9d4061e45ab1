package geom

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func TestCellSetsAgreeWithCounting(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 2000 {
		var cells [81]uint8
		for range random.IntN(60) {
			cells[random.IntN(81)] = uint8(1 + random.IntN(9))
		}
		var inBox, inHouse CellSet
		everyHouse := true
		for number, house := range Of(3, 3).Houses {
			members := slices.DeleteFunc(slices.Clone(house), func(cell uint16) bool { return cells[cell] == 0 })
			everyHouse = everyHouse && len(members) > 0
			if len(members) == 1 {
				inHouse = inHouse.Or(Only(int(members[0])))
			}
			if Kind(number/9) == Box {
				inBox = inHouse
			}
		}
		s := Filled(&cells)
		if s.Alone(false) != inBox || s.Alone(true) != inHouse || s.MeetsEveryHouse() != everyHouse {
			t.Fatalf("%o gives %o, %o, %v; want %o, %o, %v",
				s, s.Alone(false), s.Alone(true), s.MeetsEveryHouse(), inBox, inHouse, everyHouse)
		}
		listed := slices.Collect(s.All())
		isBlank := func(cell int) bool { return cells[cell] == 0 }
		if len(listed) != CountClues(cells[:]) || s.Len() != len(listed) || !slices.IsSorted(listed) || slices.ContainsFunc(listed, isBlank) {
			t.Fatalf("%v lists the cells %v", cells, listed)
		}
	}
}
