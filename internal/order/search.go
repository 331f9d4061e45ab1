package order

const (
	firstStarts = 64
	laterStarts = 256
	// plainStarts are not eased, so that common orders get minimal puzzles.
	plainStarts   = 32
	parentsAtOnce = 4
	// The steps that a walk may take without coming nearer.
	shortPatience, longPatience = 2, 64
)

// search walks from the best starts to their neighbours. When it has not come
// nearer for a while, it starts afresh.
func (j *job) search() {
	for round := 0; !j.over(); round++ {
		patience := longPatience * (1 + round/2)
		if j.aim > 0 {
			patience *= 2 // the last of a climb comes slowly
		} else if j.Highest >= 17 && j.judged > j.started/2 {
			// Only the kind of step is missing. That is much a matter of luck,
			// which new grids bring faster than neighbours do.
			patience = shortPatience
		}
		for waited := 0; waited < patience && !j.over() && j.pool.Len() > 0; waited++ {
			best := j.pool.best
			if j.step(); j.pool.best < best {
				waited = 0
			}
		}
		if !j.over() {
			j.pool = pool{}
			j.drawSymmetry()
			start([]*job{j}, laterStarts)
		}
	}
}

// step considers the neighbours of the best few nodes.
func (j *job) step() {
	var parents []*node
	for len(parents) < parentsAtOnce && j.pool.Len() > 0 {
		parents = append(parents, j.pool.pop())
	}
	neighbours := j.swapGroups
	if len(j.symmetry) == len(Cells{}) && j.mask.empty() {
		neighbours = j.swapClues
	}
	found, err := neighbours(parents)
	j.fail(err)
	var diggable []draft
	for i := range found {
		d := &found[i]
		d.stream = j.key.Stream(j.stream.Uint64())
		d.want = j.drawWant(&d.stream)
		if d.solutions == 1 && j.mask.empty() {
			diggable = append(diggable, *d)
		} else {
			j.consider(d)
		}
	}
	j.spend(stepWork + digWork*len(diggable))
	j.fail(j.digMinimal(diggable, func(int) Symmetry { return j.symmetry }))
	for i := range diggable {
		j.consider(&diggable[i])
	}
	j.fail(j.ctx.Err())
}

// consider ends the job if the draft meets the order or can be padded to meet
// it, and otherwise keeps it for the search.
func (j *job) consider(d *draft) {
	if j.over() || d.solutions > 1 && j.KeepGrid && !j.mask.empty() {
		return
	}
	n := node{clues: d.Clues, solution: d.Solution, solutions: d.solutions}
	clues := filled(&d.Clues)
	if excess := max(clues.size()-j.Most, 0); excess > 0 || d.solutions > 1 {
		n.distance = farthest * (excess + 1)
		if d.solutions > 1 {
			n.distance += farthest/2 + d.solutions
		}
		// The fewer candidates the clues leave, the likelier one of them can go.
		var b board
		b.read(&d.Clues)
		n.tie = b.candidates()
	} else {
		if n.distance = j.finish(d, clues.size()); j.over() {
			return
		}
		if j.aim > 0 && j.mask.empty() {
			n.distance += 15 * crowding(clues)
		}
		n.tie = d.stream.IntN(1000)
	}
	j.pool.push(n)
}

// finish judges a puzzle that has few enough clues, and pads it if that may help.
// Unless that ends the job, it returns the puzzle's distance from the order.
func (j *job) finish(d *draft, clues int) (distance int) {
	v := j.judge(&d.Clues)
	distance = v.distance
	if j.mask.empty() && (v.fits() || v.easable) && (clues < d.want || v.easable && j.started > plainStarts) {
		v, clues = j.pad(d, v, clues)
		distance += max(j.Fewest-clues, 0)
	}
	if v.fits() && clues >= j.Fewest && !j.over() {
		j.made = new(d.Puzzle)
	}
	return distance
}
