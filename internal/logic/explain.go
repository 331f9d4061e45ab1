package logic

import (
	"fmt"
	"slices"
	"strings"
)

// Explain returns the step returned last, in words that a player can follow,
// given a symbol for each digit.
func (r *Rater) Explain(symbols []rune) string {
	s, d := &r.solver, &r.solver.found
	s.symbols = symbols
	var reason string
	switch t := d.Technique; {
	case t == Guess:
		return fmt.Sprintf("No technique of the scale applies here. The solution has %s in %s.",
			s.aDigit(d.Place.Digit), s.cellName(d.Place.Cell))
	case len(d.Chains) > 0:
		reason = s.explainChains(d)
	case d.Places:
		return s.explainPlacement(d)
	case t == UniqueRectangle || t == UniqueLoop || t == BUG:
		reason = s.explainDanger(d) + " " + s.explainEscape(d)
	default:
		reason = s.explainPattern(d)
	}
	if d.Places {
		return fmt.Sprintf("%s So %s must be %s.", reason, s.cellName(d.Place.Cell), s.digitName(d.Place.Digit))
	}
	return fmt.Sprintf("%s Remove %s.", reason, s.removalList(d.Remove))
}

func (s *solver) explainPlacement(d *Deduction) string {
	cell, digit := s.cellName(d.Place.Cell), d.Place.Digit
	switch d.Technique {
	case FullHouse:
		return fmt.Sprintf("The last blank in %s is %s, so it must be %s.", s.houseName(d.Houses[0]), cell, s.digitName(digit))
	case HiddenSingle:
		return fmt.Sprintf("In %s, only %s can hold %s.", s.houseName(d.Houses[0]), cell, s.aDigit(digit))
	case NakedSingle:
		return fmt.Sprintf("Every digit but %s is ruled out of %s, so it must be %[1]s.", s.digitName(digit), cell)
	case DirectPointing, DirectClaiming:
		return fmt.Sprintf("%s In %s, that leaves only %s for the %s.",
			s.explainPattern(d), s.houseName(d.Cover[1]), cell, s.digitName(digit))
	}
	return fmt.Sprintf("%s That leaves only %s for the %s.", s.explainPattern(d), cell, s.digitName(digit))
}

func (s *solver) explainPattern(d *Deduction) string {
	cells, digits := s.cellList(d.Cells), s.digitList(d.Digits, "and")
	switch d.Technique {
	case Pointing, Claiming, DirectPointing, DirectClaiming:
		return fmt.Sprintf("In %s, the %s must lie in %s, so the rest of %[3]s cannot hold one.",
			s.houseName(d.Houses[0]), digits, s.houseName(d.Cover[0]))
	case NakedPair, NakedTriplet, NakedQuad:
		return fmt.Sprintf("Between them, %s can hold only %s, so they use up those digits in %s.",
			cells, digits, s.houseName(d.Houses[0]))
	case HiddenPair, HiddenTriplet, HiddenQuad, DirectHiddenPair, DirectHiddenTriplet:
		return fmt.Sprintf("In %s, the digits %s fit only in %s, so those cells can hold nothing else.",
			s.houseName(d.Houses[0]), digits, cells)
	case XWing, Swordfish, Jellyfish:
		return fmt.Sprintf("In %s, the %s fits only in %s, so those %ss have no room for one anywhere else.",
			s.lineList(d.Houses), digits, s.lineList(d.Cover), KindNames[d.Cover[0]/s.Size])
	case XYWing, XYZWing:
		return s.explainWing(d)
	}
	return s.explainExclusion(d)
}

func (s *solver) explainExclusion(d *Deduction) string {
	var excluders []string
	for _, cell := range d.Helpers {
		excluders = append(excluders, fmt.Sprintf("%s (%s)", s.cellName(cell), s.digitList(s.cands[cell], "or")))
	}
	var text string
	for i, marks := range d.Remove {
		others := s.cellList(slices.DeleteFunc(slices.Clone(d.Cells), func(cell int) bool { return cell == marks.Cell }))
		if claim := s.either(marks); i == 0 {
			text = fmt.Sprintf("If %s, then every way to fill %s either repeats a digit in a house or leaves nothing for %s.",
				claim, others, list(excluders, "or"))
		} else {
			text += fmt.Sprintf(" If %s, the same goes for every way to fill %s.", claim, others)
		}
	}
	return text
}

func (s *solver) explainWing(d *Deduction) string {
	pivot, z := d.Cells[0], s.digitName(lowest(d.Subset))
	text := "Cell " + s.either(Marks{pivot, s.cands[pivot]}) + "."
	for _, pincer := range d.Cells[1:] {
		text += fmt.Sprintf(" If it is %s, then %s is %s.", s.digitName(lowest(s.cands[pincer]&^d.Subset)), s.cellName(pincer), z)
	}
	if d.Technique == XYZWing {
		return text + fmt.Sprintf(" So one of the three is %s, and no cell that sees them all can be.", z)
	}
	return text + fmt.Sprintf(" So one of those two is %s, and no cell that sees both can be.", z)
}

// explainDanger says why some extra candidate of a uniqueness pattern must be true.
func (s *solver) explainDanger(d *Deduction) string {
	if d.Technique != BUG {
		return fmt.Sprintf("If %s held only %s, the two digits could swap, and the puzzle would have two solutions.",
			s.cellList(d.Cells), s.digitList(d.Digits, "and"))
	}
	var surplus []string
	for _, extra := range d.Extras {
		surplus = append(surplus, fmt.Sprintf("the %s in %s", s.digitList(extra.Digits, "and"), s.cellName(extra.Cell)))
	}
	return fmt.Sprintf("Without %s, every blank would have two candidates and every digit two places in each house that lacks it, "+
		"which never gives exactly one solution.", list(surplus, "and"))
}

// explainEscape says what follows from some extra candidate being true.
func (s *solver) explainEscape(d *Deduction) string {
	var rich []int
	var ways []string
	var extras uint32
	for _, extra := range d.Extras {
		rich, ways, extras = append(rich, extra.Cell), append(ways, s.either(extra)), extras|extra.Digits
	}
	cells, locked := s.cellList(rich), s.digitList(d.Subset, "and")
	switch {
	case d.Form == Type1:
		return fmt.Sprintf("So %s must be %s.", cells, s.digitList(extras, "or"))
	case d.Form == Type2:
		return fmt.Sprintf("So one of %s is %s, and no cell that sees each of them can be.", cells, s.digitList(extras, "or"))
	case d.Form == Type3:
		return fmt.Sprintf("So one of %s is %s. Together with %s, that uses up %s in %s.",
			cells, s.digitList(extras, "or"), s.cellList(d.Helpers), locked, s.houseName(d.Houses[0]))
	case d.Form == Type3Hidden:
		return fmt.Sprintf("So %s hold at most one of the two. Elsewhere in %s, the digits %s fit only in %s, "+
			"which leaves no room there for any other digit.", cells, s.houseName(d.Houses[0]), locked, s.cellList(d.Helpers))
	case d.Technique == BUG:
		return fmt.Sprintf("So %s. The other cell must then take the %s, which fits nowhere else in %s.",
			strings.Join(ways, ", or "), locked, s.houseName(d.Houses[0]))
	}
	return fmt.Sprintf("In %s, the %s fits only in %s, so %s in either would complete that pattern.",
		s.houseName(d.Houses[0]), locked, cells, s.aDigit(lowest(d.Digits&^d.Subset)))
}
