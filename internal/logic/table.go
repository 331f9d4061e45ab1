package logic

import (
	"fmt"
	"slices"

	"sudoku.example/sudoku.git/internal/geom"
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

// A View is all that a finder or a sentence sees of a position. The geometry gives
// the size, each house's cells, and each cell's houses and peers. Digits count
// from 0, and sets are bit masks: see [Members].
type View struct {
	*geom.Geometry
	rater *Rater
}

func (r *Rater) view() View { return View{r.Geometry(), r} }

// Candidates returns the digits that a cell can still hold. A filled cell has none.
func (v View) Candidates(cell int) uint32 { return v.rater.solver.candidates[cell] }

// Places returns the positions in a house that have the digit as a candidate.
func (v View) Places(house, digit int) uint32 { return v.rater.solver.places[house][digit] }

// CellAt returns the cell at a position of a house.
func (v View) CellAt(house, pos int) int { return v.rater.solver.cellAt(house, pos) }

// CellsAt returns the cells at some positions of a house.
func (v View) CellsAt(house int, positions uint32) []int {
	return v.rater.solver.appendCells(nil, house, positions)
}

// Sees reports whether two different cells share a house.
func (v View) Sees(a, b int) bool { return v.rater.solver.sees(a, b) }

// Seeing returns the candidates of a digit that see all the cells, of which there
// must be at least one. They are what to remove if one of the cells holds the digit.
func (v View) Seeing(digit int, cells ...int) []Marks {
	return v.rater.solver.appendSeeing(nil, cells, digit)
}

// Digit returns the digit in a cell, or -1 for a blank.
func (v View) Digit(cell int) int { return int(v.rater.cells[cell]) - 1 }

// IsClue reports whether the puzzle gave a cell's digit, and not the player or a step.
func (v View) IsClue(cell int) bool { return v.rater.clues[cell] != 0 }

// Spend counts work against the rater's budget, a unit for about one link of a
// chain. If it reports false, the finder must return. Any search that can grow
// long on a large board should call it.
func (v View) Spend(work int) bool {
	v.rater.meter.spend(work)
	return !v.rater.meter.exhausted()
}
