package deduce

import "slices"

// condense joins the steps of a path that a person would take as one, since the ladder comes
// back to a cage or a line after each small change around it.
func condense(path []*deduction) []*deduction {
	for i := len(path) - 2; i >= 0; i-- {
		d := path[i]
		for _, later := range path[i+1:] {
			if later.covers(d) {
				if later.conclusions[0].place == 0 {
					later.absorb(d)
				}
				later.premises = append(later.premises, d.premises...)
				path = slices.Delete(path, i, i+1)
			}
			if later.covers(d) || later.restsOn(d) {
				break
			}
		}
	}
	for i := len(path) - 2; i >= 0; i-- {
		if d, next := path[i], path[i+1]; d.isRequiredDigit() && next.isRequiredDigit() && d.sharesUnit(next) && !next.restsOn(d) {
			next.absorb(d)
			next.digits, next.cells = next.digits|d.digits, slices.Concat(d.cells, next.cells)
			path = slices.Delete(path, i, i+1)
		}
	}
	return path
}

func (d *deduction) absorb(earlier *deduction) {
	d.isCondensed = true
	d.conclusions, d.effects = slices.Concat(d.conclusions, earlier.conclusions), slices.Concat(d.effects, earlier.effects)
}

// restate adds to a condensed step what its unit concludes now, so that it reads as one argument.
func (s *Solver) restate(d *deduction) {
	if !d.isCondensed || d.digits != 0 {
		return
	}
	s.recorder = recorder{recording: true, rung: d.rung, unit: d.unit}
	if d.rung.find(s, d.unit, d.rung.limit); len(s.log) > 0 && s.log[0].digits == 0 {
		for _, c := range s.log[0].conclusions {
			d.conclusions = append(d.conclusions, conclusion{cell: c.cell, keep: c.keep})
		}
	}
	s.recorder = recorder{}
}

func (d *deduction) sharesUnit(other *deduction) bool {
	return d.rung.units == other.rung.units && d.unit == other.unit
}

// covers reports whether a deduction would also have concluded an earlier one, had that not been made.
func (d *deduction) covers(earlier *deduction) bool {
	if !d.sharesUnit(earlier) || d.digits|earlier.digits != 0 {
		return false
	}
	switch d.rung.units {
	case eachSum:
		return earlier.rung.technique == "combination" && d.rung.technique != "sum-bounds" ||
			earlier.rung.technique == "sum-fit" && d.rung.technique == "sum-fit"
	case eachRelation:
		return earlier.rung.rating <= d.rung.rating
	case eachSandwich:
		return earlier.rung == d.rung
	default:
		return d.rung.units == eachDerivedSum || d.rung.units == eachRun
	}
}

// isRequiredDigit reports whether a deduction rules out around a sum or a run a digit that it must hold.
func (d *deduction) isRequiredDigit() bool {
	units := d.rung.units
	return d.digits != 0 && d.conclusions[0].place == 0 && (units == eachSum || units == eachDerivedSum || units == eachRun)
}
