package dig

// A Pass tries to take each of some groups out of the puzzle, in their order.
type Pass struct {
	Groups [][]int // those that are blank already are skipped
	Fewest int     // a group stays if fewer clues than this would be left
	// Logic, if set, lets a group go whenever it recovers it from the other clues.
	Logic Logic
	// Judge decides about every other group, which is out of the puzzle when it is called.
	// The Logic then stands where it stuck. Without a Judge all those groups stay.
	Judge func(group []int) Verdict
}

// A Verdict says what becomes of a group.
type Verdict int

// The verdicts.
const (
	Keep Verdict = iota
	Drop
	DropAndStop // the puzzle is as wanted, so the pass ends
)

// DropIf returns Drop or Keep.
func DropIf(canGo bool) Verdict {
	if canGo {
		return Drop
	}
	return Keep
}

// Logic solves the digger's puzzle as far as some techniques go. It must be monotone:
// more clues never hinder it, and the order in which it learns of them does not matter.
type Logic interface {
	// Start forgets all else, and deduces what it can from the puzzle as it is.
	Start()
	// Add goes on with the clues that the puzzle has in some groups.
	Add(groups [][]int)
	// Recovers reports whether what it has deduced makes those groups needless.
	Recovers(groups [][]int) bool
	// Save keeps what it knows in a slot, below MaxDepth. Restore goes back to that, once.
	Save(slot int)
	Restore(slot int)
}

// MaxDepth is more than the times that the groups of any board can be halved.
const MaxDepth = 16

// Dig makes a pass, and reports whether its judge stopped it.
func (d *Digger) Dig(p Pass) (stopped bool) {
	d.groups = d.groups[:0]
	for _, group := range p.Groups {
		if d.Has(group) {
			d.groups = append(d.groups, group)
		}
	}
	r := runningPass{Digger: d, Pass: p, clues: d.CountClues()}
	if p.Logic == nil {
		r.decide(d.groups, p.Judge)
		return r.stopped
	}
	for _, group := range d.groups {
		d.Take(group)
	}
	p.Logic.Start()
	for _, group := range d.groups {
		d.Give(group)
	}
	r.decideByHalves(d.groups, 0)
	return r.stopped
}

type runningPass struct {
	*Digger
	Pass
	clues   int // how many are left
	stopped bool
}

func (r *runningPass) isOver() bool { return r.stopped || r.clues <= r.Fewest || r.err != nil }

// decideByHalves decides a run of groups, while the logic knows every clue outside it.
// The questions about one half share all that follows from the other. So the logic
// learns of each clue about log n times, where asking afresh would take n.
func (r *runningPass) decideByHalves(groups [][]int, depth int) {
	switch {
	case r.isOver():
	case r.Logic.Recovers(groups):
		r.decide(groups, func([]int) Verdict { return Drop })
	case len(groups) > 1:
		// The early half is decided with all of the late half still in place, and
		// the late half with what the early half has kept.
		early, late := groups[:len(groups)/2], groups[len(groups)/2:]
		r.Logic.Save(depth)
		r.Logic.Add(late)
		r.decideByHalves(early, depth+1)
		if r.Logic.Restore(depth); !r.isOver() {
			r.Logic.Add(early)
			r.decideByHalves(late, depth)
		}
	case r.Judge != nil:
		r.decide(groups, r.Judge)
	}
}

func (r *runningPass) decide(groups [][]int, judge func([]int) Verdict) {
	for _, group := range groups {
		if r.isOver() || r.clues-len(group) < r.Fewest {
			continue
		}
		r.Take(group)
		if verdict := judge(group); verdict == Keep {
			r.Give(group)
		} else {
			r.clues, r.stopped = r.clues-len(group), verdict == DropAndStop
		}
	}
}

// Padding puts blank groups back in the puzzle, in their order.
type Padding struct {
	Groups [][]int
	Aim    int // it ends once there are this many clues
	Most   int // a group stays out if there would be more clues than this
	// NeedsMore, if set, keeps it going past the aim for as long as it says so.
	NeedsMore func() bool
	// Accepts, if set, is asked about the puzzle with each new group. If it refuses, the group goes again.
	Accepts func() bool
}

// Pad adds clues.
func (d *Digger) Pad(p Padding) {
	clues := d.CountClues()
	for _, group := range p.Groups {
		if d.err != nil || clues >= p.Aim && (p.NeedsMore == nil || !p.NeedsMore()) {
			return
		}
		if d.Has(group) || clues+len(group) > p.Most {
			continue
		}
		if d.Give(group); p.Accepts == nil || p.Accepts() {
			clues += len(group)
		} else {
			d.Take(group)
		}
	}
}
