package geom

import (
	"math/rand/v2"
	"testing"
)

// locked returns the cells of a cover house, outside a base house whose cells all lie in the cover.
func locked(s CellSet, bases, covers []CellSet) (cells CellSet) {
	for _, base := range bases {
		for _, cover := range covers {
			if s.Meets(base) && s.And(base).Without(cover).Empty() {
				cells = cells.Or(s.And(cover).Without(base))
			}
		}
	}
	return cells
}

func TestTriadsAgreeWithASearchOfEachHouse(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	boxes, rows, columns := HouseCells[:9], HouseCells[9:18], HouseCells[18:]
	for i := range 2000 {
		var s CellSet
		for range i % 50 {
			s = s.Or(Only(random.IntN(81)))
		}
		if inRows, inColumns := s.Pointed(); inRows != locked(s, boxes, rows) || inColumns != locked(s, boxes, columns) {
			t.Fatalf("%o: pointed are %o and %o", s, inRows, inColumns)
		}
		if got := s.Claimed(); got != locked(s, HouseCells[9:], boxes) {
			t.Fatalf("%o: claimed are %o", s, got)
		}
		var want [3]CellSet
		for house, cells := range HouseCells {
			if s.And(cells).Len() <= 2 {
				want[house/9] = want[house/9].Or(s.And(cells))
			}
		}
		if got := s.AtMostTwo(); got != want {
			t.Fatalf("%o: at most two in %o, want %o", s, got, want)
		}
	}
}
