package rule

import "slices"

// Distinct says that some cells, fewer than a house has, repeat no digit.
type Distinct struct{ Group }

// Distinct says that some cells repeat no digit.
func (b *Builder) Distinct(cells ...int) {
	switch {
	case b.checking:
	case len(cells) == b.model.Size:
		b.House(slices.Clone(cells))
	case len(cells) > 1:
		b.Add(&Distinct{b.group(cells...)})
	}
}

// CanHold reports whether no digit repeats.
func (d *Distinct) CanHold(digits []uint8, _ int) bool { return d.repeats(digits) == nil }

// Narrow removes from the other cells each digit that is a cell's last.
func (*Distinct) Narrow(candidates []uint32) bool {
	for i, digit := range candidates {
		for j := range candidates {
			if digit&(digit-1) == 0 && j != i && !keepOnly(&candidates[j], ^digit) {
				return false
			}
		}
	}
	return true
}
