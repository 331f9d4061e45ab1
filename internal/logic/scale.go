package logic

import "slices"

// This file puts the ladder's techniques in the table.

func ladderEntries() (entries []*Entry) {
	for t := FullHouse; t < Guess; t++ {
		entries = append(entries, &Entry{
			Name: t.String(), Rating: t.rating(), Find: t.findAll, Sentence: sentences[t], technique: t,
		})
	}
	return entries
}

var scale = func() []*Entry {
	singles := []*Entry{Lookup("full-house"), Lookup("hidden-single"), Lookup("naked-single")}
	return append(singles, slices.DeleteFunc(Table(), func(e *Entry) bool { return slices.Contains(singles, e) })...)
}()

// Scale returns the ladder's entries in the order in which a person meets them:
// a naked single comes before the direct techniques that the scale ranks below it.
func Scale() []*Entry { return slices.Clone(scale) }

// guess is the entry of [Rater.Reveal]. It finds nothing, so it is not in the table.
var guess = &Entry{Name: Guess.String(), Rating: MaxRating, Sentence: explainGuess}

func (r *rung) finds(t Technique) bool { return r.first <= t && t <= r.last }

// findAll is the finder of a technique of the ladder.
func (t Technique) findAll(v View, yield func(Deduction) bool) {
	s := &v.rater.solver
	found, goOn := false, true
	s.standalone, s.unwanted = true, ^t.asSet()
	s.each = func() {
		found, goOn = true, goOn && yield(s.found)
	}
	// A search takes for granted that what it found is applied, and will not look
	// there again. Nothing is applied here.
	s.forgetSearches()
	defer s.forgetSearches()
	for i := range ladder {
		// Chains are nested more deeply only if they must be, since each level costs far more.
		if ladder[i].finds(t) && goOn && (t != NestedChain || !found) {
			ladder[i].find(s)
		}
	}
}

// firstOnLadder returns the first step of entries[0], which must be the ladder's,
// or nil. One rung can find several techniques, such as x-chain and y-cycle, and
// then picks the easiest step among them. So it also takes in the entries that
// follow and share the rung, and returns how many entries it used.
func (s *solver) firstOnLadder(entries []*Entry) (d *Deduction, used int) {
	for i := range ladder {
		rung := &ladder[i]
		if !rung.finds(entries[0].technique) {
			continue
		}
		s.each, s.unwanted = nil, rung.last.asSet()<<1-rung.first.asSet() // the bits from first to last
		for used = 0; used < len(entries) && rung.finds(entries[used].technique); used++ {
			s.unwanted &^= entries[used].technique.asSet()
		}
		found := rung.find(s)
		if s.exhausted() {
			break
		}
		if found {
			d = &s.found
			d.Entry = entries[slices.IndexFunc(entries, func(e *Entry) bool { return e.technique == d.Technique })]
			sortByCell(d.Remove)
			break
		}
	}
	return d, used
}
