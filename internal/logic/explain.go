package logic

import (
	"slices"

	"sudoku.example/sudoku.git/internal/geom"
)

// sentences has the [Entry.Sentence] of each technique of the ladder.
var sentences = [Guess]func(Words, View, *Deduction) string{
	FullHouse: explainFullHouse, HiddenSingle: explainHiddenSingle, NakedSingle: explainNakedSingle,
	DirectPointing: explainDirectLocked, DirectClaiming: explainDirectLocked,
	DirectHiddenPair: explainDirectHiddenSet, DirectHiddenTriplet: explainDirectHiddenSet,
	Pointing: explainLocked, Claiming: explainLocked,
	NakedPair: explainNakedSet, NakedTriplet: explainNakedSet, NakedQuad: explainNakedSet,
	HiddenPair: explainHiddenSet, HiddenTriplet: explainHiddenSet, HiddenQuad: explainHiddenSet,
	XWing: explainFish, Swordfish: explainFish, Jellyfish: explainFish,
	XYWing: explainWing, XYZWing: explainWing,
	UniqueRectangle: explainLoop, UniqueLoop: explainLoop, BUG: explainBUG,
	AlignedPair: explainExclusion, AlignedTriplet: explainExclusion,
	XCycle: explainChains, YCycle: explainChains, XChain: explainChains, MixedCycle: explainChains,
	MixedChain: explainChains, Nishio: explainChains, CellChain: explainChains, RegionChain: explainChains,
	DynamicChain: explainChains, DynamicPlusChain: explainChains, NestedChain: explainChains,
}

func explainGuess(w Words, v View, d *Deduction) string {
	if v.rater.solver.standalone {
		return w.Say("None of the chosen techniques applies here. The solution has %s in %s.", w.ADigit(d.Place.Digit), w.Cell(d.Place.Cell))
	}
	return w.Say("No technique of the scale applies here. The solution has %s in %s.", w.ADigit(d.Place.Digit), w.Cell(d.Place.Cell))
}

func explainFullHouse(w Words, _ View, d *Deduction) string {
	return w.Say("The last blank in %s is %s, so it must be %s.", w.House(d.Houses[0]), w.Cell(d.Place.Cell), w.Digit(d.Place.Digit))
}

func explainHiddenSingle(w Words, _ View, d *Deduction) string {
	return w.Say("In %s, only %s can hold %s.", w.House(d.Houses[0]), w.Cell(d.Place.Cell), w.ADigit(d.Place.Digit))
}

func explainNakedSingle(w Words, _ View, d *Deduction) string {
	return w.Say("Every digit but %s is ruled out of %s, so it must be %[1]s.", w.Digit(d.Place.Digit), w.Cell(d.Place.Cell))
}

func explainLocked(w Words, _ View, d *Deduction) string {
	return w.Say("In %s, the %s must lie in %s, so the rest of %[3]s cannot hold one.",
		w.House(d.Houses[0]), w.Digits(d.Digits), w.House(d.Cover[0]))
}

func explainDirectLocked(w Words, v View, d *Deduction) string {
	return w.Sentences(explainLocked(w, v, d),
		w.Say("In %s, that leaves only %s for the %s.", w.House(d.Cover[1]), w.Cell(d.Place.Cell), w.Digit(d.Place.Digit)))
}

func explainNakedSet(w Words, _ View, d *Deduction) string {
	return w.Say("Between them, %s can hold only %s, so they use up those digits in %s.",
		w.Cells(d.Cells), w.Digits(d.Digits), w.House(d.Houses[0]))
}

func explainHiddenSet(w Words, _ View, d *Deduction) string {
	return w.Say("In %s, the digits %s fit only in %s, so those cells can hold nothing else.",
		w.House(d.Houses[0]), w.Digits(d.Digits), w.Cells(d.Cells))
}

func explainDirectHiddenSet(w Words, v View, d *Deduction) string {
	return w.Sentences(explainHiddenSet(w, v, d), w.Say("That leaves only %s for the %s.", w.Cell(d.Place.Cell), w.Digit(d.Place.Digit)))
}

