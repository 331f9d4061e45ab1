package logic

import (
	"fmt"
	"slices"
)

// An Entry is a technique that a caller can ask for.
type Entry struct {
	// Name is public, as in "x-wing".
	Name string
	// Rating is the least that its steps have, in tenths.
	Rating int
	// Find yields every use of the technique in a position, the simplest first, and
	// returns as soon as yield gives false. It must be sound even where easier steps
	// are open. It may name removals that are already gone, and may reuse its slices:
	// each deduction is copied and trimmed, and dropped if it changes nothing.
	Find func(v View, yield func(Deduction) bool)
	// Sentence says why a deduction holds, before it is applied. For a placement it
	// names the digit too. [Rater.Explain] adds the list of removals.
	Sentence func(w Words, v View, d *Deduction) string

	technique Technique // None, unless the ladder finds it
}

// table holds every entry, by rating.
var table = ladderEntries()

// Register adds a technique to the table. Call it from the init function of the
// file that holds the technique's family. It panics on an incomplete entry, or on
// a name that is taken.
func Register(e Entry) {
	if e.Name == "" || e.Rating <= 0 || e.Find == nil || e.Sentence == nil {
		panic(fmt.Sprintf("logic: technique %q needs a name, a rating, a finder and a sentence", e.Name))
	}
	if Lookup(e.Name) != nil {
		panic(fmt.Sprintf("logic: technique %q is registered twice", e.Name))
	}
	table = append(table, &e)
	slices.SortStableFunc(table, func(a, b *Entry) int { return a.Rating - b.Rating })
}

// Table returns every entry, from the lowest rating up.
func Table() []*Entry { return slices.Clone(table) }

// Lookup returns the entry with the given name, or nil.
func Lookup(name string) *Entry {
	for _, e := range table {
		if e.Name == name {
			return e
		}
	}
	return nil
}
