package order

// pad adds groups of clues in a random order, until the puzzle has as many as
// wanted and is not too hard. It skips those that would lose the wanted step.
func (j *job) pad(d *draft, v verdict, clues int) (verdict, int) {
	var buffer [81]set
	groups := j.symmetry.shuffled(&d.stream, &buffer)
	added := groups[:0]
	for _, group := range groups {
		if j.over() || clues >= d.want && v.fits() {
			break
		}
		if d.Clues[group.first()] != 0 || clues+group.size() > j.Most {
			continue
		}
		trial := d.Clues
		copyCells(&trial, &d.Solution, group)
		if next := j.judge(&trial); next.fits() || next.easable {
			d.Clues, d.Minimal, v = trial, false, next
			clues, added = clues+group.size(), append(added, group)
		}
	}
	if v.fits() {
		clues = j.trim(d, added, clues)
	}
	return v, clues
}

// trim takes back the added groups that a fitting puzzle turns out not to need.
func (j *job) trim(d *draft, added []set, clues int) int {
	for _, group := range added {
		if j.over() || clues-group.size() < d.want {
			continue
		}
		trial := d.Clues
		if blank(&trial, group); j.judge(&trial).fits() {
			d.Clues, clues = trial, clues-group.size()
		}
	}
	return clues
}
