package logic

import "slices"

// A Candidate is a digit, counted from 0, in a cell.
type Candidate struct{ Cell, Digit int }

// Marks is a set of digits in a cell.
type Marks struct {
	Cell   int
	Digits uint32
}

// A Deduction is one use of a technique: what it concludes and what that rests on.
// A finder fills in the conclusion, and as much of the pattern as its sentence and
// [Rater.Evidence] need.
type Deduction struct {
	Entry     *Entry    // set by [Rater.Next] and [Rater.All]
	Technique Technique // None, unless the ladder found it
	Rating    int       // a finder may leave 0 for the entry's rating

	// The conclusion is a digit to place, or candidates to remove.
	Places bool
	Place  Candidate
	Remove []Marks

	Form    Form      // where the technique has several
	Digits  uint32    // the pattern's digits
	Cells   []int     // the pattern's cells
	Houses  []int     // the houses that hold the pattern
	Cover   []int     // the houses that it acts on, where they differ
	Extras  []Marks   // candidates beyond the pattern, such as those that keep it from being deadly
	Helpers []int     // further cells that the argument uses, such as a subset's
	Subset  uint32    // the digits that matter in the helpers; for a wing, the digit removed
	Parts   [][]Marks // the parts of a pattern that has several, such as colours or sets of cells
	Chains  [][]Link  // each from its assumption to its end
}

// Form tells the variants of a technique apart.
type Form uint8

// The types of the uniqueness patterns, and the kinds of chain. Where two
// deductions tie, the earlier form wins, so their sequence is frozen.
const (
	Type1         Form = iota + 1 // one cell has extra candidates
	Type2                         // the extras are all one digit
	Type3                         // the extras form a naked subset with other cells
	Type3Hidden                   // the pattern's digits form a hidden subset
	Type4                         // a digit has no place in a house outside the cells with extras
	Cycle                         // a chain that leads back to its assumption
	Chain                         // a chain that leads to the opposite of its assumption
	Double                        // a candidate leads to the same end whether true or false
	CellForcing                   // every candidate of a cell leads to the same end
	RegionForcing                 // every place of a digit in a house does
	Contradiction                 // an assumption leads to a statement and to its opposite
)

// reset starts a new deduction in the old one's memory.
func (d *Deduction) reset(technique Technique, rating int) {
	d.Technique, d.Rating, d.Places, d.Form, d.Digits, d.Subset = technique, rating, false, 0, 0, 0
	d.Remove, d.Cells, d.Houses, d.Cover = d.Remove[:0], d.Cells[:0], d.Houses[:0], d.Cover[:0]
	d.Extras, d.Helpers, d.Chains = d.Extras[:0], d.Helpers[:0], d.Chains[:0]
}

// clone returns a copy that outlasts the finder's reuse of its slices.
func (d Deduction) clone() *Deduction {
	d.Remove, d.Extras = slices.Clone(d.Remove), slices.Clone(d.Extras)
	d.Cells, d.Helpers = slices.Clone(d.Cells), slices.Clone(d.Helpers)
	d.Houses, d.Cover = slices.Clone(d.Houses), slices.Clone(d.Cover)
	d.Parts, d.Chains = cloneEach(d.Parts), cloneEach(d.Chains)
	return &d
}

func cloneEach[T any](lists [][]T) (clones [][]T) {
	for _, list := range lists {
		clones = append(clones, slices.Clone(list))
	}
	return clones
}

// addMarks adds digits to a cell's item in a list, or else appends an item.
func addMarks(list []Marks, cell int, digits uint32) []Marks {
	for i := range list {
		if list[i].Cell == cell {
			list[i].Digits |= digits
			return list
		}
	}
	return append(list, Marks{cell, digits})
}

func sortByCell(list []Marks) {
	slices.SortStableFunc(list, func(a, b Marks) int { return a.Cell - b.Cell })
}