func explainFish(w Words, v View, d *Deduction) string {
	base, digit, cover := w.HouseNumbers(d.Houses), w.Digits(d.Digits), w.HouseNumbers(d.Cover)
	if geom.Kind(d.Houses[0]/v.Size) == geom.Row {
		return w.Say("In rows %s, the %s fits only in columns %s, so those columns have no room for one anywhere else.", base, digit, cover)
	}
	return w.Say("In columns %s, the %s fits only in rows %s, so those rows have no room for one anywhere else.", base, digit, cover)
}

func explainWing(w Words, v View, d *Deduction) string {
	pivot, z := d.Cells[0], w.Digits(d.Subset)
	text := []string{w.Say("Cell %s is %s.", w.Cell(pivot), w.AnyDigit(v.Candidates(pivot)))}
	for _, pincer := range d.Cells[1:] {
		text = append(text, w.Say("If it is %s, then %s is %s.", w.Digits(v.Candidates(pincer)&^d.Subset), w.Cell(pincer), z))
	}
	if d.Technique == XYZWing {
		return w.Sentences(append(text, w.Say("So one of the three is %s, and no cell that sees them all can be.", z))...)
	}
	return w.Sentences(append(text, w.Say("So one of those two is %s, and no cell that sees both can be.", z))...)
}

func explainExclusion(w Words, v View, d *Deduction) string {
	excluders := Name(d.Helpers, func(cell int) string { return w.Say("%s (%s)", w.Cell(cell), w.AnyDigit(v.Candidates(cell))) })
	var text []string
	for i, marks := range d.Remove {
		others := w.Cells(slices.DeleteFunc(slices.Clone(d.Cells), func(cell int) bool { return cell == marks.Cell }))
		if i == 0 {
			text = append(text, w.Say("If %s, then every way to fill %s either repeats a digit in a house or leaves nothing for %s.",
				w.CellIs(marks), others, w.Or(excluders)))
		} else {
			text = append(text, w.Say("If %s, the same goes for every way to fill %s.", w.CellIs(marks), others))
		}
	}
	return w.Sentences(text...)
}

func explainLoop(w Words, _ View, d *Deduction) string {
	return w.Sentences(w.Say("If %s held only %s, the two digits could swap, and the puzzle would have two solutions.",
		w.Cells(d.Cells), w.Digits(d.Digits)), explainExtras(w, d))
}

func explainBUG(w Words, _ View, d *Deduction) string {
	extras := Name(d.Extras, func(m Marks) string { return w.Say("the %s in %s", w.Digits(m.Digits), w.Cell(m.Cell)) })
	return w.Sentences(w.Say("Without %s, every blank would have two candidates and every digit two places in each house that lacks it, "+
		"which never gives exactly one solution.", w.And(extras)), explainExtras(w, d))
}

// explainExtras says what follows from some extra candidate of a uniqueness pattern being true.
func explainExtras(w Words, d *Deduction) string {
	var withExtras []int
	var cases []string
	var extras uint32
	for _, extra := range d.Extras {
		withExtras, cases, extras = append(withExtras, extra.Cell), append(cases, w.CellIs(extra)), extras|extra.Digits
	}
	cells, locked := w.Cells(withExtras), w.Digits(d.Subset)
	switch {
	case d.Form == Type1:
		return w.Say("So %s must be %s.", cells, w.AnyDigit(extras))
	case d.Form == Type2:
		return w.Say("So one of %s is %s, and no cell that sees each of them can be.", cells, w.AnyDigit(extras))
	case d.Form == Type3:
		return w.Say("So one of %s is %s. Together with %s, that uses up %s in %s.",
			cells, w.AnyDigit(extras), w.Cells(d.Helpers), locked, w.House(d.Houses[0]))
	case d.Form == Type3Hidden:
		return w.Say("So %s hold at most one of the two. Elsewhere in %s, the digits %s fit only in %s, "+
			"which leaves no room there for any other digit.", cells, w.House(d.Houses[0]), locked, w.Cells(d.Helpers))
	case d.Technique == BUG:
		return w.Say("So %s. The other cell must then take the %s, which fits nowhere else in %s.",
			w.Join("%s, or %s", cases), locked, w.House(d.Houses[0]))
	}
	return w.Say("In %s, the %s fits only in %s, so %s in either would complete that pattern.",
		w.House(d.Houses[0]), locked, cells, w.ADigit(lowest(d.Digits&^d.Subset)))
}
