package rule

import (
	"slices"

	"sudoku.example/sudoku.git/internal/geom"
)

// An Orbit is a figure, or a row of marks, and its images under a symmetry. They come and go together.
type Orbit struct {
	Style *Style
	Rules []Rule // in canonical form and order

	row         [][]int // the cells of each figure before its images: one line, or a row of marks
	step        [2]int  // in half cells from one mark of the row to the next, or in cells from the line that it copies
	shape       int     // which figures share if they are the same but for a move
	spots       []spot
	joints      []spot // those at the ends of lines that may be joined, which are not among the spots
	constraints []Constraint
}

// Size returns the number of cells that the orbit's rules list.
func (o *Orbit) Size() int { return countCells(o.Rules) - len(o.Rules)*len(o.Rules[0].Values) }

// Hides reports whether one of the orbit's marks is on the same edge as one of some others.
func (o *Orbit) Hides(marks []Rule) bool {
	return o.Style.place == &onEdges && slices.ContainsFunc(o.Rules, func(r Rule) bool {
		return slices.ContainsFunc(marks, func(mark Rule) bool { return len(mark.Cells) == 2 && hasSameCells(r.Cells, mark.Cells) })
	})
}

// Equal reports whether two orbits have the same rules.
func (o *Orbit) Equal(other *Orbit) bool {
	return o == other || slices.EqualFunc(o.Rules, other.Rules, func(p, q Rule) bool { return compare(p, q) == 0 })
}

// Holds reports whether a full grid keeps the orbit's rules.
func (o *Orbit) Holds(digits []uint8, size int) bool {
	return !slices.ContainsFunc(o.constraints, func(c Constraint) bool { return !c.CanHold(digits, size) })
}

// Narrow removes the candidates that the orbit's rules alone rule out, and reports whether those may hold.
func (o *Orbit) Narrow(candidates []uint32) bool {
	var own [geom.MaxSize]uint32
	for changed := true; changed; {
		changed = false
		for _, c := range o.constraints {
			cells := c.Scope().Cells
			for i, cell := range cells {
				own[i] = candidates[cell]
			}
			if !c.Narrow(own[:len(cells)]) || slices.Contains(own[:len(cells)], 0) {
				return false
			}
			for i, cell := range cells {
				changed, candidates[cell] = changed || candidates[cell] != own[i], own[i]
			}
		}
	}
	return true
}

// WithImages groups some rules, such as cages, with their images. They are in canonical order, and so is each group.
func WithImages(rules []Rule, images [][]int) (groups [][]Rule) {
	places := map[int]int{} // of each group, by the least cell of any of its rules
	for _, r := range rules {
		least := r.Cells[0]
		for _, image := range images {
			for _, cell := range r.Cells {
				least = min(least, image[cell])
			}
		}
		if _, met := places[least]; !met {
			places[least], groups = len(groups), append(groups, nil)
		}
		groups[places[least]] = append(groups[places[least]], r)
	}
	return groups
}
