package rule

import "fmt"

// Jigsaw is one of the regions that together replace the boxes.
const Jigsaw = "jigsaw"

func init() {
	register(Kind{
		Name: Jigsaw, Noun: "jigsaw region", About: "Each outlined region holds every digit once, in place of the boxes.",
		Normalize: func(b Board, r Rule) ([]Rule, error) {
			return only(r, b.checkArea(r, b.Size(), b.Size()), checkNoValue(r))
		},
		CheckAll: checkRegions,
		Compile:  func(Rule, *Builder) {}, // Set.Compile makes a house of each of Set.Regions
		Draw:     func(Rule, *Drawing) {}, // and Set.Scene gives each its walls
		Relabel:  anyLabels,
	})
}

func checkRegions(b Board, regions []Rule) error {
	count := make([]int, b.Cells())
	for _, r := range regions {
		for _, cell := range r.Cells {
			count[cell]++
		}
	}
	for cell, n := range count {
		if n != 1 {
			return fmt.Errorf("%s is in %d jigsaw regions, but each cell must be in one", b.Name(cell), n)
		}
	}
	return nil
}

// Regions returns the number of each cell's jigsaw region or box, or nil if there are neither.
func (s Set) Regions() []int {
	jigsaw := s.Of(Jigsaw)
	if len(jigsaw) == 0 && min(s.BoxRows, s.BoxCols) == 1 {
		return nil
	}
	regions := make([]int, s.Cells())
	for cell := range regions {
		regions[cell] = s.Box(cell)
	}
	for i, r := range jigsaw {
		for _, cell := range r.Cells {
			regions[cell] = i
		}
	}
	return regions
}
